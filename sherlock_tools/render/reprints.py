"""Which cards must be printed again to bring an earlier deck up to date."""

from collections.abc import Callable

from sherlock_tools.case.model import Card
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render.documents import faces
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.options import Options

# Enough to tell a comma from a full stop.
_DPI = 120


def to_reprint(old: CaseFile, new: CaseFile) -> list[int]:
    """The numbers of the cards whose front or back differs from that of the old card with that number."""
    # A style sheet can change every card or none, and only printing them tells which.
    look = new.case.look
    is_styled = look.css or look.templates or any(names for _, names in look.fonts)
    is_alike = not is_styled and (look, new.case.language) == (old.case.look, old.case.language)
    if not is_alike or new.case.rules.shareable_style != old.case.rules.shareable_style:
        return _differing(old, new, _pixels)
    differing = _differing(old, new, _markup)
    # So too with a slice, whose picture may have changed only in the part that another card shows.
    sliced = {card.number for card in new.case.cards if card.part} & set(differing)
    unchanged = sliced - set(_differing(old, new, _pixels)) if sliced else set()
    return [number for number in differing if number not in unchanged]


def _differing(old: CaseFile, new: CaseFile, appearance: Callable[[CaseFile], dict[int, object]]) -> list[int]:
    before, after = appearance(old), appearance(new)
    return [card.number for card in new.case.deck if before.get(card.number) != after[card.number]]


def _markup(file: CaseFile) -> dict[int, object]:
    run, deck = PrintRun(file, Options()), file.case.deck
    [back] = faces.backs(run, [Card.model_construct(number=1)])
    return {front.number: (front.anywhere(), back) for front in faces.fronts(run, deck)}


def _pixels(file: CaseFile) -> dict[int, object]:
    from sherlock_tools.render.preview import Preview

    deck = Preview(dpi=_DPI).cards(file)
    return {card.number: (front.png, deck.back.png) for card, front in zip(file.case.cards, deck.fronts, strict=True)}
