"""The actions that add, copy, move and delete cards, deductions, questions, options, ranks and happenings."""

from collections.abc import Callable
from itertools import count
from typing import Any, cast

from sherlock_tools.case.model import LETTERS
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import option_keys
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.edit import rearrange
from sherlock_tools.edit.follow import follow
from sherlock_tools.edit.yaml_file import value_at
from sherlock_tools.files.sheets.cards import TAG_KEYS
from sherlock_tools.studio.change import CardKey, Done, ItemKey, Key, Number, OptionKey, QuestionKey
from sherlock_tools.studio.manuscript import LISTS, Manuscript

# What a new item holds, by its list.
_BLANK: dict[str, Callable[[Manuscript], dict[str, Any]]] = {
    "cards": lambda manuscript: {"id": manuscript.free_id("card")},
    "deductions": lambda manuscript: {"id": manuscript.free_id("step"), "text": ""},
    "questions": lambda manuscript: {"id": manuscript.free_id("question"), "text": "", "options": ["", ""]},
    "ranks": lambda manuscript: {"title": ""},
}


def add(manuscript: Manuscript, key: Key, value: dict[str, str] | None = None) -> Done:
    """At the end of a list, or after an item. A happening needs its `value` from the start."""
    if not (value or key[0] in _BLANK):
        raise WrongUsage("Say who was where, and when.")
    return Done("Added {new}", insert(manuscript, key, value or _BLANK[str(key[0])](manuscript)))


def copy(manuscript: Manuscript, key: CardKey) -> Done:
    """A card, with an id of its own."""
    card = {name: value for name, value in tagged(manuscript.edit.get(key)).items() if name != "id"}
    return Done("Copied {old}", insert(manuscript, key, {"id": manuscript.free_id("card"), **card}))


def put_back(manuscript: Manuscript, key: Key, gone: str) -> Done:
    """`gone` is the mark of an item that was deleted while someone typed in it. It returns to its place."""
    if gone not in manuscript.marks.gone or manuscript.marks.gone[gone].section != key[0]:
        raise WrongUsage("It cannot be put back from here. The history has it.")
    section, position, typed = manuscript.marks.gone[gone]
    item = tagged(typed)
    answer, total = item.pop("answer", None), len(manuscript.edit.get((section,)) or ())
    if "id" in item and fold(item["id"]) in manuscript.ids():
        item["id"] = manuscript.free_id(item["id"])
    there = insert(manuscript, key, item)
    if answer:
        manuscript.edit.set(manuscript.answer(int(there[1])), answer)
    number = int(item["number"]) if str(item.get("number")).isdecimal() else position + 1
    if (section == "cards") < number <= total:
        there = move(manuscript, cast(ItemKey, there), number).key
    manuscript.name(there, gone)
    return Done("Put back {new}", there)


def move(manuscript: Manuscript, key: ItemKey, number: Number) -> Done:
    """Gives an item this `number`."""
    edit, position = manuscript.edit, int(key[1])
    if key[0] == "cards":
        rearrange.move_card(edit, str(edit.case.cards[position].number), number)
        return Done(f"Moved {{old}} to number {number}", ("cards", edit.case.position_of_card(number) or 0))
    order = _moved(len(edit.get(key[:1])), position, number - 1)
    _reorder(manuscript, str(key[0]), order)
    return Done(f"Moved {{old}} to number {number}", (key[0], order.index(position)))


def shuffle(manuscript: Manuscript, key: Key) -> Done:
    """All cards but the first."""
    rearrange.shuffle(manuscript.edit)
    return Done("Shuffled the cards")


def delete(manuscript: Manuscript, key: ItemKey) -> Done:
    """Proofs that name it stay, and the checklist tells of them."""
    edit, position = manuscript.edit, int(key[1])
    if key[0] == "cards":
        rearrange.delete_card(edit, str(edit.case.cards[position].number))
    elif key[0] == "questions":
        rearrange.delete_question(edit, position)
    else:
        total = len(edit.get(key[:1]))
        _follow_positions(manuscript, str(key[0]), _moved(total, position, total - 1))
        edit.set(key, None)
        follow(edit, {}, gone=[f"{key[0]}.{total}"])
    return Done("Deleted {old}")


