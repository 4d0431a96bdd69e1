from typer import Context

from sherlock_tools.cli.options import Assets, CasePath, Language, NoOpen, Port
from sherlock_tools.cli.print_options import Card, Paper
from sherlock_tools.cli.run import running
from sherlock_tools.render.options import PAPERS, Options


def command(
    ctx: Context,
    case: CasePath,
    port: Port = 0,
    no_open: NoOpen = False,
    card: Card = "poker",
    paper: Paper = "a4",
    language: Language = None,
    assets: Assets = None,
) -> None:
    """Show the cards in a browser while you use your own editor.

    \b
    Example:
      sherlock-tools preview my-case
    """
    with running(ctx, case, assets, language) as run:
        from sherlock_tools.cli.studio_server import serve  # Slow to load, and --help loads every command.

        serve(run.job, Options(PAPERS[paper], card), port, no_open, only_looks=True)
