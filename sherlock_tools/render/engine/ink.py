"""Finding the letters of a PDF that leave no mark: those in the colour of what lies under them, or under something."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sherlock_tools.render.engine.measure import Area

# Dots of the picture for each pixel of the layout. Fewer would blur the thin strokes of small type.
_SCALE = 2
_PX_PER_POINT = 96 / 72
# Of 255, between a letter and its ground: about that of #d7d7d7 on white.
_LEAST_DIFFERENCE = 40


class Letter(NamedTuple):
    text: str
    area: Area


def faint_letters(pdf: bytes, areas: list[Area]) -> list[list[Letter]]:
    """For each page, within its area. The page is drawn with its text and without, and the two are compared."""
    import pypdfium2  # Slow to load, and only a case with a look of its own needs it.

    with pypdfium2.PdfDocument(pdf) as document:
        return [list(_faint(page, area)) for page, area in zip(document, areas, strict=True)]


def _faint(page: Any, area: Area) -> Iterator[Letter]:
    from PIL import ImageChops
    from pypdfium2 import raw

    left, bottom, right, top = page.get_mediabox()
    spare = (max(0, right - area.right / _PX_PER_POINT), max(0, top - area.bottom / _PX_PER_POINT - bottom))
    view = {"scale": _SCALE * _PX_PER_POINT, "crop": (0, spare[1], spare[0], 0)}
    text, written = page.get_textpage(), page.render(**view).to_pil()
    for each in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], max_depth=30):
        raw.FPDFTextObj_SetTextRenderMode(each, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    marks = ImageChops.difference(written, page.render(**view).to_pil()).convert("L")
    for index in range(text.count_chars()):
        if not (character := chr(raw.FPDFText_GetUnicode(text, index))).isalnum():
            continue
        x0, y0, x1, y1 = text.get_charbox(index)
        own = Area(*(edge * _PX_PER_POINT for edge in (x0, top - y1, x1, top - y0)))
        x0, y0, x1, y1 = (round(edge * _PX_PER_POINT * _SCALE) for edge in (x0 - left, top - y1, x1 - left, top - y0))
        if x0 < x1 and y0 < y1 and not any(marks.crop((x0, y0, x1, y1)).histogram()[_LEAST_DIFFERENCE:]):
            yield Letter(character, own)
