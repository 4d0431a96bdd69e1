"""Writing a case on the page of `write`."""

import base64
import io
import re
from pathlib import Path

import pikepdf
import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from sherlock_tools.job import Job
from tests.web.writers import (
    CASE,
    TABS,
    card,
    field,
    jar,
    move_to,
    pick,
    press,
    read,
    saved,
    select,
    tab,
    tile,
    visit,
)

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


@pytest.fixture
def case(page, write):
    path = jar()
    visit(page, write(path.parent))
    return path


def test_typing_repaints_the_card_and_changes_only_its_characters(page, case):
    area, image = card(page, 2), tile(page, 2).locator("img")
    expect(image).to_be_visible()
    before = image.get_attribute("src")
    # Saved halfway, these need quotes.
    for words in (" ", "It is wet:", "ish."):
        page.keyboard.type(words)
        saved(page)
    assert case.read_text() == CASE.replace("back door.", "back door. It is wet:ish.")
    expect(image).not_to_have_attribute("src", before)
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 400
    assert area.evaluate("area => area.spellcheck")

    card(page, 4)
    for words in ("\n", "It ends."):
        page.keyboard.type(words)
        saved(page)
    assert "    text: |\n      A trail of **crumbs**.\n\n      It ends.\n" in case.read_text()


def test_bold_and_italic_by_keys_and_buttons(page, case):
    area = card(page, 1)
    select(area, "top shelf")
    page.keyboard.press("Control+b")
    select(area, "lid")
    press(page, "Italic")
    saved(page)
    assert read(case).cards[0].text == "The jar stood on the **top shelf**, and the *lid* was on."
    page.keyboard.press("Control+i")
    select(area, "top shelf")
    press(page, "Bold")
    saved(page)
    assert case.read_text() == CASE


