"""The command, and the parts of its page that are tables and charts."""

import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.conftest import as_json, edit, line_of, sherlock
from tests.web.reports import open_report, tab

REPORT = Path("build/marrow/report.html")
TABS = ("Overview", "Proof", "Cards and questions", "Read the evidence", "Games")


def rows(page, table):
    script = "rows => rows.map(row => [...row.cells].map(cell => cell.innerText.trim()))"
    return page.locator(f"{table} tbody tr").evaluate_all(script)


def chart(page, canvas):
    data = page.locator(canvas).evaluate("canvas => JSON.parse(JSON.stringify(Chart.getChart(canvas).data))")
    return {each["label"]: dict(zip(data["labels"], each["data"], strict=True)) for each in data["datasets"]}


def test_it_is_one_file_that_is_the_same_each_time_and_names_no_folder(marrow):
    edit(marrow / "case.yaml", "**wind**", "**wind")
    outcome = as_json("report", marrow.absolute())
    assert (outcome.status, outcome.json["files"], outcome.json["simulated"]) == (0, [REPORT.as_posix()], True)
    assert list(REPORT.parent.iterdir()) == [REPORT]
    assert Path.cwd().name not in REPORT.read_text("utf-8")
    sherlock("report", marrow, "--out", "again.html")
    assert Path("again.html").read_bytes() == REPORT.read_bytes()


def test_errors_in_the_case_leave_the_earlier_report(marrow):
    sherlock("report", marrow)
    earlier = REPORT.read_bytes()
    edit(marrow / "case.yaml", "needs: barrow", "needs: barow")
    outcome = as_json("report", marrow)
    assert (outcome.status, outcome.json["files"], REPORT.read_bytes()) == (1, None, earlier)


@pytest.mark.parametrize("option", [("--out", "marrow/case.yaml"), ("--records", "nowhere"), ("--keep", "2")])
def test_wrong_usage(marrow, option):
    outcome = sherlock("report", marrow, *option)
    assert outcome.status == 2
    assert option[0] in outcome.err


def test_a_place_that_cannot_be_written_is_a_finding(marrow):
    assert as_json("report", marrow, "--out", "marrow/case.yaml/report.html").rules == ["cannot-write"]


def test_it_opens_behind_a_warning_and_makes_no_request(marrow, page):
    sherlock("report", marrow)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.context.set_offline(True)
    page.goto(REPORT.absolute().as_uri())
    assert "Spoilers" in page.inner_text("body")
    assert "Ada" not in page.inner_text("body")
    page.get_by_role("button", name="Show the report").click()
    assert "Ada Finch" in page.inner_text("body")
    for name in TABS:
        tab(page, name)
    assert requests == [REPORT.absolute().as_uri()]
    assert page.get_attribute("meta[http-equiv]", "content").startswith("default-src 'none'")


def test_the_overview_has_the_findings_and_the_figures_of_analyze(marrow, page):
    edit(marrow / "case.yaml", "**wind**", "**wind")
    open_report(page, marrow, "--keep", 0.8)
    expect(page.locator(".findings .warning")).to_contain_text(f"line {line_of(marrow / 'case.yaml', '**wind')}")
    questions = as_json("analyze", marrow, "--keep", 0.8).json["questions"]
    shown = [(row[2], row[5]) for row in rows(page, "#overview")]
    assert shown == [(str(each["proofs"]), f"{each['chance']:.0%}") for each in questions]


def test_the_matrix_marks_what_each_card_does(marrow, page):
    open_report(page, marrow)
    tab(page, "Cards and questions")
    cells = [row[1:] for row in rows(page, ".matrix")]
    assert len(cells) == 14
    assert cells[6] == ["irrelevant", "D", "A", ""]
    assert cells[7] == ["supporting", "○", "○", ""]
    assert cells[13] == ["vital", "", "", "●"]


def test_the_charts_set_playtests_beside_the_simulation(marrow, page):
    options = ("--games", 200, "--players", 2, "--seed", 5, "--team", "coin", "--recall", 0.2)
    open_report(page, marrow, *options, "--records", marrow / "games")
    tab(page, "Games")
    sources = {
        "Simulated": as_json("simulate", marrow, *options).json,
        "Playtests": as_json("replay", marrow, marrow / "games").json,
    }
    for name, figures in sources.items():
        scores = {str(each["score"]): each["games"] / figures["games"] for each in figures["scores"]}
        drawn = {score: share for score, share in chart(page, "#scores")[name].items() if share}
        assert drawn == scores | {"failed": figures["fail_rate"]}
        solved = chart(page, f"[data-questions={name}]")["Solved"]
        assert list(solved.values()) == [each["solved"] for each in figures["questions"]]
        for key in ("misplayed", "blind"):
            assert list(chart(page, f"[data-cards={key}]")[name].values()) == [each[key] for each in figures["cards"]]
    assert [row[0] for row in rows(page, "#playtests")] == sorted(path.name for path in (marrow / "games").iterdir())


def test_a_case_that_cannot_be_dealt_gets_all_the_rest(marrow, page):
    outcome = open_report(page, marrow, "--players", 8, "--records", marrow / "games/too-few-discards.yaml")
    assert "no simulated games" in outcome.out
    assert len(rows(page, "#overview")) == 3
    tab(page, "Games")
    expect(page.locator("#games .notice")).to_contain_text("It can be dealt to 1, 2, 3, 4 or 6 players.")
    assert chart(page, "#scores") == {"Playtests": {"failed": 1}}


