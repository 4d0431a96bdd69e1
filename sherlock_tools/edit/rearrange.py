"""Moving, adding, deleting and renaming the parts of a case, together with all that names them."""

import re
from dataclasses import replace
from itertools import chain, count
from random import Random
from typing import Any

from sherlock_tools.case import mentions
from sherlock_tools.case.base import as_list
from sherlock_tools.case.misnamed import no_such_card
from sherlock_tools.case.model import LETTERS, START_CARD, Card, Case
from sherlock_tools.case.names import RESERVED, fold, stray_character
from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import did_you_mean, quoted
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.follow import follow
from sherlock_tools.edit.recast import rename_part
from sherlock_tools.edit.yaml_file import CannotSplice
from sherlock_tools.lint.rules import tells

_MOST_SHUFFLES = 200


def move_card(edit: CaseEdit, name: str, number: int) -> None:
    """Gives a card this number, and the others close up. Card 1 stays where it is."""
    card, total = _card(edit, name), len(edit.case.cards)
    if START_CARD in (card.number, number) and card.number != number:
        raise edit.refusal(("cards",), "Card 1 lies face up from the start, and stays where it is.", "Move another.")
    if not START_CARD <= number <= total:
        cure = f"Choose one from 2 to {total}." if total > 2 else "It has too few cards to move one."
        raise edit.refusal(("cards",), f"There is no number {number} in this deck.", cure)
    order = [other for other in range(1, total + 1) if other != card.number]
    order.insert(number - 1, card.number)
    _renumber(edit, order)


def shuffle(edit: CaseEdit, seed: int | None = None) -> None:
    """Renumbers all cards but the first. Without a seed the order follows from the case, so a dry run shows it."""
    random = Random(edit.case.model_dump_json(warnings=False) if seed is None else seed)
    deck = edit.case.deck
    for _ in range(_MOST_SHUFFLES):
        order = [*deck[:1], *random.sample(deck[1:], len(deck[1:]))]
        bare = [Card.model_construct(number=at, relevant=card.relevant) for at, card in enumerate(order, start=1)]
        if not any(tells.check(replace(edit.file, case=edit.case.model_copy(update={"cards": bare, "ignore": []})))):
            break
    _renumber(edit, [card.number for card in order])


def add_card(edit: CaseEdit, number: int, card: dict[str, Any]) -> None:
    """The cards from this number on move up by one. Where no card has a number written, none gets one."""
    total = len(edit.case.cards)
    _require_sound_numbers(edit)
    new = {key: value for key, value in card.items() if key != "number"}
    if not new:
        new["id"] = _free_id(edit, "card")
    if total and all("number" in other.model_fields_set for other in edit.case.cards):
        new = {"number": total + 1, **new}
    edit.insert(("cards", total), new)
    edit.renumbers = True
    order = list(range(1, total + 1))
    order.insert(max(number, START_CARD) - 1, total + 1)
    _renumber(edit, order)


def delete_card(edit: CaseEdit, name: str) -> None:
    """What named the card by its number now names no card, so that lint tells of it."""
    card, total = _card(edit, name), len(edit.case.cards)
    if card.number == START_CARD and total > 1 and edit.case.deck[1].relevant is False:
        edit.set(("cards", edit.case.position_of_card(2) or 0, "relevant"), None)
    _renumber(edit, [*(other for other in range(1, total + 1) if other != card.number), card.number])
    gone = {str(total): card.id or _free_id(edit, "deleted-card")}
    edit.set_all(*mentions.of_cards(edit.case, gone))
    position = edit.case.position_of_card(total) or 0
    moved = {("cards", at - 1, "number"): each.number for at, each in enumerate(edit.case.cards) if at > position}
    edit.set(("cards", position), None)
    edit.set_all({key: number for key, number in moved.items() if edit.case.cards[int(key[1])].number != number})
    follow(edit, {} if card.id else {f"cards.{total}": f"cards.{gone[str(total)]}"}, gone)
    edit.renumbers = True