def add_option(manuscript: Manuscript, key: QuestionKey) -> Done:
    """At the end."""
    options = manuscript.edit.get((*key, "options")) or []
    if len(options) >= len(LETTERS):
        raise WrongUsage(f"A question has at most {len(LETTERS)} options.")
    if isinstance(options, list):
        manuscript.edit.insert((*key, "options", len(options)), "")
        return Done("Added an option to {old}", (*key, "options", len(options)))
    letter = LETTERS[len(options)].lower()
    is_lettered = all(len(name) == 1 and fold(name) != letter for name in options)
    name = letter if is_lettered else manuscript.edit.free_id(f"option-{n}" for n in count(len(options) + 1))
    manuscript.edit.set((*key, "options", name), "")
    return Done("Added an option to {old}", (*key, "options", name))


def option_position(manuscript: Manuscript, key: KeyPath) -> int:
    """Of the option at this key path."""
    return option_keys(manuscript.case.questions[int(key[1])]).index(key[3])


def move_option(manuscript: Manuscript, key: OptionKey, number: Number) -> Done:
    """Gives it this `number`."""
    order = _moved(len(manuscript.edit.get(key[:3])), option_position(manuscript, key), number - 1)
    rearrange.reorder_options(manuscript.edit, key[1], order)
    keys = option_keys(manuscript.case.questions[key[1]])
    return Done("Moved an option of {old}", (*key[:3], keys[min(number, len(keys)) - 1]))


def delete_option(manuscript: Manuscript, key: OptionKey) -> Done:
    """With all that names it."""
    if len(manuscript.edit.get(key[:3])) <= 2:
        raise WrongUsage("A question needs two options. Add another first, or type over this one.")
    rearrange.delete_option(manuscript.edit, key[1], option_position(manuscript, key))
    return Done("Deleted an option of {old}", key[:2])


def insert(manuscript: Manuscript, key: KeyPath, item: dict[str, Any]) -> KeyPath:
    """At the end of a list or, for a card, after the one at this key path. Gives the new one's."""
    edit, section = manuscript.edit, str(key[0])
    if section not in LISTS:
        raise WrongUsage(f"Nothing can be added to {section}.")
    total = len(edit.get((section,)) or ())
    if section != "cards":
        edit.insert((section, total), item)
        return (section, total)
    number = edit.case.cards[int(key[1])].number + 1 if key[1:] else total + 1
    rearrange.add_card(edit, number, item)
    return ("cards", edit.case.position_of_card(number) or 0)


def _reorder(manuscript: Manuscript, section: str, order: list[int]) -> None:
    if section == "questions":
        rearrange.reorder_questions(manuscript.edit, order)
    else:
        _follow_positions(manuscript, section, order)
        manuscript.edit.reorder((section,), order)


def _follow_positions(manuscript: Manuscript, section: str, order: list[int]) -> None:
    """Translations name the items that have no id by their position."""
    if value_at(manuscript.edit.get((section,)), (0, "id")) is None:
        entries = {f"{section}.{old + 1}": f"{section}.{new + 1}" for new, old in enumerate(order) if old != new}
        follow(manuscript.edit, entries)


def _moved(total: int, position: int, to: int) -> list[int]:
    order = [other for other in range(total) if other != position]
    order.insert(max(to, 0), position)
    return order


def tagged(item: dict[str, Any]) -> dict[str, Any]:
    """An item as it was typed, to be written again: its tags without quotes."""
    tags = {"true": True, "yes": True, "false": False, "no": False}
    return {name: tags.get(str(value).lower(), value) if name in TAG_KEYS else value for name, value in item.items()}
