from pathlib import Path

import click

from sherlock_tools.cli import telling
from sherlock_tools.cli.figures import describe
from sherlock_tools.cli.shared import EXISTING, Run, case_argument, language_option, reporting, table
from sherlock_tools.lint.reporters import shown
from sherlock_tools.phrases import count
from sherlock_tools.reading.records import find_records, replay_file
from sherlock_tools.simulate.counts import Counts
from sherlock_tools.simulate.statistics import figures


@click.command("replay")
@case_argument
@click.argument("records", nargs=-1, required=True, type=EXISTING)
@language_option
@reporting("outcome", "score", "correct", "irrelevant_revealed", "discards")
def command(run: Run, case: Path, records: tuple[Path, ...], language: str | None) -> None:
    """Check and score recorded games.

    One record is told move by move. Several, or a folder of them, give the same figures as `simulate`.

    \b
    Examples:
      sherlock-tools replay my-case games/friday.yaml
      sherlock-tools replay my-case games
    """
    logic = run.open(case, language).file.logic
    played = {path: replay for path in find_records(records) if (replay := replay_file(logic, path, run.findings))}
    if not played:
        return
    if len(records) == 1 and (replay := played.get(records[0])):
        run.data |= replay.ending.as_json()
        run.lines += [*telling.moves(logic, replay), ""]
        if replay.ending.score is not None:
            run.lines += [*telling.answers(logic, replay.ending), ""]
        run.lines += telling.result(logic, replay.ending)
        return
    each = [
        {"file": shown(path), "players": replay.players} | replay.ending.as_json() for path, replay in played.items()
    ]
    together = figures(logic, Counts.of_replays(logic, list(played.values())))
    run.data |= {"records": each} | together
    rows = [(game["file"], game["players"], "failed" if game["score"] is None else game["score"]) for game in each]
    run.lines += [*table([("Record", "Players", "Score"), *rows], "<>>"), "", f"{count(len(played), 'game')}."]
    run.lines += describe(logic.case, together)