def rename(edit: CaseEdit, old: str, new: str, *, question: bool = False) -> str:
    """Renames a card or deduction or else, or if asked, a question; with @, a part of the story. Tells which it was."""
    if old.startswith("@"):
        rename_part(edit, old, new)
        return "part of the story"
    case = edit.case
    steps = [fold(step.id) for step in case.deductions]
    if not question and (position := case.position_of_card(old)) is not None:
        card = case.cards[position]
        _check_id(edit, new, ("cards", position), _ids(case) - {fold(card.id or "")})
        names = {fold(card.id): new} if card.id else {}
        edit.set_all(*mentions.of_cards(case, names))
        edit.set(("cards", position, "id"), new)
        follow(edit, {f"cards.{fold(card.id or str(card.number))}": f"cards.{new}"}, names)
        if card.id:
            edit.note_rename(card.id, new)
        return "card"
    if not question and fold(old) in steps:
        position = steps.index(fold(old))
        _check_id(edit, new, ("deductions", position), _ids(case) - {fold(old)})
        values, keys = mentions.of_cards(case, {fold(old): new})
        edit.set_all({**values, ("deductions", position, "id"): new}, keys)
        follow(edit, {f"deductions.{fold(old)}": f"deductions.{new}"})
        return "deduction"
    if (position := case.position_of_question(old)) is None:
        known = [*_ids(case), *(each.id for each in case.questions)]
        cure = did_you_mean(old, sorted(known), "Give its id, or a card's number.")
        if case.name_of(old) is not None or fold(old) in map(fold, case.crimes):
            cure = f"For a part of the story, write @{old}."
        raise edit.refusal((), f"There is no card, deduction or question {quoted(old)}.", cure)
    _check_id(edit, new, ("questions", position), {fold(each.id) for each in case.questions} - {fold(old)})
    edit.set_all(
        dict.fromkeys([("questions", position, "id"), *_asked_by_crimes(case, old)], new),
        mentions.of_question(case, old, new).keys,
    )
    entries = {f"{part}.{fold(old)}": f"{part}.{new}" for part in ("questions", "solution.answers")}
    follow(edit, entries)
    edit.note_rename(old, new)
    return "question"


def _asked_by_crimes(case: Case, question: str) -> list[KeyPath]:
    asking = (id for id, crime in case.crimes.items() if crime.question and fold(crime.question) == fold(question))
    return [("crimes", id, "question") for id in asking]


def ensure_id(edit: CaseEdit, number: int) -> str:
    """The card's id. One that has none gets one, made of its first words."""
    card = _card(edit, str(number))
    if card.id:
        return card.id
    words = re.findall(r"\w+", fold(plain(edit.case, card.title or card.text)))[:3]
    name = _free_id(edit, "-".join(words))
    rename(edit, str(number), name)
    return name


def _renumber(edit: CaseEdit, order: list[int]) -> None:
    """`order` is the new deck, as old numbers."""
    _require_sound_numbers(edit)
    cards = edit.case.cards
    numbers = {old: new for new, old in enumerate(order, start=1)}
    names = {str(old): str(new) for old, new in numbers.items() if old != new}
    if not names:
        return
    edit.set_all(*mentions.of_cards(edit.case, names))
    written = [at for at, card in enumerate(cards) if "number" in card.model_fields_set]
    edit.set_all({("cards", at, "number"): numbers[cards[at].number] for at in written})
    if len(written) < len(cards):
        try:
            edit.reorder(("cards",), sorted(range(len(cards)), key=lambda at: numbers[cards[at].number]))
        except CannotSplice:  # An alias would come before its anchor, so the cards stay and their numbers change.
            moved = [at for at, card in enumerate(cards) if numbers[card.number] != at + 1]
            edit.set_all({("cards", at, "number"): numbers[cards[at].number] for at in moved})
    entries = {f"cards.{card.number}": f"cards.{numbers[card.number]}" for card in cards if not card.id}
    follow(edit, entries, names)
    edit.renumbers = True


