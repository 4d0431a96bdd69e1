from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from typer import Argument, Context

from sherlock_tools.case.texts import plain
from sherlock_tools.cli import game_summary
from sherlock_tools.cli.figures import describe
from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Format,
    Language,
    Strict,
)
from sherlock_tools.cli.run import running
from sherlock_tools.cli.terminal import table
from sherlock_tools.core.phrases import cards, count, quoted
from sherlock_tools.lint.reporters import shown
from sherlock_tools.services.replay import Replayed, replay
from sherlock_tools.simulate.playtests import missed_despite_proof


def command(
    ctx: Context,
    case: CasePath,
    records: Annotated[
        list[Path], Argument(exists=True, readable=False, metavar="RECORDS", help="Records, or folders of them.")
    ],
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Check and score recorded games.

    One record is told move by move. Several, or a folder of them, give the same figures as `simulate`.

    \b
    Examples:
      sherlock-tools replay my-case my-case/games/friday.yaml
      sherlock-tools replay my-case my-case/games
    """
    with running(ctx, case, assets, language, strict, format, Replayed.KEYS) as run:
        replayed = replay(run.job, records)
        run.data |= replayed.as_json()
        if replayed.games:
            run.lines += _one_game(replayed) if replayed.is_one else _many_games(replayed)


def _one_game(replayed: Replayed) -> Iterator[str]:
    (game,) = replayed.games.values()
    logic = game.logic
    if logic is not replayed.logic:
        yield from (f"Scored against the snapshot of version {logic.case.version}.", "")
    yield from (*game_summary.moves(logic, game), "")
    if game.ending.score is not None:
        yield from (*game_summary.answers(logic, game.ending), "")
    for missed in missed_despite_proof(game):
        question = quoted(plain(logic.case, missed.goal.question.text))
        yield f"{question} was missed with its proof on the table. Read {cards(missed.cards)} again."
    yield from game_summary.result(logic, game.ending)


def _many_games(replayed: Replayed) -> Iterator[str]:
    rows = [
        (shown(path), game.players, "failed" if game.ending.score is None else game.ending.score)
        for path, game in replayed.games.items()
    ]
    yield from (*table([("Record", "Players", "Score"), *rows], "<>>"), "", f"{count(len(rows), 'game')}.")
    yield from describe(replayed.logic.case, replayed.figures)
