"""Excel workbooks.

Not through openpyxl: read-only, it drops the bold of inline strings; otherwise it expands merged ranges without limit.
"""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sherlock_tools.files.sheets.grid import FORMULA_ERROR, MERGED, NO_SAVED_VALUE, Archive, Cell, Run, Sheet

# The built-in number formats whose look is the same in every country.
_FORMATS = {"0": "General", "1": "0", "2": "0.00", "49": "@"}
_DATE_FORMATS = dict.fromkeys(map(str, (*range(14, 23), *range(45, 48))), "date")
_LONG_NUMBER = (
    "holds a number of more than 15 digits, and a spreadsheet keeps only the first 15",
    "Format the cell as Text, and type it again.",
)
_FORMATTED = (
    "holds a date, a time or a formatted number, which looks different from one computer to the next",
    "Format the cell as Text, and type it again as it should print.",
)


class Relation(NamedTuple):
    """A link from one part of the file to another. `kind` is the end of its type, the same in strict files."""

    id: str
    kind: str
    part: str


def read(content: bytes, path: Path) -> list[Sheet]:
    """The sheets that are not hidden."""
    archive = Archive(content, path)
    try:
        return list(_Workbook(archive).sheets())
    except (KeyError, IndexError, ValueError, InvalidOperation):
        raise archive.damaged() from None


def relations(archive: Archive, part: str) -> list[Relation]:
    """What a part links to inside the file. The part "" is the file itself."""
    folder, name = posixpath.split(part)
    found = []
    for each in archive.parse(posixpath.join(folder, "_rels", f"{name}.rels")):
        if each.get("TargetMode") != "External":
            target = posixpath.normpath(posixpath.join("/", folder, each.get("Target", "").replace("\\", "/")))
            found.append(Relation(each.get("Id", ""), each.get("Type", "").rpartition("/")[2].lower(), target))
    return found


def related(archive: Archive, part: str, kind: str) -> list[str]:
    """The parts of one kind that a part links to."""
    return [each.part for each in relations(archive, part) if each.kind == kind]


def workbook_part(archive: Archive) -> str:
    """The part that lists the sheets."""
    return next(filter(archive.entry, related(archive, "", "officedocument")), "xl/workbook.xml")


def comments(content: bytes, sheet: Sheet) -> dict[tuple[int, int], str]:
    """The comments of a sheet, by row and column."""
    archive = Archive(content, sheet.path)
    notes: dict[tuple[int, int], str] = {}
    threads: dict[tuple[int, int], list[str]] = {}
    for part in related(archive, sheet.part, "comments"):
        for note in archive.parse(part).iter("comment"):
            runs = (run for text in note.iterfind("text") for run in _runs(text, Run("")))
            notes[address(note.get("ref", ""))] = "".join(run.text for run in runs)
    for part in related(archive, sheet.part, "threadedcomment"):
        for reply in archive.parse(part).iter("threadedComment"):
            threads.setdefault(address(reply.get("ref", "")), []).append(reply.findtext("text", ""))
    # A thread is also kept as a note, under some lines for older programs.
    return notes | {cell: "\n".join(replies) for cell, replies in threads.items()}


def address(reference: str) -> tuple[int, int]:
    """The row and column of a name such as B7. What it leaves out is 0."""
    named = re.match(r"\$?([A-Z]{0,3})\$?([0-9]{0,9})", reference.upper())
    letters, digits = named.groups() if named else ("", "")
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(digits or 0), column


