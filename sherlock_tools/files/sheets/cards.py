"""From the rows of a sheet to the same tree that a YAML list of cards gives."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sherlock_tools.case.model import Card
from sherlock_tools.case.names import fold
from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, Place
from sherlock_tools.core.phrases import column_name, did_you_mean, listed, quoted
from sherlock_tools.files import plain_text
from sherlock_tools.files.conversion import repeated
from sherlock_tools.files.sheets import delimited, ods, xlsx
from sherlock_tools.files.sheets.grid import Cell, Sheet
from sherlock_tools.files.sheets.rules import (
    BOLD_NOT_SHARED,
    PICTURE_IN_SHEET,
    ROUNDED_NUMBER,
    STYLE_NOT_PRINTED,
    UNCLEAR_CELL,
    UNKNOWN_COLUMN,
)
from sherlock_tools.files.sheets.structured import STRUCTURED, as_own_column, list_of_texts
from sherlock_tools.files.sheets.styles import as_markup, printable
from sherlock_tools.files.validation import INVALID_VALUE
from sherlock_tools.files.yaml.tree import Node

_TRUE = (
    "1 true yes verdadero wahr vrai vero verdadeiro waar sant sann sand tosi prawda pravda igaz истина sí si ja oui sim"
)
_FALSE = "0 false no falso falsch faux onwaar falskt usann falsk epätosi fałsz nepravda hamis ложь nein non não nee nej"
_TAGS = dict.fromkeys(_TRUE.split(), "true") | dict.fromkeys(_FALSE.split(), "false")
TAG_KEYS = ("relevant", "fill", "landscape", "ornaments")
_PROSE_KEYS = ("title", "text", "framed", "alt", "because")
# The start of a UTF-8 file that a spreadsheet program took for Windows-1252.
_MISREAD_MARK = "ï»¿"
_ROWS_ABOVE_HEADS = 100
_READERS = {".xlsx": xlsx.read, ".ods": ods.read}
_ROUNDED = re.compile(r"\d[.,]\d+[Ee]\+1\d")


class Deck(NamedTuple):
    """The sheet that holds the cards. `keys` gives the key of each column that is read, x- keys included."""

    sheet: Sheet
    head_row: int
    keys: dict[int, str]
    cards: list[Node]

    @property
    def rows(self) -> list[int]:
        """The row of each card."""
        return [card.place.line for card in self.cards]


def read_cards(content: bytes, path: Path, suffix: str, findings: list[Finding]) -> list[Node]:
    """A mapping for each row that is a card. `path` only names the file in findings."""
    return read_deck(content, path, suffix, findings).cards


def read_deck(content: bytes, path: Path, suffix: str, findings: list[Finding]) -> Deck:
    """The cards, with the rows and columns that they came from."""
    sheets = read_sheets(content, path, suffix, findings, _is_head)
    decks = [(sheet, row) for sheet in sheets if (row := _head_row(sheet))]
    decks = [deck for deck in decks if not deck[0].hidden] or decks
    if not decks:
        cure = 'Head the column with the cards\' words "text". Others may be headed title, id, relevant, kind or image.'
        cure += " If the cards are on a hidden sheet, show it." if suffix == ".xlsx" else ""
        raise plain_text.unreadable(path, f"No row holds the column heads of cards.{_likely_heads(sheets)}", cure)
    sheet, head_row = next((deck for deck in decks if fold(deck[0].name) == "cards"), decks[0])
    if len(decks) > 1 and fold(sheet.name) != "cards":
        cause = (
            f"The sheets {listed(quoted(each.name) for each, _ in decks)} all look like cards. Only the first is read."
        )
        findings.append(UNKNOWN_COLUMN.at(Place(path), cause, 'Name the one to read "cards".'))
    if sheet.hidden:
        cause = f"No visible sheet has a row of heads, so the hidden sheet {quoted(sheet.name)} is read."
        findings.append(UNKNOWN_COLUMN.at(Place(path), cause, "Show it, or give the right sheet its heads."))
    if sheet.has_pictures:
        cure = 'Save each as a file in the case\'s folder, type its path under "image", and delete it from the sheet.'
        findings.append(PICTURE_IN_SHEET.at(Place(path), "Pictures pasted into this file are not printed.", cure))
    rows = _Rows(sheet, head_row, findings, is_text_file=suffix not in _READERS)
    return Deck(sheet, head_row, rows.keys | rows.own_keys, list(rows.cards()))


def read_sheets(
    content: bytes, path: Path, suffix: str, findings: list[Finding], is_head: Callable[[str], object]
) -> Sequence[Sheet]:
    """In a text file, `is_head` tells which sign parts the cells."""
    return _READERS[suffix](content, path) if suffix in _READERS else [delimited.read(content, path, findings, is_head)]


def read_cell(key: str, cell: Cell, place: Place, findings: list[Finding]) -> Node:
    """As it would be read in a column of this key."""
    return _Rows(Sheet(place.file, rows={1: {}}), 1, findings, is_text_file=False).value(key, cell, place)


def _likely_heads(sheets: Sequence[Sheet]) -> str:
    """A sentence on the first of the widest rows near the top."""
    rows = (sheet.rows[number] for sheet in sheets[:1] for number in sorted(sheet.rows)[:10])
    heads = [quoted(cell.text, 30) for cell in max(rows, key=len, default={}).values()]
    return f" The likeliest row has {listed(heads)}." if heads else ""


def tag_of(text: str) -> bool | None:
    """What a cell says as yes or no, in any language that we know."""
    return {"true": True, "false": False}.get(_TAGS.get(fold(text), ""))


def key_of(head: str) -> str | None:
    """The key of a card that a column's head names, if any."""
    key = fold(head[:100].removeprefix(_MISREAD_MARK)).rstrip(":?").strip()
    return key if key in Card.model_fields else None


