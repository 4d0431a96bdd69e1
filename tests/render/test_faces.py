import re

import pytest
from PIL import ImageChops

from tests.conftest import DATA, line_of
from tests.render.printed import KINDS, RED, THEMES, case, faces, letters, pages, picture, prose, refusal

BLOCKS = (DATA / "example" / "fonts" / "plain.ttf").read_bytes()


@pytest.mark.parametrize("theme", THEMES)
def test_a_card_holds_80_words_or_45_with_a_picture(tmp_path, theme):
    cards = [{"kind": kind, "title": "The study window", "text": prose(80)} for kind in KINDS]
    cards += [card | {"text": prose(45), "image": "red.svg"} for card in cards]
    content = faces(case(tmp_path, *cards, files={"red.svg": RED}, look={"theme": theme}))
    for position, card in enumerate(cards):
        assert card["text"] in pages(content)[2 * position]
        assert min(letter.points for letter in letters(content, 2 * position)) >= 7.99


def test_long_text_shrinks_and_short_text_grows(tmp_path):
    content = faces(case(tmp_path, prose(20), prose(110)))
    short, long = (letters(content, page)[0].points for page in (0, 2))
    assert 11 < short <= 16
    assert 7.99 < long < 9.6


@pytest.mark.parametrize(("words", "more"), [(170, {}), (120, {"image": "red.svg"}), (30_000, {"kind": "note"})])
def test_overflow_names_the_card_and_how_many_words_to_cut(tmp_path, words, more):
    [found] = refusal(case(tmp_path, "One", {"text": prose(words), **more}, files={"red.svg": RED}))
    assert (found.rule, found.place.line) == ("text-overflow", line_of(tmp_path / "case.yaml", "text: When"))
    assert "card 2" in found.message
    cut = int(re.search(r"about ([\d,]+) words", found.message)[1].replace(",", ""))
    assert pages(faces(case(tmp_path, "One", {"text": prose(words - cut - 3), **more})))
    assert refusal(case(tmp_path, "One", {"text": prose(words - cut + 15), **more}))


@pytest.mark.parametrize("theme", THEMES)
def test_every_part_is_measured_in_both_directions(tmp_path, theme):
    wide, pictured = "W" * 40, {"image": "red.svg"}
    cards = [
        ({"title": wide, "text": "Short"}, "title"),
        ({"title": prose(150), **pictured}, "text"),
        ({"text": wide}, "text"),
        ({"text": "| " + "column | " * 9}, "table"),
        ({"text": "| a | b |\n" * 40}, "text"),
        ({"text": "a\n" * 500}, "text"),
        ({"framed": wide, **pictured}, "framed text"),
        ({"framed": prose(150), **pictured}, "framed text"),
        ({"text": prose(120), "fill": True, "landscape": True, **pictured}, "text"),
    ]
    folder = case(tmp_path, *(card for card, _ in cards), files={"red.svg": RED}, look={"theme": theme})
    found = refusal(folder)
    assert [int(re.search(r"card (\d+)", each.message)[1]) for each in found] == list(range(1, len(cards) + 1))
    for position in (0, 2, 3, 6, 7):
        assert cards[position][1] in found[position].message


def test_a_title_too_long_for_the_back_is_told_once(tmp_path):
    [found] = refusal(case(tmp_path, "One", "Two", title=prose(100)))
    assert (found.rule, found.place.key) == ("text-overflow", ("title",))


def test_text_stays_text(tmp_path):
    typed = "<b>x</b> &amp; {{ 7*7 }} _a_ # 1. </div><style>"
    card = {"title": "<i>{{ 1 }}", "text": f"{typed}\nSee [[key]].", "id": "key"}
    [front, back] = pages(faces(case(tmp_path, card, title="<u>{% if %}")))
    assert front.replace(" ", "").count(f"{typed} See 1.".replace(" ", "")) == 1
    assert "<i>{{ 1 }}" in front
    assert "<u>{% if %}" in back


def test_a_line_does_not_break_early_before_a_shareable_word(tmp_path):
    # These 25 letters fill a line exactly, and the space after them does not fit.
    card = {"kind": "document", "text": "2. No torches. Leave your **phone** in the basket."}
    found = letters(faces(case(tmp_path, card)))
    dot, after = next((found[at], found[at + 1]) for at in range(len(found)) if found[at].text == ".")
    assert after.x > dot.x


@pytest.mark.parametrize("theme", THEMES)
def test_only_shareable_words_are_bold(tmp_path, theme):
    cards = [{"kind": kind, "title": "A **Q**", "text": "| a | b |\n|--|--|\n| c | **Z** |"} for kind in KINDS]
    content = faces(case(tmp_path, *cards, look={"theme": theme}))
    for page in range(0, 10, 2):
        assert sorted(letter.text for letter in letters(content, page) if "Bold" in letter.font) == ["Q", "Z"]


