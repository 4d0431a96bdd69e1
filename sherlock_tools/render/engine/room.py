"""How many more words a card has room for, from the boxes of its layout."""

from collections.abc import Iterator
from typing import Any

from sherlock_tools.case.texts import is_unspaced
from sherlock_tools.render.engine.measure import PX_PER_MM, border_area
from sherlock_tools.render.engine.renderer import Face, Renderer

_PX_PER_POINT = 96 / 72
# Of ordinary prose: the characters of a word with its space, and how full a ragged line is.
_WORD = 5.6
_LINE_FILLED = 0.9
# In lines: what is left of a paragraph's last, and the space under it.
_BETWEEN = 0.9
_GAP = 2 * PX_PER_MM


class Measuring(Renderer):
    """A renderer that remembers the last page that it laid out."""

    _page: Any = None

    def _render(self, *arguments: Any, **options: Any) -> Any:
        rendered = super()._render(*arguments, **options)
        self._page = rendered[0].pages[-1]
        return rendered

    def words_left(self, face: Face) -> int | None:
        """For the face that was just run, once its type and picture are at their smallest. None if it has no words."""
        room = next((box for box in _boxes(self._page._page_box) if "room" in _classes(box)), None)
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
