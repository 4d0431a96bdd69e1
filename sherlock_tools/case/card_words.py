"""All that a card says, for wherever it is read without being printed."""

from collections.abc import Iterator
from typing import NamedTuple

from sherlock_tools.case import kinds, markup
from sherlock_tools.case.base import as_list
from sherlock_tools.case.hands import likenesses
from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import plain, printed, typed_on


class Labels(NamedTuple):
    """The words that tell a card's parts apart."""

    speaker: str = "Speaker"
    picture: str = "Picture"
    part: str = "part {number} of {parts}, from the left"
    undescribed: str = "not described."
    frame: str = "In the frame"
    handwriting: str = "In handwriting no. {number}."
    signature: str = "With signature no. {number}."


_ENGLISH = Labels()


def says(
    case: Case,
    card: Card,
    *,
    title: bool = True,
    pictures: bool = True,
    text: bool = True,
    stars: bool = False,
    labels: Labels = _ENGLISH,
) -> str:
    """The card as plain text, in the order of print: title, speaker, pictures, frame, fields and text.

    Each field, turn and row of a table has a line, and a blank line parts paragraphs. Struck words keep their
    ~~tildes~~, and with `stars` shareable words keep their **stars**. `pictures` tells each by its `alt`.
    """

    def line(words: str | None) -> str:
        return _line(case, words, stars)

    heading = line(card.title) or case.speaker_of(card)
    lines = [heading] if title and heading else []
    lines += seen_on(case, card, labels, pictures=pictures)
    if card.framed:
        lines.append(f"{labels.frame}: {line(card.framed)}")
    lines += [f"{line(label).rstrip(':')}: {line(words)}".rstrip() for label, words in card.printed_fields]
    return "\n".join([*lines, *(_text(case, card, stars) if text else ())])


def seen_on(case: Case, card: Card, labels: Labels, *, pictures: bool = True) -> Iterator[str]:
    """What the card shows without words: a speaker's face, a hand, and pictures."""
    # Under a title, only a portrait tells who speaks. The name then stands for the face.
    person, speaker = case.people.get(fold(card.speaker or "")), case.speaker_of(card)
    if person and person.portrait and _line(case, card.title) not in ("", speaker):
        yield f"{labels.speaker}: {speaker}"
    if pictures:
        yield from filter(None, [told_hands(case, card, labels)])
        described = as_list(card.alt) + [""] * (len(card.images) - len(as_list(card.alt)))
        part = f" ({labels.part.format(number=card.part[0], parts=card.part[1])})" if card.part else ""
        yield from (
            f"{labels.picture}{part}: {_line(case, alt) or labels.undescribed}" for alt in described if card.images
        )


def told_hands(case: Case, card: Card, labels: Labels = _ENGLISH) -> str:
    """Cards with the same number are in the same hand."""
    pairs = zip((labels.handwriting, labels.signature), likenesses(case, card), strict=True)
    return " ".join(label.format(number=number) for label, number in pairs if number)


def shareable(case: Case, card: Card) -> list[str]:
    """What a player may read aloud from this card while it is in hand."""
    phrases = [_words(case, spans, stars=False) for text in typed_on(card) for spans in markup.parse(text).bold_runs]
    return [*phrases, plain(case, card.framed)] if card.framed else phrases


def _line(case: Case, words: str | None, stars: bool = False) -> str:
    return " ".join(" ".join(_words(case, spans, stars) for spans in markup.parse(words or "").passages).split())


def _text(case: Case, card: Card, stars: bool) -> Iterator[str]:
    follows_prose = False
    for block in kinds.blocks(card.text or "", card.kind):
        is_prose = isinstance(block, markup.Paragraph | markup.Table)
        if is_prose and follows_prose:
            yield ""
        follows_prose = is_prose
        if isinstance(block, markup.Table):
            yield from (f"| {' | '.join(_words(case, cell, stars) for cell in row)} |" for row in block.rows)
        elif isinstance(block, kinds.Turn):
            yield f"{_words(case, block.name, stars)}: {_words(case, block.spans, stars)}"
        else:
            yield _words(case, block.spans, stars)


def _words(case: Case, spans: markup.Spans, stars: bool) -> str:
    pieces = []
    is_struck = is_starred = False
    for span in (*spans, markup.Span("")):
        marks = ["~~" * (span.struck != is_struck), "**" * ((span.bold and stars) != is_starred)]
        pieces += [*(marks if is_struck else reversed(marks)), printed(case, span)]
        is_struck, is_starred = span.struck, span.bold and stars
    return "".join(pieces)
