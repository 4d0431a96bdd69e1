"""Changing the cards of a spreadsheet, and making a new one. Whatever is written is first read back."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sherlock_tools.case.model import Card
from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.phrases import Words, column_name, quoted
from sherlock_tools.edit.sheets import delimited as delimited_editor
from sherlock_tools.edit.sheets import fresh
from sherlock_tools.edit.sheets import ods as ods_editor
from sherlock_tools.edit.sheets import xlsx as xlsx_editor
from sherlock_tools.edit.sheets.changes import CellChange, Move, Typed, WouldLose
from sherlock_tools.files import plain_text
from sherlock_tools.files.sheets import ods, xlsx
from sherlock_tools.files.sheets.cards import TAG_KEYS, Deck, read_deck, tag_of, tidy
from sherlock_tools.files.sheets.delimited import DelimitedSheet
from sherlock_tools.files.sheets.rules import CANNOT_EDIT_SHEET, ROUNDED_NUMBER
from sherlock_tools.files.sheets.structured import STRUCTURED, list_of_texts
from sherlock_tools.files.yaml.emit import inline
from sherlock_tools.files.yaml.tree import Node

# A card as texts, lists and mappings of texts. An empty cell is left out.
Values = dict[str, Any]

_ELSEWHERE = "Make this change in a spreadsheet program, or move the cards into the case"
_CONVERT = Words(f"{_ELSEWHERE} file: sherlock-tools edit convert CASE --to yaml", f"{_ELSEWHERE}'s own file.")


class DeckSheet:
    """A spreadsheet of cards, to edit. Places count the cards from 0. A change that is refused leaves it as it was.

    A value is a text, a number, a tag, a list, a mapping as for `misleads`, or None for an empty cell.
    """

    def __init__(self, content: bytes, path: Path, suffix: str) -> None:
        self._content, self._path, self._suffix = content, path, suffix
        self._findings: list[Finding] = []
        self._deck = read_deck(content, path, suffix, self._findings)

    def content(self) -> bytes:
        """The file, with the changes so far."""
        return self._content

    def set(self, position: int, key: str, value: object) -> None:
        """Fills or empties one cell, and adds its column if there is none."""
        meant, row = _values(self._deck), self._deck.rows[position]
        column = next((column for column, each in self._deck.keys.items() if each == key), None)
        cell = self._deck.sheet.rows[row].get(column or 0)
        # A cell that already says so keeps its styles and its spelling.
        if _says(meant[position].get(key, ""), key, value) and not (cell and cell.fault):
            return
        meant[position][key] = value
        self._change(Move(), row, {key: value}, meant, list(range(len(meant))))

    def insert(self, position: int, card: Mapping[str, object]) -> None:
        """Adds a row for a card, which gets this position."""
        meant, rows = _values(self._deck), [self._deck.head_row, *self._deck.rows]
        if not 0 <= position < len(rows):
            raise IndexError(position)
        row = rows[position + 1] if position < len(meant) else rows[-1] + 1
        sources: list[int | None] = [*range(position), None, *range(position, len(meant))]
        meant.insert(position, dict(card))
        filled = {key: value for key, value in card.items() if _text(key, value).strip()}
        self._change(Move(inserted=row), row, filled, meant, sources)

    def delete(self, position: int) -> None:
        """Takes out a card's whole row."""
        meant, row = _values(self._deck), self._deck.rows[position]
        sources = list(range(len(meant)))
        del meant[position], sources[position]
        self._change(Move(deleted=row), row, {}, meant, sources)

    def reorder(self, order: Sequence[int]) -> None:
        """`order` is the new list of cards, as their old positions. Rows that are no cards stay where they are."""
        cards, rows = _values(self._deck), self._deck.rows
        if sorted(order) != list(range(len(cards))):
            raise ValueError("The order must name each card once.")
        if traded := {rows[old]: rows[new] for new, old in enumerate(order) if old != new}:
            self._change(Move(traded=traded), min(traded), {}, [cards[old] for old in order], order)

    def rename_column(self, key: str, head: str) -> None:
        """Gives the column of this key another head, if it has one."""
        cells: dict[tuple[int, int], Typed] = {
            (self._deck.head_row, column): head for column, each in self._deck.keys.items() if each == key
        }
        try:
            self._content = self._edited(CellChange(Move(), cells, self._deck.head_row, frozenset(self._deck.keys)))
        except WouldLose as loss:
            raise self._refusal(self._deck.head_row, loss) from None
        self._deck = read_deck(self._content, self._path, self._suffix, [])

    def _refusal(self, row: int, loss: WouldLose) -> Refusal:
        cause = f"This spreadsheet cannot be changed without loss: {loss}."
        return Refusal(CANNOT_EDIT_SHEET.at(Place(self._path, row), cause, _CONVERT))

    def _change(
        self, move: Move, row: int, values: Mapping[str, object], meant: list[Values], sources: Sequence[int | None]
    ) -> None:
        """`values` go in `row`. `sources` tells, for each card that is meant, its old position."""
        others = _unread(self._deck)
        kept = [{} if source is None else others[source] for source in sources]
        change = CellChange(move, self._cells(row, values), self._deck.head_row, frozenset(self._deck.keys))
        try:
            _check_characters(values)
            for attempt in (change, replace(change, firmly=True)):
                content, findings = self._edited(attempt), list[Finding]()
                try:
                    deck = read_deck(content, self._path, self._suffix, findings)
                except Refusal as refusal:
                    fault = f"it could no longer be read ({refusal.findings[0].cause.rstrip('.')})"
                    continue
                fault = _misread(deck, meant) or _new_fault(self._findings, findings)
                fault = fault or ("" if _unread(deck) == kept else "the cells beside the cards would change")
                if not fault:
                    self._content, self._deck, self._findings = content, deck, findings
                    return
            raise WouldLose(fault)
        except WouldLose as loss:
            raise self._refusal(row, loss) from None

    def _cells(self, row: int, values: Mapping[str, object]) -> dict[tuple[int, int], Typed]:
        columns = {key: column for column, key in self._deck.keys.items()}
        last = max(column for cells in self._deck.sheet.rows.values() for column in cells)
        cells: dict[tuple[int, int], Typed] = {}
        for key, value in values.items():
            if key not in columns:
                columns[key] = last = last + 1
                cells[self._deck.head_row, last] = key
            is_tag = isinstance(value, bool) and key in TAG_KEYS
            cells[row, columns[key]] = self._tag(columns[key], bool(value)) if is_tag else _typed(key, value)
        return cells

    def _tag(self, column: int, value: bool) -> Typed:
        """Yes or no, in the way that the column has it."""
        cells = (self._deck.sheet.rows[row].get(column) for row in self._deck.rows)
        words = [cell.text.strip() for cell in cells if cell]
        if not isinstance(self._deck.sheet, DelimitedSheet) and {"TRUE", "FALSE"} & set(words):
            return value  # A checkbox holds nothing else.
        return next((word for word in words if tag_of(word) is value), _text("relevant", value))

    def _edited(self, change: CellChange) -> bytes:
        sheet = self._deck.sheet
        if isinstance(sheet, DelimitedSheet):
            return delimited_editor.changed(self._content, sheet, change)
        editor = xlsx_editor.changed if self._suffix == ".xlsx" else ods_editor.changed
        try:
            return editor(self._content, sheet, change)
        except (ValueError, LookupError):
            raise WouldLose("it is not built as its format prescribes") from None


