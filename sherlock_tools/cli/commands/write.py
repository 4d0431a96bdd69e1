from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from sherlock_tools.cli.options import Assets, Language, NoOpen
from sherlock_tools.cli.print_options import Card, Paper
from sherlock_tools.cli.run import running
from sherlock_tools.render.options import PAPERS, Options


def command(
    ctx: Context,
    case: Annotated[
        Path | None,
        Argument(
            exists=True,
            readable=False,
            metavar="CASE",
            show_default=False,
            help="Its folder or file. Without it, a shelf of the cases in this folder.",
        ),
    ] = None,
    port: Annotated[
        int, Option(min=0, max=65535, metavar="N", show_default="the case's usual one", help="Listen on this port.")
    ] = 0,
    no_open: NoOpen = False,
    card: Card = "poker",
    paper: Paper = "a4",
    language: Language = None,
    assets: Assets = None,
) -> None:
    """Write a case in a browser. Every change is saved to its files at once.

    \b
    Examples:
      sherlock-tools write
      sherlock-tools write my-case
    """
    if language and not case:
        ctx.fail("--language needs a CASE. On the shelf, open a case, and choose its language there.")
    with running(ctx, case or Path(), assets, language) as run:
        from sherlock_tools.cli.studio_server import serve  # Slow to load, and --help loads every command.

        serve(run.job, Options(PAPERS[paper], card), port, no_open, has_many=case is None)
