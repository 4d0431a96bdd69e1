"""Whatever lints clean is printed whole, or refused by name."""

import re
import unicodedata

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.plain_text import SOFT_BREAK
from sherlock_tools.render.build import build
from sherlock_tools.render.documents import prose
from sherlock_tools.render.options import Options
from tests.conftest import open_case
from tests.render.printed import KINDS, RED, THEMES, case, faces, letters, pages

PIECES = [*"*|~\\<>&\"'{}%#- \n\t\xa0\xad\u200b\u200d\u200f\u202e\u2028\u2029\u0301\ufe0fЩψ", "**", "\n\n", " | ", "  "]
texts = st.lists(st.sampled_from([*PIECES, "word ", "xyz", "[[1]]", "m" * 12]), min_size=1, max_size=40).map("".join)


def build_card(folder, title, text, framed, kind, theme, fill):
    card = {"title": title, "text": text, "framed": framed, "kind": kind, "fill": fill, "image": "a.svg"}
    case(folder, card, files={"a.svg": RED}, look={"theme": theme}, intro=f"QQ\n\n{text}\n\nQQ")
    try:
        case_file = open_case(folder)
    except Refusal:
        assume(False)
    return case_file.case, build(case_file, Options(only=("cards", "rulebook"), layout="fronts"))[0]


@settings(max_examples=max(15, settings().max_examples // 20))
@given(texts, texts, texts, st.sampled_from(KINDS), st.sampled_from(THEMES), st.booleans())
@example("a", "b", "m" * 60, "clue", "modern", True)  # Refused, and with a warning about its picture besides.
def test_any_text_prints_or_is_refused_by_name(tmp_path_factory, title, text, framed, kind, theme, fill):
    try:
        read, files = build_card(tmp_path_factory.mktemp("case"), title, text, framed, kind, theme, fill)
    except Refusal as refusal:
        errors = [found for found in refusal.findings if found.severity == "error"]
        assert {found.rule for found in errors} == {"text-overflow"}
        assert all("card 1" in found.message.lower() for found in errors)
        # Refusing everything must not pass: a few short words always fit.
        assert max(map(len, (title, text, framed))) > 12 or "\n" in SOFT_BREAK.sub("\n", title + framed)
        return
    [card] = read.cards
    written = " ".join(plain(read, part) for part in (card.title, card.text, card.framed))
    assert signs(pages(files["cards.pdf"])[0]) == signs(written)
    assert signs(pages(files["rulebook.pdf"])[0].split("QQ")[1]) == signs(plain(read, card.text))


def signs(text):
    """Sorted, and without brackets, since a mark of direction turns the order and the brackets around."""
    return sorted(re.findall(r"[a-zЩψ*|~\\&\"'%#]", unicodedata.normalize("NFD", text)))


def test_columns_are_aligned_by_their_colons(tmp_path):
    table = "| Item | Mid | Price |\n|---|:-:|--:|\n| Rope | 8 | 47 |\n| Oil | 00800 | 12.57 |\n| Tar |"
    printed = letters(faces(case(tmp_path, {"text": table, "kind": "document"})))
    for sign in "87":
        above, below = (letter.x for letter in printed if letter.text == sign)
        assert above == pytest.approx(below, abs=0.05)


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("وب**المفتاح**", "وب\u200d<strong>\u200dالمفتاح</strong>"),
        ("و**المفتاح**", "و<strong>المفتاح</strong>"),
        ("**بِ**ه", "<strong>بِ\u200d</strong>\u200dه"),
        ("**क**िताब", "<strong>कि</strong>ताब"),
    ],
)
def test_a_style_inside_a_word_leaves_its_letters_joined(text, html):
    assert prose.line(None, text) == html
