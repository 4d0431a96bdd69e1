"""A case's own CSS can push words off a card, or hide them, but not in silence."""

import pypdfium2
import pytest

from tests.conftest import as_json, edit, line_of, sherlock
from tests.render.printed import KINDS, RED, THEMES, case, pdf, pdfs, prose

CLUE = "The last **word** of this clue is the one that matters, so it must be printed in full."


def styled(folder, css, theme="modern"):
    card = {"title": "A letter", "text": CLUE, "framed": "Monday", "image": "a.svg"}
    return case(folder, "Start.", card, look={"css": "my.css", "theme": theme}, files={"my.css": css, "a.svg": RED})


def told(folder, *options, only="cards"):
    """The findings of printing, without those of the made-up case's lack of a proof."""
    result = as_json("build", folder, "--only", only, "--out", folder / "out", *options)
    return [each for each in result.json["findings"] if each["rule"] in ("text-overflow", "style-ignored")]


@pytest.mark.parametrize(
    ("css", "named"),
    [
        (".text { transform: translateX(30mm) }", "transform"),
        (".text { transform: translateY(90mm) }", "transform"),
        (".text { transform: scale(2) }", "transform"),
        (".text { transform: scale(0) }", "transform"),
        (".card { transform: rotate(90deg) }", "transform"),
        (".face { transform: translateX(40mm) }", "transform"),
        (".text { position: relative; left: 30mm }", "position"),
        (".text { position: absolute; top: -40mm }", "position"),
        ("strong { position: relative; top: 90mm }", "position"),
        (".text { margin-left: -30mm; width: 50mm }", "margin"),
        (".text { margin-top: -85mm }", "margin"),
        (".text { text-indent: -9999px }", "text-indent"),
        (".text { position: absolute; top: 60mm; clip: rect(0, 0, 0, 0) }", "clip"),
        (".text { display: none }", "display"),
        ("strong { display: none }", "display"),
        (".framed { display: none }", "display"),
        (".text { visibility: hidden }", "visibility"),
        (".room { opacity: 0 }", "opacity"),
        (".text { color: transparent }", "color"),
        (".text { color: white }", "color"),
        ("strong { color: #eee; background: #fff !important }", "color"),
        (".text { background: #111; color: #222 }", "color"),
        (".card::after { content: ''; position: absolute; inset: 50% 0 0 50%; background: red }", "lies over"),
        (".picture { display: none }", "picture"),
        (".picture { opacity: 0 }", "picture"),
        (".picture { background-image: none !important }", "picture"),
        (".picture { height: 0 }", "picture"),
        (".text { font-size: 0 }", "font-size"),
        (".text { font-size: 1px }", "font-size"),
        (".text { line-clamp: 1 }", "line-clamp"),
        (".text p { max-lines: 1 }", "max-lines"),
        (".text p { white-space: nowrap; overflow: hidden; text-overflow: ellipsis }", "white-space"),
        (".text { height: 2mm; overflow: hidden }", "CSS"),
    ],
)
def test_a_clue_that_is_not_seen_stops_the_build(tmp_path, css, named):
    errors = [each for each in told(styled(tmp_path, css), "--cards", 2) if each["severity"] == "error"]
    assert any(named in each["message"] for each in errors), errors
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("css", "only"),
    [
        (".title { display: none }", "cards"),
        (".back .number { opacity: 0 }", "cards"),
        ("h2 { display: none }", "solution"),
    ],
)
def test_what_may_be_hidden_on_purpose_gets_a_hint(tmp_path, css, only):
    assert {each["severity"] for each in told(styled(tmp_path, css), only=only)} == {"hint"}


def test_a_transform_in_a_booklet(tmp_path):
    found = told(styled(tmp_path, ".option { transform: translateX(300mm) }"), only="questionnaire")
    assert [(each["severity"], "The cook" in each["message"] or '"a' in each["message"].lower()) for each in found] == [
        ("error", True)
    ]


@pytest.mark.parametrize("theme", THEMES)
def test_ornaments_that_lose_no_word_are_no_fault(tmp_path, theme):
    css = """.text { transform: rotate(-2deg); opacity: 0.8; hyphens: auto } .title { text-transform: uppercase }
    .text p::first-letter { font-size: 1.3em } .text p::first-line { color: red } .framed::before { opacity: 0 }
    @page { size: A4 }"""
    text = "Die Stra\u00dfe, e\u0301 und **\ufb01n**. " + prose(14) + "\n| A | B |\n|-|-|\n| 1 | 2 |"
    cards = [{"kind": kind, "title": "Wei\u00df", "text": text, "framed": "Noon", "image": "a.svg"} for kind in KINDS]
    cards.append({"image": "a.svg", "fill": True, "landscape": True, "title": "Map", "text": "North."})
    folder = case(
        tmp_path,
        *cards,
        look={"css": "my.css", "theme": theme},
        files={"my.css": css, "a.svg": RED},
        rules={"min_discards": 0},
    )
    assert len(pdfs(folder, bleed=3)) == 4


@pytest.mark.parametrize("only", ["cards", "rulebook"])
@pytest.mark.parametrize("css", ["@page { size: A5 }", '@import "more.css";'])
def test_a_size_of_page_is_skipped_and_told(tmp_path, css, only):
    (styled(tmp_path, css) / "more.css").write_text("@page :first { size: A4 landscape }")
    (found,) = told(tmp_path, only=only)
    assert (found["rule"], "--paper" in found["message"]) == ("style-ignored", True)
    assert {tuple(map(round, page.get_size())) for page in pypdfium2.PdfDocument(tmp_path / "out" / f"{only}.pdf")} == {
        (595, 842)
    }


@pytest.mark.parametrize("words", [25, 150])
def test_a_long_translated_title_is_blamed_and_not_the_text_below_it(tmp_path, words):
    case(tmp_path, {"title": "A letter", "text": prose(125)})
    assert pdf(tmp_path, "cards")
    sherlock("translate", tmp_path, "es")
    translation = tmp_path / "case.es.yaml"
    edit(translation, '"A letter"\n    translation: ""', f'"A letter"\n    translation: "{"Carta urgente " * words}"')
    (found,) = told(tmp_path, "--language", "es")
    assert (found["file"].endswith("case.es.yaml"), found["line"]) == (True, line_of(translation, "Carta urgente"))
    assert "The title of card 1" in found["message"]
    assert "from its translation" in found["message"]


def test_light_words_on_a_dark_ground_are_no_fault(tmp_path):
    assert told(styled(tmp_path, ".text { background: #123; color: white } .front strong { background: none }")) == []
