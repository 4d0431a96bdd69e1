"""From styled words to the markup that says them. What is written is parsed again, so that no word can change."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import groupby

from sherlock_tools.case import markup
from sherlock_tools.case.markup import Paragraph, Span, Spans, Table

_MARKERS = {"struck": "~~", "bold": "**", "italic": "*"}
_DASHES = {"left": ":--", "center": ":-:", "right": "--:", "": "---"}
# What word processors leave in a text, and what it meant: breaks, hyphens, and the bullets of symbol fonts.
_MEANT = str.maketrans(
    {"\x0b": "\n", "\x85": "\n", "\u2028": "\n", "\x0c": "\n\n", "\u2029": "\n\n", "\t": " ", "\x1e": "-"}
    | dict.fromkeys("\uf0b7\uf0a7\uf0a8\uf0d8\uf076\uf0fc", "•")
)
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef\ufeff\ufffe\uffff]")

# A text as one span for each character or reference.
Letters = list[Span]


def as_meant(words: str) -> str:
    """Without the characters that no file can hold, and no font can print."""
    return _UNPRINTABLE.sub("", words.replace("\r\n", "\n").replace("\r", "\n").translate(_MEANT))


def paragraphs(spans: Iterable[Span]) -> list[str]:
    """Several if the spans hold an empty line, and none if they hold no word."""
    lines = [_stripped(list(line)) for line in _lines(_letters(spans))]
    groups = (list(group) for is_filled, group in groupby(lines, key=bool) if is_filled)
    return [_written([each for line in group for each in (Span("\n"), *line)][1:], "{}") for group in groups]


def line(spans: Iterable[Span], frame: str = "{}") -> str:
    """With spaces for its line breaks. It must read the same within the `frame`."""
    letters = _stripped([Span(" ") if each.text == "\n" else each for each in _letters(spans)])
    return _written(letters, frame) if letters else ""


def table(block: Table) -> str:
    """Its rows get the same number of cells."""
    width = max(map(len, block.rows), default=0)
    rows = [[line(cell, "| {} |") for cell in row] + [""] * (width - len(row)) for row in block.rows]
    if not any(map(any, rows)) and len(rows) < 2:
        return ""
    if block.headed:
        rows.insert(1, [_DASHES[each] for each in (*block.alignment, *[""] * width)[:width]])
    elif len(rows) > 1:  # A second row of dashes would make the first a heading.
        rows[1] = [re.sub(r"^(?=[-:]+$)", r"\\", cell) for cell in rows[1]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _letters(spans: Iterable[Span]) -> Letters:
    return [span._replace(text=text) for span in spans for text in ([span.text] if span.reference else span.text)]


def _lines(letters: Letters) -> Iterator[Letters]:
    start = 0
    for end in (*(at for at, each in enumerate(letters) if each.text == "\n"), len(letters)):
        yield letters[start:end]
        start = end + 1


def _stripped(letters: Letters) -> Letters:
    filled = [at for at, each in enumerate(letters) if not each.text.isspace()]
    return letters[filled[0] : filled[-1] + 1] if filled else []


def _written(letters: Letters, frame: str) -> str:
    """The first way that reads back as it was meant. A style that markup cannot say gives way, and no word does."""
    for styled in _styles_to_try(letters):
        for escape in (str, markup.escaped):
            if _reads_as(text := _marked(styled, escape), frame, styled):
                return text
    return text


def _styles_to_try(letters: Letters) -> Iterator[Letters]:
    yield letters
    # A marker does not count between a letter and punctuation, nor from inside one word to inside another.
    in_words = [each if each.reference or each.text.isalnum() else Span(each.text) for each in letters]
    yield _trimmed(letters, in_words)
    yield in_words
    words = [list(word) for _, word in groupby(in_words, key=lambda each: each.reference or each.text.isalnum())]
    for kept in (_MARKERS, ("bold",), ()):
        yield [each for word in words for each in _as_a_whole(word, kept)]


def _as_a_whole(word: Letters, kept: Container[str]) -> Letters:
    bold, italic, struck = (style in kept and any(getattr(each, style) for each in word) for style in Span._fields[1:4])
    return [each._replace(bold=bold, italic=italic, struck=struck) for each in word]


def _trimmed(letters: Letters, in_words: Letters) -> Letters:
    """Punctuation keeps its style only between letters that have that style too."""
    trimmed: Letters = []
    for _, run in groupby(zip(letters, in_words, strict=True), key=lambda pair: pair[0][1:4]):
        pairs = list(run)
        kept = [at for at, (styled, bare) in enumerate(pairs) if styled == bare]
        trimmed += [styled if kept and kept[0] <= at <= kept[-1] else bare for at, (styled, bare) in enumerate(pairs)]
    return trimmed


def _marked(letters: Letters, escape: Callable[[str], str]) -> str:
    text, spaces, opened = "", "", list[str]()
    for each in letters:
        if each.text.isspace() and not each.reference:
            spaces += each.text
            # A space that has no style parts two phrases that are read aloud.
            wanted = [style for style in opened if getattr(each, style) or each.text == "\n"]
        else:
            wanted = [style for style in _MARKERS if getattr(each, style)]
        while not set(opened) <= set(wanted):
            text += _MARKERS[opened.pop()]
        if each.reference or not each.text.isspace():
            new = [style for style in wanted if style not in opened]
            text += spaces + "".join(_MARKERS[style] for style in new)
            text += f"[[{each.text}]]" if each.reference else escape(each.text)
            spaces, opened = "", opened + new
    return text + "".join(_MARKERS[style] for style in reversed(opened))


def _reads_as(text: str, frame: str, letters: Letters) -> bool:
    read = markup.parse(frame.replace("{}", text))
    is_one = len(read.passages) == 1 and isinstance(read.blocks[0], Paragraph) == (frame == "{}")
    return is_one and not read.unclosed and _as_seen(_letters(read.passages[0])) == _as_seen(letters)


def _as_seen(letters: Sequence[Span]) -> Spans:
    return tuple(Span(each.text) if each.text.isspace() else each for each in letters)
