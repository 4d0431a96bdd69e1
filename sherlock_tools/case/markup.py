"""The markup of a case's texts: stars, tildes, [[references]] and tables. Everything else is text.

Emphasis follows CommonMark's delimiter algorithm. It is written here because CommonMark parsers also treat `_`, `#`
and `<b>` as markup, and do not tell which marker was left open. A test holds it against markdown-it-py.
It departs in two ways: stars in sums and masked words stay (2*3*4), and bold may touch punctuation (**「鍵」**を).
"""

import re
import unicodedata
from collections.abc import Callable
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
    """Rows of cells. `headed` tells that a row of dashes stood under the first row.

    Its colons give each column's `alignment`: "left", "center", "right", or "" where it has none.
    """

    rows: tuple[tuple[Spans, ...], ...]
    headed: bool
    alignment: tuple[str, ...] = ()


class Markup(NamedTuple):
    """A text as it prints, and the places where that may not be what was meant."""

    blocks: tuple[Paragraph | Table, ...]
    # Each marker that never closes, with the words next to it.
    unclosed: tuple[str, ...]
    # Each pair of stars that opens inside a word and is taken for markup, with the words next to it.
    inside_words: tuple[str, ...] = ()

    @property
    def passages(self) -> list[Spans]:
        """Every paragraph and every cell."""
        passages: list[Spans] = []
        for block in self.blocks:
            passages += [block.spans] if isinstance(block, Paragraph) else [cell for row in block.rows for cell in row]
        return passages

    @property
    def references(self) -> list[str]:
        """The names between double brackets."""
        return [span.text for spans in self.passages for span in spans if span.reference]

    @property
    def bold_runs(self) -> list[Spans]:
        """On a card, these are its shareable words."""
        runs = (run for spans in self.passages for run in groupby(spans, key=lambda span: span.bold))
        return [tuple(spans) for bold, spans in runs if bold]

    @property
    def plain(self) -> str:
        """The words alone, for where there is no case to look a reference up in."""
        return "\n".join("".join(span.text for span in spans) for spans in self.passages)

    @property
    def starred(self) -> list[str]:
        """The bold phrases, likewise."""
        return [Markup((Paragraph(spans),), ()).plain for spans in self.bold_runs]


