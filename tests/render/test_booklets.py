import io
import re

import pikepdf
import pypdfium2 as pdfium
import pytest
import yaml

from sherlock_tools.files import phrasebook
from tests.conftest import as_json, edit, open_case, write_case
from tests.render.printed import THEMES, case, pages, pdf, pdfs, prose, refusal, text


def test_the_rulebook_has_the_cover_and_the_numbers_of_this_case(tmp_path):
    facts = {"authors": ["Ann", "Bo"], "age": 9, "minutes": 75, "difficulty": 3, "version": "1.10"}
    facts |= {"players": {"min": 1, "max": 5}, "copyright": "© Ann", "content_warning": "A ghost"}
    rules = {"min_discards": 1, "solo_reshuffle_at": 13, "shareable_style": "underline"}
    book = text(pdf(case(tmp_path, *["Clue"] * 20, rules=rules, **facts), "rulebook"))
    for expected in ("Ann, Bo", "9+", "75", "Hard", "Version 1.10", "1–5", "© Ann", "A ghost", "It began at noon."):
        assert expected in book
    for expected in ("(19 cards)", "at least 1 card.", "at least 13 cards", "underlined words", "The lost phone"):
        assert expected in book.replace("card .", "card.")
    assert "bold" not in book


def test_what_is_left_out_is_not_printed(tmp_path):
    book = text(pdf(case(tmp_path, players={"min": 2}, rules={"min_discards": 0}), "rulebook"))
    assert not re.search("Age|Minutes|Difficulty|Version|None|alone|failed", book)


def test_the_solution_opens_with_nothing_and_then_explains(marrow):
    first, *rest = pages(pdf(marrow, "solution"))
    assert not re.search(r"Ada|soup|\d", first)
    book = " ".join(rest)
    for expected in (
        "B Ada Finch",
        "The thief had the spare key. 2",
        "3 5 7 9 11 13",
        "6 Sleuth 3–5 Constable",
        "Below 3 Bystander",
    ):
        assert expected in book
    assert not re.search("had-key|spare-key", book)


def test_tags_and_answers_change_nothing_that_players_see_first(marrow, tmp_path):
    before = pdfs(marrow)
    data = yaml.safe_load((marrow / "case.yaml").read_text())
    for card in data["cards"][1:]:
        card |= {"relevant": not card["relevant"], "misleads": {}, "because": "Why not?"}
    data["solution"] = {"story": "Other.", "answers": {each["id"]: {"answer": "d"} for each in data["questions"]}}
    after = pdfs(write_case(tmp_path / "other", data | {"deductions": [], "ranks": []}))
    assert [name for name in before if before[name] != after[name]] == ["questionnaire.pdf", "solution.pdf"]
    codes = [open_case(folder).code for folder in (marrow, tmp_path / "other")]
    one, other = (pdfium.PdfDocument(each["questionnaire.pdf"]) for each in (before, after))
    for pair in zip(one, other, strict=True):
        old, new = (page.get_textpage().get_text_range() for page in pair)
        assert old.replace(*codes) == new
    for content in before.values():
        with pikepdf.open(io.BytesIO(content)) as document, document.open_outline() as outline:
            assert str(document.docinfo.Title).startswith("The Missing Marrow: ")
            assert document.Root.Lang == "en"
            assert outline.root


def test_long_booklets_lose_nothing(tmp_path):
    def numbered(name, count, joint):
        return joint.join(f"{name}{number}x {prose(9)}" for number in range(count))

    table = "\n".join(f"| Row{number}x | {prose(12)} |" for number in range(60))
    questions = [{"id": "who", "text": "Who?", "options": [numbered("Option", 90, " "), "W" * 300, "Last"]}]
    solution = {"story": numbered("Story", 150, " "), "answers": {"who": {"answer": "a"}}}
    folder = case(
        tmp_path, intro=f"{numbered('Intro', 50, chr(10) * 2)}\n\n{table}", questions=questions, solution=solution
    )
    files = pdfs(folder, only=("rulebook", "questionnaire", "solution"))
    for name, word, count in [
        ("rulebook", "Intro", 50),
        ("rulebook", "Row", 60),
        ("questionnaire", "Option", 90),
        ("solution", "Story", 150),
    ]:
        assert re.findall(rf"{word}(\d+)x", text(files[f"{name}.pdf"])) == [str(number) for number in range(count)]
    assert sum(map(len, re.findall("W{2,}", text(files["questionnaire.pdf"])))) >= 299


def test_a_missing_character_in_a_booklet_is_placed(tmp_path):
    [found] = refusal(case(tmp_path, intro="A 猫."), "rulebook")
    assert (found.rule, found.place.key) == ("missing-glyph", ("intro",))


@pytest.mark.parametrize(
    ("language", "theme", "heading"),
    list(
        zip(
            ["en-GB", "es-MX", "es", "de", "de"],
            THEMES,
            ["Your turn", *["Tu turno"] * 2, *["Dein Zug"] * 2],
            strict=True,
        )
    ),
)
def test_every_language_and_theme_prints_whole(marrow, language, theme, heading):
    edit(marrow / "case.yaml", "language: en", f"language: {language}\nlook: {{theme: {theme}}}")
    books = [text(content) for content in pdfs(marrow, only=("rulebook", "sealed")).values()]
    assert heading in books[0]
    assert "{" not in " ".join(books)


@pytest.mark.parametrize("language", ["es", "de"])
def test_shipped_wording_has_every_phrase_and_placeholder(language):
    def shape(tag):
        return {name: set(re.findall(r"\{(\w+)", phrase)) for name, phrase in phrasebook.built_in(tag).phrases.items()}

    assert shape(language) == shape("en")


def test_a_case_supplies_its_own_language(tmp_path):
    def findings():
        return [each["message"] for each in as_json("lint", tmp_path).found() if "wording" in each["rule"]]

    case(tmp_path, language="fi-FI")
    assert "no wording" in findings()[0]
    case(tmp_path, language="fi-FI", files={"wording/fi.yaml": "turn: Vuorosi"})
    assert "how_to_play" in findings()[0] or "more" in findings()[0]
    whole = (phrasebook.FOLDER / "en.yaml").read_text("utf-8").replace("turn: Your turn", "turn: <b>Vuorosi")
    case(tmp_path, language="fi-FI", files={"wording/fi.yaml": whole})
    assert findings() == []
    assert "<b>Vuorosi" in text(pdf(tmp_path, "rulebook"))
    edit(tmp_path / "wording" / "fi.yaml", "{pile|card|cards}", "31 cards")
    assert "{pile}" in findings()[0]


@pytest.mark.parametrize(("discards", "noun"), [(1, "kartę"), (3, "karty"), (5, "kart"), (12, "kart"), (22, "karty")])
def test_a_noun_takes_the_plural_forms_of_its_language(tmp_path, discards, noun):
    own = {"wording/pl.yaml": "turn_least: Co najmniej {min_discards|kartę|karty|kart}."}
    folder = case(tmp_path, *["One"] * 30, language="pl", rules={"min_discards": discards}, files=own)
    assert f"Co najmniej {discards} {noun}." in text(pdf(folder, "rulebook"))


def test_a_wrong_number_of_plural_forms_is_told_with_those_wanted(tmp_path):
    folder = case(tmp_path, language="pl", files={"wording/pl.yaml": "turn_least: Ma {min_discards|a|b|c|d|e}."})
    [found] = [each for each in as_json("lint", folder).found() if each["rule"] == "broken-wording"]
    assert "Give 3, in this order: for 1; for 2, 3, 4; for 0, 5, 6." in found["message"]
