"""The kinds that are drawn as things, portraits, several pictures, and pictures that run across cards."""

import io
import re
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from sherlock_tools.case.kinds import CONVERSATIONS, KINDS, OBJECT_KINDS
from sherlock_tools.render.build import build
from sherlock_tools.render.options import Options
from tests.conftest import open_case, sherlock
from tests.render.printed import RED, SVG, THEMES, case, faces, letters, pages, picture, prose, refusal

FIELDS = {"From": "Ada Finch", "To": "Tom Reed", "Date": "9 March 1928"}
COLORS = {"red": (255, 0, 0), "lime": (0, 255, 0), "blue": (0, 0, 255), "fuchsia": (255, 0, 255)}
PICTURES = {f"{name}.svg": SVG % f'<rect width="55" height="34" fill="{name}"/>' for name in COLORS}
CAST = {"ada": {"name": "Ada Finch", "portrait": "lime.svg"}}
PAGE = (
    (Path(__file__).parents[2] / "docs" / "looks.md")
    .read_text("utf-8")
    .partition("## Evidence")[2]
    .partition("## Making")[0]
)


def words_for(kind, words):
    if kind not in CONVERSATIONS:
        return prose(words)
    return "\n".join(f"{('Ada', 'Tom')[turn % 2]}: {prose(7)}" for turn in range(words))


def share(image, color):
    return dict(map(reversed, image.getcolors(10**6))).get(color, 0) / image.width / image.height


def bounds(image, color):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, color)).convert("L")
    return distance.point(lambda v: v == 0).getbbox()


def squeezed(text):
    return re.sub(r"\W", "", text)


@pytest.mark.parametrize("theme", THEMES)
def test_each_kind_has_the_room_that_the_manual_states(tmp_path, theme):
    rows = re.findall(r"(?m)^\| `([\w-]+)` \|.*\| (\d+)\D*\| (\d+)\D*\| (\d+)\D*\|$", PAGE)
    assert tuple(row[0] for row in rows) == OBJECT_KINDS
    cards = [
        {"kind": kind, "title": "The study window", "text": words_for(kind, int(words)), **more}
        for kind, *room in rows
        for words, more in zip(room, ({}, {"fields": FIELDS}, {"image": "red.svg"}), strict=True)
    ]
    content = faces(case(tmp_path, *cards, files=PICTURES, look={"theme": theme}))
    for position, (card, page) in enumerate(zip(cards, pages(content)[::2], strict=True)):
        assert squeezed(card["text"]) in squeezed(page)
        assert min(letter.points for letter in letters(content, 2 * position)) >= 7.99


@pytest.mark.parametrize("theme", THEMES)
def test_only_starred_words_are_bold_and_no_two_kinds_look_alike(tmp_path, theme):
    card = {"title": "A **Q**", "fields": {"To": "b **X**"}, "text": "# Big **Y**\nAda: c ***Z***"}
    content = faces(case(tmp_path, *({"kind": kind, **card} for kind in OBJECT_KINDS), look={"theme": theme}))
    for page in range(0, 2 * len(OBJECT_KINDS), 2):
        assert sorted(letter.text for letter in letters(content, page) if "Bold" in letter.font) == list("QXYZ")
    assert "#" not in "".join(pages(content))
    feet = {picture(content, page, 20).crop((0, 55, 49, 69)).tobytes() for page in range(0, 2 * len(OBJECT_KINDS), 2)}
    assert len(feet) == len(OBJECT_KINDS)


@pytest.mark.parametrize(("part", "value"), [("text", prose(200)), ("fields", dict.fromkeys(map(str, range(40)), "a"))])
def test_too_much_is_refused_in_every_kind(tmp_path, part, value):
    found = refusal(case(tmp_path, *({"kind": kind, part: value} for kind in KINDS)))
    assert sorted((each.rule, each.place.key) for each in found) == [
        ("text-overflow", ("cards", position, part)) for position in range(len(KINDS))
    ]


def test_the_two_sides_of_a_chat(tmp_path):
    card = {"kind": "chat", "title": "Bo", "text": "Al: Q\nBo: X\nCy: Y\nAl: Z"}
    where = {letter.text: letter.x for letter in letters(faces(case(tmp_path, card)))}
    assert max(where["X"], where["Y"]) < 63 / 2 < min(where["Q"], where["Z"])


def test_larger_type_does_not_break_a_verse(tmp_path):
    found = letters(faces(case(tmp_path, "Under the abbey and under it,\nQuietly\nX")))
    left = min(letter.x for letter in found if letter.text == "U")
    assert [letter.text for letter in found if abs(letter.x - left) < 0.6] == ["U", "Q", "X"]


