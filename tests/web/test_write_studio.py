"""From a page of notes to a hosted game, with no terminal: the shelf, the board, the deck and the history."""

import re
import shutil
from pathlib import Path

import pikepdf
import pytest
from playwright.sync_api import expect

from sherlock_tools.job import Job
from tests.conftest import ROOT
from tests.web.writers import (
    CASE,
    Writing,
    card,
    field,
    jar,
    opened,
    paste,
    pick,
    press,
    read,
    replace,
    saved,
    tab,
    tile,
    visit,
)

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

NOTES = "Ideas for the shed.\n\n# The door\n\nIt was **locked**.\n\n# The boot\n\nSize nine.\n"


def choose_file(page, button, name, content):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})


def test_the_shelf_makes_imports_and_copies_cases(page, start):
    jar()
    running = start("--no-open", kind=Writing)
    page.goto(running.address)
    choose_file(page, "Import notes…", "shed.docx", b"PK\x03\x04 no document")
    expect(page.get_by_role("dialog")).to_contain_text("shed.docx")
    expect(page.get_by_role("button", name="Make the case")).to_have_count(0)
    page.keyboard.press("Escape")
    choose_file(page, "Import notes…", "the shed.md", NOTES.encode())
    expect(page.locator(".split li b")).to_have_text(["The door", "The boot"])
    assert [path.name for path in Path().iterdir()] == ["jar"]
    press(page, "Make the case")
    expect(field(page, "Your notes")).to_have_value(re.compile("Ideas for the shed"))
    tab(page, "Cards")
    choose_file(page, "Import…", "more.csv", b"Name,Clue\nThe cat,It slept all day long.\n")
    press(page, "Add 1 card")
    expect(page.locator(".tile")).to_have_count(3)
    assert [each.text for each in read(Path("the-shed")).deck] == [
        "It was **locked**.",
        "Size nine.",
        "It slept all day long.",
    ]

    page.get_by_role("link", name="All your cases").click()
    field(page, "Title of a new case").fill("../The shed")
    page.keyboard.press("Enter")
    expect(field(page, "Story")).to_be_visible()
    page.get_by_role("link", name="All your cases").click()
    page.get_by_role("button", name="Make a copy of The Parrot").dblclick()
    expect(page.locator(".tile img").first).to_be_visible()
    page.get_by_role("link", name="All your cases").click()
    expect(page.get_by_role("region", name="Go on with a case").get_by_role("link")).to_have_count(4)
    assert {"jar", "the-shed", "the-shed-2"} < {path.name for path in Path().iterdir()}
    assert (
        running.post("/new-case", {"title": "x"}, Origin=None)
        == running.post("/cases", {}, **{"X-Secret": "no"})
        == 403
    )
    assert running.post("/copy-case", {"folder": "../templates"})["refused"]


def test_a_proof_makes_the_cards_and_deductions_that_it_asks_for(page, write):
    path = opened(page, write, CASE + "draft: true\n")
    tab(page, "Questions")
    for words, kind in (("Ann can reach the shelf", "deduction"), ("Flour on her sleeve", "card")):
        press(page, "+ Card or deduction")
        page.keyboard.type(words)
        page.get_by_role("button", name=f"A new {kind}").dblclick()
        saved(page)
    case = read(path)
    assert (case.deductions[0].text, case.deck[5].note, case.deck[5].text) == (
        "Ann can reach the shelf",
        "Flour on her sleeve",
        None,
    )
    assert case.solution.answers["who"].needs == f"boot and crumbs and step-a and {case.deck[5].id}"
    page.get_by_role("button", name="6 Flour on her sleeve").click()
    expect(field(page, "Text")).to_be_focused()
    page.locator("#checklist-button").click()
    expect(page.get_by_role("region", name="To do")).to_contain_text("Card 6")


