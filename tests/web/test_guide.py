"""The guide leads from an empty folder to printed cards and a recorded game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT, as_json
from tests.web import phones
from tests.web.guide import GUIDE, follow
from tests.web.tables import replayed_score
from tests.web.writers import Writing, tab

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def play_well(pages):
    for page in pages:
        phones.tab(page, "hand")
    phones.start(pages[0], 0)
    for turn in range(6):
        page = pages[turn % 2]
        expect(page.locator("#own .reveal").first).to_be_enabled()
        number = phones.cards(page, "#own")[0]
        phones.play(page, number, "discard" if number in (3, 5, 6) else "reveal")
    for page in pages:
        phones.in_phase(page, "review")
        phones.agree(page)
    pages[0].get_by_role("radio", name="Rex").tap()
    for page in pages:
        expect(page.get_by_role("radio", name="Rex")).to_be_checked()
        phones.agree(page)
    expect(pages[0].locator("#score .points")).to_have_text("2")


def test_the_guide(browser, page, start):
    assert re.findall(r"(?m)^\$ sherlock-tools (.*)", GUIDE) == ["write"]
    case, pictures = Path("the-last-biscuit"), []
    writing, _, rest = GUIDE.partition("A playtest needs no printer.")
    hosting, _, rest = rest.partition("When they have handed in")
    reporting, _, finishing = rest.partition("For a friend who is far away")
    page.goto(start("--no-open", kind=Writing).address)
    follow(page, writing, pictures.append)
    assert sorted(pictures) == sorted(path.name for path in ROOT.glob("docs/images/guide-*"))

    tab(page, "Host a game")
    page.get_by_role("checkbox", name="Only on this computer").check()
    follow(page, hosting)
    address = page.locator(".hosted p a").get_attribute("href")
    with browser.new_context(**phones.PHONE) as one, browser.new_context(**phones.PHONE) as other:
        play_well([phones.join(one.new_page(), address, "Ann"), phones.join(other.new_page(), address, "Bob")])
    assert replayed_score(case) == 2
    with page.expect_popup(timeout=120_000) as report:
        follow(page, reporting)
    expect(report.value.locator("nav")).to_contain_text("Games")

    sending, _, printing = finishing.partition("## 6.")
    follow(page, sending)
    expect(page.get_by_role("link", name="index.html")).to_be_visible()
    follow(page, printing)
    expect(page.locator(".files a")).to_have_count(4)
    assert sorted(path.name for path in case.glob("build/*.pdf")) == sorted(re.findall(r"`(\w+\.pdf)`", GUIDE))
    assert as_json("lint", "--strict", case).status == 0
