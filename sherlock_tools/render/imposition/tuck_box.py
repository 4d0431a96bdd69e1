"""The net of a tuck box, and its place on a sheet. Lengths are in millimetres, from the bottom left corner.

       lid
glue   back   side   front   side
                     base
"""

import math
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from pikepdf import Page

from sherlock_tools.core.phrases import count
from sherlock_tools.render.imposition.impose import PT_PER_MM, Book, Form, set_trim
from sherlock_tools.render.imposition.sheets import MARGIN, Line, Spot
from sherlock_tools.render.options import PAPERS, Options, Size, Unprintable

Point = tuple[float, float]

# The colour runs this far past the cut. Less, where the box nearly fills its sheet, and onto the glue flap.
BLEED, _LEAST_BLEED = 3, 1.2
# Room for the cards to slide, and the gap that lets a flap pass its neighbour.
_PLAY, _CLEAR = 1.5, 0.8
# A flatter box cannot be folded by hand.
_LEAST_DEPTH = 8
_GLUE, _NOTCH = 12, 8
# The tongue that tucks in is shorter where the sheet has no room for more.
_TUCKS = (15, 11)
# The instructions stand at the top of the sheet, below the mark of a draft.
NOTE, _NOTE_TOP = Size(180, 30), 13


class Area(NamedTuple):
    """A panel of the net."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        """Where a piece is placed."""
        return self.left + self.width / 2, self.bottom + self.height / 2


@dataclass(frozen=True)
class Net:
    """The sides of the box are measured from fold to fold."""

    width: float
    height: float
    depth: float
    tuck: float

    @property
    def glue(self) -> float:
        """The width of the glue flap, which must lie flat inside a side."""
        return min(_GLUE, self.depth - 1)

    @property
    def size(self) -> Size:
        """All of it, laid flat."""
        return Size(self.glue + 2 * (self.width + self.depth), self.height + 2 * (self.depth + self.tuck))

    @property
    def panels(self) -> dict[str, Area]:
        """The six sides and the glue flap."""
        left, bottom, panels = 0.0, self.depth + self.tuck, {}
        row = {"glue": self.glue, "back": self.width, "left": self.depth, "front": self.width, "right": self.depth}
        for name, width in row.items():
            panels[name], left = Area(left, bottom, width, self.height), left + width
        panels["lid"] = Area(panels["back"].left, bottom + self.height, self.width, self.depth)
        panels["base"] = Area(panels["front"].left, self.tuck, self.width, self.depth)
        return panels

    @property
    def outline(self) -> list[Point]:
        """The one cut, clockwise."""
        panels, dust, end = self.panels, self.dust_flap(), self._end()
        bottom, top = panels["back"].bottom, panels["lid"].bottom
        above = {"back": end, "left": dust, "front": self._thumb_notch(), "right": dust}
        below = {"right": dust, "front": end, "left": dust, "back": [(0.0, 0.0), (self.width, 0.0)]}
        points = [(0.0, top - 4)]
        for name, shape in above.items():
            points += [(panels[name].left + along, top + out) for along, out in shape]
        for name, shape in below.items():
            points += [(panels[name].left + panels[name].width - along, bottom - out) for along, out in shape]
        return [*points, (0, bottom + 4)]

    @property
    def folds(self) -> list[Line]:
        """Every crease."""
        panels, folds = self.panels, []
        for name in ("back", "left", "front", "right"):
            left, bottom, _, height = panels[name]
            folds.append((left, bottom, left, bottom + height))
        for name in ("lid", "base", "left", "right"):
            left, bottom, width, height = panels[name]
            folds += [(left, y, left + width, y) for y in (bottom, bottom + height)]
        return folds

    def dust_flap(self) -> list[Point]:
        """Like every shape here, as distances along its panel's edge and out from it."""
        reach, depth = min(max(self.depth, 10), 16, self.width / 2 - 2), self.depth
        half = [(0.0, 0.0), (_CLEAR, 0.0), (_CLEAR, 2.0), (_CLEAR + min(2.5, depth / 6), reach)]
        return _mirrored(half, depth)

    def _end(self) -> list[Point]:
        """The lid or the base, with the tongue that tucks in."""
        radius = 9
        corner = _arc((_CLEAR + radius, self.depth + self.tuck - radius), radius, 180, 90)
        return _mirrored([(0, 0), (0, self.depth), (_CLEAR, self.depth), *corner], self.width)

    def _thumb_notch(self) -> list[Point]:
        # Shallower than a half circle, to leave the front to the title.
        return [(0, 0), *_arc((self.width / 2, _NOTCH / 2), _NOTCH, 210, 330), (self.width, 0)]


