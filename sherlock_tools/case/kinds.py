"""The kinds of card, and the markup that only some of them take: headings, and the turns of a conversation."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sherlock_tools.case import markup
from sherlock_tools.case.markup import Paragraph, Spans, Table

# In these, a # and a colon are text like any other.
PLAIN_KINDS = ("clue", "statement", "document", "note", "photo")
# Each of these is drawn as the thing itself.
OBJECT_KINDS = ("letter", "email", "chat", "transcript", "newspaper", "receipt", "id-card", "report", "map")
KINDS = (*PLAIN_KINDS, *OBJECT_KINDS)
CONVERSATIONS = ("chat", "transcript")

_HEADING = re.compile(r"#{1,3} +(?=\S)")
_COLON = re.compile(r":(?: +|$)|： *")
_LONGEST_NAME, _MOST_WORDS_IN_NAME = 40, 5
# Characters that no text holds stand in for the escaped signs while lines are told apart.
_STAND_INS = {"\\#": "\ufdd1", "\\:": "\ufdd2"}
_ESCAPED = str.maketrans({stand_in: escape[1] for escape, stand_in in _STAND_INS.items()})


class Heading(NamedTuple):
    """A line that starts with # and a space."""

    spans: Spans


class Turn(NamedTuple):
    """A line `Name: words` of a conversation."""

    name: Spans
    spans: Spans


Block = Paragraph | Table | Heading | Turn


@lru_cache(maxsize=1024)
def blocks(text: str, kind: str) -> tuple[Block, ...]:
    """The text of a card of this kind, as it prints."""
    if kind in PLAIN_KINDS:
        return markup.parse(text).blocks
    found: list[Block] = []
    for block in markup.parse(re.sub(r"\\.", lambda escape: _STAND_INS.get(escape[0], escape[0]), text)).blocks:
        if isinstance(block, Table):
            found.append(block._replace(rows=tuple(tuple(map(_unescaped, row)) for row in block.rows)))
            continue
        lines = (_line(spans, kind in CONVERSATIONS) for spans in _lines(block.spans))
        for is_prose, group in groupby(lines, key=lambda line: isinstance(line, Paragraph)):
            alike = list(group)
            found += [_joined([line.spans for line in alike])] if is_prose else alike
    return tuple(found)


def without_headings(text: str) -> str:
    """For a card's text: the same words, of which no kind takes a line for a heading."""
    return re.sub(r"(?m)^([*~]*)(?=#{1,3} )", r"\1\\", text)


def without_heading_marks(text: str, kind: str) -> str:
    """For where a card's words are quoted in a line."""
    return text if kind in PLAIN_KINDS else re.sub(rf"(?m)^ *{_HEADING.pattern}", "", text)


def _lines(spans: Spans) -> Iterator[Spans]:
    line: list[markup.Span] = []
    for span in spans:
        for position, piece in enumerate([span.text] if span.reference else span.text.split("\n")):
            if position:
                yield tuple(line)
                line = []
            line += [span._replace(text=piece)] if piece else []
    yield tuple(line)


def _line(spans: Spans, has_turns: bool) -> Paragraph | Heading | Turn:
    if spans and not spans[0].reference and (mark := _HEADING.match(spans[0].text + "x" * (len(spans) > 1))):
        return Heading(_unescaped((spans[0]._replace(text=spans[0].text[mark.end() :]), *spans[1:])))
    return (has_turns and _turn(spans)) or Paragraph(_unescaped(spans))


def _turn(spans: Spans) -> Turn | None:
    for position, span in enumerate(spans):
        if span.reference or not (colon := _COLON.search(span.text)):
            continue
        name = _unescaped((*spans[:position], span._replace(text=span.text[: colon.start()])))
        words = _unescaped((span._replace(text=span.text[colon.end() :]), *spans[position + 1 :]))
        typed = "".join(each.text for each in name)
        if not words or not 0 < len(typed) <= _LONGEST_NAME or len(typed.split()) > _MOST_WORDS_IN_NAME:
            return None
        return Turn(name, _unescaped((words[0]._replace(text=words[0].text.lstrip()), *words[1:])))
    return None


def _joined(lines: list[Spans]) -> Paragraph:
    return Paragraph(tuple(span for line in lines for span in (markup.Span("\n"), *line))[1:])


def _unescaped(spans: Spans) -> Spans:
    return tuple(span._replace(text=span.text.translate(_ESCAPED)) for span in spans if span.text)