def new_sheet(cards: Sequence[Mapping[str, object]], suffix: str) -> bytes:
    """A fresh .csv or .xlsx file, with a column for each key in use."""
    used = dict.fromkeys(key for card in cards for key, value in card.items() if _text(key, value).strip())
    # The heads are told from a title row by `text`.
    keys = [key for key in Card.model_fields if key in used or key == "text"]
    keys += [key for key in used if key not in keys]
    rows: list[list[Typed]] = [list(keys), *([_typed(key, card.get(key)) for key in keys] for card in cards)]
    path, findings = Path(f"cards{suffix}"), list[Finding]()
    try:
        for card in cards:
            _check_characters(card)
        content = {".csv": fresh.as_csv, ".xlsx": fresh.as_xlsx}[suffix](rows)
        deck = read_deck(content, path, suffix, findings)
        if fault := _misread(deck, [dict(card) for card in cards]) or _new_fault([], findings):
            raise WouldLose(fault)
    except WouldLose as loss:
        cause = f"These cards cannot be put in a spreadsheet without loss: {loss}."
        raise Refusal(CANNOT_EDIT_SHEET.at(Place(path), cause, "Change that, or keep them in the case file.")) from None
    return content


def other_cells(content: bytes, path: Path, suffix: str) -> list[dict[str, str]]:
    """For each card, what its row holds beside its keys: the other cells by their heads, and any `comment`."""
    deck = read_deck(content, path, suffix, [])
    readers = {".xlsx": xlsx.comments, ".ods": ods.comments}
    comments = readers[suffix](content, deck.sheet) if suffix in readers else {}
    others = dict(zip(deck.rows, _unread(deck), strict=True))
    for (row, _), comment in sorted(comments.items()):
        if row in others and comment.strip():
            _gather(others[row], "comment", tidy(comment).strip())
    return list(others.values())