def test_a_case_without_any_proof_gets_a_report(marrow, page):
    case = yaml.safe_load((marrow / "case.yaml").read_text("utf-8"))
    del case["deductions"]
    case["solution"]["answers"] = {"who": {"answer": "ada"}, "fate": {"answer": "soup"}, "carried": {"answer": "a"}}
    (marrow / "case.yaml").write_text(yaml.safe_dump(case, sort_keys=False), "utf-8")
    open_report(page, marrow)
    expect(page.locator("#overview").get_by_text("Not proved, so teams can only guess")).to_have_count(3)
    for name, words in (("Proof", "Not proved yet"), ("Read the evidence", "Nothing is proved"), ("Games", "Mean")):
        tab(page, name)
        assert words in page.inner_text("main")


def test_words_stay_words(marrow, page):
    words = "</script><!--<u>{{ 6*7 }}</u> &amp;"
    for old in ("The Missing", "The door", "The thief had", "Who took", "Ada Finch\n", "Only Ada had"):
        edit(marrow / "case.yaml", f": {old}", f": {words} {old}")
    open_report(page, marrow)
    assert page.title().startswith(words)
    for name in TABS:
        tab(page, name)
        assert words[:20] in page.inner_text("main")
        assert page.locator("u").count() == 0


def test_pictures_travel_with_it_and_a_damaged_one_is_named(marrow, page):
    Image.new("RGB", (30, 20), "red").save(marrow / "red.png")
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><image href="red.png" {}/></svg>'
    (marrow / "door.svg").write_text(drawing.format('width="30" height="20"'))
    (marrow / "cut.png").write_bytes((marrow / "red.png").read_bytes()[:50])
    edit(marrow / "case.yaml", "title: The door", "image: door.svg\n    alt: A red door")
    edit(marrow / "case.yaml", "title: Mrs Okafor", "image: cut.png\n    alt: A key")
    open_report(page, marrow)
    tab(page, "Read the evidence")
    pixel = page.locator("#ways img").evaluate("""async image => {
        await image.decode();
        const context = document.createElement("canvas").getContext("2d");
        context.drawImage(image, 0, 0);
        return [...context.getImageData(5, 5, 1, 1).data];
    }""")
    assert pixel == [255, 0, 0, 255]
    expect(page.locator("#ways")).to_contain_text("The picture cannot be shown")


def test_a_translation_gets_a_report_of_its_own(marrow):
    sherlock("translate", marrow, "es")
    translation = yaml.safe_load((marrow / "case.es.yaml").read_text("utf-8"))
    for entry in translation["words"].values():
        entry["translation"] = entry["source"].replace("The Missing Marrow", "El calabacín perdido")
    (marrow / "case.es.yaml").write_text(yaml.safe_dump(translation), "utf-8")
    assert as_json("report", marrow, "--language", "es").json["files"] == ["build/marrow-es/report.html"]
    assert "El calabacín perdido" in Path("build/marrow-es/report.html").read_text("utf-8")


def test_a_case_that_every_team_fails_has_no_best_score(marrow):
    edit(marrow / "case.yaml", "cards:", "rules: {min_discards: 14}\ncards:")
    assert sherlock("report", marrow, "--games", 5, "--out", marrow / "report.html").status == 0
    assert "every game fails" in (marrow / "report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("title: The door", "image: cut.png\n    alt: A door"),
        ("cards:", "cover: cut.png\ncards:"),
        ("cards:", "look: {back: cut.png}\ncards:"),
    ],
)
def test_a_picture_that_cannot_be_read_is_a_finding(marrow, page, old, new):
    (marrow / "cut.png").write_bytes(b"not a picture")
    edit(marrow / "case.yaml", old, new)
    open_report(page, marrow)
    expect(page.locator(".findings .error")).to_contain_text('"cut.png" cannot be printed')
    assert "nothing to mend" not in page.inner_text("main")


def test_records_of_one_name_are_told_apart_by_no_more_folders_than_it_takes(marrow, page):
    names = [
        "tally.yaml",
        "club/games/tally.yaml",
        "home/games/tally.yaml",
        "deep/down/pub/tally.yaml",
        "club/own.yaml",
    ]
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(marrow / "games/tally.yaml", name)
    open_report(page, marrow, *(part for name in names for part in ("--records", Path(name).absolute())))
    tab(page, "Games")
    assert {row[0] for row in rows(page, "#playtests")} == {*names[:3], "pub/tally.yaml", "own.yaml"}
    assert Path.cwd().name not in Path("report.html").read_text("utf-8")


def test_a_script_that_is_not_the_page_s_own_does_not_run(marrow, browser):
    sherlock("report", marrow)
    added = '<script>window.ran = 1</script><script src="data:text/javascript,window.ran=2"></script></body>'
    REPORT.write_text(REPORT.read_text("utf-8").replace("</body>", added), "utf-8")
    with browser.new_page() as page:
        page.goto(REPORT.absolute().as_uri())
        page.get_by_role("button", name="Show the report").click()
        expect(page.locator("#overview")).to_be_visible()
        assert page.evaluate("window.ran") is None
