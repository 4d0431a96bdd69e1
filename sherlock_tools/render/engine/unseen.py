"""Finding the words and pictures that are in a document, but that a case's own CSS keeps from being seen on its pages.

No list of the ways to lose text could be complete. So the letters of each element are counted against those that the
pages show: laid out, large and dark enough to see, and, after every transform, inside all that clips them.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from sherlock_tools.render.engine.ink import Letter
from sherlock_tools.render.engine.measure import SLACK, Area, border_area

# Three points, in pixels.
_LEAST_SIZE = 4
_LEAST_OPACITY = 0.05
# Not in a variable, which holds an ornament.
_GIVEN_A_PICTURE = re.compile(r"(?:^|;)\s*background[\w-]*:[^;]*url\(")
_NEVER_SHOWN = {"head", "title", "style", "script", "template", "object", "select", "textarea", "rp"}


class Reason(NamedTuple):
    """The CSS to look for. Text that is cut is lost by accident; text that is hidden may be so on purpose."""

    css: str
    is_cut: bool = False


FAINT = Reason("color, background, or something that lies over them", is_cut=True)


class Loss(NamedTuple):
    """Text of which some or all is not seen. A part is named by the `data-part` attribute around it."""

    text: str
    part: str
    reason: Reason


class _Setting(NamedTuple):
    """What a box's ancestors do to it. `visible` is on the page, where `matrix` leads."""

    visible: Area
    matrix: Any = None
    opacity: float = 1


def losses(root: Any, pages: list[Any], area: Area | None = None) -> Iterator[Loss]:
    """For an element and the pages that it was laid out on. `area` is what is kept of a page, if not all of it."""
    shown: Counter[Any] = Counter()
    reasons: dict[Any, Reason] = {}
    for page in pages:
        for box, setting in _laid_out(page, area):
            if type(box).__name__ != "TextBox":
                if box.style["max_lines"] != "none" or box.style["continue"] == "discard":
                    reasons.setdefault(box.element, Reason("line-clamp, max-lines or continue", is_cut=True))
            elif box.text.strip() and (why := _why_unseen(box, setting)):
                reasons.setdefault(box.element, why)
            else:
                shown[box.element] += _letters(box.text)
    pending = [(root, "", Reason("display: none or font-size: 0"))]
    while pending:
        element, part, reason = pending.pop()
        # The tag of a comment is a function, and that of an SVG element has its namespace in braces.
        if not isinstance(element.tag, str) or element.tag in _NEVER_SHOWN or "{" in element.tag:
            continue
        part, reason = element.get("data-part", part), reasons.get(element, reason)
        own = " ".join([element.text or "", *(child.tail or "" for child in element)])
        if shown[element] < _letters(own):
            yield Loss(" ".join("".join(element.itertext()).split()), part, reason)
        pending += [(child, part, reason) for child in reversed(element)]


def faint_words(root: Any, page: Any, letters: list[Letter]) -> Iterator[Loss]:
    """The runs of text that have these letters, which leave no mark. Others may be an ornament's."""
    parts = {inner: outer.get("data-part") for outer in root.iterfind(".//*[@data-part]") for inner in outer.iter()}
    for box, setting in _laid_out(page, None) if letters else ():
        if type(box).__name__ == "TextBox" and not _why_unseen(box, setting):
            own = _on_page(border_area(box), setting.matrix)
            if any(each.text in box.text and _share(each.area, own) > 0.9 for each in letters):
                yield Loss(box.text.strip(), parts.get(box.element, ""), FAINT)


