"""`picture`, as a writer uses it."""

import hashlib
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from sherlock_tools.render.art import portraits
from tests.conftest import DATA, as_json, edit, open_case, sherlock
from tests.test_docs import blocks, page, run_console

ADA = Path("case/pictures/ada.svg")


@pytest.fixture(autouse=True)
def case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(DATA / "example", "case")
    cast = "cast:\n  ada: Ada Finch  # the gardener\n  tom: {name: Tom, portrait: pictures/house.svg}\n"
    edit(Path("case/case.yaml"), "format: 1\n", f"format: 1\n{cast}")


def picture(command, *arguments):
    return as_json("picture", command, "case", *arguments)


def files():
    return {path: path.read_bytes() for path in Path("case").rglob("*") if path.is_file()}


def test_a_portrait_goes_to_its_member_of_the_cast():
    assert picture("portrait", "Ada", "--hair", "bun").json["picture"] == "pictures/ada.svg"
    ada = open_case("case").case.cast["ada"]
    assert (ada.name, ada.portrait) == ("Ada Finch", "pictures/ada.svg")
    assert "# the gardener" in Path("case/case.yaml").read_text()


def test_a_picture_can_be_made_for_a_case_that_is_broken_for_lack_of_it():
    edit(Path("case/case.yaml"), "portrait: pictures/house.svg", "portrait: pictures/tom.svg")
    assert as_json("lint", "case").rules == ["missing-file"]
    assert picture("portrait", "tom").status == as_json("lint", "case").status == 0


def test_the_same_words_give_the_same_face_for_good():
    picture("portrait", "ada", "--hair", "bob", "--hair-color", "red", "--hat", "cloche", "--clothes", "pearls")
    assert hashlib.sha256(ADA.read_bytes()).hexdigest()[:16] == "8a3b95dd8b3d30dd"


def test_every_choice_changes_the_picture():
    for feature, names in portraits.choices().items():
        drawn = portraits.variations(feature, {})
        assert len({each.shapes for each in drawn.values()}) == len(names) > 1
        assert all("var(" not in each.svg and len(ElementTree.fromstring(each.svg)) for each in drawn.values())


@pytest.mark.parametrize(
    "arguments",
    [("portrait", "House"), ("portrait", "tom"), ("icon", "key", "--name", "house.svg"), ("plan", "house")],
    ids=["portrait", "cast", "icon", "plan"],
)
def test_nothing_is_overwritten_unasked(arguments):
    before = files()
    assert (picture(*arguments).rules, files()) == (["cannot-write"], before)
    assert picture(*arguments, "--replace").status == 0
    assert files() != before


def test_replacing_a_portrait_keeps_what_is_not_chosen_anew():
    picture("portrait", "ada", "--hair", "bun", "--glasses", "round")
    picture("portrait", "ada", "--glasses", "none", "--hair-color", "Gray", "--replace")
    picture("portrait", "other", "--hair", "bun", "--hair-color", "grey")
    assert ADA.read_bytes() == ADA.with_stem("other").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("portrait", "ada", "--hat", "bowlr"), 'Did you mean "bowler"'),
        (("portrait", "../ada"), "cannot name a picture"),
        (("portrait", "nul"), "cannot name a picture"),
        (("portrait", "ada", "--on-card", "99"), 'no card "99"'),
        (("icon", "skeleton-kye", "--save"), '"skeleton-key"'),
        (("icon", "key", "--color", '"/><a'), "is no colour"),
        (("icon", "key", "--sheet", "case/case.yaml"), ".png"),
    ],
)
def test_a_wrong_request_is_explained_and_changes_nothing(arguments, message):
    before, result = files(), sherlock("picture", arguments[0], "case", *arguments[1:])
    assert (result.status, message in result.err, files()) == (2, True, before)


def test_the_sheet_of_choices():
    assert "bowler" in as_json("picture", "choices", "--sheet", "faces.png").json["choices"]["hat"]
    assert Image.open("faces.png").height > 2000
    assert sherlock("picture", "choices", "--sheet", "faces.png").status == 2


@pytest.mark.parametrize(
    ("words", "wanted"),
    [("keys", "key"), ("Gun", "revolver"), ("a pocket watch", "pocket-watch"), ("umbrela", "umbrella")],
)
def test_icons_are_found_by_word(words, wanted):
    before = files()
    assert wanted in [each["name"] for each in picture("icon", words).json["icons"][:5]]
    assert files() == before


def test_no_icon_is_found():
    assert "No icon" in sherlock("picture", "icon", "case", "zzzzqq").out


def test_an_icon_goes_on_a_card():
    picture("icon", "skeleton key", "--on-card", "2")
    assert "pictures/skeleton-key.svg" in open_case("case").case.cards[1].image


def test_a_plan_is_drawn_again_from_its_grid_unless_its_picture_was_worked_on():
    grid, drawn = Path("case/pictures/hall.txt"), Path("case/pictures/hall.svg")
    assert picture("plan", "hall").json["files"] == [grid.as_posix(), drawn.as_posix()]
    edit(grid, "Study", "Salon")
    assert (picture("plan", grid).status, ">Salon<" in drawn.read_text()) == (0, True)
    edit(drawn, ">Salon<", ">Parlour<")
    assert picture("plan", "hall").rules == ["cannot-write"]
    grid.unlink()
    picture("plan", "hall", "--replace")
    assert "Salon" in grid.read_text()


def test_lint_tells_of_a_grid_that_was_changed_and_not_drawn():
    picture("plan", "hall", "--on-card", "2")
    assert as_json("lint", "case").rules == []
    edit(Path("case/pictures/hall.txt"), "Study", "Salón")
    assert as_json("lint", "case").rules == ["plan-outdated"]
    picture("plan", "hall")
    assert as_json("lint", "case").rules == []


def test_a_grid_that_was_typed_elsewhere_is_taken_in():
    Path("my hall.txt").write_bytes("+--+\r\n|$ |\r\n+--+".encode("utf-16"))
    [found] = picture("plan", "my hall.txt").found()
    assert (found["file"], found["line"], found["column"]) == ("my hall.txt", 2, 2)
    Path("my hall.txt").write_text("+--+\n|X |\n+--+")
    assert picture("plan", "my hall.txt").json["picture"] == "pictures/my-hall.svg"
    assert "|X |" in Path("case/pictures/my-hall.txt").read_text()


def test_the_manuals_examples():
    run_console("".join(blocks(page("looks.md", "Making pictures"), "console")))
    assert blocks(page("looks.md", "Making pictures"), "text") == [
        Path("my-case/pictures/ground-floor.txt").read_text()
    ]
