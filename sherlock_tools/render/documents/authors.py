"""What a front bears of its author, and its ornaments: as classes, and as variables for the style sheets."""

import unicodedata

from sherlock_tools.case.hands import HANDWRITTEN, hand_of
from sherlock_tools.case.model import Card
from sherlock_tools.files.handwriting import lacking, letters_on
from sherlock_tools.render.art import ornaments
from sherlock_tools.render.documents.print_run import PrintRun


def dress(run: PrintRun, card: Card) -> tuple[list[str], str]:
    """Neither tells whose hand it is."""
    case, look = run.case_file.case, run.case_file.case.look
    hand, values = hand_of(case, card), {}
    if hand.is_written and hand.person in run.handwritings:
        values["hand-font"] = f"'{run.handwritings[hand.person].font}'"
    if hand.is_written and hand.person is not None and not (look.colors.ink or look.colors.paper):
        values["pen"] = values["script"] = ornaments.ink_of(hand.person, look.theme)
    if foot := ornaments.foot(card, hand, look.theme):
        values["foot"] = f"url({run.pictures.ornament(foot)})"
    if hand.is_signed and card.kind == "letter":
        values["signature"] = f"url({run.pictures.ornament(ornaments.signature(hand, look.theme))})"
    # A whole card is typed on one machine.
    scripts = {
        unicodedata.name(letter, " ").split(" ")[0] for letter in lacking("Case Typewriter", letters_on(case, card))
    }
    if scripts & {"GREEK", "CYRILLIC"}:
        values["type-font"] = "'Case Teletype'"
    classes = {
        "in-a-hand": hand.is_written and hand.person is not None,
        "is-signed": hand.is_signed,
        "typewritten": bool(card.hand) and not (hand.is_written or hand.is_signed) and card.kind in HANDWRITTEN,
        "unadorned": not card.ornaments,
    }
    return [name for name in classes if classes[name]], "".join(f";--{name}:{each}" for name, each in values.items())