def _unread(deck: Deck) -> list[dict[str, str]]:
    heads = {column: tidy(cell.text).strip() for column, cell in deck.sheet.rows[deck.head_row].items()}
    others: list[dict[str, str]] = [{} for _ in deck.cards]
    for other, row in zip(others, deck.rows, strict=True):
        for column, cell in sorted(deck.sheet.rows[row].items()):
            if column not in deck.keys and cell.text.strip():
                _gather(other, heads.get(column) or f"column {column_name(column)}", tidy(cell.text))
    return others


def _gather(cells: dict[str, str], head: str, text: str) -> None:
    cells[head] = f"{cells[head]}\n{text}" if head in cells else text


def _typed(key: str, value: object) -> Typed:
    return value if key == "number" and type(value) is int else _text(key, value)


def _text(key: str, value: object) -> str:
    """A value as one cell has it. A list or mapping with no form of its own is one line of YAML."""
    if value is None or value in ([], {}):
        return ""
    if isinstance(value, bool):
        return ("yes" if value else "no") if key in TAG_KEYS else str(value).lower()
    if key == "ignore" and isinstance(value, list):
        return ", ".join(value)
    if key == "misleads" and isinstance(value, dict):
        return "; ".join(f"{question}: {', '.join(options)}" for question, options in _misleads(value).items())
    return tidy(inline(value) if isinstance(value, list | dict) else str(value))


def _misleads(value: dict[str, Any]) -> dict[str, list[str]]:
    return {
        str(question): [str(option) for option in (options if isinstance(options, list) else [options])]
        for question, options in value.items()
    }


def _plain(value: object) -> Any:
    """A node, or a value, with nothing but texts in it."""
    if isinstance(value, Node):
        if value.pairs is not None:
            return {key.text: _plain(each) for key, each in value.pairs}
        return value.text if value.items is None else _plain(value.items)
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else _text("", value)


def _values(deck: Deck) -> list[Values]:
    return [{key: value for key, value in _plain(card).items() if value != ""} for card in deck.cards]


def _says(read: object, key: str, value: object) -> bool:
    """Whether what was read from a cell is this value."""
    text = _text(key, value)
    if not text.strip():
        return not (read.strip() if isinstance(read, str) else read)
    if key == "misleads" and isinstance(value, dict):
        return read == _misleads(value)
    if key in TAG_KEYS and tag_of(text) is not None:
        return tag_of(str(read)) is tag_of(text)
    if key == "ignore":
        return read == (value if isinstance(value, list) else text.replace(",", " ").split())
    if key in STRUCTURED and isinstance(value, str) and (node := STRUCTURED[key][1](text.strip(), Place(Path()))):
        return bool(read == _plain(node))
    if key in ("image", "alt") and isinstance(read, list) and isinstance(value, str):
        return bool(read == _plain(list_of_texts(text.strip(), Place(Path()))))
    # Names and paths are read without the spaces around them.
    is_name = key in ("number", "id", "kind", "image")
    return read in (text.strip() if is_name else text, _plain(value))


def _misread(deck: Deck, meant: list[Values]) -> str:
    cards = _values(deck)
    if len(cards) != len(meant):
        return "a card with nothing in its row would no longer be a card"
    for position, (card, wanted) in enumerate(zip(cards, meant, strict=True), start=1):
        for key in card | wanted:
            if not _says(card.get(key, ""), key, wanted.get(key)):
                return f"{quoted(key)} of card {position} would not read back as {quoted(_text(key, wanted.get(key)))}"
    return ""


def _new_fault(before: list[Finding], after: list[Finding]) -> str:
    counts = Counter(found.rule for found in after) - Counter(found.rule for found in before)
    new = [found for found in after if found.rule in counts and found.rule != ROUNDED_NUMBER.id]
    return f"it would get a new finding ({new[-1].cause.rstrip('.')})" if new else ""


def _check_characters(values: Mapping[str, object]) -> None:
    for key, value in values.items():
        text = key + _text(key, value)
        if plain_text.CONTROL.search(text) or any("\ud800" <= sign <= "\udfff" for sign in text):
            raise WouldLose(f"{quoted(key)} holds an invisible control character")