def _is_head(head: str) -> bool:
    return key_of(head) not in (None, *STRUCTURED)


def _head_row(sheet: Sheet) -> int | None:
    """The first of the rows that hold the most heads."""
    keys = {
        number: {key_of(cell.text) for cell in sheet.rows[number].values() if _is_head(cell.text)}
        for number in sorted(sheet.rows)[:_ROWS_ABOVE_HEADS]
    }
    best = max(keys, key=lambda number: len(keys[number]), default=None)
    return best if best and (len(keys[best]) > 1 or keys[best] & {"text", "image"}) else None


def tidy(text: str) -> str:
    """A cell's text with composed accents and one sort of line break."""
    return plain_text.SOFT_BREAK.sub("\n", plain_text.tidy(text))


def _with_lists(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Brackets under `alt` are a list only beside a list of pictures. Otherwise they are text."""
    lists = {key.text: list_of_texts(value.text, value.place) for key, value in pairs if key.text in ("image", "alt")}
    return [(key, lists.get(key.text) or value) for key, value in pairs] if lists.get("image") else pairs


class _Rows:
    def __init__(self, sheet: Sheet, head_row: int, findings: list[Finding], is_text_file: bool) -> None:
        self.path, self.findings, self.is_text_file = sheet.path, findings, is_text_file
        self.heads = {column: cell.text.strip() for column, cell in sheet.rows[head_row].items()}
        self.body = {number: sheet.rows[number] for number in sorted(sheet.rows) if number > head_row}
        self.keys: dict[int, str] = {}
        self.bold_titles: list[Place] = []
        own_columns: dict[str, int] = {}
        for column, head in self.heads.items():
            place, key = Place(self.path, head_row, column), key_of(head)
            earlier = next((other for other, taken in self.keys.items() if taken == key), None)
            if earlier:
                findings.append(repeated(place, head, f"in column {column_name(earlier)}"))
            elif key:
                self.keys[column] = key
            elif own := re.fullmatch(r"(?s)[xX]-(.*)", head.removeprefix(_MISREAD_MARK)):
                own_columns.setdefault(f"x-{own[1]}", column)
            else:
                cure = did_you_mean(head, Card.model_fields, "If it is for your own use, start its head with x-.")
                findings.append(
                    UNKNOWN_COLUMN.at(place, f"The column {quoted(head)} is no key of a card, and is not read.", cure)
                )
        self.own_keys = {column: key for key, column in own_columns.items()}

    def can_read_any(self, key: str, place: Place) -> bool:
        """Whether some cell of this one's column holds a value of the key."""
        texts = (tidy(row[place.column].text).strip() for row in self.body.values() if place.column in row)
        return any(text and STRUCTURED[key][1](text, place) for text in texts)

    def cards(self) -> Iterator[Node]:
        headless: dict[int, int] = {}
        rows = [number for number, row in self.body.items() if self.is_card(row)]
        if len(rows) > limits.ITEMS["cards"]:
            raise limits.too_many(Place(self.path, rows[limits.ITEMS["cards"]]), "cards")
        for number in rows:
            row = self.body[number]
            headless = dict.fromkeys(row.keys() - self.heads.keys(), number) | headless
            pairs = [
                self.pair(key, row.get(column, Cell(())), Place(self.path, number, column))
                for column, key in self.keys.items()
            ]
            pairs = _with_lists(pairs)
            for column in sorted(row.keys() & self.own_keys.keys()):
                place = Place(self.path, number, column)
                pairs.append((Node(place, self.own_keys[column]), Node(place, tidy(row[column].text))))
            yield Node(Place(self.path, number, min(self.keys)), pairs=pairs)
        for column, number in sorted(headless.items())[:20]:
            place, cause = (
                Place(self.path, number, column),
                f"Column {column_name(column)} has no head, but this row fills it.",
            )
            if self.is_text_file and column > max(self.heads):
                cure = "If a text was split at its comma, put it in double quotes. Otherwise give the column a head."
                self.findings.append(UNCLEAR_CELL.at(place, cause, cure))
            else:
                self.findings.append(UNKNOWN_COLUMN.at(place, cause, "Give it a head: one of your own starts with x-."))
        if self.bold_titles:
            cause = "This title, and any other that is wholly bold, is not taken as shareable words."
            cure = "Remove the bold or, to let players read a title aloud, type **stars** around it."
            self.findings.append(BOLD_NOT_SHARED.at(self.bold_titles[0], cause, cure))

    def is_card(self, row: dict[int, Cell]) -> bool:
        """A row of nothing but checkboxes at their usual values is not."""
        filled = [(self.keys[column], cell) for column, cell in row.items() if column in self.keys]
        ticks = [(key, _TAGS.get(fold(cell.text))) for key, cell in filled]
        return any(key not in TAG_KEYS or not (tick == "false" or key == "ornaments") for key, tick in ticks)

    def pair(self, key: str, cell: Cell, place: Place) -> tuple[Node, Node]:
        return Node(place, key), self.value(key, cell, place)

    def value(self, key: str, cell: Cell, place: Place) -> Node:
        text = cell.text.strip()
        if key == "number" or key in TAG_KEYS:
            text = re.sub(r"(?<=\d)[.,]0*$", "", cell.value or text)
            text = _TAGS.get(fold(text), text) if key in TAG_KEYS else text
        elif key in _PROSE_KEYS and not cell.fault:
            text = self.prose(key, cell, place)
        if cell.fault and key != "note" and not (cell.value and key in ("number", *TAG_KEYS)):
            cause = f"Cell {column_name(place.column)}{place.line} {cell.fault[0]}."
            self.findings.append(UNCLEAR_CELL.at(place, cause, cell.fault[1]))
            return Node(place, "true" if key in TAG_KEYS else "?" if key in _PROSE_KEYS else "")
        text = tidy(cell.text if key == "note" else text)
        if control := plain_text.CONTROL.search(text):
            self.findings.append(plain_text.control_character(place, control[0]))
        if text and key in STRUCTURED:
            example, read = STRUCTURED[key]
            if not (node := read(text, place)):
                cause = f"{quoted(key)} cannot be {quoted(text)}."
                fix = as_own_column(key, is_certain=not self.can_read_any(key, place))
                self.findings.append(INVALID_VALUE.at(place, cause, f"Write it like this: {example}", fix))
            return node or Node(place)
        if text and key == "ignore":
            return Node(place, items=[Node(place, rule) for rule in re.findall(r"[^\s,;\[\]]+", text)])
        return self.misleads(text, place) if text and key == "misleads" else Node(place, text)

    def prose(self, key: str, cell: Cell, place: Place) -> str:
        worded = [run for run in cell.runs if run.text.strip()]
        if key == "title" and worded and all(run.bold for run in worded) and "**" not in cell.text:
            self.bold_titles.append(place)
        # Outside `text`, a style on the whole cell is the look of its column.
        wholly = [style for style in ("bold", "italic", "underlined") if all(getattr(run, style) for run in worded)]
        cleared: dict[str, Any] = dict.fromkeys(wholly if key != "text" else (), False)
        spans, lost = printable(run._replace(**cleared) for run in cell.runs)
        name, plain = f"{column_name(place.column)}{place.line}", "".join(span.text for span in spans)
        for cause, cure in lost[:3]:
            self.findings.append(STYLE_NOT_PRINTED.at(place, f"In cell {name}, {cause}.", cure))
        if _ROUNDED.fullmatch(plain.strip()):
            cause = f"Cell {name} will print as {quoted(plain)}, which may be a long number that was rounded."
            self.findings.append(ROUNDED_NUMBER.at(place, cause, "Format the cell as Text, and type it again."))
        text = as_markup(spans) if any(any(span[1:]) for span in spans) else plain
        if text is None:
            cause = f"The styled words of cell {name} cannot be told apart."
            self.findings.append(
                UNCLEAR_CELL.at(place, cause, "Style whole words, or clear the styles and type **stars**.")
            )
        return text or plain

    def misleads(self, text: str, place: Place) -> Node:
        before, *parts = re.split(r"(?<![^\s,;])([^\s,;:]+)\s*:", re.sub(r"[{}\[\]\"']", " ", text))
        if before.strip() or not parts:
            cure = 'Write the question, a colon and the wrong options: "who: tom, ada; when: noon".'
            self.findings.append(INVALID_VALUE.at(place, f'"misleads" cannot be {quoted(text)}.', cure))
            return Node(place)
        options: dict[str, list[Node]] = {}
        for question, named in zip(parts[::2], parts[1::2], strict=True):
            names = [name.strip() for name in re.split(r"[,;\n]", named) if name.strip()] or [""]
            options.setdefault(question, []).extend(Node(place, name) for name in names)
        return Node(place, pairs=[(Node(place, name), Node(place, items=items)) for name, items in options.items()])
