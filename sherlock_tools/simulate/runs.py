"""Playing many games. Each has its own seed, so the result does not depend on how they are shared out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from sherlock_tools.case.logic import Logic
from sherlock_tools.findings import Refusal, Rule
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.record import record_of
from sherlock_tools.game.state import Game
from sherlock_tools.parallel import in_parallel
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.simulate.counts import Counts
from sherlock_tools.simulate.knowledge import Knowledge
from sherlock_tools.simulate.links import Links
from sherlock_tools.simulate.teams import TEAMS, Table

CANNOT_PLAY = Rule(
    "cannot-play",
    "error",
    "A game that cannot be played as asked: too few cards for the players, or an oracle without a best score.",
    "Any figures would be those of another game.",
    failing="# run: simulate marrow --players 8",
    passing="# run: simulate marrow --players 4",
)

_BATCH = 500


def check_deal(file: CaseFile, analysis: Analysis, players: int) -> None:
    if not analysis.rules.can_deal(players):
        raise Refusal(CANNOT_PLAY.at(file.places.name("cards"), *analysis.rules.cannot_deal(players)))


@dataclass(frozen=True)
class Simulation:
    logic: Logic
    table: Table
    team: str
    players: int
    seed: int
    recall: float

    @classmethod
    def of(cls, file: CaseFile, analysis: Analysis, team: str, players: int, seed: int, recall: float) -> "Simulation":
        check_deal(file, analysis, players)
        best = analysis.best if team == "oracle" else None
        if team == "oracle" and not best and analysis.rules.has_legal_ending:
            cause = "The oracle plays for the best score, which takes more steps to work out than the budget allows."
            raise Refusal(CANNOT_PLAY.at(file.places.name("solution"), cause, "Choose another --team."))
        table = Table(analysis.rules, Links(file.logic), file.case.irrelevant, best.revealed if best else frozenset())
        return cls(file.logic, table, team, players, seed, recall)

    def run(self, games: int, workers: int = 1, advance: Callable[[int], None] | None = None) -> Counts:
        counts = Counts()
        for batch in in_parallel(self._count, _batches(games), min(workers, games // (2 * _BATCH))):
            counts.add(batch)
            if advance:
                advance(batch.scores.total())
        return counts

    def record(self, number: int) -> tuple[str, Ending]:
        """Game `number`, counted from 1, as the text of a record."""
        (game,), (ending,), _, _ = self._play(range(number - 1, number))
        return record_of(self.logic.case, game, ending.answers), ending

    def _count(self, numbers: range) -> Counts:
        return Counts.of(*self._play(numbers)[1:])

    def _play(self, numbers: range) -> tuple[list[Game], list[Ending], list[tuple[int, bool | None]], Knowledge]:
        randoms = [Random(f"{self.seed}/{number}") for number in numbers]
        choices: list[tuple[int, bool | None]] = []
        games = [self._game(random, choices) for random in randoms]
        known = [
            game.revealed + [card for card in game.discarded + game.held if random.random() < self.recall]
            for game, random in zip(games, randoms, strict=True)
        ]
        knowledge = Knowledge(self.logic, known)
        endings = [
            Ending.of(self.logic, self.table.rules, game.revealed, game.discarded, knowledge.answers(at, randoms[at]))
            for at, game in enumerate(games)
        ]
        return games, endings, choices, knowledge

    def _game(self, random: Random, choices: list[tuple[int, bool | None]]) -> Game:
        game = Game.shuffled(self.table.rules, self.players, random)
        policy, blind = TEAMS[self.team](self.table, random), self.table.links.blind
        while not game.over:
            view = game.view()
            action, card = policy(view)
            game.play(action, card)
            if action != "hold":
                choices.append((card, blind(card, view)))
        return game


def _batches(games: int) -> Iterator[range]:
    return (range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH))
