"""The box is read back from its PDF, as someone with a knife would find it, and then folded."""

import io
import itertools
import math
import re

import pikepdf
import pypdfium2
import pytest

from sherlock_tools.render.options import CARDS, PAPERS, Size, Unprintable
from tests.conftest import as_json
from tests.render.printed import MM, case, pages, pdf, picture, prose, refusal, text
from tests.render.test_booklet_cards import as_cards
from tests.render.test_questionnaire import THEMES


def lines(content):
    """The cut, as a polygon, and the dashed lines, in millimetres and with the box upright."""
    with pikepdf.open(io.BytesIO(content)) as document:
        [page] = document.pages
        path, cut, folds, is_dashed = [], [], [], False
        for operands, operator in pikepdf.parse_content_stream(page):
            if str(operator) in ("m", "l"):
                path.append(tuple(round(float(each) / MM, 2) for each in operands))
            is_dashed |= str(operator) == "d"
            if str(operator) in ("s", "S"):
                cut, folds, path = (cut, [*folds, path], []) if is_dashed else (path, folds, [])
    # The first crease runs up the box.
    if folds[0][0][0] != folds[0][1][0]:
        cut, folds = [(y, -x) for x, y in cut], [[(y, -x) for x, y in fold] for fold in folds]
    return cut, folds


def is_paper(cut, x, y):
    edges = itertools.pairwise([*cut, cut[0]])
    return sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in edges) % 2 == 1


def check_that_it_folds_shut(content, card, stack):
    cut, folds = lines(content)
    upright = [fold for fold in folds if fold[0][0] == fold[1][0]]
    [(bottom, top)] = {(start[1], end[1]) for start, end in upright}
    xs = [min(x for x, _ in cut), *sorted(fold[0][0] for fold in upright), max(x for x, _ in cut)]
    glue, back, left, front, right = (b - a for a, b in itertools.pairwise(xs))
    # The four walls make a tube that holds the deck without rattling, and the glue flap lies inside the last.
    assert (back, left) == pytest.approx((front, right), abs=0.03)
    assert 1 < back - card.width < 4
    assert 1 < top - bottom - card.height < 4
    assert stack + 2 < left <= max(stack + 5, 8.03)
    assert 6 < glue < right
    for edge, way in ((top, 1), (bottom, -1)):
        beyond = [(x, way * (y - edge)) for x, y in cut if way * (y - edge) > 0.01]
        level = [(a[0], b[0], way * (a[1] - edge)) for a, b in folds if a[1] == b[1] and way * (a[1] - edge) > -0.01]
        # One lid, as wide as the opening, whose crease meets the far wall.
        [(start, end, reach)] = [fold for fold in level if fold[2] > 0.01]
        assert (start, end) in [(xs[1], xs[2]), (xs[3], xs[4])]
        assert reach == pytest.approx(left, abs=0.03)
        assert {(a, b) for a, b, out in level if out < 0.01} == {(start, end), (xs[2], xs[3]), (xs[4], xs[5])}
        assert all(is_paper(cut, x, edge + way * out) for x in (start + 0.1, end - 0.1) for out in (0.1, reach - 0.1))
        # Its tongue passes between the walls, and goes deep enough to hold.
        tongue = [(x, out) for x, out in beyond if out > reach + 0.03 and start <= x <= end]
        assert all(start + 0.5 < x < end - 0.5 for x, _ in tongue)
        assert 10 < max(out for _, out in tongue) - reach < (top - bottom) / 2
        for a, b in ((xs[2], xs[3]), (xs[4], xs[5])):
            flap = [(x, out) for x, out in beyond if a + 0.03 < x < b - 0.03]
            # The dust flaps clear the walls and each other, and are cut free of the lid.
            assert all(a + 0.5 < x < b - 0.5 for x, _ in flap)
            assert 8 < max(out for _, out in flap) < back / 2
            assert is_paper(cut, (a + b) / 2, edge + way * 5)
            assert not any(is_paper(cut, x, edge + way) for x in (a + 0.3, b - 0.3))


