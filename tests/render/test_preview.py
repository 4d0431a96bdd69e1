import io

from PIL import Image

from sherlock_tools.render.preview import Preview
from tests.conftest import edit, line_of, open_case
from tests.render.printed import RED, case, faces, picture, prose


def redrawn(preview, folder, before):
    after = preview.cards(open_case(folder))
    return after, [
        number for number, shown in enumerate(after.fronts, 1) if all(shown.png is not old.png for old in before.fronts)
    ]


def test_only_what_changed_is_drawn_again(tmp_path):
    files = {"red.svg": RED, "my.css": '@import "more.css";', "more.css": ""}
    folder = case(tmp_path, "One", "Two", {"image": "red.svg"}, files=files, look={"css": "my.css"})
    preview = Preview()
    deck = preview.cards(open_case(folder))
    for name, old, new, expected in [
        ("case.yaml", "Two", "Second", [2]),
        ("case.yaml", "at noon", "at night", []),
        ("red.svg", "#f00", "#00ff00", [3]),
        ("more.css", "", ".text { color: red }", [1, 2, 3]),
    ]:
        edit(folder / name, old, new)
        deck, numbers = redrawn(preview, folder, deck)
        assert numbers == expected


def test_a_card_looks_as_it_will_print(tmp_path):
    folder = case(tmp_path, {"title": "One", "text": prose(40)})
    deck, content = Preview(dpi=254).cards(open_case(folder)), faces(folder)
    for page, shown in enumerate((deck.fronts[0], deck.back)):
        ours, printed = Image.open(io.BytesIO(shown.png)), picture(content, page, dpi=253.999)
        assert ours.size == printed.size == (630, 880)
        assert ours.tobytes() == printed.tobytes()


def test_a_faulty_card_has_a_picture_and_findings_that_follow_its_line(tmp_path):
    folder, preview = case(tmp_path, "One", prose(300), {"image": "a.svg"}, files={"a.svg": RED}), Preview()
    case_file = open_case(folder)
    (folder / "a.svg").write_text("<svg")
    deck = preview.cards(case_file)
    rules = [[found.rule for found in shown.findings] for shown in deck.fronts]
    assert rules == [[], ["text-overflow"], ["broken-picture"]]
    assert all(shown.png.startswith(b"\x89PNG") for shown in deck.fronts)
    edit(folder / "case.yaml", "format", "\n\nformat")
    (folder / "a.svg").write_text(RED)
    [found] = preview.cards(open_case(folder)).findings
    assert found.place.line == line_of(folder / "case.yaml", "text: When")


def test_a_card_that_moves_in_the_file_is_not_drawn_again_and_takes_its_findings_along(tmp_path):
    cards = [{"number": 1, "text": "One"}, {"number": 2, "text": prose(300)}, {"number": 3, "text": "Three"}]
    preview = Preview()
    (tmp_path / "moved").mkdir()
    before = preview.cards(open_case(case(tmp_path, *cards)))
    deck, numbers = redrawn(preview, case(tmp_path / "moved", cards[0], cards[2], cards[1]), before)
    assert numbers == []
    assert [found.place.key[:2] for found in deck.findings] == [("cards", 2)]


def test_a_case_without_cards_still_has_a_back(tmp_path):
    case_file = open_case(case(tmp_path, "One"))
    case_file.case.cards.clear()
    deck = Preview().cards(case_file)
    assert (deck.fronts, deck.back.png[:4]) == ([], b"\x89PNG")