def test_underlined_words_are_not_bold(tmp_path):
    rules = {"shareable_style": "underline"}
    plain, marked = (faces(case(tmp_path, text, rules=rules)) for text in ("A key", "A **key**"))
    assert not any("Bold" in letter.font for letter in letters(marked))
    left, top, right, bottom = ImageChops.difference(picture(plain), picture(marked)).point(lambda v: v > 90).getbbox()
    assert right - left > 4 * (bottom - top)


def test_kinds_differ_in_front_and_backs_only_by_number(tmp_path):
    fronts, backs = set(), set()
    for kind in KINDS:
        content = faces(case(tmp_path, {"kind": kind, "text": "Same", "landscape": kind == "photo"}))
        fronts.add(picture(content, 0).tobytes())
        backs.add(picture(content, 1).tobytes())
    assert (len(fronts), len(backs)) == (len(KINDS), 1)


@pytest.mark.parametrize("theme", THEMES)
def test_latin_cyrillic_and_greek_print_in_every_kind(tmp_path, theme):
    words = "Żółć ğı șț ƒǅ Việt Щука ґї Ψυχή ᾧ"
    cards = [{"kind": kind, "title": words, "text": f"{words} **{words}** *{words}*"} for kind in KINDS]
    for page in pages(faces(case(tmp_path, *cards, look={"theme": theme})))[::2]:
        assert page.count("Щука") == page.count("Ψυχή") == page.count("Żółć") == 4


def test_a_character_in_no_font_is_named_though_the_computer_may_have_it(tmp_path):
    found = refusal(case(tmp_path, "Fine", "The mark 猫", {"title": "שלום", "text": "Fine"}))
    assert [(each.rule, each.place.key) for each in found] == [
        ("missing-glyph", ("cards", 1, "text")),
        ("missing-glyph", ("cards", 2, "title")),
    ]
    assert '"猫" (U+732B' in found[0].message


def test_a_case_brings_its_own_script_and_it_runs_right_to_left(tmp_path):
    keys = {"language": "he", "look": {"fonts": {"text": "my font.ttf"}}, "rules": {"shareable_style": "underline"}}
    folder = case(tmp_path, {"kind": "note", "text": "אא **בב** גג"}, files={"my font.ttf": BLOCKS}, **keys)
    where = {letter.text: letter.x for letter in letters(faces(folder))}
    assert where["א"] > where["ב"] > where["ג"] > 63 / 2
    assert where["1"] > 63 / 2


@pytest.mark.parametrize(
    ("language", "typed", "from_the_left"),
    [
        ("he", "Rex **bit** Tom", "RexbitTom"),
        ("he", "אא Rex **bit** Tom גג", "גגRexbitTomאא"),
        ("he", "אא 23:**45** גג", "גג23:45אא"),
        ("he", "Rex (a **dog**)", "Rex(adog)"),
        ("en", "So אא **בב** גג now", "Soגגבבאאnow"),
        ("en", "So אא 2**3** גג", "Soגג23אא"),
    ],
)
def test_styled_words_that_run_against_the_case_keep_their_order(tmp_path, language, typed, from_the_left):
    keys = {"language": language, "look": {"fonts": {"text": "a.ttf"}}, "rules": {"shareable_style": "underline"}}
    printed = letters(faces(case(tmp_path, typed, files={"a.ttf": BLOCKS}, **keys)))
    in_order = "".join(each.text for each in sorted(printed, key=lambda each: each.x))
    assert re.sub("[1\u200b]", "", in_order) == from_the_left


@pytest.mark.parametrize(("language", "words"), [("en", "אאא **בב** גג *אב* "), ("he", "Rex **bit** the *cat* ")])
def test_a_long_stretch_against_the_case_stays_in_its_lines(tmp_path, language, words):
    keys = {"language": language, "look": {"fonts": {"text": "a.ttf"}}, "rules": {"shareable_style": "underline"}}
    assert faces(
        case(tmp_path, *("x" * shift + " " + words * 9 for shift in range(6)), files={"a.ttf": BLOCKS}, **keys)
    )


def test_text_without_spaces_is_counted_in_characters(tmp_path):
    def too_much(characters):
        found = refusal(case(tmp_path, "猫" * characters))
        return int(re.search(r"Cut about ([\d,]+) characters", str([each.cure for each in found]))[1].replace(",", ""))

    assert 50 <= too_much(1570) - too_much(1500) <= 90
