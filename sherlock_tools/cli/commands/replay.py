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
        list[Path] | None,
        Argument(
            exists=True,
            readable=False,
            metavar="RECORDS",
            show_default="the case's folder games",
            help="Records, or folders of them.",
        ),
    ] = None,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Check and score recorded games.

    One record is told move by move. Several, or a folder of them, give the same figures as `simulate`.

    \b
    Examples:
      sherlock-tools replay my-case
      sherlock-tools replay my-case my-case/games/friday.yaml
    """
    with running(ctx, case, assets, language, strict, format, Replayed.KEYS) as run:
        replayed = replay(run.job, records or ())
        run.data |= replayed.as_json()
        if not replayed.is_one:
            run.lines += _many_games(replayed)
        elif replayed.games:
            run.lines += _one_game(replayed)


def _one_game(replayed: Replayed) -> Iterator[str]:
    (game,) = replayed.games.values()
    logic = game.logic
    version = f", version {game.record.version}" if game.record.version else ""
    then = "" if logic is replayed.logic else ", and scored against the case as it was then"
    yield f"Played with deck {game.record.code}{version}{then}."
    yield ""
    yield from (*game_summary.moves(logic, game), "")
    if game.ending.score is not None:
        yield from (*game_summary.answers(logic, game.ending), "")
    for missed in missed_despite_proof(game):
        question = quoted(plain(logic.case, missed.goal.question.text))
        yield f"{question} was missed with its proof on the table. Read {cards(missed.cards)} again."
    yield from game_summary.result(logic, game.ending)


def _many_games(replayed: Replayed) -> Iterator[str]:
    rows: list[tuple[object, ...]] = [
        (shown(path), game.record.code, game.players, "failed" if game.ending.score is None else game.ending.score)
        for path, game in replayed.games.items()
    ]
    rows += [(shown(path), "", "", "cannot be scored") for path in replayed.unscored]
    if not rows:
        yield "The case has no playtests yet. Their records go into its folder games."
        return
    yield from (*table([("Record", "Deck", "Players", "Score"), *rows], "<<>>"), "")
    if replayed.games and replayed.logic:
        yield f"{count(len(replayed.games), 'game')}."
        yield from describe(replayed.logic.case, replayed.figures)
