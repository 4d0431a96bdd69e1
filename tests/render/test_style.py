import io
import re

import pytest
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from sherlock_tools.render.build import build
from sherlock_tools.render.options import Options
from sherlock_tools.render.style import FONTS
from tests.conftest import open_case
from tests.render.printed import THEMES, case, faces, letters, picture, refusal, text

FILES = {f"{style}.otf": (FONTS / f"CaseTypewriter-{style}.otf").read_bytes() for style in ("Regular", "Bold")}


@pytest.mark.parametrize("theme", THEMES)
def test_colours_replace_the_themes(tmp_path, theme):
    look = {"theme": theme, "colors": {"paper": "#001122", "ink": "#fe0", "accent": "#00aa77"}}
    front = picture(faces(case(tmp_path, {"kind": "note", "title": "Title", "text": "Words"}, look=look)), dpi=300)
    assert {(0, 17, 34), (255, 238, 0), (0, 170, 119)} <= {colour for _, colour in front.getcolors(10**6)}


def test_the_ink_saver_saves_ink(tmp_path):
    content = faces(case(tmp_path, look={"theme": "ink-saver"}))
    for page in (0, 1):
        assert picture(content, page).convert("L").resize((1, 1)).getpixel((0, 0)) > 245


def test_own_fonts_go_by_position(tmp_path):
    content = faces(case(tmp_path, "a **b**", files=FILES, look={"fonts": {"text": list(FILES)}}))
    fonts = {letter.text: letter.font for letter in letters(content)}
    assert (fonts["a"], fonts["b"]) == ("own-text", "own-text-Bold")


def test_without_a_bold_font_shareable_words_are_underlined_and_the_rulebook_says_so(tmp_path):
    folder = case(tmp_path, "a **b**", files=FILES, look={"fonts": {"text": "Regular.otf"}})
    files, [warning] = build(open_case(folder), Options(only=("rulebook",)))
    assert warning.rule == "no-bold-font"
    assert "underlined words" in text(files["rulebook.pdf"])


def test_a_damaged_font_is_refused(tmp_path):
    [found] = refusal(case(tmp_path, files={"a.otf": FILES["Bold.otf"][:9000]}, look={"fonts": {"title": "a.otf"}}))
    assert (found.rule, found.place.key) == ("broken-font", ("look", "fonts", "title"))


@pytest.mark.parametrize("look", [{"fonts": {"text": "a.otf"}}, {"css": "my.css"}], ids=["role", "css"])
@pytest.mark.parametrize(
    ("table", "said"), [("CBDT", "colour"), ("sbix", "colour"), ("COLR", "colour"), ("EBDT", "pixels")]
)
def test_a_font_that_cannot_print_is_named_for_what_it_is(tmp_path, table, said, look):
    font, output = TTFont(io.BytesIO(FILES["Bold.otf"]), recalcBBoxes=False), io.BytesIO()
    font[table] = DefaultTable(table)
    font[table].data = b"\0\1" + bytes(32)
    del font["CFF "]
    font.save(output)
    files = {"a.otf": output.getvalue(), "my.css": "@font-face { font-family: E; src: url(a.otf) }"}
    found = refusal(case(tmp_path, files=files, look=look))[0]
    assert (found.rule, said in found.message, "a.otf" in found.message) == ("broken-font", True, True)


def test_no_shipped_font_bears_a_reserved_name():
    """All of them are modified."""
    fonts = [TTFont(path)["name"] for path in FONTS.glob("*.?tf")]
    notices = [(FONTS / "OFL.txt").read_text(), *(str(record) for font in fonts for record in font.names)]
    reserved = set(re.findall(r"with Reserved Font Names? [\"']?([\w ]+)", "\n".join(notices)))
    names = {str(record) for font in fonts for record in font.names if record.nameID in (1, 3, 4, 6, 16)}
    assert {"Courier Prime", "Marck Script"} < reserved
    assert [name for name in names for own in reserved for word in own.split()[:1] if word in name] == []


def test_own_css_comes_after_the_theme(tmp_path):
    files = {"style/my.css": '@import "more.css";', "style/more.css": ".head { background: #f00 }"}
    front = picture(faces(case(tmp_path, {"title": "A", "text": "One"}, files=files, look={"css": "style/my.css"})))
    assert front.getpixel((front.width - 5, 5)) == (255, 0, 0)