class _Workbook:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        part = workbook_part(archive)
        self.root = archive.parse(part)
        self.parts = {name: each.part for each in relations(archive, part) for name in (each.id, each.kind)}
        self.strings = archive.parse(self.parts.get("sharedstrings", "")).findall("si")
        styles = archive.parse(self.parts.get("styles", ""))
        fonts = [_style(font) for font in _listed(styles, "fonts", "font")] or [Run("")]
        own = {each.attrib["numFmtId"]: each.attrib["formatCode"] for each in styles.findall("numFmts/numFmt")}
        formats = _FORMATS | _DATE_FORMATS | own
        self.styles = [
            (fonts[int(style.get("fontId", 0))], formats.get(style.get("numFmtId", "0"), "?"))
            for style in _listed(styles, "cellXfs", "xf")
        ] or [(Run(""), "General")]
        in_1904 = any(each.get("date1904") in ("1", "true") for each in self.root.iterfind("workbookPr"))
        self.day_zero = datetime(1904, 1, 1) if in_1904 else datetime(1899, 12, 30)

    def sheets(self) -> Iterator[Sheet]:
        entries = self.root.findall("sheets/sheet")
        if not entries:
            raise self.archive.damaged()
        for entry in (entry for entry in entries if entry.get("state", "visible") == "visible"):
            part, number = self.parts[entry.attrib["id"]], 0
            sheet = Sheet(self.archive.path, entry.get("name", ""), part, has_pictures=self.archive.has_pictures)
            root = self.archive.parse(part)
            ranges = (each.get("ref", "").partition(":") for each in root.iterfind("mergeCells/mergeCell"))
            tall = {address(first) for first, _, last in ranges if address(first)[0] < address(last)[0]}
            for row in root.iterfind("sheetData/row"):
                number, column = int(row.get("r", number + 1)), 0
                for cell in row.iterfind("c"):
                    column = address(cell.get("r", ""))[1] or column + 1
                    if len(cell):
                        read = self.cell(cell)
                        merged = (number, column) in tall
                        sheet.put(max(number, 1), column, Cell(read.runs, fault=MERGED) if merged else read)
            yield sheet

    def cell(self, cell: Element) -> Cell:
        font, number_format = self.styles[int(cell.get("s", 0))]
        kind, value = cell.get("t", "n"), cell.findtext("v")
        rich = cell.find("is")
        if cell.find("f") is not None and not value and rich is None and not (kind == "str" and value is not None):
            return Cell((), fault=NO_SAVED_VALUE)
        if kind == "s" and value:
            rich = self.strings[int(value)]
        if rich is not None:
            return Cell(tuple(_runs(rich, font)))
        if kind == "e":
            return Cell((), fault=FORMULA_ERROR)
        if not value or kind in ("str", "inlineStr"):
            return Cell((font._replace(text=_unescaped(value or "")),))
        if kind == "b":
            return Cell((Run("TRUE" if value.strip() in ("1", "true") else "FALSE"),))
        if kind == "d":
            return Cell((font._replace(text=value),), value, _FORMATTED)
        if not abs(float(value)) < 10**15:
            return Cell((font._replace(text=value),), fault=_LONG_NUMBER)
        stored = f"{Decimal(f'{float(value):.15g}'):f}"
        shown = _displayed(stored, number_format)
        text = shown or self.date(stored, number_format) or stored
        return Cell((font._replace(text=text),), stored, None if shown else _FORMATTED)

    def date(self, days: str, number_format: str) -> str | None:
        """For cells that never print, where any clear way of writing a date is better than its count of days."""
        if not re.search("[ymdhs]", re.sub(r'"[^"]*"|\[[^\[\]]*\]|\\.', "", number_format.lower())):
            return None
        if not 0 <= float(days) < 2_000_000:
            return None
        moment = self.day_zero + timedelta(seconds=round(float(days) * 86_400))
        written = moment.time().isoformat() if float(days) < 1 else moment.isoformat(" ")
        return written.removesuffix(" 00:00:00").removesuffix(":00")


def _listed(styles: Element, group: str, tag: str) -> Iterator[Element]:
    """Some programs wrap an entry in a form of their own, with the standard one as its fallback."""
    for entry in styles.iterfind(f"{group}/*"):
        yield from [entry] if entry.tag == tag else entry.iterfind(f"Fallback/{tag}")


def _style(font: Element) -> Run:
    values = {each.tag: each.get("val", "") for each in font}
    bold, italic, struck, underlined = (
        values.get(tag, "0") not in ("0", "false", "none") for tag in ("b", "i", "strike", "u")
    )
    raised = {"superscript": 1, "subscript": -1}.get(values.get("vertAlign", ""), 0)
    return Run("", bold, italic, struck, underlined, raised)


def _runs(rich: Element, font: Run) -> Iterator[Run]:
    """A run with no font of its own has the cell's."""
    for part in (part for part in rich if part.tag in ("t", "r")):
        own = part.find("rPr")
        text = part.text if part.tag == "t" else part.findtext("t")
        yield (font if own is None else _style(own))._replace(text=_unescaped(text or ""))


def _unescaped(text: str) -> str:
    """Each _xHHHH_ is a unit of UTF-16, so an emoji takes two."""
    units = re.sub(r"_x([0-9A-Fa-f]{4})_", lambda code: chr(int(code[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _displayed(number: str, number_format: str) -> str | None:
    if number_format.lower() in ("general", "@"):
        return number
    if not (digits := re.fullmatch(r"(0{1,15})(?:\.(0{1,10}))?", number_format)):
        return None
    decimals = len(digits[2] or "")
    rounded = Decimal(number).quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    return f"{rounded:0{len(number_format) + number.startswith('-')}f}"
