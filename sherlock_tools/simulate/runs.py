"""Playing many games. Each has its own seed, so the result does not depend on how they are shared out."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from sherlock_tools.case.logic import Logic
from sherlock_tools.core.processes import in_parallel
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.state import Game
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.simulate.counts import Choices, Counts
from sherlock_tools.simulate.knowledge import Knowledge
from sherlock_tools.simulate.links import Links
from sherlock_tools.simulate.teams import TEAMS, Seats

_BATCH = 500


@dataclass(frozen=True)
class Simulation:
    """One team and number of players at one case."""

    logic: Logic
    table: Seats
    team: str
    players: int
    seed: int
    recall: float

    @classmethod
    def of(cls, analysis: Analysis, team: str, players: int, seed: int, recall: float) -> "Simulation":
        """The deck must suffice for the players."""
        best = analysis.best if team == "oracle" else None
        revealed = best.revealed if best else frozenset()
        truths = [-1.0 if card in analysis.case.irrelevant else 1.0 for card in range(analysis.rules.cards + 1)]
        table = Seats(analysis.rules, Links(analysis.logic), truths, revealed)
        return cls(analysis.logic, table, team, players, seed, recall)

    def run(self, games: int, workers: int = 1, advance: Callable[[int], None] | None = None) -> Counts:
        """Plays this many games. `advance` is told how many more are done."""
        counts = Counts()
        for batch in in_parallel(self._count, _batches(games), min(workers, games // (2 * _BATCH))):
            counts.add(batch)
            if advance:
                advance(batch.scores.total())
        return counts

    def game(self, number: int) -> tuple[Game, Ending]:
        """One game of the run, counted from 1."""
        (game,), (ending,), _, _ = self._play(range(number - 1, number))
        return game, ending

    def _count(self, numbers: range) -> Counts:
        return Counts.of(*self._play(numbers)[1:])

    def _play(self, numbers: range) -> tuple[list[Game], list[Ending], Choices, Knowledge]:
        randoms = [Random(f"{self.seed}/{number}") for number in numbers]
        choices: Choices = {True: [], False: [], None: []}
        games = [self._game(random, choices) for random in randoms]
        known = [
            game.revealed + [card for card in game.discarded + game.held if random.random() < self.recall]
            for game, random in zip(games, randoms, strict=True)
        ]
        knowledge = Knowledge(self.logic, known)
        endings = [
            Ending.of(self.logic, self.table.rules, game.revealed, game.discarded, answers)
            for game, answers in zip(games, knowledge.answers(randoms), strict=True)
        ]
        return games, endings, choices, knowledge

    def _game(self, random: Random, choices: Choices) -> Game:
        game = Game.shuffled(self.table.rules, self.players, random)
        policy, links, view = TEAMS[self.team](self.table, random), self.table.links, game.live_view
        while not game.over:
            action, card = policy(view)
            if action != "hold":
                choices[links.blind(card, view)].append(card)
            game.play(action, card)
        return game


def _batches(games: int) -> Iterator[range]:
    return (range(start, min(start + _BATCH, games)) for start in range(0, games, _BATCH))