def test_the_room_left_is_about_what_fits(page, case):
    area, room = card(page, 1), page.locator(".room")
    expect(room).to_contain_text("Room for about")
    left, text = int(re.search(r"\d+", room.inner_text())[0]), area.inner_text()
    prose = ("nobody in the house would admit to having heard anything during the night " * 30).split()
    area.fill(" ".join([text, *prose[: left * 3 // 2]]))
    expect(room).to_have_text("Too full to print")
    area.fill(" ".join([text, *prose[: left * 4 // 5]]))
    expect(room).to_have_text(re.compile(r"Room for about \d\d? more"))


def test_cards_are_added_copied_dragged_and_deleted_and_all_is_undone(page, case):
    card(page, 4)
    tile(page, 4).drag_to(tile(page, 2), steps=5)
    expect(tile(page, 2).locator(".face")).to_have_accessible_name("Card 2: Crumbs")
    assert read(case).solution.answers["who"].needs == "boot and 2"
    press(page, "Copy")
    expect(page.locator(".card-form h2")).to_have_text("Card 3")
    press(page, "+ Add a card")
    page.keyboard.type("A new one.")
    card(page, 5)
    press(page, "Delete")
    expect(page.locator(".tile")).to_have_count(6)
    assert [each.text.split()[1] for each in read(case).deck] == [
        "jar",
        "trail",
        "trail",
        "**muddy",
        "**clock**",
        "new",
    ]
    assert read(case).deck[2].relevant is True
    last = case.read_text()
    for keys, end in (("Control+z", CASE), ("Control+Shift+z", last)):
        for _ in range(5):
            page.keyboard.press(keys)
            saved(page)
        assert case.read_text() == end


def drop(page, target, name, content):
    transfer = page.evaluate_handle(
        """([name, content]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(atob(content), (sign) => sign.charCodeAt(0))], name));
            return transfer;
        }""",
        [name, base64.b64encode(content).decode()],
    )
    target.dispatch_event("drop", {"dataTransfer": transfer})


def test_a_dropped_picture_is_copied_into_the_case(page, case):
    for number, colour in ((2, "red"), (3, "blue")):
        png = io.BytesIO()
        Image.new("RGB", (900, 600), colour).save(png, "PNG")
        drop(page, tile(page, number), "../My boot.png", png.getvalue())
        saved(page)
        assert (case.parent / read(case).deck[number - 1].image).read_bytes() == png.getvalue()
    assert [each.image for each in read(case).deck[1:3]] == ["pictures/My-boot.png", "pictures/My-boot-2.png"]
    drop(page, tile(page, 4), "letter.png", b"Dear Ann")
    expect(page.locator("#toast .trouble")).to_contain_text("letter.png")
    assert len(list(case.parent.glob("pictures/*"))) == 2


def test_a_whole_case_grows_from_a_bare_draft(page, write):
    case = jar("format: 1\ntitle: New\ndraft: true\n")
    visit(page, write(case))
    page.get_by_role("button", name="Checklist").first.click()
    todo = page.get_by_role("region", name="To do")
    expect(todo).to_contain_text("The case has no intro yet.")
    clues = {"A start.": None, "A **boot**.": "Relevant", "A **key**.": "Relevant", "A **glove**.": "Relevant"}
    clues |= {"A **hat**.": "Irrelevant", "A **cat**.": "Irrelevant", "A **rat**.": "Irrelevant"}
    expect(field(page, "Story")).to_be_visible()
    tab(page, "Cards")
    for text, tag in clues.items():
        press(page, "+ Add a card")
        page.keyboard.type(text)
        if tag:
            page.get_by_role("radio", name=tag, exact=True).check()
    tab(page, "What happened")
    field(page, "Title of the case").fill("The shed")
    field(page, "Intro").fill("It is locked.")
    tab(page, "Cover and look")
    field(page, "Authors").fill("Ann")
    page.get_by_label("Cards that a team must discard").fill("1")

    tab(page, "Deductions")
    press(page, "+ Add a deduction")
    field(page, "Deduction").fill("She was inside.")
    for words in ("boot", "key", "glove"):
        press(page, "+ Card or deduction")
        pick(page, words)
    page.get_by_label("How many are needed").select_option("some")

    tab(page, "Questions")
    press(page, "+ Add a question")
    field(page, "Question").fill("Who?")
    field(page, "Option A").fill("Bob")
    field(page, "Option B").fill("No")
    page.keyboard.press("Enter")
    expect(field(page, "Option C")).to_be_focused()
    page.keyboard.type("Ann")
    expect(todo).to_contain_text("Question 1 has no answer.")
    assert '"' not in todo.inner_text(), "It speaks of no key and no id."
    page.get_by_label("C is the right answer").check()
    press(page, "Move option C up")
    expect(field(page, "Option B")).to_have_text("Ann")
    press(page, "+ Card or deduction")
    pick(page, "inside")
    press(page, "+ Group")
    for words in ("2", "3"):
        press(page.locator("#questions .group.any"), "+ Card or deduction")
        pick(page, words)
    expect(page.locator(".verdict")).to_contain_text("Your proof leads from cards to this answer")

    tab(page, "Cards")
    expect(tile(page, 2)).to_contain_text("supporting")
    select(card(page, 2), "A boot")
    press(page, "Quote the selected words in a proof")
    pick(page, "inside")
    card(page, 5)
    page.get_by_text("Wrong answers that it tempts toward").click()
    page.get_by_label("1A. Bob").check()

    tab(page, "What happened")
    field(page, "Story").fill("Ann did it.")
    tab(page, "Ranks")
    press(page, "+ Add a rank")
    field(page, "Name of the rank").fill("Sleuth")
    expect(todo.get_by_role("listitem")).to_have_count(1)
    press(page, "Mark it as finished")
    expect(todo).to_be_hidden()

    job = Job(case)
    written = job.open().case
    assert [found.message for found in job.findings] == []
    assert (written.title, written.authors, written.draft, written.ranks[0].title) == (
        "The shed",
        "Ann",
        False,
        "Sleuth",
    )
    assert written.questions[0].options == ["Bob", "Ann", "No"]
    assert written.deductions[0].needs == "2 of (card-b, card-c, card-d)"
    assert written.deductions[0].quotes == {"card-b": "A boot"}
    assert written.deck[4].misleads == {"question-a": "a"}
    answer = written.solution.answers["question-a"]
    assert (answer.answer, answer.needs) == ("b", "step-a and (card-b or card-c)")


def test_findings_and_their_fixes_follow_the_changes(page, case):
    card(page, 2)
    expect(tile(page, 2)).to_contain_text("vital")
    page.get_by_role("radio", name="Irrelevant").check()
    expect(tile(page, 2)).to_have_attribute("data-worst", "error")
    press(page.locator(".card-form"), "Tag it relevant")
    expect(tile(page, 2)).to_have_attribute("data-worst", "")
    assert case.read_text() == CASE


def reach(page, name, key="Tab"):
    """Presses the key until the focus is on the control of this name."""
    for _ in range(60):
        page.keyboard.press(key)
        if page.evaluate("() => document.activeElement.ariaLabel || document.activeElement.textContent").startswith(
            name
        ):
            return
    pytest.fail(f"The keyboard does not reach {name}.")


def test_it_works_by_keyboard_alone(page, case):
    keys = page.keyboard
    reach(page, "Card 1:")
    for key in ("End", "Shift+ArrowLeft"):
        keys.press(key)
    expect(tile(page, 4).locator(".face")).to_have_accessible_name("Card 4: The clock has stopped.")
    expect(tile(page, 4).locator(".face")).to_be_focused()
    keys.press("Enter")
    keys.type(" At ten.")
    for key in ("Escape", "ArrowLeft", "Delete"):
        keys.press(key)
    expect(page.locator(".tile")).to_have_count(4)
    reach(page, "Proof", "Shift+Tab")
    keys.press("Enter")
    reach(page, "+ Card or deduction")
    keys.press("Enter")
    keys.type("clock\n")
    expect(page.locator(".chip")).to_have_count(3)
    expect(page.get_by_role("button", name="+ Card or deduction")).to_be_focused()
    saved(page)
    assert read(case).deck[2].text == "The **clock** has stopped. At ten."
    assert read(case).solution.answers["who"].needs == "boot and crumbs and the-clock-has"


@pytest.mark.parametrize("width", [820, 375])
def test_it_fits_a_tablet_and_a_phone(browser, write, width):
    case = jar()
    with browser.new_context(viewport={"width": width, "height": 900}, has_touch=True, is_mobile=True) as context:
        page = context.new_page()
        visit(page, write(case))
        tile(page, 2).locator(".face").tap()
        move_to(page, 3)
        expect(page.locator("#toast")).to_contain_text("Card 2 is now number 3.")
        assert read(case).deck[2].id == "boot"
        for name in (name for pages in TABS.values() for name in pages):
            tab(page, name)
            assert page.evaluate(
                "[...document.querySelectorAll('body, .view')].every(e => e.scrollWidth <= e.clientWidth)"
            ), name


def test_the_pdfs_are_built_and_the_report_opens(page, case):
    tab(page, "Publish")
    press(page, "Build the PDFs")
    link = page.get_by_role("link", name="cards.pdf")
    pdf = page.request.get(link.evaluate("link => link.href", timeout=120_000)).body()
    assert pdf == Path("jar/build/cards.pdf").read_bytes()
    assert len(pikepdf.open(io.BytesIO(pdf)).pages) == 2
    tab(page, "Simulate")
    with page.expect_popup(timeout=120_000) as opened:
        press(page, "Open the report")
    expect(opened.value).to_have_title(re.compile("The jar"))
    tab(page, "Publish")
    expect(link).to_be_visible()
    page.get_by_role("combobox", name="Booklet").select_option("questionnaire")
    expect(page.get_by_alt_text("Page 1")).to_be_visible()
    assert [path.name for path in Path().iterdir()] == ["jar"]

    case.write_text(CASE.replace("boot and 4", "shoe and 4"))
    expect(link).to_have_count(0)
    press(page, "Build the PDFs")
    expect(page.locator("#print .findings").first).to_contain_text("a card or deduction that is not there")
    case.write_text(CASE)
    expect(page.locator("#print .maker .findings")).to_have_count(0)


def test_a_playtest_is_entered_and_the_version_is_raised(page, case):
    tab(page, "Versions")
    press(page, "Take a snapshot")
    expect(page.get_by_role("heading", name="Version 1")).to_be_visible()
    tab(page, "Cards")
    card(page, 2)
    page.keyboard.type(" It is wet.")
    press(page.locator("#alarms"), "Make this version 2")
    expect(page.locator("#alarms .slim")).to_be_hidden()
    assert read(case).version == "2"

    tab(page, "Versions")
    press(page, "What has changed since?")
    expect(page.locator(".snapshot")).to_contain_text("Cards to print again: 2.")
    tab(page, "Playtests")
    page.get_by_label("Which deck was played?").last.select_option(index=1)
    press(page, "Save the playtest")
    expect(page.locator("#toast")).to_contain_text("Nothing is filled in")
    page.get_by_label("Date", exact=True).fill("2025-03-14")
    page.get_by_role("checkbox", name="Card 2:").check()
    page.get_by_role("radio", name="B Bob").check()
    page.get_by_label("Notes on the game").fill("Slow: very # slow")
    page.get_by_role("combobox", name="Add a note on a card").select_option("boot")
    page.get_by_label("Note on card 2").fill("Misread.")
    page.reload()
    expect(page.get_by_role("checkbox", name="Card 2:")).to_be_checked()
    press(page, "Save the playtest")
    expect(page.locator(".played")).to_contain_text("Mar 14, 2025, 3 players Scored 0")
    record = yaml.safe_load(Path("jar/games/2025-03-14.yaml").read_text())
    assert [record[key] for key in ("version", "revealed", "answers", "notes", "card_notes")] == [
        "1",
        ["boot"],
        {"who": "B"},
        "Slow: very # slow",
        {"boot": "Misread."},
    ]

    press(page, "Open: Mar 14, 2025, 3 players")
    expect(page.get_by_label("Note on card 2")).to_have_value("Misread.")
    page.get_by_role("radio", name="A Ann").check()
    press(page, "Save the playtest")
    expect(page.locator(".played")).to_contain_text("Scored 2")
    page.get_by_role("button", name="Delete:").dblclick()
    expect(page.locator(".played")).to_have_count(0)
    press(page.locator("#toast"), "Undo")
    expect(page.locator(".played")).to_contain_text("Scored 2")
