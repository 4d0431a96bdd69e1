"""Players who tap through a hosted game in a browser, at the size of a phone."""

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
SMALL, SIDEWAYS = {"viewport": {"width": 320, "height": 500}}, {"viewport": {"width": 640, "height": 320}}


def join(page, address, name):
    page.goto(address)
    page.locator("#name").fill(name)
    page.locator("#join button").tap()
    expect(page.locator("#join")).to_be_hidden()
    return page


def tab(page, name):
    page.locator(f"nav [data-tab={name}]").tap()


def cards(page, list):
    return page.locator(f"{list} > li").evaluate_all("items => items.map(item => Number(item.dataset.card))")


def confirm(page):
    page.clock.fast_forward(500)  # Until then, the button is deaf.
    page.locator("#confirm .yes").tap()


def play(page, card, action):
    item = page.locator(f"#own > [data-card='{card}']")
    item.locator(f".{action}").tap()
    confirm(page)
    expect(item).to_have_count(0)


def start(page, first):
    page.locator("#starters button").nth(first).tap()
    confirm(page)


def agree(page):
    page.locator("#agree").tap()
    confirm(page)


def in_phase(page, phase):
    expect(page.locator("#app")).to_have_attribute("data-phase", phase)
