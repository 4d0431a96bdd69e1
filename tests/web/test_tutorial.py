"""The tutorial leads from an empty folder to printed cards and a recorded game."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT, as_json
from tests.web import phones
from tests.web.tables import replayed_score
from tests.web.tutorial import TUTORIAL, follow
from tests.web.writers import tab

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


def test_the_tutorial(browser, page, write):
    assert re.findall(r"(?m)^\$ sherlock-tools (.*)", TUTORIAL) == ["write"]
    case, pictures = Path("the-last-biscuit"), []
    before_the_game, _, rest = TUTORIAL.partition("## 6.")
    hosting, _, after_it = rest.partition("When they have handed in")
    page.goto(write(".").address)
    follow(page, before_the_game, pictures.append)
    expect(page.locator(".files a")).to_have_count(4)
    assert sorted(path.name for path in case.glob("build/*.pdf")) == sorted(re.findall(r"`(\w+\.pdf)`", TUTORIAL))
    assert as_json("lint", "--strict", case).status == 0
    assert sorted(pictures) == sorted(path.name for path in ROOT.glob("docs/images/tutorial-*"))

    tab(page, "Host a game")
    page.get_by_role("checkbox", name="Only on this computer").check()
    follow(page, hosting)
    address = page.locator(".hosted p a").get_attribute("href")
    with browser.new_context(**phones.PHONE) as one, browser.new_context(**phones.PHONE) as other:
        play_well([phones.join(one.new_page(), address, "Ann"), phones.join(other.new_page(), address, "Bob")])
    assert replayed_score(case) == 2

    with page.expect_popup(timeout=120_000) as report:
        follow(page, after_it)
    expect(report.value.locator("nav")).to_contain_text("Games")