@pytest.mark.parametrize("theme", ["modern", "medieval", "period"])
def test_an_ornament_stands_clear_of_the_words(tmp_path, theme):
    cards = [prose(words) for words in (5, 20, 50, 70, 100)]
    plain, marked = (
        faces(case(tmp_path, *cards, look={"theme": theme, "colors": {"ink": ink}})) for ink in ("#000", "#00c")
    )
    for page in range(0, 10, 2):
        image = picture(plain, page)
        left, top, right, bottom = ImageChops.difference(image, picture(marked, page)).getbbox()
        # All that the ink's colour does not change, among the words, is bare paper.
        is_same = ImageChops.difference(image, picture(marked, page)).getchannel("B").point(lambda v: 255 * (v == 0))
        paper = Image.new("RGB", image.size, image.getpixel((3, 250)))
        rest = ImageChops.difference(Image.composite(image, paper, is_same), paper).crop((left, top, right, bottom))
        assert rest.convert("L").getextrema()[1] < 6


@pytest.mark.parametrize("theme", THEMES)
def test_a_deck_has_few_sizes_of_type(tmp_path, theme):
    content = faces(case(tmp_path, *map(prose, range(3, 76, 9)), look={"theme": theme}))
    assert len({letters(content, page)[0].points for page in range(0, 18, 2)}) == 2


@pytest.mark.parametrize("theme", ["modern", "period", "medieval"])
def test_shareable_words_have_their_tint_in_every_kind(tmp_path, theme):
    cards = [{"kind": kind, "text": text} for kind in KINDS for text in ("A **word**", "A word")]
    css = ":root { --marker: #0f0 }"
    content = faces(case(tmp_path, *cards, files={"my.css": css}, look={"theme": theme, "css": "my.css"}))
    tinted = [share(picture(content, 2 * page, 50), COLORS["lime"]) > 0 for page in range(len(cards))]
    assert tinted == [True, False] * len(KINDS)


def test_only_a_shareable_frame_has_a_wax_seal(tmp_path):
    cards = [{"kind": kind, "text": "A word"} for kind in KINDS] + [{"image": "blue.svg", "framed": "At dawn"}]
    content = faces(case(tmp_path, *cards, files=PICTURES, look={"theme": "medieval"}))
    sealed = [share(picture(content, 2 * page), (0x9C, 0x24, 0x20)) > 0 for page in range(len(cards))]
    assert sealed == [False] * len(KINDS) + [True]


def test_a_list_hangs_and_keeps_its_words(tmp_path):
    text = f"1. {prose(14)}\n2. {prose(14)}"
    content = faces(case(tmp_path, {"title": "Rules", "text": text}))
    found = letters(content)
    left = min(letter.x for letter in found)
    assert [letter.text for letter in found if letter.x < left + 1] == ["1", "2"]
    assert " ".join(text.split()) in pages(content)[0]


def test_a_time_is_never_broken(tmp_path):
    content = faces(case(tmp_path, *(f"{'i' * length} rain at 2.30 Qm or 2.30 am" for length in range(1, 30, 2))))
    broken = {"Q": 0, "a": 0}
    for page in range(0, 30, 2):
        found = letters(content, page)
        for before, after in pairwise(found):
            if before.text == "0" and after.text in broken:
                broken[after.text] += after.x < before.x
    # What is no time does break at these lengths.
    assert broken["a"] == 0 < broken["Q"]


def test_a_total_is_ruled_off_whether_or_not_it_adds_up(tmp_path):
    cards = [
        {"kind": "receipt", "text": f"| Tea | 1 |\n| {last} |"} for last in ("Total | 1", "Total | 7", "Toast | 1")
    ]
    css = ".receipt.object .totalled tr:last-child td { border-top: 1mm solid #0f0 }"
    content = faces(case(tmp_path, *cards, files={"my.css": css}, look={"css": "my.css"}))
    assert [share(picture(content, page), COLORS["lime"]) > 0 for page in (0, 2, 4)] == [True, True, False]


def test_a_speaker_shows_in_every_kind_and_is_named_without_a_title(tmp_path):
    cards = [{"kind": kind, "speaker": "ada", "text": prose(12)} for kind in KINDS]
    cards += [{"speaker": "ada", "title": "At noon", "text": prose(80)}, {"speaker": "ADA", "image": "red.svg"}]
    content = faces(case(tmp_path, *cards, files=PICTURES, cast=CAST))
    for position, card in enumerate(cards):
        assert ("Ada Finch" in pages(content)[2 * position]) == ("title" not in card)
        assert share(picture(content, 2 * position, 50), COLORS["lime"]) > 0.003


@pytest.mark.parametrize("language", ["en", "he"])
def test_a_large_portrait_is_in_the_middle(tmp_path, language):
    card = {"kind": "id-card", "speaker": "ada", "fields": FIELDS}
    image = picture(faces(case(tmp_path, card, files=PICTURES, cast=CAST, language=language)))
    left, _, right, _ = bounds(image, COLORS["lime"])
    assert left == pytest.approx(image.width - right, abs=2)


