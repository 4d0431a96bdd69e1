"""Both pages on a phone, and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.web.previews import picture, small_case
from tests.web.reports import open_report, tab

WIDTH, HEIGHT = 390, 700
LABEL_EDGES = """canvas => {
    const { ctx, scales: { y } } = Chart.getChart(canvas);
    ctx.font = "12px system-ui, sans-serif";
    return y.getLabelItems().flatMap(({ label, options }) =>
        [label].flat().map((line) => options.translation[0] - ctx.measureText(line).width));
}"""


@pytest.fixture
def phone(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    return page


def press(locator):
    locator.focus()
    locator.page.keyboard.press("Enter")


def test_the_report_fits_a_phone(phone):
    open_report(phone, ROOT / "cases/kestrel-hill")
    for name in ("Overview", "Proof", "Read the evidence", "Games", "Cards and questions"):
        tab(phone, name)
        assert phone.evaluate("document.documentElement.scrollWidth") == WIDTH, name
    edges = phone.locator(".matrix .mark").evaluate_all("all => all.map(each => each.getBoundingClientRect().right)")
    assert 0 < min(edges) <= max(edges) <= WIDTH
    expect(phone.locator(".asked li:visible")).to_have_count(10)
    tab(phone, "Games")
    for canvas in ("[data-questions=Simulated]", "[data-cards=blind]"):
        assert min(phone.locator(canvas).first.evaluate(LABEL_EDGES)) >= 0
    tab(phone, "Proof")
    phone.get_by_label("Take a card away").select_option("c2")
    expect(phone.get_by_role("heading", name="Without card 2")).to_be_in_viewport(ratio=1)
    phone.locator("#graph .card").last.click()
    expect(phone.locator("#about h3")).to_be_in_viewport(ratio=0.9)


def test_the_preview_s_header_leaves_a_phone_to_the_cards(phone, start):
    phone.goto(start(small_case(title="The Long Affair of the Boot and the Hat"), "--no-open").address)
    picture(phone, 1)
    assert phone.locator("header").bounding_box()["height"] < HEIGHT / 6
    assert phone.evaluate("document.documentElement.scrollWidth") == WIDTH
    phone.locator("#card-3").scroll_into_view_if_needed()
    expect(phone.locator("header")).not_to_be_in_viewport()


def test_the_focus_follows_the_view_and_back_retraces_it(marrow, page):
    open_report(page, marrow)
    expect(page.get_by_role("button", name="Overview")).to_be_focused()
    press(page.locator("#overview").get_by_role("button", name="What became of it?"))
    expect(page.locator("#about")).to_be_focused()
    press(page.locator("#graph").get_by_role("button", name="Tea tent"))
    expect(page.locator("#about")).to_be_focused()
    expect(page.locator("#about")).to_contain_text("Without card")
    page.go_back()
    press(page.locator("#about").get_by_role("button", name="Read the evidence"))
    expect(page.locator("#conclusion")).to_be_focused()
    while page.get_by_role("button", name="Next").is_enabled():
        press(page.get_by_role("button", name="Next"))
    expect(page.get_by_label("Conclusion")).to_be_focused()
    page.go_back()
    expect(page.locator("#about .answer")).to_have_text("C. It was cooked")
    page.go_back()
    expect(page.get_by_role("button", name="Overview")).to_be_focused()
    page.go_forward()
    page.reload()
    expect(page.locator("#report")).to_be_hidden()
    press(page.get_by_role("button", name="Show the report"))
    expect(page.locator("#about .answer")).to_be_visible()


def test_the_preview_by_keyboard(start, page):
    page.goto(start(small_case(), "--no-open").address)
    press(page.get_by_role("button", name="Solution", exact=True))
    press(page.get_by_role("button", name="Show the solution"))
    expect(page.locator("#solution")).to_be_focused()
    page.go_back()
    expect(page.get_by_role("button", name="Cards")).to_be_focused()
    press(page.locator("#card-2 button"))
    expect(page.locator("#zoom")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#card-2 button")).to_be_focused()
