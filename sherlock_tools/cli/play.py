from pathlib import Path
from random import Random

import click

from sherlock_tools.cli.shared import Run, case_argument, language_option, reporting, say
from sherlock_tools.cli.solo import Quit, Solo
from sherlock_tools.findings import Place, Refusal
from sherlock_tools.lint.runner import open_case
from sherlock_tools.simulate.runs import CANNOT_PLAY, check_deal


@click.command("play")
@case_argument
@click.option(
    "--record",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where the game is saved after every move, and resumed from.  [default: <case folder>-game.yaml]",
)
@click.option("--seed", type=int, help="Shuffle the same way every time.")
@language_option
@reporting(formats=("text",))
def command(run: Run, case: Path, record: Path | None, seed: int | None, language: str | None) -> None:
    """Play a case alone, in the terminal. Run it again to resume.

    \b
    Example:
      sherlock-tools play my-case
    """
    try:
        opened = open_case(case, run.assets, language)
    except Refusal:
        opened = None
    # Findings quote the proof, so a player is never shown them.
    if not opened or (run.strict and opened.findings):
        cause = "The case has faults, or is not in that language, so it cannot be played."
        raise Refusal(CANNOT_PLAY.at(Place(case), cause, "`sherlock-tools lint` lists them, and may spoil the case."))
    check_deal(opened.file, opened.analysis, 1)
    solo = Solo(opened.file, record or Path(f"{opened.file.folder.resolve().name}-game.yaml"), Random(seed))
    if solo.path.exists():
        solo.resume(run.findings)
    else:
        solo.save()
    try:
        solo.play()
    except (Quit, KeyboardInterrupt):
        say(f"\nThe game is saved in {solo.path}. Run the same command to go on.")
