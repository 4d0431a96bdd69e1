"""Credits, emoji and iPhone photos, in real PDFs."""

import io
import json
import sys
import zipfile

import pillow_heif
import pytest
from PIL import Image, ImageChops

from sherlock_tools.render import signs
from sherlock_tools.render.art import icons
from sherlock_tools.render.documents import booklets
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.options import PAPERS, Options
from tests.conftest import as_json, open_case, sherlock
from tests.render.printed import case, faces, letters, pdf, picture, refusal, text

pytestmark = pytest.mark.pdf

BY_LORC, BY_DELAPOUITE, BY_SKOLL = (icons.named(name).drawing().svg for name in ("skeleton-key", "revolver", "luger"))
ICONS = {"a.svg": BY_LORC, "b.svg": BY_DELAPOUITE, "c.svg": BY_SKOLL}
JOINED = ["👍🏽", "👨‍👩‍👧", "🕵️‍♀️", "🇬🇧", "1️⃣", "☎️"]


def drawing(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 40">{inside}</svg>'


@pytest.mark.parametrize("booklet", ["rulebook", "leaflet"])
def test_only_the_icons_that_print_are_credited_and_none_is_named(tmp_path, booklet):
    cast = {"ann": {"name": "Ann", "portrait": "c.svg"}}
    folder = case(tmp_path, {"image": "a.svg"}, files=ICONS, cast=cast, copyright="© Me")
    printed = text(pdf(folder, booklet))
    assert all(part in printed for part in ("© Me", "Icons made by Lorc", "game-icons.net", "3.0"))
    assert not any(part in printed for part in ("Delapouite", "Skoll", "skeleton"))


def test_an_icon_within_a_drawing_or_a_style_is_credited(tmp_path):
    files = ICONS | {"d.svg": drawing('<image href="b.svg" width="9" height="9"/>')}
    files["own.css"] = ".back { background-image: url(c.svg) }"
    folder = case(tmp_path, {"image": "d.svg"}, files=files, look={"css": "own.css"}, language="de")
    assert "Symbole von Delapouite, Skoll" in text(pdf(folder, "rulebook"))


def test_no_icon_no_credit(tmp_path):
    assert "game-icons" not in text(pdf(case(tmp_path, files=ICONS), "rulebook"))


@pytest.mark.parametrize("target", ["png", "tabletop-simulator"])
def test_exports_carry_the_credit(tmp_path, target):
    folder, out = case(tmp_path / "case", {"image": "a.svg"}, files=ICONS), tmp_path / "out"
    assert sherlock("export", folder, "--to", target, "--out", out).status == 0
    assert "Lorc" in (out / "credits.txt").read_text("utf-8")
    if target != "png":
        assert "Lorc" in json.loads((out / "deck.json").read_bytes())["ObjectStates"][0]["Description"]


@pytest.mark.parametrize("theme", ["modern", "medieval", "ink-saver", "period"])
def test_signs_print_on_cards_and_in_booklets(tmp_path, theme):
    words = "Paid ✓ ☎ ☐ ███ 🔑 ⇒"
    cards = [{"kind": kind, "title": words, "text": words} for kind in ("statement", "note", "receipt", "newspaper")]
    folder = case(tmp_path, *cards, intro=words, look={"theme": theme})
    assert text(faces(folder)).count("✓") == 8
    assert "☐" in text(pdf(folder, "rulebook"))


def test_a_joined_emoji_prints_as_one(tmp_path):
    def width(emoji):
        found = {each.text: each.x for each in letters(faces(case(tmp_path / emoji, f"Q{emoji}Z")))}
        return found["Z"] - found["Q"]

    one = width("🔑")
    assert [width(emoji) for emoji in JOINED] == pytest.approx([one] * len(JOINED), rel=0.15)


def test_a_joined_emoji_prints_as_one_among_the_words_of_a_drawing(tmp_path):
    def inked(emoji):
        files = {"d.svg": drawing(f'<text y="25" fill="#0f0">a {emoji} ✓</text>')}
        image = picture(faces(case(tmp_path / emoji, {"image": "d.svg"}, files=files)), dpi=200)
        red, green, _ = image.split()
        return ImageChops.subtract(green, red).point(lambda level: 255 * (level > 128)).getbbox()[2]

    assert [inked(emoji) for emoji in JOINED] == pytest.approx([inked("🔑")] * len(JOINED), rel=0.03)


def test_a_sign_that_only_a_style_writes_prints(tmp_path):
    files = {"own.css": '.text::before { content: "\\2713" }'}
    assert "✓" in text(faces(case(tmp_path, files=files, look={"css": "own.css"})))


def test_an_emoji_that_the_font_lacks_is_named(tmp_path):
    [found] = refusal(case(tmp_path, "Fine 🔑 but \U0001faff"))
    assert (found.rule, "U+1FAFF" in found.message) == ("missing-glyph", True)


def test_ordinary_cases_do_not_load_the_fonts_for_signs(tmp_path):
    run = PrintRun(open_case(case(tmp_path, intro="“€5” – № 3 → … it’s")), Options())
    assert not signs.may_be_in(booklets.rulebook(run, PAPERS["a4"]).html)


@pytest.fixture
def iphone_case(tmp_path):
    """Red on the left, as it lies in the file, and marked to be turned to the right."""
    photo, exif, content = Image.new("RGB", (900, 600), "blue"), Image.Exif(), io.BytesIO()
    photo.paste("red", (0, 0, 450, 600))
    exif[0x0112] = 6
    pillow_heif.from_bytes("RGB", photo.size, photo.tobytes()).save(content, exif=exif.tobytes())
    return case(tmp_path, {"image": "IMG_1.HEIC"}, files={"IMG_1.HEIC": content.getvalue()})


def test_an_iphone_photo_prints_upright(iphone_case):
    red, _, blue = picture(faces(iphone_case)).split()
    pairs = ((red, blue), (blue, red))
    reds, blues = (ImageChops.subtract(*pair).point(lambda level: 255 * (level > 230)).getbbox() for pair in pairs)
    assert reds[3] <= blues[1]


def test_without_the_extra_the_message_says_how_to_convert(iphone_case, monkeypatch):
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    [found] = refusal(iphone_case)
    assert all(part in found.message for part in ("HEIC", "Windows", "Mac", "iPhone", "pillow-heif"))


def test_an_own_rulebook_that_would_lose_the_credit_is_told(tmp_path):
    files = ICONS | {"own/rulebook.html": "<p>{{ title }}</p>"}
    folder = case(tmp_path / "case", {"image": "a.svg"}, files=files, look={"templates": "own"})
    assert "template-omits-part" in as_json("build", folder, "--only", "rulebook", "--out", tmp_path / "out").rules


def test_a_bundle_carries_the_credit(tmp_path):
    folder, out = case(tmp_path / "case", {"image": "a.svg"}, files=ICONS), tmp_path / "out"
    assert sherlock("export", folder, "--to", "bundle", "--out", out).status == 0
    with zipfile.ZipFile(next(out.iterdir())) as bundle:
        rulebooks = [bundle.read(name) for name in bundle.namelist() if "rulebook" in name.lower()]
    assert rulebooks
    assert all("Lorc" in text(each) for each in rulebooks)
