"""The rulebook's sample card, and the box's blurb: texts that a case may supply."""

import re

import pytest

from sherlock_tools import build_case, lint_cases
from tests.render.printed import RED, case, pdf, prose, refusal, text
from tests.render.test_questionnaire import THEMES

OWN = {"title": "The oar", "text": "An **oar** was wet.", "framed": "At dawn", "image": "oar.svg"}


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_each_theme_has_a_sample_of_its_own(tmp_path, language):
    books = [pdf(case(tmp_path, language=language, look={"theme": theme}), "rulebook") for theme in THEMES]
    assert len({frozenset(re.findall(r"\w+", text(book).lower())) for book in books}) == len(THEMES)


def test_a_case_supplies_its_sample_and_only_its_parts_are_explained(tmp_path):
    book = text(pdf(case(tmp_path, sample=OWN, files={"oar.svg": RED}), "rulebook"))
    assert all(words in book for words in ("The oar", "was wet", "At dawn", "read out the framed", "out the words in"))
    bare = pdf(case(tmp_path, sample={"text": "It rained."}), "rulebook")
    assert "It rained." in text(bare)
    assert "read out" not in text(bare)


def test_they_are_linted_and_measured(tmp_path):
    case(tmp_path, sample=OWN | {"text": "An **oar"}, blurb="See [[nothing]].")
    rules = {found["rule"] for found in lint_cases(tmp_path)["findings"]}
    assert {"unclosed-markup", "missing-file", "unknown-reference"} <= rules
    case(tmp_path, sample=OWN | {"text": prose(70).replace("the", "**the**")}, files={"oar.svg": RED})
    assert [(found.rule, found.place.key) for found in refusal(tmp_path, "rulebook")] == [
        ("text-overflow", ("sample", "text"))
    ]
    case(tmp_path, *["**Clue**"] * 12, blurb=prose(200))
    errors = [found for found in lint_cases(tmp_path, layout=True)["findings"] if found["severity"] == "error"]
    assert ['"blurb" does not fit' in found["message"] for found in errors] == [True]


@pytest.mark.parametrize("theme", THEMES)
def test_they_have_the_room_that_is_promised(tmp_path, theme):
    facts = {"authors": "Ann", "age": 9, "copyright": "© Ann", "title": "The Ghost Writer of Wendle"}
    case(
        tmp_path,
        sample=OWN | {"text": prose(25)},
        blurb=prose(70),
        files={"oar.svg": RED},
        look={"theme": theme},
        **facts,
    )
    assert prose(70) in text(pdf(tmp_path, "box"))
    assert prose(25) in text(pdf(tmp_path, "rulebook"))


def test_they_are_translated(tmp_path):
    folder = case(tmp_path / "case", *["**Clue**"] * 12, sample={"text": "An oar."}, blurb="A ghost.")
    (folder / "case.es.yaml").write_text(
        "format: 1\nlanguage: es\nwords:\n"
        "  blurb: {source: A ghost., translation: Un fantasma.}\n"
        "  sample.text: {source: An oar., translation: Un remo.}\n"
    )
    build_case(folder, tmp_path / "out", language="es", only=["box", "leaflet"], paper="letter")
    assert "Un fantasma." in text((tmp_path / "out" / "box.pdf").read_bytes())
    assert "Un remo." in text((tmp_path / "out" / "leaflet.pdf").read_bytes())
    with pytest.raises(ValueError, match="leaflet"):
        build_case(folder, tmp_path / "out", only=["lid"])


def test_the_rules_name_the_frame_as_the_theme_draws_it(tmp_path):
    book = text(pdf(case(tmp_path, look={"theme": "medieval"}), "rulebook"))
    assert (book.count("wax seal"), book.count("clip")) == (2, 0)
    case(tmp_path, look={"theme": "medieval"}, files={"wording/en.yaml": "sample_frame: Proclaim what is framed."})
    assert "Proclaim" in text(pdf(tmp_path, "rulebook"))
