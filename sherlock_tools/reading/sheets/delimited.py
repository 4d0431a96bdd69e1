"""CSV and TSV files."""

import csv
import io
import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path

from sherlock_tools.case.markup import Span
from sherlock_tools.findings import Finding, Place, Refusal
from sherlock_tools.reading import decoding, limits
from sherlock_tools.reading.sheets.grid import Cell, Sheet

_ROWS_TO_SNIFF = 100


def read(path: Path, findings: list[Finding], is_head: Callable[[str], object]) -> Sheet:
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    text = decoding.read_text(path, findings)
    declared = re.match(r'"?sep=(.)"?[,;\t ]*\n', text, re.IGNORECASE)
    text = "\n" + text[declared.end() :] if declared else text

    def heads_found(delimiter: str) -> int:
        rows = islice(csv.reader(io.StringIO(text[:100_000]), delimiter=delimiter), _ROWS_TO_SNIFF)
        return max((sum(1 for cell in row if is_head(cell)) for row in rows), default=0)

    candidates = "\t,;" if path.suffix.lower() == ".tsv" else ",;\t"
    delimiter = declared[1] if declared and declared[1] != '"' else max(candidates, key=heads_found)
    try:
        return _sheet(path, text, delimiter, quoted=True)
    except Refusal:
        if delimiter != "\t":
            raise
    # Some programs write tab-separated cells as they are, quotation marks and all.
    return _sheet(path, text, delimiter, quoted=False)


def _sheet(path: Path, text: str, delimiter: str, quoted: bool) -> Sheet:
    sheet, number = Sheet(path), 0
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
                    sheet.put(number, column, Cell((Span(cell),)))
    except csv.Error:
        cause = "A cell of this row starts with a quotation mark, and does not end with the matching one."
        cure = 'Put the whole cell in quotes, and double those inside it: """Run,"" she said".'
        raise Refusal(decoding.UNREADABLE_FILE.at(Place(path, number + 1), cause, cure)) from None
    return sheet
