"""OpenDocument spreadsheets. They store each cell as it was displayed, so dates and times print that way."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from sherlock_tools.files.sheets.grid import (
    ERROR_TEXT,
    FORMULA_ERROR,
    MERGED,
    NO_SAVED_VALUE,
    Archive,
    Cell,
    Run,
    Sheet,
)

_NOT_DISPLAYED = ("holds a date or a time, saved without its look", "Format the cell as Text, and type it again.")
_MOST_COLUMNS = 16_384
ROW_GROUPS = ("table-rows", "table-header-rows", "table-row-group")
_BLANKS = {"s": " ", "tab": "\t", "line-break": "\n"}
# What a paragraph can hold beside its own words.
_ASIDES = ("annotation", "note", "ruby-text", "frame")
# Stands for white space of the XML itself, which counts as one space, and as none at the start of a paragraph.
_FOLD = "\0"


def read(content: bytes, path: Path) -> list[Sheet]:
    """Every sheet. Its `part` is its position in the file."""
    archive = Archive(content, path)
    reader = _Reader(archive)
    try:
        sheets = [reader.sheet(position) for position in range(len(reader.tables))]
    except ValueError:
        raise archive.damaged() from None
    if not sheets:
        raise archive.damaged()
    return sheets


def comments(content: bytes, sheet: Sheet) -> dict[tuple[int, int], str]:
    """The comments of a sheet, by row and column."""
    reader = _Reader(Archive(content, sheet.path))
    return {
        (number, column): "".join(run.text for run in reader.lines(note, Run("")))
        for number, column, _, cell in _cells(reader.tables[int(sheet.part)])
        for note in cell.iter("annotation")
    }


def _rows(holder: Element) -> Iterator[Element]:
    for child in holder:
        if child.tag == "table-row":
            yield child
        elif child.tag in ROW_GROUPS:
            yield from _rows(child)


def _cells(table: Element) -> Iterator[tuple[int, int, Element, Element]]:
    """Each cell that is not covered by a merged one, after its first row and column and its row's element."""
    number = 1
    for row in _rows(table):
        column = 1
        for cell in row:
            if cell.tag == "table-cell":
                yield number, column, row, cell
            column += _repeats(cell, "columns")
        number += _repeats(row, "rows")


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        body = archive.parse("content.xml")
        self.tables = body.findall("body/spreadsheet/table")
        roots = (archive.parse("styles.xml"), body)
        self.styles = {style.get("name"): style for root in roots for style in root.iter("style")}

    def sheet(self, position: int) -> Sheet:
        table = self.tables[position]
        look = self.properties(table.get("style-name"), "table-properties")
        hidden = look.get("display") in ("false", "0")
        sheet = Sheet(self.archive.path, table.get("name", ""), str(position), hidden)
        sheet.has_pictures = self.archive.has_pictures
        columns: list[str | None] = []
        for each in table.iter("table-column"):
            repeats = min(_repeats(each, "columns"), _MOST_COLUMNS - len(columns))
            columns += [each.get("default-cell-style-name")] * repeats
        for number, column, row, element in _cells(table):
            inherited = row.get("default-cell-style-name") or (columns[column - 1] if column <= len(columns) else None)
            cell, repeats = self.cell(element, inherited), _repeats(element, "columns")
            if cell.text.strip() or cell.fault:
                for copy in range(_repeats(row, "rows") * repeats):
                    sheet.put(number + copy // repeats, column + copy % repeats, cell)
        return sheet

    def cell(self, element: Element, inherited: str | None) -> Cell:
        style = self.styled(Run(""), element.get("style-name", inherited))
        kind, value = element.get("value-type"), element.get("boolean-value", element.get("value"))
        cell = Cell(tuple(self.lines(element, style)), value)
        # A formula that gives the text "#REF!" saves it as its string-value. One that failed does not.
        failed = "formula" in element.attrib and not element.get("string-value") and ERROR_TEXT.fullmatch(cell.text)
        if kind == "error" or failed:
            return Cell((), fault=FORMULA_ERROR)
        if cell.runs and int(element.get("number-rows-spanned", 1)) > 1:
            return Cell(cell.runs, fault=MERGED)
        if cell.runs:
            return cell
        if kind in ("date", "time"):
            return Cell((), fault=_NOT_DISPLAYED)
        if "formula" in element.attrib and kind is None and not len(element):
            return Cell((), fault=NO_SAVED_VALUE)
        return Cell((style._replace(text=value or element.get("string-value", "")),))

    def lines(self, holder: Element, style: Run) -> list[Run]:
        paragraphs = _paragraphs(holder)
        return [run for each in paragraphs for run in (Run("\n"), *_unfolded(self.runs(each, style)))][1:]

    def runs(self, element: Element, style: Run) -> Iterator[Run]:
        style = self.styled(style, element.get("style-name"))
        if element.tag in _BLANKS:
            yield style._replace(text=_BLANKS[element.tag] * min(int(element.get("c", 1)), 80))
            return
        yield style._replace(text=_folded(element.text))
        for child in element:
            yield from self.runs(child, style) if child.tag not in _ASIDES else ()
            yield style._replace(text=_folded(child.tail))

    def properties(self, name: str | None, tag: str, depth: int = 0) -> dict[str, str]:
        """A style's properties of one sort, over those of its parents."""
        if name is None or (named := self.styles.get(name)) is None or depth > 10:
            return {}
        own = found.attrib if (found := named.find(tag)) is not None else {}
        return self.properties(named.get("parent-style-name"), tag, depth + 1) | own

    def styled(self, style: Run, name: str | None) -> Run:
        if not (font := self.properties(name, "text-properties")):
            return style
        return style._replace(
            bold=font.get("font-weight", "bold" if style.bold else "") in ("bold", "600", "700", "800", "900"),
            italic=font.get("font-style", "italic" if style.italic else "") in ("italic", "oblique"),
            struck=font.get("text-line-through-style", "solid" if style.struck else "none") != "none",
            underlined=font.get("text-underline-style", "solid" if style.underlined else "none") != "none",
            raised=_raised(font["text-position"]) if "text-position" in font else style.raised,
        )


def _paragraphs(holder: Element) -> Iterator[Element]:
    for child in holder:
        if child.tag in ("p", "h"):
            yield child
        elif child.tag in ("list", "list-item", "list-header", "section"):
            yield from _paragraphs(child)


def _folded(text: str | None) -> str:
    """Spaces alone stay as they are: the standard closes them up, but LibreOffice writes and shows them."""
    return re.sub(r"[ \t\r\n]+", lambda gap: _FOLD if gap[0].strip(" ") else gap[0], text or "")


def _unfolded(runs: Iterator[Run]) -> Iterator[Run]:
    after_fold = True
    for run in runs:
        text = run.text.removeprefix(_FOLD) if after_fold else run.text
        after_fold = text.endswith(_FOLD) if text else after_fold
        yield run._replace(text=text.replace(_FOLD, " "))


def _raised(position: str) -> int:
    """From "super 58%", "sub", "-33% 58%" or "0% 100%"."""
    if re.match(r"\s*(-?[0.]+%|$)", position):
        return 0
    return -1 if position.strip().startswith(("sub", "-")) else 1


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"number-{what}-repeated", 1)))
