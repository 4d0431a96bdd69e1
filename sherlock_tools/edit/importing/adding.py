"""Reading a writer's file, and adding its cards and notes to a case."""

from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import Any

from sherlock_tools.case.model import MOST_PICTURES, Card
from sherlock_tools.case.names import fold
from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.phrases import count
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.importing import blocks
from sherlock_tools.edit.importing.documents import split_document
from sherlock_tools.edit.importing.sheets import split_sheet
from sherlock_tools.edit.importing.split import NewCard, Picture, Split
from sherlock_tools.edit.take_picture import take_picture
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.cases import SHEET_SUFFIXES
from sherlock_tools.files.known_ids import known_ids
from sherlock_tools.files.plain_text import unreadable

MOST_BYTES = 60 * 2**20


def read_split(content: bytes, path: Path, findings: list[Finding], *, is_on_disk: bool = False) -> Split:
    """One that `is_on_disk` may name pictures in its own folder. Otherwise `path` is only a name."""

    def beside(name: str) -> bytes | None:
        with suppress(Refusal, OSError):
            if is_on_disk and (found := Assets((path.parent,)).look_up(name, Place(path))):
                return found.read_bytes() if found.stat().st_size <= MOST_BYTES else None
        return None

    suffix = path.suffix.lower()
    if suffix != ".docx" and len(content) > limits.FILE_BYTES:
        raise limits.past_limit(Place(path), "The file's size", "5 MB", "Split it, or take out its pictures.")
    if suffix in SHEET_SUFFIXES:
        split = split_sheet(content, path, findings, beside)
    elif suffix == ".docx":
        split = split_document(blocks.of_word(content, path))
    elif suffix in (".md", ".markdown"):
        split = split_document([*blocks.of_markdown(content, path, findings, beside)])
    elif suffix == ".txt":
        split = split_document([*blocks.of_text(content, path, findings)])
    else:
        cure = "Save it as .docx, .md or .txt or, if it is a table, as .xlsx, .ods or .csv."
        raise unreadable(path, "No cards can be made of this sort of file.", cure)
    if not split.cards:
        raise unreadable(
            path, "This file holds nothing to make a card of.", "Check that it is the right one, and was saved."
        )
    if len(split.cards) > limits.ITEMS["cards"]:
        cause = (
            f"{split.told[0]} That makes {count(len(split.cards), 'card')}, "
            f"and a deck has at most {limits.ITEMS['cards']}."
        )
        raise unreadable(path, cause, "Put a heading above each card, or split the file.")
    split.told.insert(0, f"{path.name} makes {count(len(split.cards), 'card')}.")
    if split.notes or split.pictures:
        split.told.append("What belongs to no card goes into the case's notes.")
    return split


def read_upload(content: bytes, name: str, findings: list[Finding]) -> Split:
    """Of a file from a browser, which may give a whole path as its name."""
    return read_split(content, Path(PureWindowsPath(name).name), findings)


def add_split(edit: CaseEdit, split: Split) -> None:
    """After the cards that the case has. `told` gains a line for each picture that cannot be printed."""
    total, taken = len(edit.case.cards), set[str]()
    known = known_ids(edit.file)
    is_numbered = total and all("number" in card.model_fields_set for card in edit.case.cards)
    numbers = [card.values.get("number") for card in split.cards]
    # A sheet's own numbers give the order, if they are those of a deck.
    is_deck = sorted(number or 0 for number in numbers) == list(range(1, len(numbers) + 1))
    cards: list[dict[str, Any]] = []
    for card in sorted(split.cards, key=lambda card: card.values["number"]) if is_deck else split.cards:
        if (number := card.values.pop("number", None)) and not is_deck:
            card.add_note(f"Number: {number}")
        if (id := card.values.get("id")) and (fold(id) in taken or id.isdecimal() or fold(id) in known):
            card.add_note(f"Id: {card.values.pop('id')}")
        taken.add(fold(id or ""))
        _take_pictures(edit, card, split.told)
        values = card.values | ({"number": total + len(cards) + 1} if is_numbered else {})
        cards.append(
            {key: values[key] for key in Card.model_fields if values.get(key) not in (None, "")} or {"text": ""}
        )
    if total or edit.file.sheet:
        for position, values in enumerate(cards, start=total):
            edit.insert(("cards", position), values)
    else:
        edit.set(("cards",), cards)
    notes = [*split.notes, *(_kept(edit, picture, split.told)[1] for picture in split.pictures)]
    if split.story and not edit.case.solution.story:
        edit.set(("solution", "story"), split.story)
    else:
        notes.insert(0, split.story)
    if any(notes):
        edit.set(("notes",), "\n\n".join(filter(None, ((edit.get(("notes",)) or "").rstrip(), *notes))))
    edit.renumbers = True


def _take_pictures(edit: CaseEdit, card: NewCard, told: list[str]) -> None:
    shown: dict[str, str] = {}
    for picture in card.pictures:
        name, note = _kept(edit, picture, told)
        if name and len(shown) < MOST_PICTURES:
            shown[name] = picture.alt
        else:
            card.add_note(note)
    if shown:
        card.values["image"] = _one_or_more([*shown])
    if any(shown.values()):
        card.values["alt"] = _one_or_more([*shown.values()])


def _kept(edit: CaseEdit, picture: Picture, told: list[str]) -> tuple[str, str]:
    """Its path, if it can be printed, and a note of it."""
    try:
        name = take_picture(edit, picture.name, picture.content)
    except Refusal as refusal:
        told.append(f"A picture was left out. {refusal.findings[0].cause}")
        return "", f"A picture that cannot be printed. {picture.alt}".strip()
    return name, f"Picture: {name} {picture.alt}".strip()


def _one_or_more(values: list[str]) -> Any:
    return values if len(values) > 1 else values[0]
