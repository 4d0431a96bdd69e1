"""What a draft lacks, said as the next thing to do."""

from fnmatch import fnmatchcase
from typing import Any

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import quoted

_A_TIME = 'a time such as "21:40"'
# A pattern for the key path, the word for what is missing, and the step to take. The first that fits is used.
_STEPS = [
    ("intro", "intro", "Write what players read before they start"),
    ("cards", "cards", "Write the first card, which shows what has happened"),
    ("questions", "questions", "Ask what players must find out, such as who did it"),
    ("solution", "solution", 'Tell what really happened as its "story", and give the "answers"'),
    ("solution.story", "story", "Tell what really happened"),
    ("solution.answers", "answers", "Give the right option of each question"),
    ("solution.answers.*.answer", "right option", "Give its key or its letter"),
    ("deductions.*.id", "id", "Give it a short name, for proofs to use"),
    ("deductions.*.text", "words", "Say what players can conclude"),
    ("deductions.*.needs", "proof", "Name the cards that it follows from"),
    ("questions.*.id", "id", "Give it a short name, for the solution to use"),
    ("questions.*.text", "words", "Write it as players will read it"),
    ("questions.*.options", "options", "List two to eight answers to choose from"),
    ("cast.*.name", "name", "Write it as it should print"),
    ("places.*.name", "name", "Write it as it should print"),
    ("sample.text", "words", "Write a sentence or two, with some **starred words**"),
    ("ranks.*.title", "name", "Say what a team with this score is called"),
    ("crimes.*.at", "scene", "Name the place where it was done"),
    ("crimes.*.from", "time", f"Give the earliest that it can have begun, as {_A_TIME}"),
    ("*.who", "person", "Name someone from the cast"),
    ("*.at", "place", "Name the place where they were"),
    ("*.from", "time", f"Say when it begins, as {_A_TIME}"),
]
_NUMBERED = {"deductions": "Deduction", "questions": "Question", "ranks": "Rank", "timeline": "Timeline entry"}
_NAMED = {"cast": "The person", "places": "The place", "times": "The time", "crimes": "The crime"}


def lacking(data: Any, key: KeyPath) -> tuple[str, str]:
    """The cause and the cure for a key that is not there, or a list with nothing in it."""
    path, name = ".".join(map(str, key)), quoted(key[-1])
    word, step = next((each[1:] for each in _STEPS if fnmatchcase(path, each[0])), (name, "Write it"))
    return f"{_owner(data, key[:-1])} has no {word} yet.", f"{step}, under {name}."


def too_short(data: Any, key: KeyPath, length: int) -> tuple[str, str]:
    """The same for a list that needs more items."""
    if length:
        return f"{_owner(data, key[:-1])} has only one option.", f"Add another, under {quoted(key[-1])}."
    return lacking(data, key)


def blank(data: Any, key: KeyPath) -> tuple[str, str]:
    """The same for an item with nothing in it."""
    if len(key) == 2 and key[0] in ("cast", "places"):
        return f"{_owner(data, key)} has no name yet.", "Write it as it should print."
    step = f"Give it {_A_TIME}" if key[0] == "times" else "Fill it in"
    return f"{_owner(data, key)} is still empty.", f"{step}, or remove it."


def _owner(data: Any, key: KeyPath) -> str:
    match key:
        case ():
            return "The case"
        case ("solution",):
            return "The solution"
        case ("sample",):
            return "The sample card"
        case ("solution", "answers", name):
            return f"The answer to {quoted(name)}"
        case ("cards", int(position)):
            card = data["cards"][position]
            return f"Card {card.get('number', position + 1) if isinstance(card, dict) else position + 1}"
        case ("cards", _, "claims", int(position)):
            return f"Claim {position + 1} of {_owner(data, key[:2]).lower()}"
        case ("questions", int(position), "options", option):
            return f"Option {option + 1 if isinstance(option, int) else quoted(option)} of question {position + 1}"
        case (str(section), int(position)) if section in _NUMBERED:
            return f"{_NUMBERED[section]} {position + 1}"
        case (str(section), name) if section in _NAMED:
            return f"{_NAMED[section]} {quoted(name)}"
        case (*_, holder, int(position)):
            return f"Item {position + 1} of {quoted(holder)}"
    return quoted(key[-1])
