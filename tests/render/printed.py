"""Making small cases, printing them, and reading the PDFs back."""

import io
import re
from typing import NamedTuple

import pikepdf
import pypdfium2
import pytest

from sherlock_tools.core.findings import Refusal
from sherlock_tools.render.build import build
from sherlock_tools.render.options import Options
from tests.conftest import open_case, write_case

MM = 72 / 25.4
KINDS = ("clue", "statement", "document", "note", "photo")
THEMES = ("modern", "period", "postwar", "medieval", "ink-saver")
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 55 34">%s</svg>'
RED = SVG % '<rect width="55" height="34" fill="#f00"/>'
_PROSE = """When the housekeeper came down at seven she found the study window open and the carpet soaked with rain,
although nothing seemed to be missing from the desk or from the little safe behind the portrait of her late master."""


def prose(words):
    return " ".join((_PROSE.split() * (words // 30 + 1))[:words])


def case(folder, *cards, files=None, **keys):
    """A case with these cards, each a text or a mapping, and these other files."""
    cards = [{"relevant": True, **({"text": card} if isinstance(card, str) else card)} for card in cards or ["One"]]
    data = {
        "format": 1,
        "title": "The Test",
        "intro": "It began at noon.",
        "cards": cards,
        "questions": [{"id": "who", "text": "Who did it?", "options": ["The cook", "The maid"]}],
        "solution": {"story": "The cook did it.", "answers": {"who": {"answer": "a"}}},
    }
    write_case(folder, data | keys)
    for name, content in (files or {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def pdfs(folder, assets=(), **options):
    """The files of a build that must not warn, except that a test's picture is not of the card's shape."""
    files, warnings = build(open_case(folder, assets), Options(**options))
    assert [found for found in warnings if found.rule != "picture-cropped"] == []
    return files


def pdf(folder, name, **options):
    return pdfs(folder, only=(name,), **options)[f"{name}.pdf"]


def faces(folder, **options):
    """A page for each front, with its back after it."""
    return pdf(folder, "cards", layout="single", **options)


def refusal(folder, only="cards", **options):
    with pytest.raises(Refusal) as refused:
        build(open_case(folder), Options(only=(only,), **options))
    return [found for found in refused.value.findings if found.severity == "error"]


def pages(content):
    """The text of each page, on one line."""
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(content)]


def text(content):
    return " ".join(pages(content))


def picture(content, page=0, dpi=100):
    return pypdfium2.PdfDocument(content)[page].render(dpi / 72).to_pil().convert("RGB")


def images(content):
    """Every embedded picture but the masks."""
    with pikepdf.open(io.BytesIO(content)) as document:
        streams = [each for each in document.objects if isinstance(each, pikepdf.Stream)]
        masks = {each.SMask.objgen for each in streams if "/SMask" in each}
        found = [each for each in streams if each.get("/Subtype") == "/Image" and each.objgen not in masks]
        return [(int(each.Width), int(each.Height), each.read_raw_bytes()) for each in found]


class Letter(NamedTuple):
    text: str
    x: float
    font: str
    points: float


def letters(content, page=0):
    sheet = pypdfium2.PdfDocument(content)[page].get_textpage()
    found = []
    for index in range(sheet.count_chars()):
        if (character := sheet.get_text_range(index, 1)).strip():
            owner = sheet.get_textobj(index)
            font = re.sub(r"^\w{6}\+", "", owner.get_font().get_base_name())
            # WeasyPrint sizes its type in CSS pixels.
            found.append(Letter(character, sheet.get_charbox(index)[0] / MM, font, owner.get_font_size() * 0.75))
    return found


class Placed(NamedTuple):
    """A face on a sheet, in millimetres from the bottom left. `up` is where its top points."""

    left: float
    bottom: float
    right: float
    top: float
    up: tuple[int, int]
    text: str


class Sheet(NamedTuple):
    width: float
    height: float
    faces: list[Placed]
    lines: list[tuple[float, float, float, float]]


def sheets(content):
    found = []
    with pikepdf.open(io.BytesIO(content)) as document:
        for page, drawn in zip(document.pages, pypdfium2.PdfDocument(content), strict=True):
            placed, lines, words = [], [], drawn.get_textpage()
            for operands, operator in pikepdf.parse_content_stream(page):
                if str(operator) == "cm":
                    matrix = pikepdf.Matrix(*map(float, operands))
                elif str(operator) == "Do":
                    box = matrix.transform(pikepdf.Rectangle(page.Resources.XObject[operands[0]].BBox))
                    edges = box.llx, box.lly, box.urx, box.ury
                    inside = " ".join(words.get_text_bounded(*edges).split())
                    placed.append(Placed(*(edge / MM for edge in edges), (round(matrix.c), round(matrix.d)), inside))
                elif str(operator) == "m":
                    start = [float(each) / MM for each in operands]
                elif str(operator) == "l":
                    lines.append((*start, *(float(each) / MM for each in operands)))
            found.append(Sheet(*(side / MM for side in drawn.get_size()), placed, lines))
    return found
