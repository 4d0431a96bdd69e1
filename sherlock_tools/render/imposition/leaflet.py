"""The leaflet: a booklet of the size of a card, whose pieces are cut out, nested and folded once."""

from dataclasses import dataclass, replace

from sherlock_tools.render.imposition import impose, sheets
from sherlock_tools.render.imposition.impose import Book, Form
from sherlock_tools.render.imposition.sheets import Line, Sheet, Spot
from sherlock_tools.render.options import Options, Size, Unprintable

# Pages are laid out at least this large, and then reduced, so that the sample card has room at its true size.
_LAID_OUT = Size(88, 123)
_LEAST_SCALE = 0.45
# The inner pages of a folded stack creep outward.
_CREEP = 1
_TICK = 2


@dataclass(frozen=True)
class Plan:
    """Its pieces lie on the sheets as cards do, so `options` are those of a deck of them."""

    page: Size
    scale: float
    options: Options
    sheet: Sheet

    @property
    def laid_out(self) -> Size:
        """The size of a page before it is reduced."""
        return Size(self.page.width / self.scale, self.page.height / self.scale)


def plan(options: Options) -> Plan:
    """A printer of one side gets pieces to fold and glue, and a print shop gets single pages."""
    page = Size(*(side - _CREEP for side in sorted(options.card)))
    scale = min(1, page.width / _LAID_OUT.width, page.height / _LAID_OUT.height)
    if scale < _LEAST_SCALE:
        raise Unprintable("A leaflet for cards under 41 x 57 mm could not be read. Try --only rulebook --booklets a5.")
    piece = page if options.layout == "single" else Size(2 * page.width, page.height)
    # Nothing but the paper reaches a page's edge, so its bleed is blank.
    bleed = options.bleed if options.layout == "single" else 0
    options = replace(options, card=piece, bleed=bleed, layout="fold" if options.layout == "fronts" else options.layout)
    try:
        sheets.plan(replace(options, back_offset=(0, 0)))  # A wrong offset has a message of its own.
    except Unprintable:
        cure = "Try another --layout, a smaller --card, or --only rulebook --booklets a5."
        raise Unprintable(f"The leaflet for cards of that size does not fit the paper. {cure}") from None
    return Plan(page, scale, options, sheets.plan(options))


def impose_on(book: Book, plan: Plan, rules: list[Form], extras: list[Form], label: str, right_to_left: bool) -> None:
    """`extras` are a page for notes, the back cover, and the instructions, which are no part of the leaflet."""
    notes, back, how_to = (form._replace(scale=plan.scale) for form in (extras[0], *extras[-2:]))
    pages = [form._replace(scale=plan.scale) for form in rules]
    if spare := -len(pages) % 4:
        pages += [*[notes] * (spare - 1), back]
    if plan.options.layout == "single":
        impose.deck(book, plan.sheet, plan.options, pages, [], [label] * len(pages))
        return
    size = plan.options.card
    spots = [Spot(size.width * share, size.height / 2) for share in (0.25, 0.75)]
    pairs, middle = impose.nested(pages, right_to_left), (size.width / 2, 0, size.width / 2, size.height)
    sides = [
        book.joined(size, list(zip(pair, spots, strict=True)), middle if pair is pairs[-1] else None, _ticks(size))
        for pair in pairs
    ]
    outsides = [*sides[::2], book.joined(size, [(how_to, Spot(size.width / 2, size.height / 2))])]
    impose.deck(book, plan.sheet, plan.options, outsides, sides[1::2], [label] * len(outsides))


def _ticks(piece: Size) -> list[Line]:
    """The ends of the fold, and the corners: crop marks at the sheet's edge are lost with the first cuts."""
    width, height = piece
    ticks: list[Line] = []
    for y, up in ((0, _TICK), (height, -_TICK)):
        ticks += [(x, y, x, y + up) for x in (0, width / 2, width)]
        ticks += [(0, y, _TICK, y), (width - _TICK, y, width, y)]
    return ticks