_TOKEN = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])|\[\[(?!\[)(?P<reference>(?:[^\[\]]|\[(?!\[)|\](?!\]))*)\]\]|\[\[(?!\[)|\*+|~+"
)
_SPECIAL = re.compile(r"[*~\[\\|\n]")
_CELL = re.compile(r"((?:\\.|[^|\\])*)\|")
_DASHES = re.compile(r"(?:\|(?:\s*(?::?-{2,}:?|:-:?|-:)\s*|-))+\|")
_ALIGNMENT = {(True, False): "left", (True, True): "center", (False, True): "right", (False, False): ""}
_SIGNS_THEN_WORD = re.compile(r"(?![-.,/])[^\w\s]{1,5}\w")


@lru_cache(maxsize=4096)
def parse(text: str) -> Markup:
    """Any text parses: what is not markup is words."""
    if not _SPECIAL.search(text) and text.strip():
        return Markup((Paragraph((Span(text.strip()),)),), ())
    blocks: list[Paragraph | Table] = []
    notes = _Notes()
    lines = [line.strip() for line in text.strip().split("\n")]
    for kind, group in groupby(lines, key=lambda line: "table" if _is_row(line) else "text" if line else "gap"):
        if kind == "text":
            blocks.append(Paragraph(_inline("\n".join(group), notes)))
        elif kind == "table":
            rows = list(group)
            headed = len(rows) > 1 and bool(_DASHES.fullmatch(rows[1]))
            dashes = [cell.strip() for cell in _CELL.findall(rows.pop(1), 1)] if headed else []
            alignment = tuple(_ALIGNMENT[cell[0] == ":", cell[-1] == ":"] for cell in dashes)
            cells = (tuple(_inline(cell.strip(), notes) for cell in _CELL.findall(row, 1)) for row in rows)
            blocks.append(Table(tuple(cells), headed, alignment))
    return Markup(tuple(blocks), tuple(notes.unclosed), tuple(notes.inside_words))


def with_references(text: str, replace: Callable[[str], str | None]) -> str:
    """The text with each [[reference]], brackets and all, replaced by what `replace` makes of its name, if anything."""

    def replaced(token: re.Match[str]) -> str:
        new = None if token["reference"] is None else replace(token["reference"].strip())
        return token[0] if new is None else new

    return _TOKEN.sub(replaced, text) if "[[" in text else text


def reference_spans(text: str) -> list[tuple[int, int]]:
    """Where each [[reference]] starts and ends."""
    return [token.span() for token in _TOKEN.finditer(text) if token["reference"] is not None]


def escaped(words: str) -> str:
    """As markup that prints just these words."""
    return re.sub(r"[*~\[|\\]", r"\\\g<0>", words)


def _is_row(line: str) -> bool:
    backslashes = len(line) - 1 - len(line[:-1].rstrip("\\"))
    return len(line) > 1 and line[0] == line[-1] == "|" and backslashes % 2 == 0


@dataclass
class _Notes:
    unclosed: list[str] = field(default_factory=list)
    inside_words: list[str] = field(default_factory=list)


@dataclass
class _Run:
    """A run of stars or tildes."""

    character: str
    start: int
    length: int
    can_open: bool
    can_close: bool
    unused: int
    # Stars with a letter or digit on both sides, and among those a lone star between digits.
    in_word: bool
    in_sum: bool
    # How many words of the text come before it.
    word: int
    is_text: bool = False
    is_doubtful: bool = False
    opens: list[str] = field(default_factory=list)
    closes: list[str] = field(default_factory=list)


def _inline(text: str, notes: _Notes) -> Spans:
    pieces = _pieces(text, lenient=False)
    if _unpaired(pieces):
        # CommonMark lets no marker stand between a letter and punctuation, where a script without spaces must put it.
        pieces = min(pieces, _pieces(text, lenient=True), key=_unpaired)
    for token in _TOKEN.finditer(text):
        if token[0] == "[[":
            notes.unclosed.append(text[token.start() : token.start() + 20])
    for run in (piece for piece in pieces if isinstance(piece, _Run)):
        # A lone star that cannot open (2 * 3, a 5* hotel) was never meant as a marker.
        looks_meant = run.can_open or run.length == 2 or run.unused < run.length
        if run.unused and looks_meant and not (run.is_text or run.in_sum):
            start = run.start if run.can_open else max(0, run.start - 16)
            notes.unclosed.append(text[start : start + 20])
        if run.is_doubtful:
            notes.inside_words.append(text[max(0, run.start - 8) : run.start + 16])
    return _styled(pieces)


def _pieces(text: str, lenient: bool) -> list[Span | _Run]:
    pieces: list[Span | _Run] = []
    done = words = 0
    for token in _TOKEN.finditer(text):
        before, done = text[done : token.start()], token.end()
        words += len(f".{before}.".split()) - 1
        pieces.append(Span(before))
        if token["escaped"]:
            pieces.append(Span(token["escaped"]))
        elif token["reference"] is not None:
            pieces.append(Span(token["reference"].strip(), reference=True))
        elif token[0][0] == "*" or token[0] == "~~":
            pieces.append(_run(text, token.start(), token.end(), words, lenient))
        else:
            pieces.append(Span(token[0]))
    pieces.append(Span(text[done:]))
    _pair([piece for piece in pieces if isinstance(piece, _Run)])
    return pieces


def _unpaired(pieces: list[Span | _Run]) -> int:
    return sum(piece.unused for piece in pieces if isinstance(piece, _Run) and not piece.is_text)


def _run(text: str, start: int, end: int, word: int, lenient: bool) -> _Run:
    last, following, length = text[start - 1 : start] if start else "", text[end : end + 1], end - start
    before, after = _sort_of(last), _sort_of(following)
    can_open = after != "space" and (after != "mark" or before != "letter")
    can_close = before != "space" and (before != "mark" or after != "letter")
    if lenient and "space" not in (before, after):
        unspaced = any(unicodedata.east_asian_width(side) in "WFH" for side in (last, following))
        can_open = can_open or unspaced or (length == 2 and bool(_SIGNS_THEN_WORD.match(text, end)))
        can_close = can_close or unspaced or length == 2
    in_word = text[start] == "*" and (_is_spelt(last) or last == ")") and (_is_spelt(following) or following == "(")
    in_sum = in_word and length == 1 and not (last.isalpha() or following.isalpha())
    return _Run(text[start], start, length, can_open, can_close, length, in_word, in_sum, word)


def _is_spelt(character: str) -> bool:
    """A digit, or a letter that has capitals. In other scripts, words often run on or take prefixes."""
    return character.isdecimal() or character.lower() != character.upper()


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
            if _are_text(opener, run):
                opener.is_text = run.is_text = True
                del openers[at]
                break
            opener.is_doubtful = opener.in_word and (used == 1 or run.in_word or opener.word != run.word)
            style = "struck" if run.character == "~" else "bold" if used == 2 else "italic"
            opener.unused -= used
            run.unused -= used
            opener.opens.append(style)
            run.closes.append(style)
            del openers[at + bool(opener.unused) :]
            at = len(openers) - 1
        if run.can_open and run.unused and not run.is_text:
            openers.append(run)


def _are_text(opener: _Run, closer: _Run) -> bool:
    """Nobody means a style to run from the middle of one word to the middle of another, or between times signs."""
    masks = opener.in_word and closer.in_word and (opener.word != closer.word or opener.length > 3)
    return masks or (opener.in_sum and closer.in_sum)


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