def hidden_pictures(root: Any, page: Any, area: Area) -> list[str]:
    """The classes of the elements that are given a picture, and do not show it."""
    shown = set()
    for box, setting in _laid_out(page, area):
        has_picture = box.element_tag == "img" or any(kind == "url" for kind, _ in box.style["background_image"])
        if has_picture and box.style["visibility"] == "visible" and type(box).__name__ != "TextBox":
            inside = _inside(box, setting)
            own = _on_page(border_area(box), inside.matrix)
            is_large = min(own.right - own.left, own.bottom - own.top) >= _LEAST_SIZE
            # A slice is a small part of its picture, and fills its card.
            is_in_sight = max(_share(own, setting.visible), _share(area, own.within(setting.visible))) > 0.5
            if is_large and inside.opacity >= _LEAST_OPACITY and is_in_sight:
                shown.add(box.element)
    given = (each for each in root.iter() if each.tag == "img" or _GIVEN_A_PICTURE.search(each.get("style", "")))
    return [each.get("class", "") for each in given if each not in shown]


def _share(part: Area, whole: Area) -> float:
    """How much of one area lies in another."""
    inside, own = (
        max(0, each.right - each.left) * max(0, each.bottom - each.top) for each in (part.within(whole), part)
    )
    return inside / own if own else 0


def _laid_out(page: Any, area: Area | None) -> Iterator[tuple[Any, _Setting]]:
    """Each box but those that a style sheet makes up."""
    pending = [(page._page_box, _Setting(area or Area(0, 0, page.width, page.height)))]
    while pending:
        box, setting = pending.pop()
        box = getattr(box, "_box", box)  # A positioned box hides behind a placeholder.
        if (box.element_tag or "").endswith(("::before", "::after", "::marker")):
            continue
        yield box, setting
        if children := getattr(box, "children", ()):
            inside = _inside(box, setting)
            pending += [(child, inside) for child in children]


def _inside(box: Any, setting: _Setting) -> _Setting:
    visible, matrix, opacity = setting
    own = border_area(box)
    if box.is_absolutely_positioned() and box.style["clip"]:
        # As WeasyPrint draws it, which is not quite as CSS defines it.
        defaults = (0, 0, box.border_height(), box.border_width())
        top, right, bottom, left = (
            default if edge == "auto" else edge for edge, default in zip(box.style["clip"], defaults, strict=True)
        )
        clip = Area(own.left + min(left, right), own.top + top, own.left + max(left, right), own.top + bottom)
        visible = visible.within(_on_page(clip, matrix))
    if box.transformation_matrix:
        matrix = box.transformation_matrix @ matrix if matrix else box.transformation_matrix
    if box.style["overflow"] != "visible" and box.element_tag not in (None, "html", "body"):
        visible = visible.within(_on_page(own, matrix))
    return _Setting(visible, matrix, opacity * box.style["opacity"])


def _why_unseen(box: Any, setting: _Setting) -> Reason | None:
    size, matrix = box.style["font_size"], setting.matrix
    if box.style["visibility"] != "visible":
        return Reason("visibility")
    if setting.opacity < _LEAST_OPACITY:
        return Reason("opacity")
    if setting.opacity * box.style["color"].alpha < _LEAST_OPACITY:
        return Reason("a transparent color")
    if size < _LEAST_SIZE:
        return Reason("a tiny font-size")
    if matrix and size * abs(matrix.determinant) ** 0.5 < _LEAST_SIZE:
        return Reason("a transform that shrinks it")
    # The body of the small letters: the box itself is often taller than its line.
    baseline = box.position_y + box.baseline
    ink = _on_page(border_area(box)._replace(top=baseline - size / 2, bottom=baseline), matrix)
    if max(abs(edge - kept) for edge, kept in zip(ink, ink.within(setting.visible), strict=True)) > SLACK:
        return Reason("transform" if matrix else "position, clip or overflow", is_cut=True)
    return None


def _on_page(area: Area, matrix: Any) -> Area:
    if not matrix:
        return area
    corners = [matrix.transform_point(x, y) for x in (area.left, area.right) for y in (area.top, area.bottom)]
    xs, ys = zip(*corners, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def _letters(text: str) -> int:
    """Spaces and hyphens come and go as lines are broken, so they are not counted."""
    return sum(character.isalnum() for character in text)