def _require_sound_numbers(edit: CaseEdit) -> None:
    if [card.number for card in edit.case.deck] != list(range(1, len(edit.case.cards) + 1)):
        raise edit.refusal(("cards",), "The cards' numbers have a gap, or one stands twice.", "Mend that first.")


def _card(edit: CaseEdit, name: str) -> Card:
    if not (card := edit.case.card(name)):
        raise edit.refusal(("cards",), *no_such_card(edit.case, name))
    return card


def _ids(case: Case) -> set[str]:
    return {fold(name) for name in (*(card.id for card in case.cards), *(step.id for step in case.deductions)) if name}


def _is_id(name: str) -> bool:
    return bool(name) and not (stray_character(name) or name.isdecimal() or fold(name) in RESERVED)


def _check_id(edit: CaseEdit, name: str, key: tuple[str, int], taken: set[str]) -> None:
    if not _is_id(name):
        cure = 'Use letters, digits, "-" and "_": not digits alone, and no word such as "and" or "of".'
        raise edit.refusal(key, f"{quoted(name)} cannot be an id.", cure)
    if fold(name) in taken:
        raise edit.refusal(key, f"The id {quoted(name)} is already taken.", "Choose another.")


def _free_id(edit: CaseEdit, wanted: str) -> str:
    base = wanted if _is_id(wanted) else "card"
    return edit.free_id(chain([base], (f"{base}-{number}" for number in count(2))))


def reorder_questions(edit: CaseEdit, order: list[int]) -> None:
    """`order` is the new list, as old positions."""
    edit.reorder(("questions",), order)
    edit.renumbers = True


def delete_question(edit: CaseEdit, position: int) -> None:
    """With its answer, and with what cards say of misleading about it."""
    last = len(edit.case.questions) - 1
    reorder_questions(edit, [*(other for other in range(last + 1) if other != position), position])
    name = edit.case.questions[last].id
    for key in (*mentions.of_question(edit.case, name, name).keys, *_asked_by_crimes(edit.case, name)):
        _remove_with_its_holder(edit, key)
    edit.set(("questions", last), None)


def reorder_options(edit: CaseEdit, position: int, order: list[int]) -> None:
    """`order` is the question's new options, as old positions. All that names one by its letter follows."""
    question = edit.case.questions[position]
    key, start = ("questions", position, "options"), f"questions.{fold(question.id)}.options."
    letters = {LETTERS[old].lower(): LETTERS[new].lower() for new, old in enumerate(order) if old != new}
    # A key of one letter is the option's printed letter, and so is the key of every option of a list.
    lettered = {option.key: letters[fold(option.key)] for option in question.choices if fold(option.key) in letters}
    values, keys = mentions.of_options(edit.case, position, letters)
    if isinstance(question.options, dict):
        keys |= {(*key, old): new for old, new in lettered.items()}
    edit.set_all(values, keys)
    edit.reorder(key, order)
    entries = {start + fold(old): start + new for old, new in lettered.items()}
    follow(edit, entries)
    edit.renumbers = True


def delete_option(edit: CaseEdit, position: int, option: int) -> None:
    """With all that names it, the answer included."""
    last = len(edit.case.questions[position].choices) - 1
    reorder_options(edit, position, [*(other for other in range(last + 1) if other != option), option])
    question = edit.case.questions[position]
    gone = question.choices[last]
    values, keys = mentions.of_options(edit.case, position, {fold(gone.key): "", fold(gone.letter): ""})
    for key, value in values.items():
        if left := [name for name in as_list(value) if name]:
            edit.set(key, left)
        else:
            _remove_with_its_holder(edit, key)
    for key in keys:
        _remove_with_its_holder(edit, key)
    edit.set(("questions", position, "options", gone.key if isinstance(question.options, dict) else last), None)
    follow(edit, {}, gone=[fold(f"questions.{question.id}.options.{gone.key}")])


def _remove_with_its_holder(edit: CaseEdit, key: KeyPath) -> None:
    is_alone = key[-2] in ("misleads", "rules_out") and len(edit.get(key[:-1]) or ()) == 1
    edit.set(key[:-1] if is_alone else key, None)
