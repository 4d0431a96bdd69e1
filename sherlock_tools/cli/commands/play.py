from pathlib import Path
from typing import Annotated

from typer import Context, Option

from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Language,
    Strict,
)
from sherlock_tools.cli.run import running
from sherlock_tools.cli.solo import Quit, Solo
from sherlock_tools.cli.terminal import say
from sherlock_tools.services.play import solo_game


def command(
    ctx: Context,
    case: CasePath,
    record: Annotated[
        Path | None,
        Option(
            dir_okay=False,
            metavar="FILE",
            show_default="<case folder>-game.yaml",
            help="Where the game is saved after every move, and resumed from.",
        ),
    ] = None,
    seed: Annotated[int | None, Option(metavar="N", help="Shuffle the same way every time.")] = None,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
) -> None:
    """Play a case alone, in the terminal. Run it again to resume.

    \b
    Example:
      sherlock-tools play my-case
    """
    with running(ctx, case, assets, language, strict) as run:
        saved = solo_game(run.job, record, seed)
        if saved.resumed:
            say(f"Resuming {saved.path}. For a new game, name another file with --record.\n")
        try:
            Solo(saved).play()
        except (Quit, KeyboardInterrupt):
            say(f"\nThe game is saved in {saved.path}. Run the same command to go on.")
