"""Splitting a sheet into cards, whatever its columns are called."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sherlock_tools.case.base import as_list
from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.case.model import Card
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, Place, has_errors
from sherlock_tools.core.phrases import column_name, listed, quoted
from sherlock_tools.edit.importing.blocks import Beside
from sherlock_tools.edit.importing.split import NewCard, Picture, Split
from sherlock_tools.files.sheets.cards import TAG_KEYS, key_of, read_cell, read_sheets, tag_of
from sherlock_tools.files.sheets.grid import Cell, Sheet

_TITLES = (
    "name",
    "card name",
    "card title",
    "clue name",
    "heading",
    "headline",
    "label",
    "nombre",
    "título",
    "titel",
    "titre",
    "nom",
)
_LIKELY = (*_TITLES, "card", "clue", "description", "body", "content", "notes", "type")
_LONGEST_HEAD = 4


def split_sheet(content: bytes, path: Path, findings: list[Finding], beside: Beside) -> Split:
    """What belongs to no card, such as other sheets of the workbook, goes into the notes."""
    suffix, split = path.suffix.lower(), Split()
    sheets = read_sheets(content, path, suffix, findings, _is_known)
    if not any(_is_known(cell.text) for each in sheets for row in each.rows.values() for cell in row.values()):
        sheets = read_sheets(content, path, suffix, [], _is_short)
    if not (sheets := [each for each in sheets if each.rows]):
        return split
    sheet = max(
        sheets, key=lambda each: (fold(each.name) == "cards", not each.hidden, _known_heads(each, _head_row(each)) > 0)
    )
    head_row = _head_row(sheet)
    heads = {column: " ".join(cell.text.split()) for column, cell in sheet.rows.get(head_row, {}).items()}
    body = [sheet.rows[number] for number in sorted(sheet.rows) if number > head_row]
    columns = sorted({column for row in body for column in row})
    heads |= {column: f"Column {column_name(column)}" for column in columns if column not in heads}
    keys = _keys(heads, body)
    cards = (_card(row, heads, keys, path, beside) for row in body)
    split.cards = [card for card in cards if card.pictures or any(card.values.values())]
    split.told.append("Each row is a card.")
    split.told += [
        f"The column {quoted(heads[at])} is the {key}." for at, key in keys.items() if key_of(heads[at]) != key
    ]
    if rest := [quoted(heads[column]) for column in columns if column not in keys]:
        split.told.append(f"Each card's note has what stood under {listed(rest)}.")
    for each in sheets:
        rows = (each.rows[number] for number in sorted(each.rows) if each is not sheet or number < head_row)
        lines = [" · ".join(as_meant(row[column].text) for column in sorted(row)) for row in rows]
        split.notes += ["\n".join(lines if each is sheet else [each.name, *lines])] if lines else []
    if sheet.has_pictures:
        split.told.append("Pictures that are pasted into the sheet were left out. Drop each on its card.")
    return split


def _is_known(head: str) -> bool:
    return bool(key_of(head)) or fold(head.strip()) in _LIKELY


def _is_short(head: str) -> bool:
    return 0 < len(head.split()) <= _LONGEST_HEAD and head == head.lstrip() and not head.endswith((".", "!"))


def _known_heads(sheet: Sheet, number: int) -> int:
    return sum(_is_known(cell.text) for cell in sheet.rows.get(number, {}).values())


def _head_row(sheet: Sheet) -> int:
    """0 if the cards begin at once."""
    numbers = [
        number
        for number in sorted(sheet.rows)[:20]
        if all(_is_short(cell.text) for cell in sheet.rows[number].values())
    ]
    best = max(numbers, key=lambda number: (_known_heads(sheet, number), len(sheet.rows[number])), default=0)
    is_first_of_its_width = all(
        len(sheet.rows[number]) < len(sheet.rows[best]) for number in sheet.rows if number < best
    )
    return best if _known_heads(sheet, best) or is_first_of_its_width else 0


def _keys(heads: dict[int, str], body: list[dict[int, Cell]]) -> dict[int, str]:
    columns: dict[str, int] = {}
    for column, head in heads.items():
        if key := key_of(head):
            columns.setdefault(key, column)
    words = {column: sum(len(row[column].text) for row in body if column in row) for column in heads}
    free = [column for column in heads if column not in columns.values() and not heads[column].lower().startswith("x-")]
    titles = [column for column in free if fold(heads[column]) in _TITLES]
    if others := [column for column in free if column not in titles[:1]] or free:
        columns.setdefault("text", max(others, key=words.__getitem__))
    titles += [column for column in free if fold(heads[column]) in ("card", "clue") and words[column] > 3 * len(body)]
    if title := next((column for column in titles if column not in columns.values()), None):
        columns.setdefault("title", title)
    return {column: key for key, column in sorted(columns.items(), key=lambda pair: pair[1])}


def _card(row: dict[int, Cell], heads: dict[int, str], keys: dict[int, str], path: Path, beside: Beside) -> NewCard:
    card = NewCard()
    for column in sorted(row):
        key, cell = keys.get(column), row[column]
        if key == "note":
            card.add_note(as_meant(cell.text).strip())
        elif key and (value := _value(key, cell, path)) is not None:
            card.values[key] = value
        else:
            card.add_note(f"{heads[column]}: {as_meant(cell.text).strip()}")
    names = as_list(card.values.get("image"))
    if names and all(found := [beside(name) for name in names]):
        card.pictures = [Picture(name, content or b"") for name, content in zip(names, found, strict=True)]
        del card.values["image"]
    return card


def _value(key: str, cell: Cell, path: Path) -> Any:
    """None if the cell says what no card can."""
    if key in TAG_KEYS:
        return tag_of(cell.value or cell.text.strip())
    findings: list[Finding] = []
    cell = cell._replace(runs=tuple(run._replace(text=as_meant(run.text)) for run in cell.runs))
    value = read_cell(key, cell, Place(path), findings).as_data()
    if has_errors(findings) or (key == "kind" and fold(value) not in KINDS):
        return None
    with suppress(ValidationError):
        value = int(value) if key == "number" and value.isdecimal() else fold(value) if key == "kind" else value
        Card.model_validate({key: value}, strict=False)
        return value
    return None
