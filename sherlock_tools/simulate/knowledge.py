"""What the teams of a batch of games can work out from the cards that they know."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from random import Random

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import START_CARD
from sherlock_tools.proof.scenarios import Scenarios

_CARDS_AT_ONCE = 40


def by_card(games: Sequence[Iterable[int]]) -> dict[int, int]:
    """For each card, a mask of the games that list it."""
    masks: dict[int, int] = defaultdict(int)
    for game, cards in enumerate(games):
        bit = 1 << game
        for card in cards:
            masks[card] |= bit
    return masks


class Knowledge:
    """Bit i of every mask is game i."""

    def __init__(self, logic: Logic, known: Sequence[Iterable[int]]) -> None:
        self.logic, self.games, self.cards = logic, len(known), by_card(known)
        scenarios = Scenarios(logic, self.games, self.cards)
        self.cards[START_CARD] = scenarios.all
        self.solved = [scenarios.where(goal.solved) for goal in logic.goals]
        self._ruled_out = [
            {option: scenarios.where(why) for option, why in goal.rules_out.items()} for goal in logic.goals
        ]
        self._tempting: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for card, question, option in sorted(logic.temptations()):
            self._tempting[question].append((option, self.cards[card]))

    def answers(self, game: int, random: Random) -> dict[int, int]:
        """Right where solved; otherwise a guess among the options not ruled out, swayed by misleading cards."""
        answers = {}
        for question, goal in enumerate(self.logic.goals):
            if self.solved[question] >> game & 1:
                answers[question] = goal.right
                continue
            lots = list(range(len(goal.question.choices)))
            lots += [option for option, known in self._tempting[question] if known >> game & 1]
            ruled_out = self._ruled_out[question]
            answers[question] = random.choice([lot for lot in lots if not ruled_out.get(lot, 0) >> game & 1])
        return answers

    def with_one_more(self) -> Iterator[tuple[int, int, int]]:
        """(card, question, the games in which that card alone was lacking to solve it)."""
        logic, everyone = self.logic, (1 << self.games) - 1
        used = logic.cards_behind(*(goal.solved for goal in logic.goals))
        for start in range(0, len(used), _CARDS_AT_ONCE):
            # One copy of the batch for each card, side by side in one mask.
            shifts = {card: at * self.games for at, card in enumerate(used[start : start + _CARDS_AT_ONCE])}
            copies = sum(1 << shift for shift in shifts.values())
            known = {
                card: self.cards[card] * copies | (everyone << shifts[card] if card in shifts else 0) for card in used
            }
            scenarios = Scenarios(logic, len(shifts) * self.games, known)
            for question, goal in enumerate(logic.goals):
                gained = scenarios.where(goal.solved) & ~(self.solved[question] * copies)
                yield from ((card, question, gained >> shift & everyone) for card, shift in shifts.items())