def test_the_board_shows_weak_places_and_links_by_mouse_and_by_keyboard(page, write):
    path = opened(page, write, CASE.replace("stopped.\n    relevant: false", "stopped.\n    relevant: true"))
    tab(page, "Board")
    idle, unfed = (page.get_by_role("region", name=name) for name in ("Cards that prove nothing", "Wrong options"))
    expect(idle.get_by_role("button")).to_have_text(["5 The clock has stopped."])
    expect(page.get_by_role("region", name="Answers that are lost")).to_contain_text("Question 1: card 2 or 4")
    idle.get_by_role("button").drag_to(page.locator(".box.question"), steps=5)
    expect(idle).to_have_count(0)
    page.get_by_role("region", name="Red herrings").get_by_role("button").drag_to(unfed.get_by_role("button"), steps=5)
    expect(unfed).to_have_count(0)
    assert (read(path).solution.answers["who"].needs, read(path).deck[2].misleads) == (
        "boot and crumbs and the-clock-has",
        {"who": "b"},
    )

    page.get_by_role("button", name="+ Deduction").press("Enter")
    page.keyboard.type("She came by the garden.")
    page.get_by_role("button", name="+ Use it in a proof").press("Enter")
    pick(page, "Who took")
    page.locator(".box.card", has_text="muddy").press("Enter")
    expect(page.locator("#beside-board")).to_be_focused()
    page.get_by_role("button", name="+ Use it in a proof").press("Enter")
    pick(page, "garden")
    expect(page.locator(".arrow")).to_have_count(5)
    page.keyboard.press("Escape")
    expect(page.locator(".box.card", has_text="muddy")).to_be_focused()
    assert read(path).deductions[0].needs == "boot"


def test_the_whole_deck_is_in_sight_and_can_be_narrowed(page, write, tmp_path):
    page.set_viewport_size({"width": 1366, "height": 650})
    case = shutil.copytree(ROOT / "cases/kestrel-hill", tmp_path / "hill")
    visit(page, write(case))
    for _ in range(2):
        for number in (1, 32):
            expect(tile(page, number)).to_be_in_viewport(ratio=1)
        card(page, 1)
    press(page, "Close, and see the whole deck")
    page.get_by_role("radio", name="List").check()
    expect(tile(page, 5)).to_contain_text("Wash your own mug.")

    def shown():
        return [int(each) for each in page.locator(".tile .caption b").all_inner_texts()]

    deck = read(case).deck
    page.get_by_role("searchbox").fill("OWN mug")
    assert shown() == [5]
    press(page, "Show all")
    page.get_by_label("Filter by tag").select_option(label="Irrelevant")
    assert shown() == [each.number for each in deck if each.relevant is False]
    page.get_by_label("Filter by kind").select_option("photo")
    assert shown() == [each.number for each in deck if each.relevant is False and each.kind == "photo"]
    press(page, "Show all")
    page.get_by_label("Filter by person").select_option("osei")
    assert {each.number for each in deck if each.speaker == "osei"} <= set(shown()) < set(range(1, 33))
    press(page, "Show all")
    page.get_by_label("Filter by question").select_option(index=1)
    assert {2, 7, 16, 25} <= set(shown()) < set(range(2, 33))
    page.get_by_label("Filter by checklist").select_option("error")
    assert shown() == []


def test_the_history_shows_what_changed_and_brings_back_a_card_or_all(page, write):
    path = opened(page, write)
    for number in (2, 5):
        replace(card(page, number), f"New words {number}.")
        saved(page)
    press(page, "History")
    page.locator(".moment", has_text="card 2").click()
    expect(page.locator(".changes del").first).to_contain_text("muddy boot")
    press(page, "Bring back the card from before this")
    expect(page.locator("#toast")).to_contain_text("The card is as it was")
    assert path.read_text() == CASE.replace("The **clock** has stopped.", "New words 5.")
    page.locator(".moment").last.click()
    press(page, "Bring back the whole case as it was then")
    expect(page.locator("#toast")).to_contain_text("The case is as it was")
    assert path.read_text() == CASE


