"""`write` never loses work, and takes changes from nobody else."""

import socket
from pathlib import Path
from urllib.parse import urlsplit

import openpyxl
import pytest
from playwright.sync_api import expect

from sherlock_tools.case.texts import plain
from sherlock_tools.edit.case_edit import CaseEdit, finish
from sherlock_tools.edit.convert import convert
from sherlock_tools.job import Job
from sherlock_tools.services.translate import translate
from sherlock_tools.trial.store import PACKETS
from tests.web.writers import CASE, card, field, jar, move_to, press, read, replace, saved, tab, tile, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

AWKWARD = [
    "No",
    "a: b # c",
    "**Stars** [[2]] \\",
    "| a | b |",
    '"Hi," it\'s',
    "010",
    "=1+1",
    "- a",
    "<b>é😀\\n",
    "# 1 ~~x~~",
]


@pytest.fixture
def context(browser):
    """For pages that share what the browser keeps."""
    with browser.new_context(viewport={"width": 1440, "height": 900}) as context:
        yield context


def converted(to):
    edit = CaseEdit(Job(jar()))
    convert(edit, to)
    finish(edit)
    return edit.path


def while_typing(page, words, meanwhile):
    """Holds the typing back until something else has happened."""
    held = []
    page.route("**/change", lambda route: held.append(route), times=1)
    page.keyboard.insert_text(words)
    while not held:
        page.wait_for_timeout(20)
    meanwhile()
    held[0].continue_()


@pytest.mark.parametrize("form", ["yaml", "csv", "xlsx"])
def test_any_text_comes_back_exactly(page, write, form):
    case = converted(form)
    visit(page, write(case))
    for text in AWKWARD:
        card(page, 2).fill(text)
        saved(page)
        page.reload()
        expect(field(page, "Text")).to_have_text(text)
        assert plain(read(case), read(case).deck[1].text) == text


def test_changes_by_an_editor_are_followed_and_merged(page, write):
    case = jar()
    visit(page, write(case))
    area = card(page, 1)
    case.write_text(CASE.replace("top shelf", "low shelf"))
    expect(area).to_have_text("The jar stood on the low shelf, and the lid was on.")
    theirs = CASE.replace("The jar stood", "The big jar stood").replace("cards:\n", "cards:\n  - text: First.\n")
    while_typing(page, " Or was it?", lambda: case.write_text(theirs))
    saved(page)
    assert case.read_text() == theirs.replace("was on.", "was on. Or was it?")
    expect(area).to_have_text("The big jar stood on the top shelf, and the lid was on. Or was it?")

    case.write_text(case.read_text().replace("It was Ann.", "It was Bob."))
    page.keyboard.press("Control+z")
    saved(page)
    assert case.read_text() == theirs.replace("It was Ann.", "It was Bob.")


@pytest.mark.parametrize(("choice", "end"), [("Keep mine", "door. Mine."), ("Keep the file's", "gate.")])
def test_a_second_tab_that_changes_the_same_words_is_asked_about(context, write, choice, end):
    case, one, other = jar(), context.new_page(), context.new_page()
    running = write(case)
    visit(other, running)
    visit(one, running)
    card(one, 2)

    def retype():
        replace(card(other, 2), "A **muddy boot** lies by the back gate.")
        saved(other)

    while_typing(one, " Mine.", retype)
    expect(one.locator("#alarms")).to_contain_text("also changed elsewhere")
    assert "back gate." in case.read_text()
    press(one, choice)
    saved(one)
    assert case.read_text() == CASE.replace("back door.", f"back {end}")
    for page in (one, other):
        expect(field(page, "Text")).to_have_text(f"A muddy boot lies by the back {end}")


def test_a_card_that_was_deleted_meanwhile_can_be_put_back(page, write):
    case = jar()
    visit(page, write(case))
    card(page, 5)
    gone = "  - text: The **clock** has stopped.\n    relevant: false\n"
    while_typing(page, " At ten.", lambda: case.write_text(CASE.replace(gone, "")))
    press(page, "Put it back, with my typing")
    saved(page)
    assert case.read_text() == CASE.replace("stopped.", "stopped. At ten.")


