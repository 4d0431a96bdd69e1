"""Two people never look alike on paper, and one person always does."""

from itertools import combinations

import pytest

from tests.conftest import as_json
from tests.render.printed import THEMES, case, faces, letters, picture, text

pytestmark = pytest.mark.pdf
CAST = {f"p{n}": f"Person{n}" for n in range(8)}


def written(kind, hand, words="Quiz the **jay**.", **keys):
    return {"kind": kind, "text": words, **({"hand": hand} if hand else {}), **keys}


def font_of(content, card, letter="Q"):
    return next(each.font for each in letters(content, 2 * card) if each.text == letter)


def foot(content, card):
    image = picture(content, 2 * card, 150)
    return image.crop((0, image.height // 2, image.width * 3 // 4, image.height)).tobytes()


@pytest.mark.parametrize("theme", THEMES)
def test_each_person_has_a_handwriting_and_no_name_is_printed(tmp_path, theme):
    cards = [*(written("note", id) for id in CAST), written("letter", "p3"), written("note", None)]
    content = faces(case(tmp_path, *cards, cast=CAST, look={"theme": theme}))
    fonts = [font_of(content, card) for card in range(len(cards))]
    assert fonts[8] == fonts[3]
    assert len(set(fonts)) == 9
    assert "Person" not in text(content)


@pytest.mark.parametrize("kind", ["report", "id-card"])
def test_signatures_differ_and_a_card_with_no_hand_has_none(tmp_path, kind):
    cards = [written(kind, hand, ornaments=False) for hand in ("p0", "p0", "p1", "p4", None, "typed")]
    content = faces(case(tmp_path, *cards, cast=CAST))
    first, again, *others, nobody, typed = (foot(content, card) for card in range(len(cards)))
    assert (first == again, nobody == typed) == (True, True)
    assert all(one != other for one, other in combinations([first, *others, nobody], 2))


def test_seals_differ_from_card_to_card(tmp_path):
    content = faces(case(tmp_path, *[written("report", None)] * 3))
    assert len({picture(content, 2 * card).crop((0, 200, 248, 330)).tobytes() for card in range(3)}) == 3


def test_a_russian_report_is_typed_on_one_machine(tmp_path):
    content = faces(case(tmp_path, written("report", None, "Ключ, дверь.")))
    assert font_of(content, 0, "К") == font_of(content, 0, ",")


def test_a_script_that_too_few_hands_have_is_a_warning(tmp_path):
    folder = case(tmp_path, *(written("note", id, "Το **κλειδί**") for id in CAST), cast=CAST)
    assert "hands-look-alike" in as_json("lint", folder).rules


def test_those_who_cannot_see_are_told_which_hands_match(tmp_path):
    folder = case(tmp_path / "case", *(written("note", id) for id in ("p5", "p2", "p5")), cast=CAST)
    as_json("trial", folder, "--packet", "solve", "--out", tmp_path)
    packet = (tmp_path / "solve.md").read_text()
    assert (packet.count("handwriting no. 1"), packet.count("handwriting no. 2"), "Person" in packet) == (2, 1, False)


def test_a_letter_that_signs_itself_gets_no_second_signature(tmp_path):
    texts = ("Come **soon**.", "Come **soon**.\n\nYours, Tom", "Come **now**.\n\nDo not be late!")
    folder = case(tmp_path / "case", *(written("letter", "p1", words) for words in texts), cast=CAST)
    as_json("trial", folder, "--packet", "solve", "--out", tmp_path)
    assert (tmp_path / "solve.md").read_text().count("signature no. 1") == 2
