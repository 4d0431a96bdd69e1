"""The size of card and of bleed that each target wants."""

import io
from dataclasses import replace
from typing import NamedTuple

from pikepdf import Pdf

from sherlock_tools.case.model import Card
from sherlock_tools.render.documents.booklet_cards import STACKS
from sherlock_tools.render.options import CARDS, Options, Size, Unprintable

DPI = 300
_MM_PER_PIXEL = 25.4 / DPI
# Print shops cut to inches. These are their cards, and the bleed that each wants, in pixels.
_SHOP_CARDS = {CARDS["poker"]: (750, 1050), CARDS["bridge"]: (675, 1050)}
_SHOP_BLEEDS = {"game-crafter": 37.5, "makeplayingcards": 36}

File = tuple[str, bytes]


class Stack(NamedTuple):
    """Cards of one sort. `pdf` has a page for each front, with its back after it. The clues have no `name`."""

    name: str
    pdf: bytes
    numbers: list[int]
    sideways: frozenset[int] = frozenset()


def stacks(pdfs: dict[str, bytes], deck: list[Card]) -> list[Stack]:
    """From what was built."""
    sideways = frozenset(card.number for card in deck if card.landscape)
    found = [Stack("", pdfs["cards.pdf"], [card.number for card in deck], sideways)] if "cards.pdf" in pdfs else []
    for document, name in STACKS.items():
        if pdf := pdfs.get(f"{document}.pdf"):
            with Pdf.open(io.BytesIO(pdf)) as opened:
                found.append(Stack(name, pdf, list(range(1, len(opened.pages) // 2 + 1))))
    return found


def options_for(target: str, options: Options) -> Options:
    """What to build for this target: a PDF with a page for each face."""
    only = options.only or (("cards", *STACKS) if options.cards is None else ("cards",))
    options = replace(options, layout="single", booklets="cards", only=only)
    if target != "png" and options.bleed:
        raise Unprintable(f"--bleed is only for --to png: {target} has its own.")
    if target not in _SHOP_BLEEDS:
        return options
    if options.card not in _SHOP_CARDS:
        raise Unprintable(f"The sizes known for {target} are poker and bridge. For another, use --to png with --bleed.")
    card = Size(*(side * _MM_PER_PIXEL for side in _SHOP_CARDS[options.card]))
    return replace(options, card=card, bleed=_SHOP_BLEEDS[target] * _MM_PER_PIXEL)
