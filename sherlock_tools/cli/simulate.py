from collections.abc import Iterator
from pathlib import Path

import click

from sherlock_tools.case.model import MOST_PLAYERS
from sherlock_tools.cli.figures import describe, mean, percent
from sherlock_tools.cli.shared import Command, Run, Share, case_argument, language_option, progress, reporting, table
from sherlock_tools.parallel import cores
from sherlock_tools.phrases import count
from sherlock_tools.reading.output import write_all
from sherlock_tools.simulate.runs import Simulation
from sherlock_tools.simulate.statistics import Figures, figures
from sherlock_tools.simulate.teams import TEAMS


def simulation_options(command: Command) -> Command:
    options = (
        click.option(
            "--players",
            metavar="N",
            type=click.IntRange(1, MOST_PLAYERS),
            default=3,
            show_default=True,
            help="How many play.",
        ),
        click.option(
            "--games", metavar="N", type=click.IntRange(1), default=1000, show_default=True, help="How many games."
        ),
        click.option("--seed", type=int, default=0, show_default=True, help="Another seed gives other games."),
        click.option("--team", type=click.Choice(list(TEAMS)), default="typical", show_default=True, help="Who plays."),
        click.option(
            "--recall",
            type=Share(),
            default=0.5,
            show_default=True,
            help="The odds of remembering a card that was not revealed.",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.command("simulate")
@case_argument
@simulation_options
@click.option("--all-players", is_flag=True, help="Add a table over 1 to 8 players.")
@click.option("--save", type=click.Path(file_okay=False, path_type=Path), help="Save games as records in this folder.")
@click.option("--game", "chosen", type=click.IntRange(1), multiple=True, metavar="N", help="With --save: only game N.")
@language_option
@reporting("games", "fail_rate", "mean_score")
def command(
    run: Run,
    case: Path,
    players: int,
    games: int,
    seed: int,
    team: str,
    recall: float,
    all_players: bool,
    save: Path | None,
    chosen: tuple[int, ...],
    language: str | None,
) -> None:
    """Play many games with a simulated team. This spoils the case.

    \b
    Examples:
      sherlock-tools simulate my-case --players 4 --all-players
      sherlock-tools simulate my-case --save build/games --game 17
    """
    if chosen and (not save or max(chosen) > games):
        raise click.UsageError("--game needs --save, and a number no higher than --games.")
    opened = run.open(case, language)
    able = opened.analysis.rules.player_counts if all_players else []
    tables = {
        number: Simulation.of(opened.file, opened.analysis, team, number, seed, recall) for number in (players, *able)
    }
    with progress("Playing", games * len(tables)) as advance:
        results = {
            number: figures(opened.file.logic, each.run(games, cores(), advance)) for number, each in tables.items()
        }
    run.data |= {"team": team, "players": players, "seed": seed, "recall": recall} | results[players]
    run.lines += [f"{count(games, 'game')} of {count(players, 'player')}: team {team}, recall {recall:g}, seed {seed}."]
    run.lines += describe(opened.file.case, results[players])
    if all_players:
        keys = ("mean_score", "mean_score_interval", "fail_rate", "fail_rate_interval")
        run.data["by_players"] = [{"players": number} | {key: results[number][key] for key in keys} for number in able]
        run.lines += ["", "By number of players", *_by_players(results)]
    if save:
        numbers = sorted(set(chosen)) or range(1, games + 1)
        saved = write_all(
            (save / f"{team}-{players}p-seed{seed}-{number}.yaml", _record(tables[players], number))
            for number in numbers
        )
        run.lines += ["", f"Saved {count(len(saved), 'record')} in {save}."]


def _record(simulation: Simulation, number: int) -> bytes:
    text, ending = simulation.record(number)
    outcome = "failed" if ending.score is None else f"scored {ending.score}"
    return f"# Simulated: team {simulation.team}, recall {simulation.recall:g}. It {outcome}.\n{text}".encode()


def _by_players(results: dict[int, Figures]) -> Iterator[str]:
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
