import os
import shlex
from pathlib import Path

import click

from sherlock_tools.cli.shared import Run, reporting
from sherlock_tools.findings import Place, Refusal
from sherlock_tools.reading.cases import case_files_in
from sherlock_tools.reading.output import CANNOT_WRITE, write_all
from sherlock_tools.studio.starter import starter_files


@click.command("new")
@click.argument("name", type=click.Path(path_type=Path))
@click.option("--spreadsheet", is_flag=True, help="Keep the cards in a spreadsheet, cards.csv.")
@click.option("--ci", is_flag=True, help="Add a GitHub workflow and a pre-commit config.")
@reporting("files", reads_case=False)
def command(run: Run, name: Path, spreadsheet: bool, ci: bool) -> None:
    """Start a small, complete case in the folder NAME. Nothing is ever overwritten.

    \b
    Example:
      sherlock-tools new my-case
    """
    contents = starter_files(name.resolve().name, spreadsheet=spreadsheet, ci=ci)
    files = {name / path: content for path, content in contents.items()}
    if os.path.lexists(name / ".gitignore"):
        del files[name / ".gitignore"]
    if taken := [*case_files_in(name), *filter(os.path.lexists, files)]:
        cause = "This file is already there, so nothing was written."
        raise Refusal(CANNOT_WRITE.at(Place(taken[0]), cause, "Choose another name for the new case."))
    run.wrote(write_all(files.items()))
    folder = f'"{name}"' if os.name == "nt" else shlex.quote(str(name))
    run.lines += ["", f"Open {name / 'case.yaml'} in a text editor, and watch the cards as you write:"]
    run.lines.append(f"  sherlock-tools preview {folder}")
    if ci:
        run.lines.append("On GitHub, set the repository variable SHERLOCK_TOOLS_URL to the tool's git URL.")
