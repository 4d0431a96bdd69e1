"""The cause and the cure when a case or a record names something that is not there."""

from sherlock_tools.case.model import Case, Deduction, Question
from sherlock_tools.case.texts import as_label
from sherlock_tools.core.phrases import Words, did_you_mean, listed, quoted

PICK_ANOTHER = "Pick another, or take this out."


def question_name(case: Case, question: Question, noun: str = "") -> Words:
    """By its id or, on the page, by its number. The page says "question" where no `noun` is asked for."""
    number = (case.position_of_question(question.id) or 0) + 1
    return Words(f"{noun} {quoted(question.id)}".strip(), f"{noun or 'question'} {number}")


def step_name(case: Case, step: Deduction, noun: str = "deduction") -> Words:
    """By its id or, on the page, by its words."""
    return Words(f"{noun} {quoted(step.id)}", f"{noun} {quoted(as_label(case, step.text), 40)}")


def choice_name(question: Question, position: int) -> Words:
    """By its key or, on the page, by its letter."""
    return Words(quoted(question.choices[position].key), f"option {question.choices[position].letter}")


def name_a_card(case: Case, how: str) -> str:
    """The cure for a name that is like none of the case's. In a draft, the card may be yet to come."""
    return "Write that card, or name another." if case.draft else f"Use {how}, or a number from 1 to {len(case.cards)}."


def no_such(noun: str, cause: str, cure: str) -> tuple[Words, Words]:
    """The page knows no ids, so it cannot say which was named."""
    return Words(cause, f"This names {noun} that is not there."), Words(cure, PICK_ANOTHER)


def no_such_card(case: Case, name: str) -> tuple[Words, Words]:
    """The cause and the cure for a name that is no card's id or number."""
    cure = did_you_mean(name, (card.id for card in case.cards if card.id), name_a_card(case, "a card's id"))
    return no_such("a card", f"There is no card {quoted(name)}.", cure)


def no_such_reference(case: Case, name: str) -> tuple[Words, Words] | None:
    """None if these words between double brackets print something."""
    if not name.startswith("@"):
        if case.card(name):
            return None
        cause, cure = map(str, no_such_card(case, name))
        if case.name_of(name) is not None:
            cure = f"To print {quoted(case.name_of(name))}, write [[@{name}]]."
        return no_such("a card", f"{cause} Double brackets print a card's number.", cure)
    if case.name_of(name[1:]) is not None:
        return None
    ids = [f"@{id}" for id in (*case.cast, *case.places, *case.times)]
    cure = did_you_mean(name, ids, 'Add it under "cast", "places" or "times".')
    return no_such("a person, place or time", f"There is no person, place or time {quoted(name)}.", cure)


def no_such_question(case: Case, name: str) -> tuple[Words, Words]:
    """The cause and the cure for a name that is no question's id."""
    ids = [question.id for question in case.questions]
    cure = f"The questions are {listed(filter(None, ids))}." if any(ids) else "Write a question with that id."
    return no_such("a question", f"There is no question {quoted(name)}.", did_you_mean(name, ids, cure))


def no_such_option(question: Question, name: str) -> tuple[Words, Words]:
    """The cause and the cure for a name that is no key of this question's options."""
    keys = [option.key for option in question.choices]
    cure = did_you_mean(name, keys, f"Use {listed(keys, 'or')}, or a printed letter.")
    if len(keys) < 2:
        cure = "Add it to the question's options."
    if worded := [option.key for option in question.choices if option.text.casefold() == name.casefold()]:
        cure = f"Name the option by its key, {quoted(worded[0])}, not by its words."
    return no_such("an option", f"{quoted(name)} is no option of question {quoted(question.id)}.", cure)
