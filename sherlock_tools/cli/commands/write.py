from typing import Annotated

from typer import Context, Option

from sherlock_tools.cli.options import Assets, CasePath, Language, NoOpen
from sherlock_tools.cli.print_options import Card, Paper
from sherlock_tools.cli.run import running
from sherlock_tools.render.options import PAPERS, Options


def command(
    ctx: Context,
    case: CasePath,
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
    Example:
      sherlock-tools new my-case --draft
      sherlock-tools write my-case
    """
    with running(ctx, case, assets, language) as run:
        from sherlock_tools.cli.studio_server import serve  # Slow to load, and --help loads every command.

        serve(run.job, Options(PAPERS[paper], card), port, no_open)
