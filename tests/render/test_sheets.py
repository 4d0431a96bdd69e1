import io

import pikepdf
import pytest
from pytest import approx

from sherlock_tools.render.options import CARDS, PAPERS, Size
from tests.render.printed import MM, case, faces, pages, pdf, picture, prose, sheets

UNPRINTABLE = 6.35


@pytest.fixture
def deck(tmp_path):
    """Ten cards, so that the last sheet is always part filled."""
    return case(tmp_path, *(f"Clue{number}x" for number in range(1, 11)), look={"theme": "ink-saver"})


def assert_behind(front, back, sheet, flip, offset=(0, 0)):
    number = front.text.partition("Clue")[2].partition("x")[0]
    assert back.text.replace("The Test", "").strip() == number
    if flip == "long":
        box, up = (sheet.width - front.right, front.bottom), (-front.up[0], front.up[1])
    else:
        box, up = (front.left, sheet.height - front.top), (front.up[0], -front.up[1])
    assert (back.left, back.bottom) == approx((box[0] + offset[0], box[1] - offset[1]), abs=0.01)
    assert back.up == up


def assert_marked(sheet, bleed=0):
    """Every cut has a mark that a home printer can print, and no mark touches a card."""
    for face in sheet.faces:
        for x in (face.left + bleed, face.right - bleed):
            assert any(
                a == approx(x, abs=0.01) == c and UNPRINTABLE + 0.5 < b < sheet.height - UNPRINTABLE - 0.5
                for a, b, c, _ in sheet.lines
            )
        for y in (face.bottom + bleed, face.top - bleed):
            assert any(
                b == approx(y, abs=0.01) == d and UNPRINTABLE + 0.5 < a < sheet.width - UNPRINTABLE - 0.5
                for a, b, _, d in sheet.lines
            )
        for a, b, c, d in sheet.lines:
            assert max(a, c) < face.left or min(a, c) > face.right or max(b, d) < face.bottom or min(b, d) > face.top


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
def test_every_back_lies_behind_its_front(deck, paper, flip, layout):
    printed = sheets(pdf(deck, "cards", paper=PAPERS[paper], flip=flip, layout=layout))
    counts = {"duplex": [9, 9, 1, 1], "fold": [8, 8, 4], "fronts": [9, 1]}
    assert [len(sheet.faces) for sheet in printed] == counts[layout]
    for sheet in printed:
        assert (sheet.width, sheet.height) == approx(PAPERS[paper], abs=0.01)
        assert_marked(sheet)
        for face in sheet.faces:
            assert sorted((face.right - face.left, face.top - face.bottom)) == approx([63, 88], abs=0.01)
    placed = [face for sheet in printed for face in sheet.faces]
    fronts, backs = ([face for face in placed if ("Clue" in face.text) == wanted] for wanted in (True, False))
    assert fronts[0][:4] == fronts[8 if layout == "fold" else 9][:4]
    for front, back in zip(fronts, backs, strict=layout != "fronts"):
        assert_behind(front, back, printed[0], "long" if layout == "fold" else flip)


@pytest.mark.parametrize(
    ("card", "bleed", "flip"), [(CARDS["poker"], 3, "long"), (CARDS["tarot"], 2, "short"), (Size(88, 63), 0, "short")]
)
def test_other_sizes_bleed_and_offset(deck, card, bleed, flip):
    front, back, *_ = sheets(pdf(deck, "cards", card=card, bleed=bleed, flip=flip, back_offset=(1.5, -2)))
    assert_marked(front, bleed)
    assert_marked(back, bleed)
    for one, other in zip(front.faces, back.faces, strict=True):
        assert sorted((one.right - one.left, one.top - one.bottom)) == approx(sorted(card.grown(bleed)), abs=0.01)
        assert_behind(one, other, front, flip, (1.5, -2))


def test_single_pages_have_their_boxes_and_a_printed_bleed(tmp_path):
    content = faces(case(tmp_path, {"title": "A", "text": "One"}, {"text": "Two", "landscape": True}), bleed=3)
    with pikepdf.open(io.BytesIO(content)) as document:
        assert len(document.pages) == 4
        for page in document.pages:
            assert [float(edge) / MM for edge in page.TrimBox] == approx([3, 3, 66, 91], abs=0.01)
            assert [float(edge) / MM for edge in page.BleedBox] == approx([0, 0, 69, 94], abs=0.01)
    assert all(max(picture(content, page).getpixel((1, 1))) < 128 for page in (0, 1))
    assert [sheet.faces[0].up for sheet in sheets(content)] == [(0, 1), (0, 1), (-1, 0), (0, 1)]


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_sealed_booklet_reads_in_order_and_its_stack_shows_no_secret(tmp_path, flip):
    story = "\n\n".join(f"Secret{number}x {prose(90)}" for number in range(12))
    folder = case(tmp_path, solution={"story": story, "answers": {"who": {"answer": "a"}}})
    content = pdf(folder, "sealed", flip=flip)
    for exposed in (pages(content)[0], pages(content)[-1]):
        assert "Secret" not in exposed
        assert "cook" not in exposed
    first_half, second_half = [], []
    for position, side in enumerate(sheets(content)):
        inside = position % 2 == 1
        upside_down = inside and flip == "long"
        assert {face.up for face in side.faces} == {(0, -1 if upside_down else 1)}
        left, right = sorted(side.faces, reverse=upside_down)
        first_half.append((left if inside else right).text)
        second_half.insert(0, (right if inside else left).text)
    assert "Who did it?" in first_half[1]
    assert "Secret" not in " ".join([*first_half, second_half[0]])
    places = [" ".join(second_half).index(f"Secret{number}x") for number in range(12)]
    assert places == sorted(places)
