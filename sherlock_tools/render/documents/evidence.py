"""What a proof rests on, in words: the cards of each way in which it can be met."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Literal

from markupsafe import Markup

from sherlock_tools.case import texts
from sherlock_tools.case.expression import Expression, leaves
from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Option
from sherlock_tools.core.phrases import shortened
from sherlock_tools.files.locales import direction
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.render.documents import prose
from sherlock_tools.render.documents.ways import Tracer, Way

# Nobody reads more ways than this.
_MOST_TOLD = 6
_LONGEST_NAME = 48


class Sentences:
    """They speak of cards alone, so that nobody has to look up a step."""

    def __init__(self, logic: Logic, words: Wording) -> None:
        self.logic, self.words = logic, words
        self._tracer = Tracer(logic)
        self._to_name: set[int] = set()

    def for_step(self, needs: Expression) -> Markup:
        """The cards that a deduction adds to those before it."""
        cards = sorted({leaf for leaf in leaves(needs) if isinstance(leaf, int)})
        return self._say("why_step", evidence=self._cards(cards)) if cards else Markup()

    def for_answer(self, needs: Expression, is_explained: bool) -> Markup:
        """What proves an answer. Where the writer has not explained it, the cards' names must."""
        self._to_name = set() if is_explained else set(self.logic.cards_behind(needs))
        told = self._told(needs, "why_answer", "why_or_from")
        self._to_name = set()
        return told

    def against(self, options: Sequence[Option], needs: Expression) -> Markup:
        """What rules out these wrong options."""
        named = [self._with_name(Markup(each.letter), texts.plain(self.logic.case, each.text)) for each in options]
        return self._told(needs, "why_not", "why_or_with", options=self._listed(named))

    def _told(self, needs: Expression, sentence: str, joint: str, **values: Markup) -> Markup:
        ways, is_all = self._tracer.trace(needs)
        if not ways:
            return Markup()
        told = self._say(sentence, evidence=self._chained(joint, map(self._way, ways[:_MOST_TOLD])), **values)
        if len(ways) > _MOST_TOLD or not is_all:
            told += " " + self._say("why_more", evidence=self._cards(self.logic.cards_behind(needs)))
        return told

    def _way(self, way: Way) -> Markup:
        parts = [self._cards(sorted(way.cards))] if way.cards else []
        for least, cards in way.choices:
            if least == 1:
                parts.append(self._say("why_a_card", number=self._numbers(cards, "or")))
            else:
                parts.append(self._say("why_some_of", number=least, evidence=self._cards(cards)))
        return self._chained("why_with", parts)

    def _cards(self, cards: Sequence[int]) -> Markup:
        return self._say("why_cards" if cards[1:] else "why_a_card", number=self._numbers(cards, "and"))

    def _numbers(self, cards: Sequence[int], joint: Literal["and", "or"]) -> Markup:
        case, parts = self.logic.case, []
        for number in cards:
            card = case.card(number) if number in self._to_name else None
            parts.append(self._with_name(Markup(number), texts.heading(case, card) if card else ""))
            self._to_name.discard(number)
        return self._listed(parts, joint)

    def _chained(self, joint: str, parts: Iterable[Markup]) -> Markup:
        return reduce(lambda first, last: self._say(joint, first=first, last=last), parts)

    def _with_name(self, label: Markup, text: str) -> Markup:
        name = shortened(text, _LONGEST_NAME)
        # The renderer puts styled words out of order in a line that runs the other way.
        if not name or direction(self.logic.case.language) != direction(self.words.language):
            return label
        return Markup("{}<span> (<em>{}</em>)</span>").format(label, prose.literal(name))

    def _listed(self, parts: list[Markup], joint: Literal["and", "or"] = "and") -> Markup:
        slots = {f"part{position}": part for position, part in enumerate(parts)}
        html = prose.line(None, self.words.listed([f"{{{name}}}" for name in slots], joint))
        return Markup(self.words.fill(html, **slots))

    def _say(self, name: str, **values: Markup | int) -> Markup:
        """The phrase becomes HTML before it is filled, so that a title is never read as markup twice."""
        html = str(prose.line(None, self.words.phrases[name])).replace(" {number}", "\xa0{number}")
        return Markup(self.words.fill(html, **values))
