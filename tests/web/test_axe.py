"""axe-core finds nothing serious on any page."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.web import reports
from tests.web.axe import serious
from tests.web.tables import Player, marked_case
from tests.web.writers import TABS, Writing, card, press, tab

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def test_the_studio(page, start, tmp_path):
    shutil.copytree(ROOT / "cases/parrot-came-back", tmp_path / "parrot")
    page.goto(start("--no-open", kind=Writing).address)
    link = page.get_by_role("link", name="The Parrot")
    expect(link).to_be_visible()
    found = {"shelf": serious(page)}
    link.click()
    expect(page.locator(".tile img").last).to_be_visible()
    card(page, 2)
    page.locator("#checklist-button").click()
    for name in (name for pages in TABS.values() for name in pages):
        tab(page, name)
        found[name] = serious(page)
    press(page, "History")
    page.locator(".moment").click()
    found["history"] = serious(page)
    tab(page, "Cards")
    for name in ("Portrait…", "Icon…", "Plan or map…", "+ Use it in a proof"):
        press(page, name)
        expect(page.get_by_role("dialog")).to_be_visible()
        found[name] = serious(page)
        page.keyboard.press("Escape")
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_the_preview(page, start):
    page.goto(start(ROOT / "cases/parrot-came-back", "--no-open").address)
    expect(page.locator("#card-1 img")).to_be_visible()
    assert serious(page) == []


def test_the_report(page, marrow):
    reports.open_report(page, marrow)
    for name in ("Overview", "Proof", "Read the evidence", "Games", "Cards and questions"):
        reports.tab(page, name)
        assert serious(page) == [], name


def test_the_table(page, host):
    hosted = host(marked_case(), "--players", 2)
    page.goto(hosted.address)
    page.locator("#name").fill("Ann")
    assert serious(page) == []
    page.keyboard.press("Enter")
    Player(hosted).do("join", name="Bob")
    page.locator("nav [data-tab=hand]").click()
    assert serious(page) == []
    page.locator("#own .card").first.click()
    assert serious(page) == []
    page.goto(hosted.designer)
    page.locator("#spoil").check()
    expect(page.locator("#hands img").first).to_be_visible()
    assert serious(page) == []
