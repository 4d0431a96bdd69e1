"""`preview` as a writer runs it: a process of its own, a browser, and files that change."""

import io
import shutil
import signal
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pikepdf
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.conftest import edit, line_of, sherlock
from tests.web.previews import follows, picture, small_case


def test_it_follows_edits_and_renames_and_keeps_the_last_good_cards(start, page):
    path = small_case() / "case.yaml"
    page.goto(start(path.parent, "--no-open").address)
    untouched = picture(page, 3)
    follows(page, 2, lambda: edit(path, "**boot**", "muddy **boot**"))

    def save_by_renaming():
        edit(shutil.copy(path, path.with_name(".case.yaml.tmp")), "muddy", "<u>clean</u> **left")
        path.with_name(".case.yaml.tmp").replace(path)

    follows(page, 2, save_by_renaming)
    expect(page.locator("#card-2 .warning")).to_contain_text("unclosed-markup")
    assert picture(page, 3) == untouched

    good = picture(page, 2)
    edit(path, "title: Small", "title Small")
    expect(page.locator("#broken")).to_contain_text(f"case.yaml, line {line_of(path, 'Small')}")
    assert picture(page, 2) == good
    edit(path, "title Small", "title: Small: <u>a case</u>")
    expect(page.locator("#findings .error")).to_contain_text("<u>a case</u>")
    edit(path, "Small: <u>a case</u>", "Mended")
    expect(page.locator("h1")).to_have_text("Mended")
    expect(page.locator("#broken")).to_be_hidden()

    follows(page, 3, lambda: edit(path, "A **hat**.", "A **hat**." + " So many words." * 80))
    expect(page.locator("#card-3 .error")).to_contain_text("does not fit")


def test_it_follows_the_spreadsheet_the_styles_and_pictures_under_assets(start, page):
    case = small_case(cards="cards.csv", look={"css": "own.css"})
    rows = "text,relevant,image,alt\nA start.,,,\nA **boot**.,yes,boot.png,A boot\nA **hat**.,no,,\n"
    (case / "cards.csv").write_text(rows)
    (case / "own.css").write_text(".text { color: black }")
    Path("art").mkdir()
    Image.new("RGB", (900, 600), "red").save("art/boot.png")
    page.goto(start(case, "--no-open", "--assets", "art").address)
    follows(page, 3, lambda: edit(case / "cards.csv", "**hat**", "**cap"))
    expect(page.locator("#card-3 .warning")).to_contain_text("cards.csv, row 4, column A")
    follows(page, 1, lambda: edit(case / "own.css", "black", "green"))
    follows(page, 2, lambda: Image.new("RGB", (900, 600), "blue").save("art/boot.png"))
    good = picture(page, 2)
    Path("art/boot.png").write_bytes(Path("art/boot.png").read_bytes()[:200])
    expect(page.locator("#card-2 .error")).to_contain_text("boot.png")
    assert picture(page, 2) != good


def test_booklets_follow_too_and_the_solution_waits_for_a_click(start, page):
    case, requests = small_case(), []
    running = start(case, "--no-open")
    page.on("request", lambda request: requests.append(request.url))
    page.goto(running.address)
    page.get_by_role("button", name="Solution", exact=True).click()
    page.get_by_role("button", name="Questionnaire").click()
    first = page.locator("#questionnaire img").first
    expect(first).to_be_visible()
    before = first.get_attribute("src")
    edit(case / "case.yaml", "Who?", "Who was it?")
    expect(first).not_to_have_attribute("src", before)
    assert not [url for url in requests if "solution" in url]
    page.get_by_role("button", name="Solution", exact=True).click()
    page.get_by_role("button", name="Show the solution").click()
    expect(page.get_by_role("link", name="Open the PDF")).to_be_visible()
    _, pdf = running.get("/" + page.get_by_role("link", name="Open the PDF").get_attribute("href"))
    assert len(pikepdf.open(io.BytesIO(pdf)).pages) == page.locator("#solution img").count()


