"""Writes the people's handwritings, the second typewriter and the poster font. Needs `pip install skia-pathops`.

Each hand is scaled to take about as much room as the others, and gets a bold, since bold words are a rule of the game.
"""

import io
import json
import unicodedata
from typing import Any

import pathops
from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from sherlock_tools.files.handwriting import FONTS, LETTERS, PENS, QUILLS
from vendoring.packages import from_npm

# With the weight that the regular gains, in shares of its size.
_PENS = (
    ("marck-script@0.4.1", 0),
    ("patrick-hand-sc@0.2.3", 0),
    ("mynerve@0.2.3", 0.004),
    ("bad-script@0.4.1", 0.014),
    ("courgette@0.4.1", -0.012),
    ("neucha@0.4.1", 0),
    ("mansalva@0.2.2", -0.008),
    ("playpen-sans@0.4.1", 0),
)
_QUILLS = (
    ("jim-nightshade@0.4.1", 0.006),
    ("uncial-antiqua@0.4.1", -0.006),
    ("eagle-lake@0.4.0", 0),
    ("pirata-one@0.4.1", -0.022),
    ("macondo@0.4.1", 0),
    ("medievalsharp@0.4.1", 0),
)
_STYLES = {"Regular": "400Regular", "Bold": "700Bold", "Italic": "400Regular_Italic", "BoldItalic": "700Bold_Italic"}
_KEPT = [*range(0x20, 0x250), *range(0x300, 0x530), *range(0x1E00, 0x1F00), *range(0x2010, 0x2130), 0x2212]
_SAMPLE = "Meet me at the old mill when the church clock strikes nine"
# In shares of the type size: the mean width of a letter, and what a bold adds to each stroke.
_WIDTH, _BOLD = 0.435, 0.036
# From the top of an h to the foot of a g. In a taller hand, the lines would touch.
_TALLEST = 1.16
_ASCENT, _DESCENT = 0.96, 0.3


def _font(files: dict[str, bytes], style: str) -> Any:
    content = next(content for path, content in files.items() if path.endswith(f"_{style}.ttf"))
    font = TTFont(io.BytesIO(content), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "mark"], hinting=False, name_IDs=[0]))
    subsetter.populate(unicodes=_KEPT)
    subsetter.subset(font)
    return font


def _as_a_hand(font: Any, weight: float) -> Any:
    widths = [font["hmtx"][font.getBestCmap()[ord(letter)]][0] for letter in _SAMPLE]
    drawn = [font["glyf"][font.getBestCmap()[ord(letter)]] for letter in "bdhklgpy"]
    height = max(each.yMax for each in drawn) - min(each.yMin for each in drawn)
    size = font["head"].unitsPerEm = round(max(sum(widths) / len(widths) / _WIDTH, height / _TALLEST))
    glyphs, redrawn = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        recording, outline, pen = DecomposingRecordingPen(glyphs), pathops.Path(), TTGlyphPen(None)
        glyphs[name].draw(recording)
        recording.replay(outline.getPen())
        _thickened(outline, weight * size).draw(pen)
        redrawn[name] = pen.glyph()
    for name, glyph in redrawn.items():
        font["glyf"][name] = glyph
        glyph.recalcBounds(font["glyf"])
        advance = font["hmtx"][name][0]
        font["hmtx"][name] = advance and advance + round(max(0, weight) * size * 0.8), getattr(glyph, "xMin", 0)
    font["hhea"].ascent = font["OS/2"].sTypoAscender = font["OS/2"].usWinAscent = round(_ASCENT * size)
    font["hhea"].descent = font["OS/2"].sTypoDescender = -round(_DESCENT * size)
    font["OS/2"].usWinDescent, font["hhea"].lineGap, font["OS/2"].sTypoLineGap = round(_DESCENT * size), 0, 0
    return font


def _thickened(outline: Any, by: float) -> Any:
    if not by:
        return outline
    edge = pathops.Path(outline)
    edge.stroke(abs(by), pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
    edge.convertConicsToQuads()
    try:
        return pathops.op(outline, edge, pathops.PathOp.UNION if by > 0 else pathops.PathOp.DIFFERENCE, clockwise=True)
    except pathops.PathOpsError:
        print("A letter keeps its weight.")
        return outline


def _save(font: Any, family: str, style: str) -> None:
    notice, stem = " ".join(font["name"].getDebugName(0).split()), f"{family.replace(' ', '')}-{style}"
    font["OS/2"].usWeightClass = 700 if "Bold" in style else 400
    font["head"].created = font["head"].modified = 3_800_000_000
    names = {"familyName": family, "styleName": style, "psName": stem, "copyright": notice}
    FontBuilder(font=font).setupNameTable(names | {"licenseDescription": "SIL Open Font License 1.1"}, mac=False)
    font.save(FONTS / f"{stem}.ttf")
    if style == "Regular":
        print(f"{family}: {notice}")


def main() -> None:
    """It prints the notices for OFL.txt."""
    for family, (package, weight) in zip((*PENS, *QUILLS), (*_PENS, *_QUILLS), strict=True):
        files = from_npm(f"@expo-google-fonts/{package}")
        for style, more in (("Regular", 0), ("Bold", _BOLD)):
            _save(_as_a_hand(_font(files, "400Regular"), weight + more), family, style)
    files = from_npm("@expo-google-fonts/cousine@0.4.3")
    for style, source in _STYLES.items():
        _save(_font(files, source), "Case Teletype", style)
    files = from_npm("@expo-google-fonts/oswald@0.4.2")
    for style in ("Regular", "Bold"):
        _save(_font(files, _STYLES[style]), "Case Poster", style)
    letters = {}
    for family in (*PENS, *QUILLS, "Caveat", "Case Quill", "Case Typewriter"):
        codes = TTFont(next(FONTS.glob(f"{family.replace(' ', '')}-Regular.*"))).getBestCmap()
        letters[family] = "".join(chr(code) for code in sorted(codes) if unicodedata.category(chr(code))[0] == "L")
    LETTERS.write_text(json.dumps(letters, ensure_ascii=False, indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    main()
