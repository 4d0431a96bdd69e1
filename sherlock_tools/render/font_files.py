"""The font files of a case: whether they can print, and what they are called."""

from pathlib import Path

from fontTools.ttLib import TTFont

from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.phrases import quoted
from sherlock_tools.core.print_rules import BROKEN_FONT
from sherlock_tools.files.assets import Assets
from sherlock_tools.render.images.svg import cascade, source, typefaces
from sherlock_tools.render.images.svg.typefaces import Typeface

_OUTLINES = ("glyf", "CFF ", "CFF2")
_ONE_COLOUR = "Use a font of one colour, such as Noto Emoji, or put the sign on the card as a picture."
_USUAL = "Use a TrueType (.ttf) or OpenType (.otf) file."
_MOST_SHEETS = 50


def has_weights(path: Path, place: Place) -> bool:
    """Whether this is a variable font that can be bold. Refuses a file that is no font, or one that cannot print."""
    cause, cure = "is damaged, or is not a font", _USUAL
    try:
        with path.open("rb") as file:
            if file.read(14).startswith((b"%!PS-AdobeFont", b"%!FontType", b"\x80\x01")):
                cause = "is a PostScript Type 1 font, which cannot be printed"
            font = TTFont(file, fontNumber=0, lazy=True)
            has_outlines = any(len(font.getTableData(tag)) > 1 for tag in _OUTLINES if tag in font)
            if _prints_blank(font):
                cause, cure = "is a colour font, such as one for emoji, of a kind that cannot be printed", _ONE_COLOUR
            elif not has_outlines and ("EBDT" in font or "bdat" in font):
                cause = "is a font of pixels for screens, with no outlines to print"
            elif has_outlines and not font.getBestCmap():
                cause, cure = "is a symbol font that does not say which characters it has", "Use a Unicode font."
            elif has_outlines:
                return "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
    except Exception:  # A damaged font fails in every way there is.
        pass
    raise Refusal(BROKEN_FONT.at(place, f"{quoted(path.name)} {cause}.", cure))


def _prints_blank(font: TTFont) -> bool:
    """Of colour fonts, the renderer draws those made of SVG, and those of the first version of COLR."""
    if "CBDT" in font or "sbix" in font:
        return True
    if "SVG " in font or "COLR" not in font or font.getTableData("COLR").startswith(b"\0\0"):
        return False
    # Some also have plain outlines, which print in one colour.
    drawn = [glyph for code, glyph in font.getBestCmap().items() if code > 0x20][:200]
    return "glyf" not in font or sum(not font["glyf"][glyph].numberOfContours for glyph in drawn) > len(drawn) / 2


def family(face: Typeface) -> str:
    """The name that a font gives itself."""
    try:
        return str(face.file.tables["name"].getBestFamilyName() or "")
    except Exception:  # It prints without one.
        return ""


def in_sheet(sheet: Path, assets: Assets, place: Place) -> tuple[list[Typeface], list[Finding]]:
    """The fonts that a style sheet and its imports load, and findings on those that cannot print."""
    faces, findings, sheets = [], [], [sheet]
    for path in sheets:
        for rule in cascade.rules(path.read_bytes().decode(errors="replace"), set(), media="print"):
            kind = getattr(rule, "lower_at_keyword", "")
            if kind == "import" and len(sheets) < _MOST_SHEETS:
                sheets += _files(cascade.links(rule.prelude), path, assets, place)
            elif kind == "font-face":
                declared = {name: value for name, value, _ in cascade.declarations(rule.content, set())}
                usable, refused = [], []
                for file in _files(cascade.links(declared.get("src", "")), path, assets, place):
                    try:
                        has_weights(file, place)
                        usable.append(typefaces.declared(declared, file))
                    except Refusal as refusal:
                        refused += refusal.findings
                faces += usable[:1]
                findings += [] if usable else refused
    return faces, findings


def _files(links: list[str], holder: Path, assets: Assets, place: Place) -> list[Path]:
    files = []
    for link in links:
        try:
            files.append(source.find(link, holder, assets, place))
        except (Refusal, ValueError):
            continue  # The renderer's fetcher tells of it.
    return files