def test_it_starts_on_a_broken_case_outlives_its_folder_and_stops_on_ctrl_c(start, page):
    case = small_case()
    edit(case / "case.yaml", "title: Small", "title Small")
    running = start(case, "--no-open")
    page.goto(running.address)
    expect(page.locator("#broken")).to_contain_text("case.yaml, line 2")
    shutil.rmtree(case)
    expect(page.locator("#broken")).to_contain_text("cannot be read")
    small_case()
    follows(page, 2, lambda: edit(case / "case.yaml", "boot", "shoe"))
    running.process.send_signal(signal.SIGINT)
    assert running.process.wait() == 0
    expect(page.locator("#stopped")).to_be_visible()


def test_it_serves_only_the_preview_and_only_to_this_computer(start):
    running = start(small_case(), "--no-open")
    assert urlsplit(running.address).hostname == "127.0.0.1"
    for path in ("/", "/state", "/" + running.news()["painted"]["back"]):
        assert running.get(path)[0] == running.get(path, Host="localhost:1234")[0] == 200
        assert running.get(path, Host="example.com")[0] == running.get(path, Host="localhost.example.com")[0] == 400
    files = ("/case.yaml", "/small/case.yaml", "/pictures/../case.yaml", "/booklets/..%2Fcase.json", "/preview.js")
    for path in (*files, "/pictures/9.png", "/booklets/cards.pdf", "/made/case.yaml", "/change"):
        assert running.get(path)[0] == 404


def test_nothing_of_the_case_is_served_without_the_key(start):
    running = start(small_case(), "--no-open")
    running.news()
    for path in (
        "/state",
        "/booklets/solution.json",
        "/booklets/solution.pdf",
    ):
        assert running.get(path)[0] == 200
        assert running.get(path, with_key=False)[0] == running.get(f"{path}?key=guess", with_key=False)[0] == 403
    assert b"Small" not in running.get("/", with_key=False)[1]


def test_output_and_editors_files_are_not_saves_unless_the_case_names_them(start):
    case = small_case(look={"css": "build/made.css"})
    (case / "build").mkdir()
    (case / "build/made.css").write_text(".text { color: black }")
    running = start(case, "--no-open")
    before = running.news()
    for name in ("build/1.png", "cards.pdf", ".case.yaml.swp", "case.yaml~", "#case.yaml#", "~$cards.xlsx", "4913"):
        (case / name).write_text("noise")
    assert running.get(f"/state?since={before['version']}")[0] == 204
    edit(case / "build/made.css", "black", "green")
    assert running.news(before["version"])["painted"]["faces"] != before["painted"]["faces"]


def test_it_opens_a_browser_on_the_translation_and_follows_it(start):
    case = small_case()
    sherlock("translate", case, "es")
    translation = yaml.safe_load((case / "case.es.yaml").read_text("utf-8"))
    for entry in translation["words"].values():
        entry["translation"] = entry["source"].replace("Small", "Chico")
    (case / "case.es.yaml").write_text(yaml.safe_dump(translation), "utf-8")
    running = start(case, "--language", "es", BROWSER="echo opened %s")
    assert running.process.stdout.readline().split() == ["opened", running.address]
    before = running.news()
    edit(case / "case.es.yaml", "Chico", "Breve")
    assert (before["painted"]["title"], running.news(before["version"])["painted"]["title"]) == ("Chico", "Breve")


def test_a_port_in_use_and_a_folder_without_a_case_are_refused(marrow):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        outcome = sherlock("preview", marrow, "--no-open", "--port", taken.getsockname()[1])
    assert outcome.status == 2
    assert "leave out --port" in outcome.err
    outcome = sherlock("preview", marrow / "games", "--no-open")
    assert outcome.status == 2
    assert "There is no case.yaml" in outcome.err