@pytest.mark.parametrize(
    ("count", "card", "paper", "options", "stack"),
    [
        (32, CARDS["poker"], "a4", {}, 32 * 0.32),
        (2, CARDS["bridge"], "letter", {}, 0.64),
        (33, CARDS["tarot"], "letter", {"thickness": 0.2, "layout": "fold"}, 33 * 0.4),
        (110, CARDS["poker"], "letter", {"cards": frozenset({1})}, 110 * 0.32),
        (32, Size(40, 40), "a4", {}, 32 * 0.32),
        (20, Size(63, 44), "a4", {"thickness": 0.5}, 10),
    ],
)
def test_the_box_folds_shut_round_the_deck(tmp_path, count, card, paper, options, stack):
    content = pdf(case(tmp_path, *["Clue"] * count), "box", card=card, paper=PAPERS[paper], **options)
    others = sum(len(pages(each)) // 2 for each in as_cards(tmp_path, card=card))
    assert re.search(rf"and {others}\scards of rules", text(content)) or min(card) < 60
    check_that_it_folds_shut(content, Size(*sorted(card)), stack * (count + others) / count)
    sheet = picture(content, dpi=50).convert("L").point(lambda tone: tone < 240)
    assert tuple(side / 50 * 25.4 for side in sheet.size) == pytest.approx(PAPERS[paper], abs=0.6)
    left, top, right, bottom = sheet.getbbox()
    assert min(left, top, sheet.width - right, sheet.height - bottom) / 50 * 25.4 > 5.5


@pytest.mark.parametrize("theme", THEMES)
def test_the_box_tells_of_the_case_and_no_words_collide(tmp_path, theme):
    title = "El escriba fantasma de Wendle"
    intro = "Mrs. Hudson <b> rang. It rained. Ask Dr. Who " + "and so on " * 60
    keys = {"title": title, "authors": "Ann", "age": 9, "version": "2", "copyright": "© Ann", "intro": intro}
    content = pdf(case(tmp_path, look={"theme": theme}, **keys), "box")
    words = text(content)
    assert words.lower().count(title.lower()) == 6
    for expected in ("By Ann", "9+", "Contents: 1 clue card", "Version 2", "© Ann", "Mrs. Hudson <b> rang.", "Glue"):
        assert expected in words
    assert "Dr." not in words
    page = pypdfium2.PdfDocument(content)[0].get_textpage()
    boxes = [page.get_charbox(at) for at in range(page.count_chars()) if page.get_text_range(at, 1).isalnum()]
    centres = [((a + c) / 2, (b + d) / 2) for a, b, c, d in boxes]
    assert min(math.dist(*pair) for pair in itertools.combinations(centres, 2)) > 1.5


def test_a_short_blurb_leaves_room_for_how_it_plays(tmp_path):
    for words, is_there in ((12, True), (60, False)):
        assert ("Work out what happened." in text(pdf(case(tmp_path, blurb=prose(words)), "box"))) == is_there


@pytest.mark.parametrize("name", ["box", "leaflet", "solution", "sealed"])
def test_nothing_runs_off_from_right_to_left(tmp_path, name):
    files = {"wording/he.yaml": "tagline: Together"}
    assert "The Test" in text(pdf(case(tmp_path, language="he", age=8, version="2", files=files), name))


def test_a_box_that_cannot_fit_names_the_cure(tmp_path):
    case(tmp_path, *["Clue"] * 300)
    with pytest.raises(Unprintable, match=r"30\d cards .* for up to (\d+)\. Try thinner paper") as refused:
        pdf(tmp_path, "box")
    most = int(str(refused.value).split("up to ")[1].split(".")[0])
    check_that_it_folds_shut(pdf(case(tmp_path, *["Clue"] * (most - 7)), "box"), CARDS["poker"], most * 0.32)
    with pytest.raises(Unprintable, match=r"paper\. Try a smaller --card"):
        pdf(tmp_path, "box", card=Size(150, 200))


def test_a_title_that_does_not_fit_is_refused(tmp_path):
    found = refusal(case(tmp_path, title=prose(70)), "box")
    assert [(each.rule, each.place.key) for each in found] == [("text-overflow", ("title",))]


def test_a_running_head_in_own_css_stays_off_the_box(tmp_path):
    css = '@page { margin: 30mm; @top-center { content: "Mine" } }'
    assert "Mine" not in text(pdf(case(tmp_path, look={"css": "own.css"}, files={"own.css": css}), "box"))


def test_the_box_of_a_draft_says_so(tmp_path):
    [sheet] = pages(pdf(case(tmp_path, draft=True), "box"))
    assert sheet.count("DRAFT") == 2


def test_the_command_writes_them_only_when_asked(marrow, tmp_path):
    as_json("build", marrow, "--out", tmp_path / "out", "--only", "box", "--only", "leaflet", "--thickness", "0.5")
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == ["box.pdf", "leaflet.pdf"]
    assert "each 0.5 mm thick" in text((tmp_path / "out" / "box.pdf").read_bytes())
