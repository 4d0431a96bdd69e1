"""Spreadsheets for tests."""

import io
import zipfile
from pathlib import Path

from openpyxl import Workbook
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as Pasted
from openpyxl.styles import Font
from PIL import Image

from sherlock_tools.files.sheets.cards import read_cards

EXAMPLE = [
    ["id", "title", "text", "relevant"],
    ["start", "The tin", "The tin was full at noon.", ""],
    ["crumbs", "The floor", "**Crumbs** lead to the café.", "yes"],
    ["basket", "The basket", "The **basket** belongs to Rex.", "yes"],
]


def write_xlsx(path, rows, change=lambda sheet: None):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(path)


def write_ods(path, rows_xml, styles_xml=""):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style", "fo"))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:automatic-styles>{styles_xml}</office:automatic-styles>"
            f"<office:body><office:spreadsheet><table:table>{rows_xml}</table:table></office:spreadsheet></office:body>"
            "</office:document-content>",
        )


def write_example_sheets(folder):
    """The files that the examples of the lint rules name."""
    text = "\n".join(",".join(row) for row in EXAMPLE)
    (folder / "saved-as-utf-8.csv").write_text(text, encoding="utf-8")
    (folder / "saved-as-ansi.csv").write_text(text, encoding="cp1252")
    (folder / "with-a-bell.csv").write_text(text.replace("noon", "\anoon"), encoding="utf-8")
    write_xlsx(folder / "cards.xlsx", EXAMPLE)
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "PNG")
    write_xlsx(folder / "with-a-picture.xlsx", EXAMPLE, lambda sheet: sheet.add_image(Pasted(picture), "E2"))
    write_xlsx(folder / "bold-titles.xlsx", EXAMPLE, lambda sheet: setattr(sheet["B2"], "font", Font(bold=True)))
    write_xlsx(folder / "underlined.xlsx", EXAMPLE, lambda sheet: setattr(sheet["C2"], "font", Font(u="single")))
    write_xlsx(
        folder / "with-a-comment.xlsx", EXAMPLE, lambda sheet: setattr(sheet["C4"], "comment", Comment("Why?", "Ann"))
    )


def parts(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def xlsx_bytes(rows, change=lambda sheet: None):
    file = io.BytesIO()
    write_xlsx(file, rows, change)
    return file.getvalue()


def ods_bytes(rows, styles_xml=""):
    """A cell is a text, or its XML."""

    def cell(text):
        return text if text.startswith("<") else f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"

    file = io.BytesIO()
    write_ods(
        file, "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows), styles_xml
    )
    return file.getvalue()


def read(content, suffix):
    """Each card's filled cells, and the rules of the findings."""

    def plain(node):
        if node.pairs is not None:
            return {key.text: plain(value) for key, value in node.pairs if plain(value)}
        return node.text if node.items is None else [plain(item) for item in node.items]

    findings = []
    cards = read_cards(content, Path(f"cards{suffix}"), suffix, findings)
    return [plain(card) for card in cards], [found.rule for found in findings]
