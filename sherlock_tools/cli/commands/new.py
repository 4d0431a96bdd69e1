import os
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from sherlock_tools.cli.options import (
    Format,
)
from sherlock_tools.cli.run import running
from sherlock_tools.files.assets import read_bytes
from sherlock_tools.job import Written
from sherlock_tools.services.new import new_case


def command(
    ctx: Context,
    name: Annotated[Path, Argument(metavar="NAME", help="The folder to make.")],
    draft: Annotated[bool, Option("--draft", help="Start with only a title, and not with a small whole case.")] = False,
    source: Annotated[
        Path | None,
        Option(
            "--from",
            exists=True,
            dir_okay=False,
            readable=False,
            metavar="FILE",
            help="Make a draft of this .docx, .md, .txt or spreadsheet.",
        ),
    ] = None,
    spreadsheet: Annotated[bool, Option("--spreadsheet", help="Keep the cards in a spreadsheet, cards.csv.")] = False,
    ci: Annotated[bool, Option("--ci", help="Add a GitHub workflow and a pre-commit config.")] = False,
    format: Format = "text",
) -> None:
    """Start a case in the folder NAME. Nothing is ever overwritten.

    \b
    Examples:
      sherlock-tools new my-case --draft
      sherlock-tools new my-case --from notes.docx
    """
    with running(ctx, format=format, keys=Written.KEYS) as run:
        split = None
        if source:
            from sherlock_tools.edit.importing.adding import MOST_BYTES, read_split  # Slow to load.

            split = read_split(read_bytes(source, MOST_BYTES), source, run.job.findings, is_on_disk=True)
        run.wrote(new_case(name, spreadsheet=spreadsheet, ci=ci, draft=draft, split=split))
        if split:
            run.data["told"] = split.told
            run.lines += ["", *split.told]
        folder = f'"{name}"' if os.name == "nt" else shlex.quote(str(name))
        run.lines += ["", "To write it in your browser, run:"]
        run.lines.append(f"  sherlock-tools write {folder}")
        if ci:
            run.lines.append("On GitHub, set the repository variable SHERLOCK_TOOLS_URL to the tool's git URL.")
