"""Making portraits, icons and plans on the page of `write`."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from sherlock_tools.files.picture_notes import made_from
from tests.conftest import edit, sherlock
from tests.web.writers import CASE, card, field, jar, press, read, saved, select, tab, tile, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

WITH_CAST = CASE.replace("cards:\n", "cast:\n  ann: Ann Lee\ncards:\n").replace(
    "id: boot\n", "id: boot\n    speaker: ann\n"
)


@pytest.fixture
def case(page, write):
    path = jar(WITH_CAST)
    visit(page, write(path.parent))
    return path


def note(name):
    return made_from(Path("jar/pictures", name).read_bytes())


def closed(page):
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved(page)


def test_a_speaker_gets_a_portrait_which_can_be_changed_and_undone(page, case):
    tab(page, "People")
    press(page, "Make a portrait")
    press(page, "bob")
    page.get_by_role("radio", name="Hat", exact=True).check()
    press(page, "cloche")
    press(page, "Use this portrait")
    closed(page)
    assert read(case).cast["ann"].portrait == "pictures/ann.svg"

    press(page, "Make a portrait")
    expect(page.get_by_role("button", name="bob", pressed=True)).to_be_visible()
    press(page, "bun")
    press(page, "Use this portrait")
    closed(page)
    assert (note("ann.svg")["hair"], note("ann.svg")["hat"]) == ("bun", "cloche")
    for _ in range(2):
        with page.expect_response("**/change"):
            page.get_by_role("button", name="Undo").first.click()
    assert (case.read_text(), list(Path("jar/pictures").iterdir())) == (WITH_CAST, [])


def test_a_portrait_by_keyboard_never_takes_another_files_name(page, case):
    Path("jar/pictures").mkdir()
    Path("jar/pictures/Portrait.svg").write_text("mine")
    card(page, 3)
    page.get_by_role("button", name="Portrait…", exact=True).press("Enter")
    expect(page.get_by_role("button", name="short", pressed=True)).to_be_visible()
    for key in ("Tab", "ArrowRight", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    closed(page)
    assert (read(case).cards[2].image, note("portrait-2.svg")["hair"]) == ("pictures/portrait-2.svg", "cropped")
    assert Path("jar/pictures/Portrait.svg").read_text() == "mine"


def test_icons_are_searched_and_may_share_a_card(page, case):
    card(page, 3)
    press(page, "Icon…")
    page.keyboard.type("umbrella")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="umbrella", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    closed(page)
    press(page, "Icon…")
    page.keyboard.type("zzzqq")
    expect(page.get_by_role("dialog")).to_contain_text("None found")
    page.get_by_role("searchbox", name="Search icons").fill("skeleton key")
    page.get_by_label("Keep the card's other picture too").check()
    press(page, "skeleton key")
    closed(page)
    assert read(case).cards[2].image == ["pictures/umbrella.svg", "pictures/skeleton-key.svg"]


def test_a_plan_is_drawn_as_it_is_typed_and_survives_closing(page, case):
    card(page, 3)
    press(page, "Plan or map…")
    grid, drawing = field(page, "Grid"), page.get_by_alt_text("The plan, as it is drawn")
    grid.fill("+------+\n| Hall |\n+------+")
    grid.evaluate("area => area.setSelectionRange(11, 11)")
    page.keyboard.type("De$")
    press(
        page,
        'Line 2, column 5: "$" means nothing on a plan. Walls are + - |, a door is D and a window is =. '
        "To print it as it is, put its words in quotes.",
    )
    press(page, "Use this plan")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("means nothing")
    grid.focus()
    for key in ("n", "ArrowRight", "Backspace"):
        page.keyboard.press(key)
    expect(grid).to_have_value("+------+\n| Den  |\n+------+")
    page.wait_for_function("image => decodeURIComponent(image.src).includes('>Den<')", arg=drawing.element_handle())
    page.keyboard.press("Escape")
    press(page, "Plan or map…")
    press(page, "Use this plan")
    closed(page)
    assert read(case).cards[2].image == "pictures/plan.svg"
    assert Path("jar/pictures/plan.txt").read_text() == "+------+\n| Den  |\n+------+\n"


def test_a_grid_that_was_changed_elsewhere_is_not_overwritten(page, write):
    path, grid = jar(), Path("jar/pictures/house.txt")
    sherlock("picture", "plan", "jar", "house", "--on-card", "3")
    visit(page, write(path.parent))
    card(page, 3)
    press(page, "Plan or map…")
    expect(field(page, "Grid")).to_have_value(grid.read_text())
    edit(grid, "Study", "Salon")
    press(page, "Example map")
    press(page, "Use this plan")
    expect(page.get_by_role("dialog")).to_contain_text("changed elsewhere")
    assert "Salon" in grid.read_text()


@pytest.mark.parametrize("width", [390, 820])
def test_the_dialogs_fit_a_small_screen(page, case, width):
    card(page, 3)
    page.set_viewport_size({"width": width, "height": 740})
    for opener, last in (("Portrait…", "Use this portrait"), ("Plan or map…", "Use this plan")):
        press(page, opener)
        expect(page.get_by_role("button", name=last)).to_be_in_viewport(ratio=1)
        assert page.get_by_role("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
        page.keyboard.press("Escape")


def test_the_first_emoji_prints_in_a_session_that_began_without_any(page, case):
    card(page, 3)
    image = tile(page, 3).locator("img")
    expect(image).to_be_visible()
    before = image.get_attribute("src")
    page.keyboard.insert_text(" ✓ 🔑 猫")
    form = page.locator(".card-form")
    expect(form).to_contain_text("U+732B")
    expect(form).not_to_contain_text("U+2713")
    expect(form).not_to_contain_text("U+1F511")
    page.keyboard.press("Backspace")
    expect(form).not_to_contain_text("U+732B")
    expect(image).not_to_have_attribute("src", before)


def test_typing_over_a_room_s_name_leaves_its_wall(page, case):
    card(page, 3)
    press(page, "Plan or map…")
    grid = field(page, "Grid")
    grid.fill("+------+\n| Hall |\n+------+")
    select(grid, "Hall")
    page.keyboard.type("Den")
    expect(grid).to_have_value("+------+\n| Den  |\n+------+")
    select(grid, "Den")
    page.keyboard.type("Library")
    expect(grid).to_have_value(re.compile(r"\n\| Libra\|\n"))
