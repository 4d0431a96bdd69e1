"""Each page once in Firefox and in WebKit."""

from pathlib import Path

import pytest

from tests.conftest import sherlock
from tests.web.engines import CONTROL, ENTER, eventually
from tests.web.engines import engine as engine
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
