"""Changing a CSV or TSV file. Every byte outside the cells and rows concerned stays."""

import re
from contextlib import suppress

from sherlock_tools.edit.sheets.changes import CellChange, WouldLose
from sherlock_tools.files import plain_text
from sherlock_tools.files.sheets.delimited import NEEDS_GUARD, DelimitedSheet

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")
_LINE_END = re.compile(r"\r\n|\r|\n|")


def changed(content: bytes, sheet: DelimitedSheet, change: CellChange) -> bytes:
    """The file after the change."""
    text, encoding = _decoded(content, sheet)
    mark = text[: len(text) - len(text.lstrip("\ufeff"))]
    rows, ends = _split(text[len(mark) :], sheet)
    head, move = rows[change.head_row - 1], change.move
    usual_end = next((end for end in (ends[change.head_row - 1], *ends) if end), "\n")
    always_quoted = sheet.quoted and all(cell.startswith('"') for cell in head if cell)
    if change.firmly:
        _declare_quotes(rows, head, sheet)
    # Line ends stay in their places, so a file that ended without one still does.
    if move.inserted:
        rows.insert(move.inserted - 1, [""] * len(head))
        ends.insert(min(move.inserted - 1, len(ends) - 1) if not ends[-1] else move.inserted - 1, usual_end)
    if move.deleted:
        del rows[move.deleted - 1]
        del ends[move.deleted - 1 if ends[move.deleted - 1] else -2]
    for new, row in [(new, rows[old - 1]) for old, new in move.traded.items()]:
        rows[new - 1] = row
    for (number, column), value in change.cells.items():
        row = rows[number - 1]
        row += [""] * (column - len(row))
        was_quoted = sheet.quoted and row[column - 1].lstrip(" ").startswith('"')
        may_quote = sheet.quoted or change.firmly
        row[column - 1] = written(str(value), sheet.delimiter, always_quoted or was_quoted, may_quote)
    text = mark + "".join(sheet.delimiter.join(row) + end for row, end in zip(rows, ends, strict=True))
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as failure:
        raise WouldLose(f"it is not saved as UTF-8, and so cannot hold {text[failure.start]!r}") from None


def written(text: str, delimiter: str, in_quotes: bool = False, may_quote: bool = True) -> str:
    """A cell as it stands in the file. A space in front keeps a spreadsheet program from seeing a formula in it."""
    text = f" {text}" if NEEDS_GUARD.match(text) else text
    # A semicolon or tab in the open could make a spreadsheet program start a new cell, and a formula, there.
    needs_quotes = text.startswith(" ") or any(sign in text for sign in (delimiter, '"', "\n", ";", "\t"))
    return _quoted(text) if text and may_quote and (in_quotes or needs_quotes) else text


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _declare_quotes(rows: list[list[str]], head: list[str], sheet: DelimitedSheet) -> None:
    """Heads in quotes tell, of a tab-separated file, that quotes around a cell are not part of its text."""
    for row in rows:
        for column, cell in enumerate(row):
            is_bare = not (sheet.quoted and cell.lstrip(" ").startswith('"'))
            if is_bare and cell and (row is head or cell.lstrip(" ").startswith('"')):
                row[column] = _quoted(cell.lstrip(" "))


def _decoded(content: bytes, sheet: DelimitedSheet) -> tuple[str, str]:
    """The text with its own line ends, accents and byte order mark, and the encoding that it was read in."""
    read = plain_text.decode(content, sheet.path, [])
    for encoding in _ENCODINGS:
        with suppress(UnicodeDecodeError):
            if plain_text.tidy(text := content.decode(encoding)) == read:
                return text, encoding
    raise WouldLose("its encoding cannot be told")


def _split(text: str, sheet: DelimitedSheet) -> tuple[list[list[str]], list[str]]:
    """Each row's cells as they are written, and each row's line end."""
    lead = "" if sheet.delimiter == " " else " *"
    in_quotes = f'{lead}"[^"]*(?:""[^"]*)*"|' if sheet.quoted else ""
    cell = re.compile(f"{in_quotes}[^{re.escape(sheet.delimiter)}\\r\\n]*|")
    # A first line such as "sep=;" is one cell, however it is written.
    declared = re.match(r'"?sep=."?[,;\t ]*(?=[\r\n])', text, re.IGNORECASE)
    rows: list[list[str]] = []
    ends: list[str] = []
    at = 0
    while at < len(text):
        row = [declared[0] if declared and not rows else _matched(cell, text, at)]
        at += len(row[0])
        while text.startswith(sheet.delimiter, at):
            row.append(_matched(cell, text, at + 1))
            at += 1 + len(row[-1])
        rows.append(row)
        ends.append(_matched(_LINE_END, text, at))
        at += len(ends[-1])
    return rows, ends


def _matched(pattern: re.Pattern[str], text: str, at: int) -> str:
    found = pattern.match(text, at)
    return found[0] if found else ""
