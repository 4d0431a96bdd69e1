"""All that a reader may see of a case, and fingerprints of it. Packets are made of this alone, which keeps them blind.

A fingerprint holds no id, card number or order of questions, so renaming and renumbering outdate no verdict.
"""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from sherlock_tools.case import kinds, markup, texts
from sherlock_tools.case.base import as_list
from sherlock_tools.case.card_words import told_hands
from sherlock_tools.case.hands import likenesses
from sherlock_tools.case.model import Card
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.substance import with_links

# Around a card's number in a text. No case can hold this character.
_FENCE = "\0"
_NUMBER = re.compile(f"{_FENCE}([0-9]+){_FENCE}")


class SeenPicture(NamedTuple):
    """`name` is the file that a reader gets. `source` and `key` find the original, and go into no packet."""

    name: str
    source: str
    key: KeyPath
    # If it fills its card, and so is cut to it: which part, of how many, and whether the card lies on its side.
    fills: tuple[int, int, bool] | None = None


class SeenCard(NamedTuple):
    """A card's face, in Markdown. `described` is what its pictures show, in words; `thing` is what it is drawn as."""

    number: int
    title: str
    thing: str
    portrait: SeenPicture | None
    pictures: tuple[SeenPicture, ...]
    described: tuple[str, ...]
    framed: str
    fields: tuple[str, ...]
    text: str
    hands: str

    @property
    def files(self) -> list[SeenPicture]:
        """Its pictures, and its speaker's portrait."""
        return [*self.pictures, self.portrait] if self.portrait else list(self.pictures)


class SeenQuestion(NamedTuple):
    """`mark` stands for it wherever it is moved."""

    text: str
    options: tuple[str, ...]
    mark: str


