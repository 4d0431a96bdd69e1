from typing import Annotated

from typer import Argument, Context

from sherlock_tools.cli.options import Assets, CasePath, Format, Language
from sherlock_tools.cli.run import running
from sherlock_tools.core.phrases import cards
from sherlock_tools.services.versions import Diff, diff


def command(
    ctx: Context,
    case: CasePath,
    old: Annotated[
        str, Argument(metavar="OLD", help="A snapshot's version, a deck's code, an id from `history`, or another copy.")
    ],
    language: Language = None,
    assets: Assets = None,
    format: Format = "text",
) -> None:
    """Tell what has changed since a version, and which cards to print again.

    \b
    Example:
      sherlock-tools diff my-case 1
    """
    with running(ctx, case, assets, language, False, format, Diff.KEYS) as run:
        found = diff(run.job, old)
        run.data |= found.as_json()
        run.lines += [change.message for change in found.changes] or ["Nothing that players see has changed."]
        run.lines += ["", f"To print again: {cards(found.reprint, most=999)}."]