def test_a_translation_is_started_and_left(page, write):
    path = opened(page, write)
    tab(page, "Translations")
    page.get_by_role("combobox", name="Another language").fill("español")
    press(page, "Start translating")
    expect(page.locator("header .language")).to_have_text("Spanish")
    card(page, 2).fill("Una bota.")
    tab(page, "Translations")
    press(page, "Write in English")
    expect(page.locator("header .language")).to_have_count(0)
    expect(card(page, 2)).to_contain_text("muddy boot")
    assert (Job(path, language="es").load().case.deck[1].text, path.read_text()) == ("Una bota.", CASE)


def test_the_page_hosts_simulates_and_exports(page, browser, write):
    path = opened(
        page, write, CASE.replace("questions:", "  - {text: A **cat**., relevant: false}\n" * 6 + "questions:")
    )
    tab(page, "Host a game")
    page.get_by_role("radio", name="1", exact=True).check()
    page.get_by_label("Only on this computer").check()
    press(page, "Open the table")
    address = page.locator(".hosted a").first.get_attribute("href")
    with browser.new_page() as player:
        player.goto(address)
        expect(player).to_have_title(re.compile("The jar"))
    press(page, "Close the table")
    expect(page.get_by_role("button", name="Open the table")).to_be_visible()

    tab(page, "Simulate")
    press(page, "Simulate a thousand games")
    expect(page.locator("#simulate")).to_contain_text("In 1000 games")
    tab(page, "Print and export")
    page.get_by_role("radio", name="US Letter").check()
    press(page, "Build the PDFs")
    expect(page.get_by_role("link", name="cards.pdf")).to_be_visible()
    with pikepdf.open(path.parent / "build/rulebook.pdf") as pdf:
        assert [round(side) for side in pdf.pages[0].mediabox[2:]] == [612, 792]
    page.get_by_role("combobox", name="What to make").select_option("png")
    press(page, "Export")
    expect(page.locator("#print")).to_contain_text("“build/png”")
    assert len(list(path.parent.glob("build/png/*front.png"))) >= 5


def test_hands_points_and_the_publisher_are_set_from_the_page(page, write):
    case = opened(page, write, CASE + "cast: {ann: Ann Lee}\n")
    card(page, 2)
    page.get_by_label("In the handwriting of").select_option(label="Ann Lee")
    page.get_by_role("checkbox", name="No stamps").check()
    press(page, "Next card")
    expect(page.locator(".card-form h2")).to_have_text("Card 3")
    tab(page, "Questions")
    field(page, "Points for the right answer").fill("5")
    tab(page, "Cover and look")
    field(page, "Publisher").fill("Red Lamp")
    saved(page)
    now = read(case)
    assert (now.deck[1].id, now.deck[1].hand, now.deck[1].ornaments) == ("boot", "ann", False)
    assert (now.questions[0].points, now.publisher) == (5, "Red Lamp")


def test_what_the_series_gives_is_shown_and_not_copied_into_the_case(page, write):
    Path("series.yaml").write_text("name: Pantry\npublisher: Red Lamp\nlook: {theme: postwar}\n")
    case = opened(page, write)
    tab(page, "Cover and look")
    expect(page.get_by_role("radio", name="Postwar")).to_be_checked()
    expect(field(page, "Publisher")).to_have_attribute("placeholder", "Red Lamp")
    page.get_by_role("radio", name="Modern").check()
    saved(page)
    assert read(case).look.theme == "modern"
    assert "Red Lamp" not in case.read_text()


def test_a_pasted_list_becomes_options(page, write):
    case = opened(page, write)
    tab(page, "Questions")
    press(page, "+ Add an option")
    paste(field(page, "Option C"), "a) Cy\nb) Di: the cook\n\nc) Ed")
    expect(field(page, "Option E")).to_have_text("Ed")
    saved(page)
    assert [each.text for each in read(case).questions[0].choices] == ["Ann", "Bob", "Cy", "Di: the cook", "Ed"]
