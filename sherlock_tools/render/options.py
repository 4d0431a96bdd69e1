"""What a person chooses when printing. Lengths are in millimetres."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sherlock_tools.case.model import Card, Case
from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.phrases import cards

Layout = Literal["duplex", "fold", "fronts", "single"]
Booklets = Literal["full", "a5", "folded", "cards"]
Flip = Literal["long", "short"]
# Told the share of all the work that was just done.
Progress = Callable[[float], None]


class Size(NamedTuple):
    """Of a card or a sheet."""

    width: float
    height: float

    @property
    def turned(self) -> "Size":
        """The same size on its side."""
        return Size(self.height, self.width)

    def grown(self, by: float) -> "Size":
        """Larger by this much on every side."""
        return Size(self.width + 2 * by, self.height + 2 * by)


PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARDS = {"poker": Size(63, 88), "bridge": Size(57, 88), "tarot": Size(70, 120)}
DOCUMENTS = ("cards", "rulebook", "questionnaire", "solution", "sealed", "box", "leaflet")
MOST_BLEED = 10
_A5 = Size(148, 210)
# Of card of 250 to 300 grams a square metre, and of a playing card.
THICKNESS = 0.32


@dataclass(frozen=True)
class Options:
    """The paper, the size of card, and what to print."""

    paper: Size = PAPERS["a4"]
    card: Size = CARDS["poker"]
    bleed: float = 0
    layout: Layout = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    # The numbers of the cards to print, if not all.
    cards: frozenset[int] | None = None
    # The documents to make, if not the usual ones.
    only: tuple[str, ...] = ()
    sealed: bool = False
    booklets: Booklets = "full"
    # Of the paper that the cards are printed on.
    thickness: float = THICKNESS
    # The files that a bundle's first page names, besides those that every bundle has.
    extras: tuple[str, ...] = ()
    # Where the game can be played in a browser, for the rulebook to print.
    base_url: str = ""

    @property
    def card_thickness(self) -> float:
        """A card that is folded and glued has two layers."""
        return self.thickness * (2 if self.layout == "fold" else 1)

    @property
    def half_sheet(self) -> Size:
        """A page of a booklet that is folded down the middle."""
        return Size(self.paper.height / 2, self.paper.width)

    @property
    def booklet_page(self) -> Size:
        """A page of the rulebook, the questionnaire or the solution."""
        sizes = {"full": self.paper, "a5": _A5, "folded": self.half_sheet, "cards": self.card.grown(self.bleed)}
        return sizes[self.booklets]

    @property
    def documents(self) -> tuple[str, ...]:
        """The names of the documents to make."""
        usual = ("sealed",) if self.sealed else ("questionnaire", "solution")
        return self.only or ("cards", "rulebook", *usual)

    def deck(self, case: Case) -> list[Card]:
        """The cards to print. Raises Unprintable if one was asked for that the case lacks."""
        if absent := [number for number in self.cards or () if not case.card(number)]:
            raise Unprintable(f"This case has no {cards(absent)}: its cards run from 1 to {len(case.deck)}.")
        return [card for card in case.deck if self.cards is None or card.number in self.cards]


class Unprintable(WrongUsage):
    """These options cannot be met. The message says what to do."""


def web_address(typed: str) -> str:
    """One that a phone's camera would open."""
    if typed and not re.fullmatch(r"https?://[^\s/]+\S{0,300}", typed):
        raise WrongUsage("Give a whole web address, as in https://example.org/my-case.")
    return typed
