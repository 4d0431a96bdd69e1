"""Which cards connect with which. Sets of cards are bit masks: card n is `1 << n`."""

import re
from collections import defaultdict
from collections.abc import Iterable

from sherlock_tools.case.card_words import shareable
from sherlock_tools.case.expression import Expression, leaves
from sherlock_tools.case.logic import Logic
from sherlock_tools.case.markup import parse
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import typed_on
from sherlock_tools.game.state import View


def mask(cards: Iterable[int]) -> int:
    """A set of cards as a bit mask."""
    return sum(1 << card for card in set(cards))


class Links:
    """Cards connect if one step of the proof takes both, if one refers to the other, or if they share a shareable word.
    A misleading card connects with the cards that settle the option that it tempts toward."""

    def __init__(self, logic: Logic) -> None:
        case = logic.case
        self.of = [0] * (len(case.cards) + 1)
        self.speaking = mask(card.number for card in case.cards if shareable(case, card))
        # A deduction stands for the cards that it names or, if it names none, for those of the deductions that it does.
        self._nearest: dict[str, int] = {}
        for name, step in logic.steps.items():
            own = mask(leaf for leaf in leaves(step.needs) if isinstance(leaf, int))
            self._nearest[name] = own or self._cards(step.needs)
        steps = [step.needs for step in logic.steps.values()] + [
            each for goal in logic.goals for each in goal.expressions
        ]
        by_word: dict[str, int] = defaultdict(int)
        for card in case.cards:
            for word in re.findall(r"\w{4,}", fold(" ".join(shareable(case, card)))):
                by_word[word] |= 1 << card.number
            names = [name for text in (*typed_on(card), card.framed) if text for name in parse(text).references]
            self._join(1 << card.number, mask(other.number for name in names if (other := case.card(name))))
        for group in {*map(self._cards, steps), *by_word.values()}:
            self._join(group, group)
        for number, question, option in logic.temptations():
            goal = logic.goals[question]
            self._join(1 << number, self._cards(goal.rules_out.get(option, goal.needs)))

    def blind(self, card: int, view: View) -> bool | None:
        """Whether the player knows nothing yet that the card connects with. None if it connects with nothing at all."""
        linked = self.of[card]
        return not linked & (view.read | view.heard & self.speaking) if linked else None

    def _cards(self, expression: Expression) -> int:
        cards = 0
        for leaf in leaves(expression):
            cards |= 1 << leaf if isinstance(leaf, int) else self._nearest[leaf]
        return cards

    def _join(self, some: int, others: int) -> None:
        for these, those in ((some, others), (others, some)):
            while these:
                card = these.bit_length() - 1
                these ^= 1 << card
                self.of[card] |= those & ~(1 << card)
