"""The markup of a case's texts: stars, tildes, [[references]] and tables. Everything else is text.

Emphasis follows CommonMark's delimiter algorithm. It is written here because CommonMark parsers also treat `_`, `#`
and `<b>` as markup, and do not tell which marker was left open. A test holds it against markdown-it-py.
"""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple


class Span(NamedTuple):
    """Text in one style; it may hold line breaks. In a reference, `text` is what stands between the brackets."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    reference: bool = False


Spans = tuple[Span, ...]


class Paragraph(NamedTuple):
    spans: Spans


class Table(NamedTuple):
    """Rows of cells. `headed` tells that a row of dashes stood under the first row."""

    rows: tuple[tuple[Spans, ...], ...]
    headed: bool


class Markup(NamedTuple):
    blocks: tuple[Paragraph | Table, ...]
    # Each marker that never closes, with the words next to it.
    unclosed: tuple[str, ...]

    @property
    def passages(self) -> list[Spans]:
        """Every paragraph and every cell."""
        passages: list[Spans] = []
        for block in self.blocks:
            passages += [block.spans] if isinstance(block, Paragraph) else [cell for row in block.rows for cell in row]
        return passages

    @property
    def plain(self) -> str:
        """The words alone. A reference stands as its name."""
        return "\n".join("".join(span.text for span in spans) for spans in self.passages)

    @property
    def references(self) -> list[str]:
        return [span.text for spans in self.passages for span in spans if span.reference]

    @property
    def starred(self) -> list[str]:
        """The bold phrases: on a card, its shareable words."""
        runs = (run for spans in self.passages for run in groupby(spans, key=lambda span: span.bold))
        return ["".join(span.text for span in spans) for bold, spans in runs if bold]


_TOKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|\[\[(?!\[)(?P<reference>(?:[^\[\]]|\[(?!\[)|\](?!\]))*)\]\]|\[\[(?!\[)|\*+|~+"
)
_SPECIAL = re.compile(r"[*~\[\\|\n]")
_CELL = re.compile(r"((?:\\.|[^|\\])*)\|")
_DASHES = re.compile(r"(?:\|(?:\s*:?-{2,}:?\s*|:?-:?))+\|")


@lru_cache(maxsize=4096)
def parse(text: str) -> Markup:
    if not _SPECIAL.search(text) and text.strip():
        return Markup((Paragraph((Span(text.strip()),)),), ())
    blocks: list[Paragraph | Table] = []
    unclosed: list[str] = []
    lines = [line.strip() for line in text.strip().split("\n")]
    for kind, group in groupby(lines, key=lambda line: "table" if _is_row(line) else "text" if line else "gap"):
        if kind == "text":
            blocks.append(Paragraph(_inline("\n".join(group), unclosed)))
        elif kind == "table":
            rows = list(group)
            headed = len(rows) > 1 and bool(_DASHES.fullmatch(rows[1]))
            if headed:
                del rows[1]
            cells = (tuple(_inline(cell.strip(), unclosed) for cell in _CELL.findall(row, 1)) for row in rows)
            blocks.append(Table(tuple(cells), headed))
    return Markup(tuple(blocks), tuple(unclosed))


def _is_row(line: str) -> bool:
    backslashes = len(line) - 1 - len(line[:-1].rstrip("\\"))
    return len(line) > 1 and line[0] == line[-1] == "|" and backslashes % 2 == 0


@dataclass
class _Run:
    """A run of stars or tildes."""

    character: str
    start: int
    length: int
    can_open: bool
    can_close: bool
    unused: int
    opens: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)


def _inline(text: str, unclosed: list[str]) -> Spans:
    pieces: list[Span | _Run] = []
    done = 0
    for token in _TOKEN.finditer(text):
        pieces.append(Span(text[done : token.start()]))
        done = token.end()
        if token["escaped"]:
            pieces.append(Span(token["escaped"]))
        elif token["reference"] is not None:
            pieces.append(Span(token["reference"].strip(), reference=True))
        elif token[0][0] == "*" or token[0] == "~~":
            pieces.append(_run(text, token.start(), token.end()))
        else:
            pieces.append(Span(token[0]))
            if token[0] == "[[":
                unclosed.append(text[token.start() : token.start() + 20])
    if not pieces:
        return (Span(text),) if text else ()
    pieces.append(Span(text[done:]))
    runs = [piece for piece in pieces if isinstance(piece, _Run)]
    _pair(runs)
    for run in runs:
        # A lone star that cannot open (2 * 3, a 5* hotel) was never meant as a marker.
        if run.unused and (run.can_open or run.length == 2 or run.unused < run.length):
            start = run.start if run.can_open else max(0, run.start - 16)
            unclosed.append(text[start : start + 20])
    return _styled(pieces)


def _run(text: str, start: int, end: int) -> _Run:
    before, after = _sort_of(text[start - 1 : start] if start else ""), _sort_of(text[end : end + 1])
    can_open = after != "space" and (after != "mark" or before != "letter")
    can_close = before != "space" and (before != "mark" or after != "letter")
    return _Run(text[start], start, end - start, can_open, can_close, unused=end - start)


def _sort_of(character: str) -> str:
    if not character or character.isspace():
        return "space"
    return "mark" if unicodedata.category(character)[0] in "PS" else "letter"


def _pair(runs: list[_Run]) -> None:
    openers: list[_Run] = []
    # Where each sort of closer last searched in vain, so that a flood of markers stays linear.
    searched: dict[tuple[str, bool, int], int] = {}
    for run in runs:
        sort = (run.character, run.can_open, run.length % 3)
        at = len(openers) - 1
        while run.can_close and run.unused:
            if at < 0 or openers[at].start < searched.get(sort, 0):
                searched[sort] = run.start
                break
            opener = openers[at]
            if not opener.unused or not _match(opener, run):
                at -= 1
                continue
            used = min(2, opener.unused, run.unused)
            style = "struck" if run.character == "~" else "bold" if used == 2 else "italic"
            opener.unused -= used
            run.unused -= used
            opener.opens.append(style)
            run.closes.append(style)
            del openers[at + bool(opener.unused) :]
            at = len(openers) - 1
        if run.can_open and run.unused:
            openers.append(run)


def _match(opener: _Run, closer: _Run) -> bool:
    two_faced = opener.can_close or closer.can_open
    rule_of_three = two_faced and (opener.length + closer.length) % 3 == 0 and closer.length % 3 != 0
    return opener.character == closer.character and not rule_of_three


def _styled(pieces: list[Span | _Run]) -> Spans:
    depth = {"bold": 0, "italic": 0, "struck": 0}
    spans = []
    for piece in pieces:
        closes, opens = (piece.closes, piece.opens) if isinstance(piece, _Run) else ([], [])
        span = Span(piece.character * piece.unused) if isinstance(piece, _Run) else piece
        for style in closes:
            depth[style] -= 1
        if span.text or span.reference:
            spans.append(Span(span.text, depth["bold"] > 0, depth["italic"] > 0, depth["struck"] > 0, span.reference))
        for style in opens:
            depth[style] += 1
    merged: list[Span] = []
    for (bold, italic, struck, reference), alike in groupby(spans, key=lambda span: span[1:]):
        if reference:
            merged += alike
        else:
            merged.append(Span("".join(span.text for span in alike), bold, italic, struck))
    return tuple(merged)
