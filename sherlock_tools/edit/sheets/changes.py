"""What is asked of an editor, and what moving rows does to the addresses that name them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from sherlock_tools.files.sheets.xlsx import address

Typed = str | int | bool

# A cell or a range, as in B2, $B$2:C9 and cards.B2:cards.C9; but not the function LOG10( or the sheet Q1!.
_RANGE = re.compile(
    r"(?<![\w$])(?P<left>\$?[A-Z]{1,3}\$?)(?P<top>\d{1,7})"
    r"(?:(?P<colon>:(?:\$?(?:'[^']*'|\w*)\.)?)(?P<right>\$?[A-Z]{1,3}\$?)(?P<bottom>\d{1,7}))?(?![\w(.!])"
)
_WHOLE_COLUMNS = re.compile(r"(?<![\w$])(\$?[A-Z]{1,3}):\.?(\$?[A-Z]{1,3})(?![\w$])")
_WHOLE_ROWS = re.compile(r"\d:\.?\$?\d")
_LAST_ROW = 1_048_576
# LibreOffice saves a plain TRUE or FALSE as a formula.
MERE_TAG = re.compile(r"(\w+:=)?(TRUE|FALSE)\(\)")


class WouldLose(Exception):
    """The change cannot be made without loss. The message says of what."""


@dataclass(frozen=True)
class Move:
    """A new row that gets the number `inserted`, a row that is `deleted`, or rows that trade places (old to new)."""

    inserted: int = 0
    deleted: int = 0
    traded: Mapping[int, int] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.inserted or self.deleted or self.traded)

    def row(self, old: int) -> int:
        """A row's new number, or 0 if it is gone."""
        if self.inserted:
            return old + (old >= self.inserted)
        if self.deleted:
            return 0 if old == self.deleted else old - (old > self.deleted)
        return self.traded.get(old, old)

    def touches(self, top: int, bottom: int) -> bool:
        """Whether any of these rows moves or goes."""
        return self.row(bottom) != bottom or any(top <= row <= bottom for row in self.traded)

    def rows(self, top: int, bottom: int) -> tuple[int, int] | None:
        """Where a range of rows ends up, or None if it is gone or torn apart. It takes in a new row at its top."""
        if top == bottom:
            return (self.row(top), self.row(top)) if self.row(top) else None
        if self.inserted:
            return top + (top > self.inserted), min(self.row(bottom), _LAST_ROW)
        if self.deleted:
            return top - (top > self.deleted), bottom - (self.deleted <= bottom < _LAST_ROW)
        whole = all((top <= old <= bottom) == (top <= new <= bottom) for old, new in self.traded.items())
        return (top, bottom) if whole else None

    def readdressed(self, ranges: str, what: str) -> str:
        """The ranges of a filter, a list of choices or the like, following their rows."""

        def moved(found: re.Match[str]) -> str:
            if not (rows := self.rows(*_rows_of(found))):
                raise WouldLose(f"it has {what} at {found[0]}, which cannot follow the rows")
            end = f"{found['colon']}{found['right']}{rows[1]}" if found["colon"] else ""
            return f"{found['left']}{rows[0]}{end}"

        return _RANGE.sub(moved, ranges)

    def keep_still(self, text: str, what: str) -> None:
        """Refuses if a formula or an address names a row that moves."""
        named = any(self.touches(*_rows_of(found)) for found in _RANGE.finditer(_without_texts(text)))
        if named or (self and _WHOLE_ROWS.search(_without_texts(text))):
            raise WouldLose(f"{what} depends on rows that would move")


@dataclass(frozen=True)
class CellChange:
    """First the rows move; then `cells`, by new row and column, are filled. A cell given "" is emptied.

    `read_columns` are those whose formulas must not be left with an old result. `firmly` is for a second try, which
    may do more to make the text read back: overrule a cell's bold, or put other cells in quotes.
    """

    move: Move
    cells: Mapping[tuple[int, int], Typed]
    head_row: int
    read_columns: frozenset[int]
    firmly: bool = False

    def keep_fresh(self, formula: str, column: int) -> None:
        """Refuses if this formula, which stands in that column, may be worked out from a cell that changes."""
        changed = {each for _, each in self.cells}
        spans = _columns_of(_without_texts(formula)) if column in self.read_columns else ()
        if any(left <= each <= right for left, right in spans for each in changed):
            raise WouldLose("a formula depends on this cell, and only a spreadsheet program can work it out again")


def _rows_of(found: re.Match[str]) -> tuple[int, int]:
    top, bottom = sorted((int(found["top"]), int(found["bottom"] or found["top"])))
    return top, bottom


def _columns_of(formula: str) -> Iterator[tuple[int, int]]:
    for found in _RANGE.finditer(formula):
        yield address(found["left"])[1], address(found["right"] or found["left"])[1]
    for left, right in _WHOLE_COLUMNS.findall(formula):
        yield address(left)[1], address(right)[1]


def _without_texts(formula: str) -> str:
    return re.sub(r'"[^"]*"', "", formula)