@dataclass(frozen=True)
class Plan:
    """A net on an upright sheet, turned by 0 or 90 degrees. A large one leaves no room for the instructions."""

    net: Net
    paper: Size
    turn: int
    has_note: bool
    cards: int
    # A shop's page is the net with this bleed. At home, it is 0.
    shop_bleed: float = 0

    @property
    def is_for_a_shop(self) -> bool:
        """Then the art and the lines are two files."""
        return bool(self.shop_bleed)

    @property
    def most_bleed(self) -> float:
        """How far the ground reaches."""
        return self.shop_bleed or BLEED

    @property
    def _room(self) -> Area:
        if self.is_for_a_shop:
            return Area(0, 0, *self.paper)
        top = _NOTE_TOP + NOTE.height if self.has_note else MARGIN
        return Area(MARGIN, MARGIN, self.paper.width - 2 * MARGIN, self.paper.height - MARGIN - top)

    @property
    def fits(self) -> bool:
        """Whether a home printer reaches all of it."""
        size = self.net.size.turned if self.turn else self.net.size
        return size.width <= self._room.width and size.height <= self._room.height

    @property
    def bleed(self) -> float:
        """As much as there is room for."""
        size = self.net.size.turned if self.turn else self.net.size
        spare = min(self._room.width - size.width, self._room.height - size.height) / 2
        return self.shop_bleed or min(BLEED, _LEAST_BLEED + spare)

    def on_sheet(self, x: float, y: float) -> Point:
        """Where a point of the net lies."""
        x, y = x - self.net.size.width / 2, y - self.net.size.height / 2
        across, up = self._room.centre
        return (across - y, up + x) if self.turn else (across + x, up + y)


def plan(options: Options, cards: int, leaflet: float) -> Plan:
    """For so many cards, and a leaflet that is this thick."""
    if options.layout == "single":
        net, bleed = _net(options, cards, leaflet), max(BLEED, options.bleed)
        return Plan(net, net.size.grown(bleed), 0, False, cards, bleed)
    if found := _fitting(options, cards, leaflet):
        return found
    cures = [
        f"--paper {name}" for name, size in PAPERS.items() if _fitting(replace(options, paper=size), cards, leaflet)
    ]
    most = next((fewer for fewer in range(cards, 0, -1) if _fitting(options, fewer, leaflet)), 0)
    cures += ["thinner paper (--thickness)"] if most else []
    size = _net(options, cards, leaflet).size
    cause = f"A box for {count(cards, 'card')} of this size is {size.width:.0f} x {size.height:.0f} mm when flat"
    limit = f" One sheet makes a box for up to {most}." if most else ""
    raise Unprintable(f"{cause}, and does not fit the paper.{limit} Try {' or '.join([*cures, 'a smaller --card'])}.")


