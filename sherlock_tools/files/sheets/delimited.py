"""CSV and TSV files."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.files import plain_text
from sherlock_tools.files.sheets.grid import ERROR_TEXT, FORMULA_ERROR, Cell, Run, Sheet
from sherlock_tools.files.yaml.misreadings import DOUBTFUL_TEXT

_ROWS_TO_SNIFF = 100
# Text that a spreadsheet program would take for a formula or an error. It is written with one more space in front.
NEEDS_GUARD = re.compile(rf"\s*(?:[-=+@]|(?:{ERROR_TEXT.pattern})\Z)")


@dataclass
class DelimitedSheet(Sheet):
    """`quoted` tells that quotation marks around a cell are not part of its text."""

    delimiter: str = ","
    quoted: bool = True


def read(content: bytes, path: Path, findings: list[Finding], is_head: Callable[[str], object]) -> DelimitedSheet:
    """The delimiter is the one that gives the most heads."""
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    text = plain_text.decode(content, path, findings)
    declared = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text

    def heads_found(delimiter: str) -> int:
        rows = islice(csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter), _ROWS_TO_SNIFF)
        return max((sum(1 for cell in row if is_head(cell)) for row in rows), default=0)

    candidates = "\t,;" if path.suffix.lower() == ".tsv" else ",;\t"
    delimiter = declared[1] if declared and declared[1] != '"' else max(candidates, key=heads_found)
    if delimiter != "\t" or '"' not in text:
        return _sheet(path, text, delimiter, quoted=True)
    return _tab_separated(path, text, findings, is_head)


def _tab_separated(path: Path, text: str, findings: list[Finding], is_head: Callable[[str], object]) -> DelimitedSheet:
    """Excel and LibreOffice put some cells in quotes. Google Sheets writes all as they are, quotation marks and all."""
    bare = _sheet(path, text, "\t", quoted=False)
    try:
        unwrapped = _sheet(path, text, "\t", quoted=True)
    except Refusal:
        return bare
    texts = [cell.text for row in unwrapped.rows.values() for cell in row.values()]
    marked = {
        (row, column): cell.text
        for row, cells in bare.rows.items()
        for column, cell in cells.items()
        if '"' in cell.text
    }
    heads = next((row for row in unwrapped.rows if any(is_head(c.text) for c in unwrapped.rows[row].values())), 0)
    if any(row == heads and is_head(cell.strip('"')) for (row, _), cell in marked.items()):
        return unwrapped
    if any("\t" in cell for cell in texts):
        return bare
    if any("\n" in cell for cell in texts) or any('""' in cell or is_head(cell.strip('"')) for cell in marked.values()):
        return unwrapped
    # Only a comma would have made Excel put such a cell in quotes.
    if not all(cell[0] == '"' and "," in cell for cell in marked.values()):
        return bare
    cause = "The quotation marks around this cell, and others like it, may be part of its text. They are left out."
    findings.append(
        DOUBTFUL_TEXT.at(Place(path, *min(marked)), cause, "Save the sheet as .xlsx, .ods or .csv instead.")
    )
    return unwrapped


def _sheet(path: Path, text: str, delimiter: str, quoted: bool) -> DelimitedSheet:
    sheet, number = DelimitedSheet(path, delimiter=delimiter, quoted=quoted), 0
    rows = csv.reader(
        io.StringIO(text),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=delimiter != " ",
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    try:
        for number, row in enumerate(rows, start=1):
            for column, cell in enumerate(row, start=1):
                if cell:
                    run = Run(cell.removeprefix(" ") if NEEDS_GUARD.match(cell) else cell)
                    sheet.put(number, column, Cell((run,), fault=FORMULA_ERROR if ERROR_TEXT.fullmatch(cell) else None))
    except csv.Error:
        cause = "A cell of this row starts with a quotation mark, and does not end with the matching one."
        cure = 'Put the whole cell in quotes, and double those inside it: """Run,"" she said".'
        raise Refusal(plain_text.UNREADABLE_FILE.at(Place(path, number + 1), cause, cure)) from None
    return sheet
