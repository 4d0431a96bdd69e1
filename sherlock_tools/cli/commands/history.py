from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from sherlock_tools.cli.options import Assets, CasePath, Format
from sherlock_tools.cli.run import running
from sherlock_tools.cli.terminal import table
from sherlock_tools.core.phrases import count
from sherlock_tools.job import Written
from sherlock_tools.lint.reporters import shown
from sherlock_tools.services import history

_USUALLY_SHOWN = 40


def command(
    ctx: Context,
    case: CasePath,
    restore: Annotated[
        str | None,
        Option(metavar="ID", help="Bring back the case as this entry left it. Playtests and snapshots stay."),
    ] = None,
    whole: Annotated[bool, Option("--all", help=f"List every entry, and not the latest {_USUALLY_SHOWN}.")] = False,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """List the states that a case has had, or bring one back.

    \b
    Examples:
      sherlock-tools history my-case
      sherlock-tools history my-case --restore kfp-12
    """
    with running(ctx, case, assets, format=format, keys=history.Entries.KEYS) as run:
        if restore is not None:
            changes = history.restoring(run.job, restore).write(run.job.findings)
            run.wrote(Written([Path(shown(path)) for path, content in changes.after.items() if content is not None]))
            run.lines += [f"Removed {shown(path)}" for path, content in changes.after.items() if content is None]
            run.lines.append("The state before this is in the history too." if changes.after else "It is so already.")
        listed = history.entries(run.job)
        run.data |= listed.as_json()
        if restore is None:
            run.lines += _lines(listed.entries, whole)


def _lines(entries: list[history.Listed], whole: bool) -> Iterator[str]:
    if not entries:
        yield "The case has no history yet. It begins when you first write, edit or build it with this tool."
        return
    some = entries if whole else [entry for entry in entries if not entry.is_halfway][:_USUALLY_SHOWN]
    yield from table([(entry.id, f"{entry.time:%Y-%m-%d %H:%M}", entry.what) for entry in some], "<<<")
    if len(some) < len(entries):
        yield f"--all lists {count(len(entries) - len(some), 'more entry', 'more entries')}."
