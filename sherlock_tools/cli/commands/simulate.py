from pathlib import Path
from typing import Annotated

from typer import Context, Option

from sherlock_tools.case.model import MOST_PLAYERS
from sherlock_tools.cli.figures import describe, mean, percent
from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Format,
    Games,
    Language,
    Players,
    Recall,
    Seed,
    Strict,
    Team,
)
from sherlock_tools.cli.run import running
from sherlock_tools.cli.terminal import table
from sherlock_tools.core.phrases import count
from sherlock_tools.core.processes import cores
from sherlock_tools.services.simulate import Setup, Simulated, save_games, simulate
from sherlock_tools.simulate.statistics import Figures
from sherlock_tools.trial.guesses import Guessing


def command(
    ctx: Context,
    case: CasePath,
    players: Players = 3,
    games: Games = 1000,
    seed: Seed = 0,
    team: Team = "typical",
    recall: Recall = 0.5,
    all_players: Annotated[bool, Option("--all-players", help="Add a table over 1 to 8 players.")] = False,
    save: Annotated[
        Path | None, Option(file_okay=False, metavar="FOLDER", help="Save games as records in this folder.")
    ] = None,
    game: Annotated[list[int] | None, Option(metavar="N", help="With --save: only game N. Repeatable.")] = None,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Play many games with a simulated team. This spoils the case.

    \b
    Examples:
      sherlock-tools simulate my-case --players 4 --all-players
      sherlock-tools simulate my-case --save build/games --game 17
    """
    if game and not (save and 1 <= min(game) <= max(game) <= games):
        ctx.fail("--game needs --save, and a number from 1 to that of --games.")
    with running(ctx, case, assets, language, strict, format, Simulated.KEYS) as run:
        setup = Setup(team, players, seed, recall, games)
        simulated = simulate(run.job, setup, all_players=all_players, workers=cores())
        run.data |= simulated.as_json()
        run.lines.append(
            f"{count(games, 'game')} of {count(players, 'player')}: team {team}, recall {recall:g}, seed {seed}."
        )
        if format != "json":  # Drawing tables takes a while.
            run.lines += describe(simulated.file.case, simulated.figures, ["", *_guessing(simulated.guessing)])
        if simulated.by_players is not None:
            run.lines += ["", "By number of players", *_by_players(simulated.by_players)]
        if save:
            saved = save_games(run.job, simulated, save, sorted(set(game)) if game else range(1, games + 1))
            run.lines += ["", f"Saved {count(len(saved), 'record')} in {save}."]


def _guessing(guessing: Guessing) -> list[str]:
    assumed = (
        f"With no card but the first, these teams are assumed to guess {percent(guessing.assumed)} of the answers."
    )
    if guessing.measured is None:
        return [assumed, "To measure that with a blind reader, see `sherlock-tools trial`."]
    measured = f"Measured in {count(guessing.readings, 'blind reading')}, it is {percent(guessing.measured)}."
    rows = [(each.id, percent(each.assumed), percent(each.measured)) for each in guessing.questions]
    return [assumed, measured, *table([("Question", "Assumed", "Measured"), *rows], "<>>")]


def _by_players(results: dict[int, Figures]) -> list[str]:
    rows: list[tuple[object, ...]] = [("Players", "Mean score", "Failed", "Blind choices")]
    for number in range(1, MOST_PLAYERS + 1):
        if not (each := results.get(number)):
            rows.append((number, "too few cards", "", ""))
            continue
        blind = [card["blind"] for card in each["cards"] if card["blind"] is not None]
        rows.append(
            (number, mean(each), percent(each["fail_rate"]), percent(sum(blind) / len(blind) if blind else None))
        )
    return table(rows, "><>>")
