"""Ordinary things that must print rightly, or be told."""

import pytest

from sherlock_tools.render.options import CARDS, Size
from tests.conftest import as_json, edit, sherlock
from tests.render.printed import RED, SVG, THEMES, case, faces, pdf, text


def drawn(folder, shapes):
    return case(folder, {"image": "a.svg"}, files={"a.svg": SVG % shapes})


def test_words_after_a_styled_word_in_a_drawing(tmp_path):
    line = '<text y="9" font-size="4"><tspan>Meet at <tspan font-weight="bold">nine</tspan> sharp</tspan></text>'
    local = '<style>@font-face{font-family:X;src:local("Arial")}</style>'
    assert "Meet at nine sharp" in text(faces(drawn(tmp_path, local + line)))


@pytest.mark.parametrize(
    ("shapes", "said"),
    [
        ('<mask id="m"><rect width="9" height="9" fill="#fff"/></mask><g mask="url(#m)"/>', "masks"),
        ('<g style="paint-order: stroke"><text y="9">A</text></g>', "outlines behind text"),
        ('<style>.a{font:bold 9px serif}</style><text class="a" y="9">A</text>', "shorthand"),
        ('<rect style="mix-blend-mode: multiply" width="9" height="9"/>', "blend modes"),
        ('<text y="9" text-decoration="line-through">A</text>', "struck"),
        ('<clipPath id="c"><path clip-rule="evenodd" d="M0 0h9v9H0zM2 2h2v2H2z"/></clipPath>', "holes"),
        ('<rect style="paint-order:stroke;mix-blend-mode: normal" width="9" height="9" clip-rule="evenodd"/>', None),
        ('<text y="9" style="-inkscape-font:a;writing-mode:lr-tb;text-decoration:none;font-size:4px">A</text>', None),
    ],
)
def test_what_a_drawing_loses_is_told(tmp_path, shapes, said):
    found = as_json("build", drawn(tmp_path, shapes), "--only", "cards", "--out", tmp_path).found()
    assert [said in each["message"] for each in found if each["rule"] == "svg-feature"] == ([True] if said else [])


def test_options_with_paragraphs_and_questions_with_tables(tmp_path):
    question = {"id": "who", "text": "Where?\n| Floor | Room |\n|-|-|", "options": ["A", f"first\n\n{'second ' * 30}"]}
    printed = text(pdf(case(tmp_path, questions=[question]), "questionnaire"))
    assert "Floor Room" in printed
    assert (printed.count("second"), "-" in printed) == (30, False)


@pytest.mark.parametrize(
    ("title", "theme", "size"),
    [
        ("Das Geheimnis der Hauptbahnhofsuhr", "medieval", CARDS["poker"]),
        ("The Disappearance at Featherstonehaugh Hall", "modern", CARDS["bridge"]),
        ("The Missing Marrow", "modern", Size(40, 40)),
    ],
)
def test_a_long_title_shrinks_to_fit_the_back(tmp_path, title, theme, size):
    assert title.lower() in text(faces(case(tmp_path, title=title, look={"theme": theme}), card=size)).lower()


@pytest.mark.parametrize("theme", THEMES)
def test_45_longish_words_fit_beside_a_picture_on_a_document(tmp_path, theme):
    words = "Seven letters, posted during August, speak about silver. " * 6
    card = {"title": "A letter", "kind": "document", "image": "a.svg", "text": " ".join(words.split()[:45])}
    assert text(faces(case(tmp_path, card, files={"a.svg": RED}, look={"theme": theme}))).count("letters") == 6


def test_an_export_tells_of_pictures_of_cards_that_are_gone(tmp_path):
    case(tmp_path, "One", "Two")
    sherlock("export", tmp_path, "--out", tmp_path / "out")
    edit(tmp_path / "case.yaml", "- relevant: true\n  text: Two\n", "")
    assert "02-back.png and 02-front.png" in sherlock("export", tmp_path, "--out", tmp_path / "out").out
