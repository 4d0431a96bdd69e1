"""Agreement between the questionnaire, the solution and the cards that mislead."""

from collections.abc import Iterator

from sherlock_tools.case.base import as_list
from sherlock_tools.case.misnamed import (
    no_such_option,
    no_such_question,
    question_name,
)
from sherlock_tools.case.model import Question
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, Fix, Place, Rule, SetValue
from sherlock_tools.core.phrases import Words, filled, near_miss, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.conversion import repeated
from sherlock_tools.lint.rules.common import cards_of, with_answer, with_cards

_QUESTIONS = 'questions:\n  - {id: who, text: "Who ate it?", options: {dog: The dog, cat: The cat}}'
_WHEN = '\n  - {id: when, text: "When?", options: [At one, At two]}\n'

UNANSWERED_QUESTION = Rule(
    "unanswered-question",
    "error",
    "A question that the solution does not answer.",
    "Players could not score it.",
    failing=_QUESTIONS + _WHEN + with_answer("answer: dog"),
    passing=_QUESTIONS + _WHEN + with_answer("answer: dog", "when: {answer: b}"),
)
UNKNOWN_QUESTION = Rule(
    "unknown-question",
    "error",
    "An answer, or a `misleads`, that names no question.",
    "It is left over from a question that was renamed or removed.",
    failing=with_answer("answer: dog", "when: {answer: b}"),
    passing=with_answer("answer: dog"),
)
UNKNOWN_OPTION = Rule(
    "unknown-option",
    "error",
    "An `answer`, `rules_out` or `misleads` that names no option of its question.",
    "The solution would name something that players cannot tick.",
    failing=with_answer("answer: rex"),
    passing=with_answer("answer: dog"),
)
RIGHT_OPTION_AS_WRONG = Rule(
    "right-option-as-wrong",
    "error",
    "A `rules_out` or `misleads` that names the right option.",
    "Either it or the answer is wrong, and a wrong answer ruins the print run.",
    failing=with_cards("{text: It rained., relevant: false, misleads: {who: dog}}"),
    passing=with_cards("{text: It rained., relevant: false, misleads: {who: cat}}"),
)
OPTION_KEY_MISMATCH = Rule(
    "option-key-mismatch",
    "error",
    "A one-letter option key that is not the letter printed beside the option.",
    "Letters are printed by position, so `answer: b` could mean two options.",
    failing='questions:\n  - {id: who, text: "Who ate it?", options: {dog: The dog, c: The cat}}',
    passing='questions:\n  - {id: who, text: "Who ate it?", options: {dog: The dog, b: The cat}}',
)


def check(file: CaseFile) -> Iterator[Finding]:
    """Holds the solution's answers against the questions and their options."""
    case = file.case
    if not (file.places.intact("questions", None, "id") and file.places.intact("questions", None, "options")):
        return
    strays = [name for name in case.solution.answers if case.position_of_question(name) is None]
    # A question with the id of another, or a misspelt answer, is reported once, as that.
    clash = len({fold(question.id) for question in case.questions}) < len(case.questions)
    meant = {near_miss(name, (each.id for each in case.questions if not case.answer_key(each))) for name in strays}
    for name in strays if not clash else ():
        yield UNKNOWN_QUESTION.at(file.places.name("solution", "answers", name), *no_such_question(case, name))
    for position, question in enumerate(case.questions):
        yield from _keys(file, position, question)
        if case.position_of_question(question.id) != position:
            continue
        if (key := case.answer_key(question)) is not None:
            yield from _answer(file, question, key)
        elif question.id not in meant and file.places.intact("solution", "answers", question.id):
            cure = Words(
                f'Under the solution\'s "answers", add "{question.id}:" with its "answer".', "Choose the right option."
            )
            yield UNANSWERED_QUESTION.at(
                file.place("questions", position, "id"),
                filled("{} has no answer.", question_name(case, question, "Question")),
                cure,
            )
    for path, card in cards_of(case):
        for name, options in card.misleads.items():
            if (asked := case.position_of_question(name)) is not None:
                for option in as_list(options):
                    yield from _wrong_option(file, case.questions[asked], option, file.place(*path, "misleads", name))
            elif not clash:
                yield UNKNOWN_QUESTION.at(file.places.name(*path, "misleads", name), *no_such_question(case, name))


def _keys(file: CaseFile, position: int, question: Question) -> Iterator[Finding]:
    for key, letter, _ in question.choices:
        if len(key) == 1 and key.isalpha() and key.upper() != letter:
            cause = f"This option has the key {quoted(key)}, but is printed with the letter {letter}."
            cure = f'Use "{letter.lower()}" or a longer key, or put the options in order.'
            yield OPTION_KEY_MISMATCH.at(file.places.name("questions", position, "options", key), cause, cure)


def _answer(file: CaseFile, question: Question, name: str) -> Iterator[Finding]:
    answer, key = file.case.solution.answers[name], ("solution", "answers", name)
    if answer.answer and question.position_of(answer.answer) is None:
        worded = [option.key for option in question.choices if fold(option.text) == fold(answer.answer)]
        fix = Fix("Name it by its key", (SetValue((*key, "answer"), worded[0]),), True) if len(worded) == 1 else None
        yield UNKNOWN_OPTION.at(file.place(*key, "answer"), *no_such_option(question, answer.answer), fix)
    first: dict[int | None, str] = {}
    for option in answer.rules_out:
        place, position = file.places.name(*key, "rules_out", option), question.position_of(option)
        yield from _wrong_option(file, question, option, place)
        if position is not None and first.setdefault(position, option) != option:
            yield repeated(place, option, f"here, as {quoted(first[position])}")


def _wrong_option(file: CaseFile, question: Question, option: str, place: Place) -> Iterator[Finding]:
    key, position = file.case.answer_key(question), question.position_of(option)
    if not option:  # A draft's blank, which is a to-do already.
        return
    if position is None:
        yield UNKNOWN_OPTION.at(place, *no_such_option(question, option))
    elif key is not None and position == question.position_of(file.case.solution.answers[key].answer):
        cause = filled(
            "{} is the right answer to {}, but only a wrong option belongs here.",
            Words(quoted(option), f"Option {question.choices[position].letter}"),
            question_name(file.case, question),
        )
        yield RIGHT_OPTION_AS_WRONG.at(place, cause, "Name a wrong option, or correct the answer.")
