"""Where pictures lie on a card: several side by side, or one that runs across cards."""

from collections.abc import Iterator, Sequence

from sherlock_tools.render.images.picture import Picture
from sherlock_tools.render.options import Size

# Between two pictures, in millimetres.
_GAP = 1.6
_LOWER = 0.8


def grids(
    pictures: Sequence[Picture], space: Size, least: float
) -> Iterator[tuple[list[dict[str, str]], float, float]]:
    """Ever lower grids, down to the `least` height, each with its height and the lowest at which it still serves."""
    while True:
        placed, height = _grid(pictures, space)
        # One picture just shrinks. Several may do better in other rows.
        lowest = max(least, height * _LOWER if pictures[1:] else 0)
        yield placed, height, min(height, lowest)
        if lowest <= least:
            return
        space = Size(space.width, lowest)


def _grid(pictures: Sequence[Picture], space: Size) -> tuple[list[dict[str, str]], float]:
    """Each picture's `url` and its `place` as CSS, and the height that they take.

    They stand in rows, in order. Of all the ways to break the rows, this is the one whose smallest picture is largest.
    """

    def heights(rows: list[list[Picture]]) -> list[float]:
        full = [max(1, space.width - _GAP * (len(row) - 1)) / sum(each.shape for each in row) for row in rows]
        share = min(1, max(1, space.height - _GAP * (len(rows) - 1)) / sum(full))
        return [height * share for height in full]

    def smallest(rows: list[list[Picture]]) -> float:
        return min(height**2 * each.shape for row, height in zip(rows, heights(rows), strict=True) for each in row)

    rows = max(_ways_to_break(list(pictures)), key=smallest)
    whole, top, placed = sum(heights(rows)) + _GAP * (len(rows) - 1), 0.0, []
    for row, height in zip(rows, heights(rows), strict=True):
        left = (space.width - sum(each.shape * height + _GAP for each in row) + _GAP) / 2
        for picture in row:
            width = picture.shape * height
            across = f"left:{left / space.width:.2%};width:{width / space.width:.2%}"
            placed.append({"url": picture.url, "place": f"{across};top:{top / whole:.2%};height:{height / whole:.2%}"})
            left += width + _GAP
        top += height + _GAP
    return placed, whole


def _ways_to_break(pictures: list[Picture]) -> Iterator[list[list[Picture]]]:
    yield [pictures]
    for first in range(1, len(pictures)):
        yield from ([pictures[:first], *rest] for rest in _ways_to_break(pictures[first:]))


def layers(picture: Picture, part: tuple[int, int], card: Size, bleed: float) -> list[str]:
    """CSS for the boxes, from the lowest up, that show a card's part of a picture.

    The picture covers the cut cards side by side, whatever the bleed, so they join in every export. Where it then
    falls short of the bleed, a larger copy lies under it.
    """
    whole = Size(card.width * part[1], card.height)
    # The middle of the whole picture, from the corner of this card's bleed.
    x, y = whole.width / 2 - card.width * (part[0] - 1) + bleed, whole.height / 2 + bleed
    styles = []
    for covered in dict.fromkeys([whole.grown(bleed), whole]):
        width = max(covered.width, covered.height * picture.shape)
        height = width / picture.shape
        place = f"left:{x - width / 2:.3f}mm;top:{y - height / 2:.3f}mm;width:{width:.3f}mm;height:{height:.3f}mm"
        styles.append(place)
    return styles