def test_typing_waits_for_a_broken_file_to_be_mended(page, write):
    case = jar()
    visit(page, write(case))
    card(page, 2)
    broken = CASE.replace("rules:", "<<<<<<< HEAD\nrules:")
    while_typing(page, " Wet.", lambda: case.write_text(broken))
    expect(page.locator("#status")).to_have_text("Not saved")
    expect(page.get_by_text("The case cannot be shown")).to_be_visible()
    assert case.read_text() == broken
    case.write_text(CASE)
    saved(page)
    assert case.read_text() == CASE.replace("back door.", "back door. Wet.")


@pytest.mark.parametrize("way", ["old tab stays", "old tab is closed", "another port"])
def test_typing_survives_a_new_start(context, write, way):
    case, old = jar(), context.new_page()
    first = write(case)
    visit(old, first)
    card(old, 5)
    first.stop()
    old.keyboard.type(" At ten.")
    expect(old.get_by_text("The tool has stopped")).to_be_visible()
    if way == "another port":
        with socket.create_server(("127.0.0.1", urlsplit(first.address).port)):
            second = write(case)
        field(old, "The new address").fill(second.address)
        with old.expect_popup() as opened:
            press(old, "Go on there")
        new = opened.value
    else:
        if way == "old tab is closed":
            old.close()
        second, new = write(case), context.new_page()
        new.goto(second.address)
    assert urlsplit(second.address).query != urlsplit(first.address).query
    expect(card(new, 5)).to_have_text("The clock has stopped. At ten.")
    saved(new)
    assert case.read_text() == CASE.replace("stopped.", "stopped. At ten.")
    if way == "old tab stays":
        saved(old)
        expect(field(old, "Text")).to_be_focused()
        old.keyboard.type(" Sharp.")
        expect(field(new, "Text")).to_have_text("The clock has stopped. At ten. Sharp.")


def test_cards_in_a_spreadsheet_are_added_and_moved(page, write):
    case = converted("csv")
    visit(page, write(case))
    card(page, 2)
    press(page, "Add after")
    expect(page.locator(".card-form h2")).to_have_text("Card 3")
    page.keyboard.type("One, two three.", delay=80)
    page.get_by_role("radio", name="Irrelevant").check()
    move_to(page, 2)
    press(page, "Copy")
    saved(page)
    assert [(each.text, each.relevant) for each in read(case).deck[1:3]] == [("One, two three.", False)] * 2
    assert read(case).solution.answers["who"].needs == "boot and 6"
    assert "One, two" in Path("jar/cards.csv").read_text()


def test_a_workbook_that_would_lose_something_is_converted_on_request(page, write):
    case, sheet = converted("xlsx"), Path("jar/cards.xlsx")
    book = openpyxl.load_workbook(sheet)
    book.active["H2"], book.active["H3"] = 1, "=H2+1"
    book.save(sheet)
    before = sheet.read_bytes()
    visit(page, write(case))
    card(page, 2)
    move_to(page, 3)
    expect(page.locator("#toast")).to_contain_text("cannot be changed without loss")
    expect(page.locator("#toast")).not_to_contain_text("sherlock-tools")
    assert sheet.read_bytes() == before
    press(page, "Move the cards into the case")
    saved(page)
    move_to(page, 3)
    saved(page)
    assert read(case).deck[2].id == "boot"
    assert Path("jar/cards-no-longer-used.xlsx").read_bytes() == before


