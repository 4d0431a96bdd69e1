"""A spreadsheet as cells of styled text, whatever file it came from."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import iterparse

from sherlock_tools.core import limits
from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files import plain_text

# A deck of 999 cards with every column filled is a sixth of this.
_MOST_CELLS = 100_000
_MOST_TAGS = 600_000


class Run(NamedTuple):
    """Text in one style. `raised` is 1 for a superscript, and -1 for a subscript."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    underlined: bool = False
    raised: int = 0


class Cell(NamedTuple):
    """`value` is a number or tag as stored, where that is not how it shows. `fault` is why it has no sure text."""

    runs: tuple[Run, ...]
    value: str | None = None
    fault: tuple[str, str] | None = None

    @property
    def text(self) -> str:
        """Its words, without their styles."""
        return "".join(run.text for run in self.runs)


NO_SAVED_VALUE = (
    "holds a formula whose result was never saved",
    "Open the file in a spreadsheet program, and save it.",
)
MERGED = ("is merged with the cells below it, which belong to other cards", "Unmerge them, and fill in each.")
FORMULA_ERROR = ("holds a formula that ends in an error", "Mend the formula, or type the text in its place.")
# What spreadsheet programs show for a failed formula, in English and then in other languages.
_ERRORS = """N/A DIV/0! VALUE! REF! NAME? NUM! NULL! ERROR! SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! PYTHON!
WERT! BEZUG! ZAHL! NV ÜBERLAUF! KALK! VALEUR! NOM? NOMBRE! NUL! VALOR! NOMBRE? NULO! N/D NÚM! NOME? VALORE! RIF! NULLO!
WAARDE! VERW! NAAM? GETAL! LEEG! DEEL/0! N/B VÄRDEFEL! REFERENS! NAMN? OGILTIGT! SAKNAS! VÆRDI! VERDI! NAVN? ARVO!
VIITTAUS! NIMI? LUKU! PUUTTUU! ARG! ADR! NAZWA? LICZBA! HODNOTA! ODKAZ! HIV! ЗНАЧ! ССЫЛКА! ИМЯ? ЧИСЛО! ДЕЛ/0! Н/Д"""
ERROR_TEXT = re.compile(rf"#[¿¡]?({'|'.join(map(re.escape, _ERRORS.split()))})|Err:\d{{3}}")


@dataclass
class Sheet:
    """The cells that are not blank, by row and column, both from 1. `part` tells its reader where it is kept."""

    path: Path
    name: str = ""
    part: str = ""
    hidden: bool = False
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    has_pictures: bool = False
    cells: int = 0
    characters: int = 0

    def put(self, row: int, column: int, cell: Cell) -> None:
        """Keeps the cell unless it is blank, within the limits."""
        text = cell.text
        if not (text.strip() or cell.fault):
            return
        self.rows.setdefault(row, {})[column] = cell
        self.cells += 1
        self.characters += len(text) + 50 * len(cell.runs)
        if self.cells > _MOST_CELLS or self.characters > limits.EXPANDED_BYTES:
            limit = f"{_MOST_CELLS:,} cells or 50 MB (a deck has at most 999 cards)"
            raise limits.past_limit(Place(self.path, row), "The sheet", limit, "Keep other data in another file.")


class Archive:
    """The zip of XML files that .xlsx and .ods both are."""

    def __init__(self, content: bytes, path: Path) -> None:
        self.path = path
        self.tags = 0
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(content))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise self.damaged() from None
        # zipfile never gives more than the size that an entry declares.
        if sum(entry.file_size for entry in self.zip.infolist()) > limits.EXPANDED_BYTES:
            raise limits.past_limit(Place(path), "Unzipped, the file", "50 MB", "Keep other data in another file.")
        self._entries = {_part_name(entry.filename): entry for entry in self.zip.infolist()}

    @property
    def has_pictures(self) -> bool:
        """Whether a picture was pasted into the spreadsheet."""
        return any(re.match(r"((\w+/)?media|pictures)/.", name) for name in self._entries)

    def entry(self, name: str) -> zipfile.ZipInfo | None:
        """The file of this name, in any letter case and with or without percent-escapes."""
        return self._entries.get(_part_name(name))

    def damaged(self) -> Refusal:
        """The refusal for a file that makes no sense."""
        cause = f"This file is damaged, locked with a password, or not really {self.path.suffix}."
        return plain_text.unreadable(
            self.path, cause, f"Open it in a spreadsheet program, and save it as {self.path.suffix}."
        )

    def parse(self, name: str) -> Element:
        """A file's tree, with namespaces dropped from its tags and attributes. A file that is not there is empty."""
        element, depth = Element(""), 0
        for event, element in self._events(entry) if (entry := self.entry(name)) else ():
            depth += 1 if event == "start" else -1
            if event == "end":
                continue
            if depth > limits.NESTING:
                raise self._too_much(f"{limits.NESTING} levels of XML")
            element.tag = element.tag.rpartition("}")[2]
            if any("}" in key for key in element.attrib):
                # LibreOffice gives an error a second value-type, which must win.
                pairs = sorted(element.attrib.items(), key=lambda pair: pair[1] == "error")
                element.attrib = {key.rpartition("}")[2]: value for key, value in pairs}
        return element

    def _too_much(self, limit: str) -> Refusal:
        return limits.past_limit(Place(self.path), "The file", limit, "Copy the cards into a fresh spreadsheet.")

    def _events(self, entry: zipfile.ZipInfo) -> Iterator[tuple[str, Element]]:
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged()
        try:
            with self.zip.open(entry) as file:
                content = file.read(entry.file_size)
            self.tags += content.count(b"<")
            if self.tags > _MOST_TAGS:
                raise self._too_much(f"{_MOST_TAGS:,} XML tags")
            yield from iterparse(io.BytesIO(content), ("start", "end"))
        except (zipfile.BadZipFile, zlib.error, ParseError, ValueError, LookupError, EOFError, RuntimeError, OSError):
            raise self.damaged() from None


def _part_name(name: str) -> str:
    return unquote(name).replace("\\", "/").lstrip("/").lower()