def digest(*parts: object) -> str:
    """A short fingerprint of anything that JSON can hold."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:12]


def printed(text: str) -> str:
    """A text of this module, with the card numbers that it refers to."""
    return text.replace(_FENCE, "")


def unnumbered(text: str) -> str:
    """A text of this module on one line, the same however the cards are numbered, or its words are starred."""
    return " ".join(_NUMBER.sub("#", text).replace("**", "").split())


class SeenCase:
    """What players see of this case, in its language."""

    def __init__(self, file: CaseFile) -> None:
        self.file, self.case = file, file.case
        self.title, self.intro = self.words(self.case.title), self.words(self.case.intro)
        self.content_warning = self.words(self.case.content_warning)
        self.cover = SeenPicture("cover.png", self.case.cover, ("cover",)) if self.case.cover else None
        self.cards = {card.number: self._card(card, ("cards", at)) for at, card in enumerate(self.case.cards)}

    def words(self, text: str | None, kind: str = "clue") -> str:
        """A text as it prints, in Markdown."""
        blocks = []
        for block in kinds.blocks(text or "", kind):
            if isinstance(block, markup.Table):
                rows = [f"| {' | '.join(map(self._spans, row))} |" for row in block.rows]
                rows[1:1] = ["|---" * len(block.rows[0]) + "|"] if block.headed else []
                blocks.append("\n".join(rows))
            elif isinstance(block, kinds.Turn):
                blocks.append(f"{self._spans(block.name)}: {self._spans(block.spans)}")
            else:
                blocks.append("### " * isinstance(block, kinds.Heading) + self._spans(block.spans))
        return "\n\n".join(blocks)

    @cached_property
    def questions(self) -> list[SeenQuestion]:
        """In their printed order."""
        seen: list[SeenQuestion] = []
        for question in self.case.questions:
            text, options = self.words(question.text), tuple(self.words(option.text) for option in question.choices)
            mark = digest(unnumbered(text), sorted(map(unnumbered, options)))
            while any(other.mark == mark for other in seen):
                mark = digest(mark)
            seen.append(SeenQuestion(text, options, mark))
        return seen

    @cached_property
    def marks(self) -> dict[int, str]:
        """By number, a fingerprint of each card's face."""
        return {
            number: digest([unnumbered(text) for text in _texts(card)], [self.mark_of(each) for each in card.files])
            for number, card in self.cards.items()
        }

    def mark_of(self, picture: SeenPicture | None) -> str:
        """A fingerprint of a picture's content, with all that it links to, whatever its file is called."""
        try:
            paths = with_links(self.file, [picture.source]).values() if picture else ()
            content = b"".join(path.read_bytes() for path in paths)
        except OSError:
            content = b""
        # Git may change the line ends of a drawing.
        return digest(hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest(), picture and picture.fills)

    def fingerprint(self, numbers: Iterable[int], words: Iterable[str]) -> str:
        """Of these cards and other words, seen together. Where a text refers to one of the cards, it counts which."""
        marks = {str(number): self.marks[number] for number in numbers}

        def referred(*texts: str) -> list[str]:
            return [marks.get(number, "") for text in texts for number in _NUMBER.findall(text)]

        cards = sorted((mark, referred(*_texts(self.cards[int(number)]))) for number, mark in marks.items())
        said = [(unnumbered(text), referred(text)) for text in words]
        return digest(self.case.language.lower(), cards, said, *self._likenesses(marks))

    def _likenesses(self, marks: dict[str, str]) -> list[object]:
        """Which of these cards are in one hand, where several have one. The numbers of hands follow those of cards."""
        groups: list[dict[int, list[str]]] = [{}, {}]
        for card in (card for card in self.case.cards if str(card.number) in marks):
            for group, number in zip(groups, likenesses(self.case, card), strict=True):
                group |= {number: sorted([*group.get(number, ()), marks[str(card.number)]])} if number else {}
        return [sorted(group.values()) for group in groups if sum(map(len, group.values())) > 1]

    def _card(self, card: Card, key: KeyPath) -> SeenCard:
        fills = (*(card.part or (1, 1)), card.landscape) if card.fill else None
        letters = "abcd" if len(card.images) > 1 else [""]
        sources = zip(letters, texts.one_or_more((*key, "image"), card.image), strict=False)
        speaker = next((id for id in self.case.cast if card.speaker and fold(id) == fold(card.speaker)), None)
        portrait = self.case.people[fold(speaker)].portrait if speaker else None
        portrait_name, portrait_key = f"card-{card.number}-face.png", ("cast", speaker or "", "portrait")
        return SeenCard(
            number=card.number,
            # Under a title, a speaker's name is not printed.
            title=self.words(card.title) or self.case.speaker_of(card),
            thing=card.kind if card.kind in kinds.OBJECT_KINDS else "",
            portrait=SeenPicture(portrait_name, portrait, portrait_key) if portrait else None,
            pictures=tuple(SeenPicture(f"card-{card.number}{end}.png", name, at, fills) for end, (at, name) in sources),
            described=tuple(map(self.words, as_list(card.alt))) if card.image else (),
            framed=self.words(card.framed),
            fields=tuple(f"{self.words(label).rstrip(':')}: {self.words(text)}" for label, text in card.printed_fields),
            text=self.words(card.text, card.kind),
            hands=told_hands(self.case, card),
        )

    def _spans(self, spans: markup.Spans) -> str:
        pieces = []
        for span in spans:
            text = texts.printed(self.case, span)
            if span.reference and self.case.card(span.text):
                text = f"{_FENCE}{text}{_FENCE}"
            elif span.reference and self.case.name_of(span.text[1:]) is None:
                text = "?"  # In a draft, a card that is not written yet. Its id could tell too much.
            opening = "~~" * span.struck + "**" * span.bold + "*" * span.italic
            core = text.strip()
            pieces.append(text.replace(core, f"{opening}{core}{opening[::-1]}", 1) if core else text)
        return "".join(pieces)


def _texts(card: SeenCard) -> tuple[str, ...]:
    return card.title, card.thing, card.framed, card.text, *card.fields, *card.described
