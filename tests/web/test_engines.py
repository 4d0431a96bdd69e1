"""Each page once in Firefox and in WebKit."""

from pathlib import Path

import pytest

from tests.conftest import sherlock
from tests.web.engines import CONTROL, ENTER, eventually
from tests.web.engines import engine as engine
from tests.web.tables import marked_case
from tests.web.writers import TABS, Writing, jar, read

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def test_the_shelf_and_the_studio(engine, start):
    path = jar()
    engine.open(start("--no-open", kind=Writing).address)
    engine.open(engine.run("return arguments[0].href", engine.find(".shelf a", "The jar")))
    engine.find(".tile img")
    engine.click(".tile .face", "Card 5")
    engine.find(".prose .rich:focus")
    engine.type(" at ")
    engine.type("b", held=CONTROL)
    engine.type("ten")
    eventually(lambda: read(path).deck[4].text == "The **clock** has stopped. at **ten**", "the typing")
    engine.click("header nav button", "Proof")
    engine.click(".option .rich", "Bob")
    engine.type(f"{ENTER}cy")
    eventually(lambda: read(path).questions[0].options == ["Ann", "Bob", "cy"], "the option")
    engine.type("z", held=CONTROL)
    eventually(lambda: "cy" not in read(path).questions[0].options, "the undo")
    for outer, pages in TABS.items():
        engine.click("header nav button", outer)
        for name in pages if len(pages) > 1 else ():
            engine.click(".pages-of-tab button", name)
            engine.find(".view", f"Page: {name}")


def test_the_preview(engine, start):
    engine.open(start(jar(), "--no-open").address)
    engine.click("#card-2 button")
    engine.find("#zoom img")


def test_the_report(engine, marrow):
    sherlock("report", marrow, "--games", 20)
    engine.open(Path("build/marrow/report.html").absolute().as_uri())
    engine.click("button", "Show the report")
    engine.click("nav button", "Proof")
    engine.find("#graph .box")
    engine.click("nav button", "Games")
    engine.find("canvas")


def step(engine, selector, words=""):
    engine.click(selector, words)
    engine.click("#confirm .yes")


def whole_game(engine):
    engine.click("nav button", "Hand")
    for left in range(6, 0, -1):
        eventually(lambda left=left: engine.run("return document.querySelectorAll('#own li').length") == left, "a move")
        step(engine, "#own .discard")
    step(engine, "#agree", "Open the questionnaire")
    engine.click(".question label", "option1b")
    engine.find("#status", "Answered: 1 of 2")
    step(engine, "#agree", "Hand in")
    engine.find("#score .points", "2")


def test_the_table(engine, host):
    hosted = host(marked_case(7), "--players", 1)
    engine.open(hosted.address)
    engine.click("#name")
    engine.type(f"ann{ENTER}")
    whole_game(engine)
    engine.open(hosted.designer)
    engine.click(".switch")
    engine.find("#moves li", "ann")


def test_the_game_in_one_file(engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sherlock("export", marked_case(7), "--to", "web")
    engine.open(Path("build/marked/web/index.html").absolute().as_uri())
    engine.click("#play-alone")
    whole_game(engine)
