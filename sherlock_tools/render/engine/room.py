"""The room that a card has left, from the boxes of its layout."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from sherlock_tools.case.texts import is_unspaced
from sherlock_tools.render.engine.measure import PX_PER_MM, border_area
from sherlock_tools.render.engine.tasks import Face

_PX_PER_POINT = 96 / 72
# Of ordinary prose: the characters of a word with its space, and how full a ragged line is.
_WORD = 5.6
_LINE_FILLED = 0.9
# In lines: what is left of a paragraph's last, and the space under it.
_BETWEEN = 0.9
_GAP = 2 * PX_PER_MM


class Room(NamedTuple):
    """Of a laid-out front, in millimetres. `free` is left below its last part, and `words` is what its text takes."""

    width: float
    free: float
    words: float
    # For each verse, list and table: the share of the width that it takes, if none of its lines is broken.
    unbroken: list[float]
    # The style sheets' --growth.
    growth: float | None


def measured(page: Any) -> Room | None:
    """None if the face has no .room with anything in it."""
    room = _room(page)
    blocks = [box for box in room.children if box.is_in_normal_flow()] if room else []
    if not blocks:
        return None
    texts = [box for box in blocks if box.element is not None and box.element.get("data-part") in ("text", "fields")]
    parts = [(part, text.width) for text in texts for part in text.children if text.width > 0]
    growth = _variable(room, "growth")
    return Room(
        room.width / PX_PER_MM,
        (border_area(room).bottom - border_area(blocks[-1]).bottom) / PX_PER_MM,
        sum(text.height for text in texts) / PX_PER_MM,
        [_unbroken_width(part) / width for part, width in parts],
        growth if isinstance(growth, float | int) and 1 <= growth <= 2 else None,
    )


def words_left(page: Any, face: Face) -> int | None:
    """Once its type and picture are at their smallest. None if it has no words."""
    room = _room(page)
    blocks = [box for box in room.children if box.is_in_normal_flow()] if room else []
    text = next((box for box in blocks if box.element is not None and box.element.get("data-part") == "text"), None)
    lines = [box for box in _boxes(text) if type(box).__name__ == "LineBox"] if text else []
    runs = [box for line in lines for box in _boxes(line) if type(box).__name__ == "TextBox"]
    if not (room and text and text.width > 0 and sum(run.width for run in runs) > 0 and lines[0].height > 0):
        return None
    if is_unspaced(" ".join(run.text for run in runs)):
        return None
    scale = min(1, face.smallest_type * _PX_PER_POINT / room.style["font_size"])
    line, usable = lines[0].height * scale, text.width * _LINE_FILLED
    # Margins are left out: where there is room to spare, they take it up.
    others = [box for box in blocks if box is not text]
    free = border_area(room).bottom - border_area(blocks[0]).top - (text.border_height() - text.height)
    free -= sum(_least_height(box, face) + _GAP for box in others)
    parts = [block for block in text.children if "::" not in (block.element_tag or "")]
    taken = sum(_height(part, scale, usable, line) + line * _BETWEEN for part in parts) - line * _BETWEEN
    lines_left = free // line - taken / line
    character = sum(run.width for run in runs) / sum(len(run.text) for run in runs) * scale
    return max(0, int(lines_left * usable / (character * _WORD)))


def _room(page: Any) -> Any:
    return next((box for box in _boxes(page._page_box) if "room" in _classes(box)), None)


def _variable(box: Any, name: str) -> object:
    return next((token.value for token in box.style[f"__{name}"] or () if token.type in ("number", "ident")), None)


def _unbroken_width(part: Any) -> float:
    """0 for a paragraph that was typed as one line."""

    def length(box: Any) -> float:
        return float(sum(each.width for each in _boxes(box) if type(each).__name__ == "TextBox"))

    if rows := [box.children for box in _boxes(part) if type(box).__name__ == "TableRowBox"]:
        widths = ([length(cell) + cell.padding_left + cell.padding_right for cell in row] for row in rows)
        return float(sum(map(max, zip_longest(*widths, fillvalue=0))))
    lines = [0.0]
    for box in _boxes(part):
        if box.element_tag == "br" or (type(box).__name__ == "BlockBox" and "typed-line" in _classes(box)):
            lines.append(0)
        elif type(box).__name__ == "TextBox":
            lines[-1] += box.width
    return max(lines) if lines[1:] else 0


def _least_height(box: Any, face: Face) -> float:
    shrinks = {"picture", "pictures", "portrait", "window"} & set(_classes(box))
    return float(min(box.border_height(), face.least_picture * PX_PER_MM) if shrinks else box.border_height())


def _height(part: Any, scale: float, usable: float, line: float) -> float:
    """As its type shrinks, a paragraph gets fewer lines. A table only gets lower."""
    if part.element_tag == "table":
        return float(part.border_height() * scale)
    typed_lines = sum(box.element_tag == "br" for box in _boxes(part))
    length = sum(box.width for box in _boxes(part) if type(box).__name__ == "TextBox")
    return float((length * scale / usable + typed_lines / 2) * line)


def _boxes(box: Any) -> Iterator[Any]:
    box = getattr(box, "_box", box)  # A positioned box hides behind a placeholder.
    yield box
    for child in getattr(box, "children", ()):
        yield from _boxes(child)


def _classes(box: Any) -> list[str]:
    return box.element.get("class", "").split() if box.element is not None else []
