"""Playing many games with a simulated team."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from sherlock_tools.case.model import MOST_PLAYERS
from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.core.phrases import count
from sherlock_tools.edit.record_text import record_text
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import OUTPUT_REPLACED, write_all
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.game.record import record_of
from sherlock_tools.game.replay import CANNOT_PLAY
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import keep_deck
from sherlock_tools.simulate.runs import Simulation
from sherlock_tools.simulate.statistics import Figures, figures
from sherlock_tools.simulate.teams import TEAMS
from sherlock_tools.trial.guesses import Guessing, guessing


@dataclass(frozen=True)
class Setup:
    """Who plays, and how many games. `recall` is the odds of remembering a card that was not revealed."""

    team: str = "typical"
    players: int = 3
    seed: int = 0
    recall: float = 0.5
    games: int = 1000

    def __post_init__(self) -> None:
        if not (1 <= self.players <= MOST_PLAYERS and self.games >= 1 and self.team in TEAMS and 0 <= self.recall <= 1):
            raise WrongUsage(f"players must be 1 to 8, games at least 1, recall 0 to 1, and team one of {list(TEAMS)}")


@dataclass(frozen=True)
class Simulated:
    """`by_players` is None unless it was asked for, and lacks the numbers that the deck cannot be dealt to."""

    file: CaseFile
    setup: Setup
    simulation: Simulation
    figures: Figures
    by_players: dict[int, Figures] | None
    guessing: Guessing

    KEYS = ("games", "fail_rate", "mean_score")

    def as_json(self) -> dict[str, object]:
        """What `simulate --format json` prints."""
        data = {**asdict(self.setup), **self.figures, "guessing": asdict(self.guessing)}
        if self.by_players is not None:
            keys = ("mean_score", "mean_score_interval", "fail_rate", "fail_rate_interval")
            data["by_players"] = [
                {"players": players} | {key: value for key, value in each.items() if key in keys}
                for players, each in self.by_players.items()
            ]
        return data


def simulate(
    job: Job, setup: Setup, file: CaseFile | None = None, *, all_players: bool = False, workers: int = 1
) -> Simulated:
    """With `all_players`, also for every other number of players. Give `file` if the case is open already."""
    file = file or job.open()
    analysis = file.analysis
    require_playable(file, proof=True)
    check_deal(file, setup.players)
    if setup.team == "oracle" and not analysis.best and analysis.rules.has_legal_ending:
        cause = "The oracle plays for the best score, which takes more steps to work out than the budget allows."
        raise Refusal(CANNOT_PLAY.at(file.places.name("solution"), cause, "Choose another --team."))
    others = analysis.rules.player_counts if all_players else []
    simulations = {
        players: Simulation.of(analysis, setup.team, players, setup.seed, setup.recall)
        for players in (setup.players, *others)
    }
    with job.progress("Playing", setup.games * len(simulations)) as advance:
        results = {
            players: figures(file.logic, each.run(setup.games, workers, advance))
            for players, each in simulations.items()
        }
    by_players = {players: results[players] for players in others} if all_players else None
    return Simulated(file, setup, simulations[setup.players], results[setup.players], by_players, guessing(file))


def save_games(job: Job, simulated: Simulated, folder: Path, numbers: Iterable[int]) -> list[Path]:
    """Writes these games of the run, counted from 1, as records."""
    setup, file = simulated.setup, simulated.file
    replaced: list[Path] = []

    def record(number: int) -> tuple[Path, bytes]:
        game, ending = simulated.simulation.game(number)
        outcome = "failed" if ending.score is None else f"scored {ending.score}"
        comment = f"Simulated: team {setup.team}, recall {setup.recall:g}. It {outcome}."
        content = record_text(record_of(file.case, file.code, game, ending.answers), comment)
        path = folder / f"{setup.team}-{setup.players}p-seed{setup.seed}-{number}.yaml"
        if path.is_file() and path.read_bytes() != content:
            replaced.append(path)
        return path, content

    written = write_all(map(record, numbers))
    keep_deck(job, file)
    if replaced:
        cause = f"The saved games replaced {count(len(replaced), 'record')} of the same name that said something else."
        job.findings.append(OUTPUT_REPLACED.at(Place(replaced[0]), cause, "To keep both, save into another folder."))
    return written


def check_deal(file: CaseFile, players: int) -> None:
    """Refuses a number of players for whom there are too few cards."""
    rules = file.analysis.rules
    if not rules.can_deal(players):
        raise Refusal(CANNOT_PLAY.at(file.places.name("cards"), *rules.cannot_deal(players)))