def impose_on(book: Book, plan: Plan, pieces: dict[str, Form]) -> None:
    """Adds the sheet. `pieces` has the ground, front, back, side, end, base and glue, and perhaps the note."""
    net, panels = plan.net, plan.net.panels
    ground = _trimmed(pieces["ground"], plan)
    placed = [(ground, Spot(*plan.on_sheet(net.size.width / 2, net.size.height / 2), plan.turn))]
    # The lid hinges at the back, so its words stand on their heads until it is shut.
    ways = {"back": ("back", 0), "front": ("front", 0), "left": ("side", 270), "right": ("side", 270)}
    ways |= {"lid": ("end", 180), "base": ("base", 0), "glue": ("glue", 90)}
    for name, (piece, turn) in ways.items():
        if piece in pieces:
            placed.append((pieces[piece], Spot(*plan.on_sheet(*panels[name].centre), plan.turn + turn)))
    if plan.has_note:
        placed.append((pieces["note"], Spot(plan.paper.width / 2, plan.paper.height - _NOTE_TOP - NOTE.height / 2)))
    page = book.page(plan.paper, placed)
    if plan.is_for_a_shop:
        set_trim(page, plan.paper, plan.shop_bleed)
    else:  # Black on white, and grey, show on a dark box as on a pale one. Hairlines, since they stay on the made box.
        _draw_lines(page, plan, ["1 G 0.7 w", "0 G 0.25 w"], "0.55 G 0.3 w")


def dieline_on(book: Book, plan: Plan) -> None:
    """Adds a page like the art's, with the cut in red and the folds in dashed blue."""
    page = book.page(plan.paper, [])
    set_trim(page, plan.paper, plan.shop_bleed)
    _draw_lines(page, plan, ["1 0 0 RG 0.5 w"], "0 0 1 RG 0.5 w")


def _draw_lines(page: Page, plan: Plan, cuts: list[str], creases: str) -> None:
    outline = _path([plan.on_sheet(*point) for point in plan.net.outline])
    drawing = ["", "1 j", *(f"{pen} {outline} s" for pen in cuts), f"{creases} [2 3] 0 d"]
    drawing += [f"{_path([plan.on_sheet(*fold[:2]), plan.on_sheet(*fold[2:])])} S" for fold in plan.net.folds]
    page.obj.Contents.write(page.obj.Contents.read_bytes() + "\n".join(drawing).encode())


def _net(options: Options, cards: int, leaflet: float, tuck: float = _TUCKS[0]) -> Net:
    width, height = sorted(options.card)
    # Each fold takes up some of the box's own paper, and the glue flap and a tongue lie inside.
    slack = _PLAY + 2 * options.thickness
    return Net(width + slack, height + slack, max(_LEAST_DEPTH, cards * options.card_thickness + leaflet + slack), tuck)


def _fitting(options: Options, cards: int, leaflet: float) -> Plan | None:
    ways = product(_TUCKS, (True, False), (0, 90))
    plans = (Plan(_net(options, cards, leaflet, tuck), options.paper, turn, note, cards) for tuck, note, turn in ways)
    return next((each for each in plans if each.fits), None)


def _trimmed(ground: Form, plan: Plan) -> Form:
    """Keeps the colour to the net and its bleed, and off the glue flap: glue holds badly on ink."""
    net, bleed, most, areas = plan.net, plan.bleed, plan.most_bleed, []
    for name, (left, bottom, width, height) in net.panels.items():
        reach = max(out for _, out in net.dust_flap()) if name in ("left", "right") else 0
        below, above = reach + net.tuck * (name == "base"), reach + net.tuck * (name == "lid")
        before = _LEAST_BLEED if name == "back" else bleed
        # The ground starts a whole bleed before the net does.
        corner = (left + most - before, bottom - below + most - bleed)
        area = (*corner, width + before + bleed, height + below + above + 2 * bleed)
        areas += [] if name == "glue" else [" ".join(f"{length * PT_PER_MM:.2f}" for length in area) + " re"]
    ground.content.write(" ".join([*areas, "W n\n"]).encode() + ground.content.read_bytes())
    return ground


def _mirrored(half: list[Point], width: float) -> list[Point]:
    return [*half, *((width - along, out) for along, out in reversed(half))]


def _arc(centre: Point, radius: float, start: float, end: float) -> list[Point]:
    angles = (math.radians(start + (end - start) * step / 16) for step in range(17))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _path(points: list[Point]) -> str:
    return " ".join(f"{x * PT_PER_MM:.3f} {y * PT_PER_MM:.3f} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))
