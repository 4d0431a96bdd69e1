"""What a draft lacks, said as the next thing to do."""

from typing import Any

from sherlock_tools.case.model import LETTERS
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import Text, Words, filled, quoted

_A_TIME = 'a time such as "21:40"'
# By the section and the key: the word for what is missing, and the step to take.
_STEPS = {
    ("title", "title"): ("title", "Give it a name"),
    ("intro", "intro"): ("intro", "Write what players read before they start"),
    ("cards", "cards"): ("cards", "Write the first card, which shows what has happened"),
    ("questions", "questions"): ("questions", "Ask what players must find out, such as who did it"),
    ("solution", "solution"): ("solution", "Tell what really happened, and give the answers"),
    ("solution", "story"): ("story", "Tell what really happened"),
    ("solution", "answers"): ("answers", "Give the right option of each question"),
    ("solution", "answer"): ("right option", "Give its letter"),
    ("deductions", "id"): ("id", "Give it a short name, for proofs to use"),
    ("deductions", "text"): ("words", "Say what players can conclude"),
    ("deductions", "needs"): ("proof", "Name the cards that it follows from"),
    ("questions", "id"): ("id", "Give it a short name, for the solution to use"),
    ("questions", "text"): ("words", "Write it as players will read it"),
    ("questions", "options"): ("options", "List two to eight answers to choose from"),
    ("cast", "name"): ("name", "Write it as it should print"),
    ("places", "name"): ("name", "Write it as it should print"),
    ("sample", "text"): ("words", "Write a sentence or two, with some shareable words"),
    ("ranks", "title"): ("name", "Say what a team with this score is called"),
    ("crimes", "at"): ("scene", "Name the place where it was done"),
    ("crimes", "from"): ("time", f"Give the earliest that it can have begun, as {_A_TIME}"),
}
for _section in ("timeline", "cards"):
    _STEPS[_section, "who"] = ("person", "Name someone from the cast")
    _STEPS[_section, "at"] = ("place", "Name the place where they were")
    _STEPS[_section, "from"] = ("time", f"Say when it begins, as {_A_TIME}")
_NUMBERED = {"deductions": "Deduction", "questions": "Question", "ranks": "Rank", "timeline": "Timeline entry"}
_NAMED = {"cast": "person", "places": "place", "times": "time", "crimes": "crime"}


def lacking(data: Any, key: KeyPath) -> tuple[Words, Words]:
    """The cause and the cure for a key that is not there, or a list with nothing in it."""
    word, step = _STEPS.get((str(key[0]), str(key[-1])), (quoted(key[-1]), "Write it"))
    return filled("{} has no {} yet.", _owner(data, key[:-1]), word), _under(step, key)


def too_short(data: Any, key: KeyPath, length: int) -> tuple[Words, Words]:
    """The same for a list that needs more items."""
    if length:
        return filled("{} has only one option.", _owner(data, key[:-1])), _under("Add another", key)
    return lacking(data, key)


def blank(data: Any, key: KeyPath) -> tuple[Words, Words]:
    """The same for an item with nothing in it."""
    if len(key) == 2 and key[0] in ("cast", "places"):
        return filled("{} has no name yet.", _owner(data, key)), filled("Write it as it should print.")
    step = f"Give it {_A_TIME}" if key[0] == "times" else "Fill it in"
    return filled("{} is still empty.", _owner(data, key)), filled("{}, or remove it.", step)


def _under(step: str, key: KeyPath) -> Words:
    return Words(f"{step}, under {quoted(key[-1])}.", f"{step}.")


def _owner(data: Any, key: KeyPath) -> Text:
    match key:
        case ():
            return "The case"
        case ("solution",):
            return "The solution"
        case ("sample",):
            return "The sample card"
        case ("solution", "answers", name):
            return Words(f"The answer to {quoted(name)}", "This question")
        case ("cards", int(position)):
            card = data["cards"][position]
            return f"Card {card.get('number', position + 1) if isinstance(card, dict) else position + 1}"
        case ("cards", _, "claims", int(position)):
            return f"Claim {position + 1} of {str(_owner(data, key[:2])).lower()}"
        case ("questions", int(position), "options", option):
            place = option if isinstance(option, int) else list(data["questions"][position]["options"]).index(option)
            named = Words(str(option + 1) if isinstance(option, int) else quoted(option), LETTERS[place : place + 1])
            return filled("Option {} of question {}", named, str(position + 1))
        case (str(section), int(position)) if section in _NUMBERED:
            return f"{_NUMBERED[section]} {position + 1}"
        case (str(section), name) if section in _NAMED:
            return Words(f"The {_NAMED[section]} {quoted(name)}", f"This {_NAMED[section]}")
        case (*_, holder, int(position)):
            return Words(f"Item {position + 1} of {quoted(holder)}", "This")
    return Words(quoted(key[-1]), "This")
