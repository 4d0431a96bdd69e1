"""Whose handwriting and signature each card bears. Players see that two are alike, and never whose they are."""

from typing import NamedTuple

from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.names import fold

TYPED = "typed"
HANDWRITTEN = ("note", "letter")
SIGNED = ("letter", "report", "id-card")


class Hand(NamedTuple):
    """`person` is a position in the cast. An identity card that is signed has their fingerprint too."""

    person: int | None
    is_written: bool
    is_signed: bool


def hand_of(case: Case, card: Card) -> Hand:
    """A hand that is given makes any card handwritten, unless it has a place to sign. A speaker only speaks."""
    name = fold(card.hand or card.speaker or "")
    person = list(case.people).index(name) if name in case.people else None
    if name == TYPED and card.hand:
        return Hand(None, False, False)
    is_by_hand = card.kind in HANDWRITTEN or bool(card.hand and card.kind not in SIGNED)
    is_written = is_by_hand and bool(card.text or card.fields)
    has_room = card.kind in SIGNED and not card.fill and not _signs_off(card)
    return Hand(person, is_written, person is not None and has_room)


def _signs_off(card: Card) -> bool:
    """A scribble under a letter's own "Yours, Tom" would look like a second name."""
    *body, last = (card.text or "").strip().split("\n")
    return card.kind == "letter" and bool(body) and len(last.split()) <= 4 and last.rstrip("*")[-1:].isalpha()


def likenesses(case: Case, card: Card) -> tuple[int, int]:
    """For those who cannot see it: which of the deck's handwritings and which of its signatures the card has, or 0.

    They count from 1 in the order of the deck. One that stands on a single card, with no other to compare, is 0.
    """
    own = hand_of(case, card)
    if own.person is None or not (own.is_written or own.is_signed):
        return 0, 0
    hands = [hand for each in case.deck if (hand := hand_of(case, each)).person is not None]

    def number(is_there: bool, people: list[int | None]) -> int:
        return list(dict.fromkeys(people)).index(own.person) + 1 if is_there and people[1:] else 0

    written, signed = (
        [hand.person for hand in hands if hand.is_written],
        [hand.person for hand in hands if hand.is_signed],
    )
    return number(own.is_written, written), number(own.is_signed, signed)
