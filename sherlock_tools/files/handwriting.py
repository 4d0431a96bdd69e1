"""Which font stands for each person's handwriting."""

import json
import unicodedata
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from sherlock_tools.case import texts
from sherlock_tools.case.hands import hand_of
from sherlock_tools.case.model import Card, Case
from sherlock_tools.core.installation import TEMPLATES

FONTS = TEMPLATES / "fonts"
# For each font, its letters. vendoring/hands.py writes it.
LETTERS = FONTS / "letters.json"
PENS = tuple(f"Case Hand {name}" for name in "ABCDEFGH")
QUILLS = tuple(f"Case Quill {name}" for name in "ABCDEF")


class Handwriting(NamedTuple):
    """`is_shared` if an earlier person has it too. `lacks` holds the letters that another font must stand in for."""

    font: str
    is_shared: bool
    lacks: str


def handwritings(case: Case) -> dict[int | None, Handwriting]:
    """By position in the cast, and None for the cards that name nobody.

    Each gets the font of their position if it has their letters, so that a new card seldom changes another.
    """
    letters: dict[int | None, set[str]] = defaultdict(set)
    for card in case.cards:
        if (hand := hand_of(case, card)).is_written:
            letters[hand.person] |= letters_on(case, card)
    is_medieval = case.look.theme == "medieval"
    fonts, usual = (*QUILLS * is_medieval, *PENS), (*["Case Quill"] * is_medieval, "Caveat")
    given: dict[int | None, Handwriting] = {}
    # Those whose own font will do choose first.
    firsts = {at: usual if at is None else fonts[at : at + 1] for at in letters}
    for at in sorted(letters, key=lambda at: (all(lacking(font, letters[at]) for font in firsts[at]), at or 0)):
        taken, choices = {each.font for each in given.values()}, (*firsts[at], *fonts)
        font = min(choices, key=lambda font: (font in taken, len(lacking(font, letters[at]))))
        given[at] = Handwriting(font, font in taken, lacking(font, letters[at]))
    return given


def letters_on(case: Case, card: Card) -> set[str]:
    """Of its text and its fields."""
    words = " ".join(texts.plain(case, text) for text in (card.text, *card.field_texts))
    return set(filter(str.isalpha, unicodedata.normalize("NFC", words)))


def lacking(font: str, letters: set[str]) -> str:
    """Those of the letters that the font does not have."""
    return "".join(sorted(letters - _letters()[font]))


@cache
def _letters() -> dict[str, frozenset[str]]:
    return {font: frozenset(letters) for font, letters in json.loads(LETTERS.read_bytes()).items()}
