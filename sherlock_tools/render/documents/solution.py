"""The solution: the only document whose template is told the tags and the answers."""

from collections.abc import Iterable, Iterator
from typing import Any

from markupsafe import Markup

from sherlock_tools.case import texts
from sherlock_tools.case.expression import Expression, leaves
from sherlock_tools.case.logic import Goal
from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.names import fold
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.files.snapshots import printed_version
from sherlock_tools.game.rules import Rules
from sherlock_tools.render.documents import prose
from sherlock_tools.render.documents.booklets import booklet, worth
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.documents.timeline import timeline
from sherlock_tools.render.engine.tasks import Booklet
from sherlock_tools.render.options import Size


def solution(run: PrintRun, page: Size) -> Booklet:
    """The story, the answers with their reasons, and the ranks, for pages of this size."""
    case, logic, words = run.case_file.case, run.case_file.logic, run.wording
    reasoning = _Reasoning(run)
    values = {
        "version": prose.literal(printed_version(run.case_file)),
        "story": prose.blocks(case, case.solution.story),
        "timeline": timeline(run.case_file.story, words) if case.timeline else [],
        "answers": [reasoning.answer(goal, number) for number, goal in enumerate(logic.goals, start=1)],
        "irrelevant": [_card(case, card) for card in case.deck if card.number in case.irrelevant],
        "relevant": [_card(case, card) for card in case.deck if card.because and card.number not in case.irrelevant],
        "ranks": list(_ranks(case, words)),
    }
    return booklet(run, "solution", page, values)


def _card(case: Case, card: Card) -> dict[str, Any]:
    title = prose.line(case, card.title) or prose.literal(texts.heading(case, card))
    return {"number": card.number, "title": title, "because": prose.line(case, card.because)}


def _ranks(case: Case, words: Wording) -> Iterator[dict[str, Any]]:
    """From the best down, each with the scores that earn it."""
    above = None
    highest = Rules.of(case).top_score
    for rank in case.ranks_best_first:
        if rank.lowest is None:
            score = words.say("rank_any") if above is None else words.say("rank_below", score=above)
        else:
            # A dash would run into a minus sign.
            is_range = 0 <= rank.lowest <= highest
            scores = "–".join(map(str, dict.fromkeys((rank.lowest, highest))))
            score = scores if is_range else words.say("rank_from", score=rank.lowest)
            above, highest = rank.lowest, min(highest, rank.lowest - 1)
        yield {
            "score": prose.line(None, score),
            "title": prose.line(case, rank.title),
            "text": prose.line(case, rank.text),
        }


class _Reasoning:
    """Each deduction is printed once, under the first answer that rests on it. The whole proof is the report's."""

    def __init__(self, run: PrintRun) -> None:
        self.run, self.logic = run, run.case_file.logic
        self.told: set[str] = set()

    def answer(self, goal: Goal, number: int) -> dict[str, Any]:
        case, options = self.logic.case, goal.question.choices
        steps = [
            step for step in self.logic.steps_behind(*goal.expressions) if fold(step.deduction.id) not in self.told
        ]
        self.told.update(fold(step.deduction.id) for step in steps)
        marked = {card for step in steps for card in _own_cards(step.needs)}
        ruled_out: dict[tuple[int, ...], list[str]] = {}
        for wrong, needs in sorted(goal.rules_out.items()):
            ruled_out.setdefault(tuple(self.logic.cards_behind(needs)), []).append(options[wrong].letter)
        rest = [card for card in self.logic.cards_behind(goal.needs) if card not in marked]
        return {
            "number": number,
            "question": prose.line(case, goal.question.text),
            "worth": worth(self.run, goal.question),
            "letter": goal.right_option.letter,
            "text": prose.line(case, goal.right_option.text),
            "because": prose.blocks(case, goal.answer.because),
            "cards": self.logic.cards_behind(*goal.expressions),
            "steps": [
                {"text": prose.line(case, step.deduction.text), "needs": self._marks(_own_cards(step.needs))}
                for step in steps
            ],
            # Where the writer has said nothing, the cards' names must.
            "needs": (rest and self._line("why_see", self._marks(rest, not (steps or goal.answer.because)))) or "",
            "ruled_out": [
                self._line("why_ruled_out", self._marks(cards), options=self.run.wording.listed(letters, "or"))
                for cards, letters in ruled_out.items()
            ],
        }

    def _line(self, phrase: str, marks: Markup, **values: str) -> Markup:
        return Markup("{}\xa0{}").format(prose.line(None, self.run.wording.say(phrase, **values)), marks)

    def _marks(self, cards: Iterable[int], are_named: bool = False) -> Markup:
        case, marks = self.logic.case, []
        for number in cards:
            name = prose.literal(f"\xa0{texts.heading(case, case.deck[number - 1])}") if are_named else ""
            marks.append(Markup('<span class="card-mark">{}</span><span class="own">{}</span>').format(number, name))
        # A few stay together, so that none stands alone on a line.
        return Markup("\xa0" if len(marks) <= 3 and not are_named else " ").join(marks)


def _own_cards(needs: Expression) -> list[int]:
    return sorted({leaf for leaf in leaves(needs) if isinstance(leaf, int)})
