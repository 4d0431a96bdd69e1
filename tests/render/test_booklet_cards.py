"""The rules, the questions and the solution as cards."""

import re

import pytest
from PIL import Image

from sherlock_tools.core.installation import CASES
from tests.conftest import as_json
from tests.render.printed import RED, THEMES, case, letters, pages, pdf, pdfs, picture, sheets, text

pytestmark = pytest.mark.pdf
BOOKLETS = ("rulebook", "questionnaire", "solution")


def as_cards(folder, **options):
    files = pdfs(folder, only=BOOKLETS, booklets="cards", **{"layout": "single"} | options)
    return [files[f"{name}.pdf"] for name in BOOKLETS]


def secret_case(folder, story="SECRET story.", **keys):
    questions = [{"id": "who", "text": "SECRET question?", "options": ["SECRET cook", "SECRET maid"]}]
    answers = {"who": {"answer": "a", "needs": "2", "because": "SECRET reason."}}
    cards = ["One", *(f"**Clue** {n}" for n in range(12))]
    return case(folder, *cards, questions=questions, solution={"story": story, "answers": answers}, **keys)


@pytest.mark.parametrize("name", ["kestrel-hill", "wendle-ghost"])
def test_a_long_case_fits_a_shops_deck_in_type_of_8_points(name):
    stacks = as_cards(CASES / name)
    assert 32 + sum(len(pages(stack)) for stack in stacks) // 2 <= 54
    for stack in stacks:
        assert min(each.points for page in range(len(pages(stack))) for each in letters(stack, page)) >= 7.99


@pytest.mark.parametrize("theme", THEMES)
def test_a_back_says_what_it_is_and_nothing_secret(tmp_path, theme):
    stacks = as_cards(secret_case(tmp_path, look={"theme": theme}))
    for stack, name in zip(stacks, ("rules", "questions", "solution"), strict=True):
        backs = pages(stack)[1::2]
        for number, back in enumerate(backs, start=1):
            assert name in back.lower()
            assert f"{number} / {len(backs)}" in back
            assert "SECRET" not in back
    assert ["SECRET" in text(stack) for stack in stacks] == [False, True, True]


def test_no_word_is_lost_between_cards(tmp_path):
    words = [f"w{n}x" for n in range(700)]
    solution = as_cards(secret_case(tmp_path, " ".join(words)))[2]
    assert re.findall(r"w\d+x", text(solution)) == words


def test_they_lie_on_sheets_like_the_clues(tmp_path):
    folder = secret_case(tmp_path)
    clue = sheets(pdf(folder, "cards"))[0].faces[0]
    for stack in as_cards(folder, layout="duplex"):
        fronts, backs = sheets(stack)
        assert fronts.faces[0][:4] == pytest.approx(clue[:4])
        assert len(fronts.faces) == len(backs.faces)


def test_every_export_holds_them_unless_told_otherwise(tmp_path):
    folder = secret_case(tmp_path / "case")
    assert as_json("export", folder, "--to", "game-crafter", "--out", tmp_path / "all").status == 0
    for name in ("01", "rules-01", "questions-01", "solution-01"):
        for side in ("front", "back"):
            assert Image.open(tmp_path / "all" / f"{name}-{side}.png").size == (825, 1125)
    files = as_json("export", folder, "--only", "cards", "--out", tmp_path / "clues").json["files"]
    assert len(files) == 2 * 13


def test_the_box_lists_what_it_holds_and_shows_the_publisher(tmp_path):
    folder = secret_case(tmp_path, publisher="Red Lamp", logo="logo.svg", files={"logo.svg": RED})
    box = pdf(folder, "box")
    assert "Red Lamp" in text(box)
    assert "13 clue cards" in text(box)
    assert (255, 0, 0) in {colour for _, colour in picture(box).getcolors(2**24)}


def test_a_shop_gets_the_art_and_the_lines_apart(tmp_path):
    files = pdfs(secret_case(tmp_path), only=("box",), layout="single", bleed=3)
    art, lines = picture(files["box.pdf"]), picture(files["box-dieline.pdf"])
    assert art.size == lines.size
    assert "The Test" in text(files["box.pdf"])
    assert text(files["box-dieline.pdf"]) == ""

    def has_red(image):
        return any(red > 200 and green < 90 and blue < 90 for _, (red, green, blue) in image.getcolors(2**24))

    assert (has_red(art), has_red(lines)) == (False, True)


def test_css_for_the_backs_stays_off_the_box(tmp_path):
    plain = picture(pdf(secret_case(tmp_path / "a"), "box"))
    css = ".back .art { background: red } .back .title { font-size: 3em }"
    styled = secret_case(tmp_path / "b", look={"css": "own.css"}, files={"own.css": css})
    assert picture(pdf(styled, "box")) == plain


@pytest.mark.parametrize("booklets", ["full", "cards"])
def test_the_rulebook_ends_with_the_games_address(tmp_path, booklets):
    options = {"booklets": booklets, "layout": "fronts", "base_url": "https://example.org/test"}
    assert "example.org/test" in pages(pdf(secret_case(tmp_path), "rulebook", **options))[-1]


def test_points_are_printed_where_they_differ(tmp_path):
    questions = [
        {"id": "who", "text": "Who?", "options": ["Cook", "Maid"], "points": 5},
        {"id": "why", "text": "Why?", "options": ["Love", "Gold"]},
    ]
    solution = {"story": "So.", "answers": {"who": {"answer": "a"}, "why": {"answer": "b"}}}
    files = pdfs(case(tmp_path, questions=questions, solution=solution), only=BOOKLETS)
    assert "a perfect score is 7" in text(files["rulebook.pdf"])
    for name in ("questionnaire.pdf", "solution.pdf"):
        assert re.search(r"Who\? \(5.points\).*Why\? \(2.points\)", text(files[name]))