@pytest.mark.parametrize("number", [2, 3, 4])
def test_several_pictures_are_all_shown_whole(tmp_path, number):
    image = picture(faces(case(tmp_path, {"image": list(PICTURES)[:number], "text": prose(30)}, files=PICTURES)))
    for color in list(COLORS.values())[:number]:
        left, top, right, bottom = bounds(image, color)
        assert (right - left) / (bottom - top) == pytest.approx(55 / 34, rel=0.08)
        assert right - left > 70


def ruler(width, height):
    """Its red tells how far from the left a point is."""
    image, file = Image.new("RGB", (256, 1)), io.BytesIO()
    image.putdata([(value, 0, 0) for value in range(256)])
    image.resize((width * 8, height * 8), Image.Resampling.BILINEAR).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(("bleed", "landscape"), [(0, False), (3, False), (10, True)])
def test_slices_are_equal_parts_after_cutting(tmp_path, bleed, landscape):
    width, height = (88, 63) if landscape else (63, 88)
    cards = [{"image": "r.png", "fill": True, "landscape": landscape, "slice": f"{part} of 3"} for part in (1, 2, 3)]
    content = faces(case(tmp_path, *cards, files={"r.png": ruler(3 * width, height)}), bleed=bleed)
    for part in range(3):
        image = picture(content, 2 * part, 254).rotate(-90 * landscape, expand=True)
        for across in (0.3, width / 2, width - 0.3):
            red = image.getpixel((round(10 * (bleed + across)), image.height // 2))[0]
            assert red == pytest.approx(255 * (part * width + across) / (3 * width), abs=1.6)
        corners = [image.getpixel((x, y)) for x in (2, image.width - 3) for y in (2, image.height - 3)]
        assert [green for _, green, _ in corners] == [0] * 4  # The bleed is covered too.


def test_slices_join_in_exported_pictures(tmp_path):
    cards = [{"image": "r.png", "fill": True, "slice": f"{part} of 2"} for part in (1, 2)]
    case(tmp_path, *cards, files={"r.png": ruler(126, 88)})
    assert sherlock("export", tmp_path, "--to", "png", "--bleed", 3, "--out", tmp_path / "out").status == 0
    left, right = (Image.open(path).convert("RGB") for path in sorted((tmp_path / "out").rglob("0*-front.png")))
    cut = round(3 / 69 * left.width)
    assert left.getpixel((left.width - cut, 500))[0] == pytest.approx(128, abs=1.5)
    assert right.getpixel((cut, 500))[0] == pytest.approx(128, abs=1.5)


@pytest.mark.parametrize(
    ("template", "omitted"),
    [
        (
            '{{ card.title }}<i data-picture="{{ card.picture }}"></i>{{ card.text }}',
            ["fields", "speaker", "image", "slice", "kind"],
        ),
        ('{% include "built-in/card.html" %}', []),
    ],
)
def test_an_own_template_that_leaves_out_a_part_is_told(tmp_path, template, omitted):
    cards = [
        {"fields": FIELDS},
        {"speaker": "ada", "text": "Hi"},
        {"image": ["red.svg", "blue.svg"]},
        {"image": "red.svg", "fill": True, "slice": "1 of 2"},
        {"kind": "chat", "text": "Ada: Hi", "title": "Noon"},
    ]
    case(tmp_path, *cards, files=PICTURES | {"mine/card.html": template}, cast=CAST, look={"templates": "mine"})
    _, found = build(open_case(tmp_path), Options(only=("cards",), layout="single"))
    assert [each.place.key[2] for each in found if each.rule == "template-omits-part"] == omitted


def test_own_css_styles_an_own_kind(tmp_path):
    cards = [{"kind": "telegram", "text": "# Stop\nCome"}, {"text": "No"}]
    files = {"my.css": ".telegram .text { background: #f00 }"}
    content = faces(case(tmp_path, *cards, files=files, look={"kinds": ["telegram"], "css": "my.css"}))
    assert share(picture(content), COLORS["red"]) > 0.05 > share(picture(content, 2), COLORS["red"])


def test_punctuation_is_typeset_only_where_the_case_asks(tmp_path):
    card = {"text": '"Nein -- **nie**"', "fields": {"An": '"Ada"'}, "image": "red.svg"}
    typed, typeset = (
        pages(faces(case(tmp_path, card, files={"red.svg": RED}, language="de", look=look)))[0]
        for look in ({}, {"punctuation": "typeset"})
    )
    assert '"Nein -- nie"' in typed
    assert ("„Nein – nie“" in typeset, "„Ada“" in typeset) == (True, True)
