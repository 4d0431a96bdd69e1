"""What a draft must have before it can be played, simulated or scored."""

from collections.abc import Iterator

from sherlock_tools.case.logic import UNDECIDED
from sherlock_tools.case.model import START_CARD
from sherlock_tools.core.findings import Refusal
from sherlock_tools.core.phrases import Words, cards, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.game.replay import CANNOT_PLAY


def require_playable(file: CaseFile, *, words: bool = False, proof: bool = False) -> None:
    """Refuses a draft without tags or answers. People need its `words` too, and simulated teams its `proof`."""
    if file.case.draft and (lacking := list(_lacking(file, words, proof))):
        cause = f"This draft cannot be played yet. It lacks {listed(lacking, most=6)}."
        raise Refusal(
            CANNOT_PLAY.at(
                file.place("draft"),
                cause,
                Words("`sherlock-tools lint` lists what is left to do.", "The checklist shows what is left to do."),
            )
        )


def can_score(file: CaseFile) -> bool:
    """Whether it has every tag and every answer, draft or not."""
    answers = ((question, file.case.answer_to(question)) for question in file.case.questions)
    are_known = all(answer and question.position_of(answer.answer) is not None for question, answer in answers)
    return are_known and not any(_lacking(file, False, False))


def _lacking(file: CaseFile, words: bool, proof: bool) -> Iterator[str]:
    case, logic = file.case, file.logic
    if not case.cards:
        yield "cards"
    if untagged := [card.number for card in case.deck if card.relevant is None and card.number != START_CARD]:
        yield f"a tag on {cards(untagged)}"
    if words and (blank := [card.number for card in case.deck if card.is_blank]):
        yield f"a text on {cards(blank)}"
    if not case.questions:
        yield "questions"
    for number, goal in enumerate(logic.goals, start=1):
        question = goal.question
        if len(question.choices) < 2:
            yield f"options for question {number}"
        elif goal.right == UNDECIDED:
            yield f"the answer to question {number}"
        elif words and not (question.text and all(option.text for option in question.choices)):
            yield f"the words of question {number}"
    if proof:
        yield from (f"the card {quoted(name)}" for name in dict.fromkeys(name for _, name in logic.unknown))
