"""The solution: the only document whose template is told the tags and the answers."""

from collections.abc import Iterator
from typing import Any

from sherlock_tools.case import texts
from sherlock_tools.case.expression import NEVER, Expression
from sherlock_tools.case.logic import Goal, Logic
from sherlock_tools.case.model import Card, Case, Option
from sherlock_tools.case.names import fold
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.files.snapshots import printed_version
from sherlock_tools.game.rules import Rules
from sherlock_tools.render.documents import evidence, prose
from sherlock_tools.render.documents.booklets import booklet
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.documents.timeline import timeline
from sherlock_tools.render.engine.tasks import Booklet
from sherlock_tools.render.options import Size


def solution(run: PrintRun, page: Size) -> Booklet:
    """The story, the answers with their reasons, and the ranks, for pages of this size."""
    case, logic, words = run.case_file.case, run.case_file.logic, run.wording
    reasoning = _Reasoning(logic, words)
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
    highest = Rules.of(case).score(len(case.questions), 0)
    for rank in sorted(case.ranks, key=lambda rank: (rank.lowest is None, -(rank.lowest or 0))):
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
    """Each deduction is printed once, under the first answer that rests on it."""

    def __init__(self, logic: Logic, words: Wording) -> None:
        self.logic, self.words = logic, words
        self.numbers: dict[str, int] = {}
        self.why = evidence.Sentences(logic, words)

    def answer(self, goal: Goal, number: int) -> dict[str, Any]:
        case, options = self.logic.case, goal.question.choices
        steps, why = [], self.why
        for step in self.logic.steps_behind(*goal.expressions):
            if (name := fold(step.deduction.id)) not in self.numbers:
                self.numbers[name] = len(self.numbers) + 1
                # The answer's own sentence, just below, names the same cards.
                is_said_below = goal.needs == name
                steps.append(
                    {
                        "text": prose.line(case, step.deduction.text),
                        "needs": "" if is_said_below else why.for_step(step.needs),
                    }
                )
        ruled_out: dict[Expression, list[Option]] = {}
        for wrong, needs in sorted(goal.rules_out.items()):
            ruled_out.setdefault(needs, []).append(options[wrong])
        return {
            "number": number,
            "question": prose.line(case, goal.question.text),
            "letter": goal.right_option.letter,
            "text": prose.line(case, goal.right_option.text),
            "because": prose.blocks(case, goal.answer.because),
            "cards": self.logic.cards_behind(*goal.expressions),
            "steps": steps,
            "needs": "" if goal.needs == NEVER else why.for_answer(goal.needs, bool(goal.answer.because)),
            "ruled_out": [why.against(wrong, needs) for needs, wrong in ruled_out.items()],
        }
