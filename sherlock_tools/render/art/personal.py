"""A person's signature and fingerprint, as SVG shapes in millimetres. Both follow from their position in the cast.

The plain features go round at different paces, so that no two people differ only in what is random.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import cos, exp, pi, radians, sin, tau
from random import Random

Point = tuple[float, float]

# Each ends on the line, at x = 5.
_CAPITALS = (
    "M0 0L2.2-5.6 2.8 0 4.6-5 5 0",
    "M3.8-4.4C4.4-7 0-6.4 .4-2.4S3.6 1.2 5 0",
    "M0-1C3-2 5-6.4 3.2-6.2S2 1.6 .6 .8 2-1.4 5 0",
    "M1.4 .6L1.8-5.8M0-4.4C3-7.6 6.4-4 2-3 6-3.4 4.6 1.4 1 0L5 0",
    "M0-5.4L5.4-6M2.8-5.6C2.6-2 2.4 .8 .6 0S3-1 5 0",
    "M4-5C2-7.4-1-4.6 2-3S3 1.4 .4 0 3-.8 5 0",
    "M2.8-5.8C-1.4-5.8-.6 .6 2.2 .2S5.6-6 2.8-5.4 3-.4 5 0",
)
_ENDINGS = (
    "M1 1.5Q12 .4 25 1.2",
    "M22 0Q26-.4 26-3",
    "M22 0C29-2 24 2.4 3 1.9",
    "M3-2.6L25-3.4",
    "M24 .1v.1M25.4 .1v.1",
)


def signature(person: int, ink: str) -> str:
    """In a box of 30 x 9. It spells nothing."""
    random = Random(person)
    # How far each stroke turns back on itself: loops, arches or spikes.
    curl, rise = ((0.85, 2.0), (0.3, 1.7), (0.0, 2.8))[person % 3]
    widths = [random.uniform(1.3, 2.9) for _ in range(6 + person % 4)]
    x, points = 5.0, list[Point]()
    for width in widths:
        width, height = width * 17 / sum(widths), random.choice((rise, rise, rise * 0.6, 5.2, -2.0))
        turns = (tau * step / 14 for step in range(15 if curl else 0))
        stroke = [(x + width * turn / tau + curl * sin(turn), -height * (1 - cos(turn)) / 2) for turn in turns]
        points += stroke or [(x, 0), (x + width * 0.6, -height), (x + width, 0)]
        x += width
    outline = f"{_CAPITALS[person % 7]}{_path([points])}{_ENDINGS[person % 5]}"
    slant, weight = (-18, 0, -30, 10)[person % 4], (0.3, 0.42)[person % 2]
    return (
        f'<path transform="translate(1.2 6.6) skewX({slant})" d="{outline}" fill="none" stroke="{ink}" '
        f'stroke-width="{weight}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def fingerprint(person: int) -> str:
    """Around the origin, 6.4 wide and 8.4 high: a whorl, a loop to either side, or an arch, and perhaps a scar."""
    random, scar = Random(person), radians(50 * (person // 4))
    pattern, centre = person % 4, (random.uniform(-0.5, 0.5), random.uniform(-0.9, 0.5))

    def is_inked(point: Point) -> bool:
        x, y = point
        is_scarred = person >= 4 and abs(x * cos(scar) + y * sin(scar) - 0.6) < 0.3
        return (x / 3.2) ** 2 + (y / 4.2) ** 2 < 1 and not is_scarred and random.random() > 0.025

    ridges = ([(x + centre[0], y + centre[1]) for x, y in _ridge(pattern, 0.3 + 0.52 * at)] for at in range(18))
    pieces = [list(run) for ridge in ridges for is_drawn, run in groupby(ridge, is_inked) if is_drawn]
    return f'<path d="{_path(pieces)}" fill="none" stroke="#2b2b33" stroke-width=".26" stroke-linecap="round"/>'


def _ridge(pattern: int, reach: float) -> Iterator[Point]:
    shares = [step / 60 for step in range(61)]
    if pattern == 0:
        yield from ((reach * cos(tau * share), 1.2 * reach * sin(tau * share)) for share in shares)
    elif pattern == 3:
        yield from ((x, reach * 1.5 - 4.4 - 1.9 * exp(-x * x / 2.4)) for x in (8 * share - 4 for share in shares))
    else:
        lean = radians(38 if pattern == 1 else -38)
        leg = [7 * share for share in shares[::2]]
        bend = ((-reach * cos(pi * share), -reach * sin(pi * share)) for share in shares[::2])
        for x, y in (*((-reach, y) for y in reversed(leg)), *bend, *((reach, y) for y in leg)):
            yield x * cos(lean) - y * sin(lean), x * sin(lean) + y * cos(lean)


def _path(lines: Iterable[list[Point]]) -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines if line[1:])