def test_a_translation_is_typed_under_its_original(page, write):
    case = jar()
    translate(Job(case), "es")
    visit(page, write(case, "--language", "es"))
    area, image = card(page, 2), tile(page, 2).locator("img")
    expect(page.locator(".card-form .original:visible")).to_have_text("A muddy boot lies by the back door.")
    expect(page.get_by_role("button", name="+ Add a card")).to_be_hidden()
    expect(image).to_be_visible()
    before = image.get_attribute("src")
    area.press_sequentially("Una **bota**: sucia.", delay=70)
    expect(image).not_to_have_attribute("src", before)
    tab(page, "Questions")
    field(page, "Option B").fill("Beto")
    saved(page)
    spanish = Job(case, language="es").open().case
    assert (spanish.deck[1].text, spanish.questions[0].options[1]) == ("Una **bota**: sucia.", "Beto")
    assert case.read_text() == CASE


RETITLE = {"action": "set", "key": ["title"], "value": "The tin", "bases": ["The jar"]}


def test_a_change_needs_the_secret_the_origin_and_the_host(write, start):
    case = jar()
    running = write(case)
    assert urlsplit(running.address).hostname == "127.0.0.1"
    for headers in ({"X-Secret": None}, {"X-Secret": "guess"}, {"Origin": None}, {"Origin": "http://127.0.0.1"}):
        assert running.post("/change", RETITLE, **headers) == 403
        assert running.post("/snapshot", {}, **headers) == 403
    assert running.post("/change", RETITLE, Host="other.invalid", Origin="http://other.invalid") == 400
    assert urlsplit(running.address).query[4:].encode() not in running.get("/")[1]
    assert running.get(f"/made/case.yaml?{urlsplit(running.address).query}")[0] == 404
    preview = start(case, "--no-open")
    assert type(running).post(preview, "/change", RETITLE) == 404
    assert case.read_text() == CASE
    assert running.post("/change", RETITLE)["result"]["now"] == "The tin"


def test_nothing_of_the_case_is_read_without_the_secret(page, write):
    running = write(jar())
    address, _, key = running.address.partition("?")
    [report] = running.post("/make", {"what": "report"})["result"]["files"]
    for path in ("/state", "/booklets/solution.json", f"/made/{report}"):
        assert [
            running.get(f"{path}?{query}", with_key=False)[0] for query in ("", "key=guess", "key=%C3%A9", key)
        ] == [
            403,
            403,
            403,
            200,
        ]
    page.goto(address)
    expect(page.locator("#alarms")).to_contain_text("Open the whole address")
    assert "The jar" not in page.content()


def test_a_request_that_makes_no_sense_changes_nothing(write):
    case = jar()
    running = write(case)
    senseless = [b"{", [], {"action": "burn"}, {"action": "set"}, {"action": "delete", "key": ["cards"]}]
    senseless += [RETITLE | {"key": ["elsewhere"]}, {"action": "undo"}, {"action": "fix", "value": ["draft", "?"]}]
    for body in senseless:
        assert running.post("/change", body)["refused"], body
    assert running.post("/diff", {"version": str(case)})["refused"]
    assert case.read_text() == CASE


def test_nothing_is_written_through_a_link_that_leaves_the_folder(write):
    case, outside = jar(), Path("outside").absolute()
    outside.mkdir()
    for name in ("pictures", "build", "games", "versions", "snapshots"):
        (case.parent / name).symlink_to(outside)
    (case.parent / "trials.yaml").symlink_to(outside / "trials.yaml")
    running = write(case, "--assets", str(outside))
    drawing = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'
    asks = {'/change?with={"action":"picture","key":["cover"],"name":"a.svg"}': drawing}
    asks |= {"/make": {"what": "pdfs"}, "/make?": {"what": "report"}, "/snapshot": {}, "/playtest": {"players": 2}}
    asks["/host"] = {"players": 1, "local": True}
    asks |= {path: {"packet": PACKETS[0]} for path in ("/packet", "/packets")}
    asks["/reply"] = {"packet": PACKETS[0], "reply": "{}"}
    for path, body in asks.items():
        assert [found["rule"] for found in running.post(path, body)["refused"]] == ["outside-folder"], path
    assert (list(outside.iterdir()), case.read_text()) == ([], CASE)
