"""What the page of `write` spares a writer: typing signs, a terminal, and saying a thing twice."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.writers import CASE, card, field, findings_of, jar, opened, press, read, saved, select, tab, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def test_a_labelled_line_can_be_found_and_quoted(page, write):
    lines = "    fields: {Found: Under the **stairs**}\n"
    path = opened(page, write, CASE.replace("    text: |\n      A trail of **crumbs**.\n", lines))
    card(page, 2)
    expect(page.locator(".room")).to_contain_text("Room for")
    card(page, 4)
    expect(page.locator(".room")).to_be_hidden()
    tab(page, "Questions")
    press(page, "+ Quote a phrase")
    page.get_by_role("searchbox").fill("under the stairs")
    page.keyboard.press("Enter")
    select(field(page, "The card's words"), "Found: Under the stairs")
    page.keyboard.press("Enter")
    expect(page.locator(".quote")).to_contain_text("Card 4")
    assert "stairs" in str(read(path).solution.answers["who"].quotes)
    assert [found.rule for found in findings_of(path) if "quote" in found.rule] == []


def test_buttons_type_a_heading_and_a_table(page, write):
    path = opened(page, write)
    text = card(page, 5)
    expect(page.get_by_role("button", name="Heading")).to_have_count(0)
    page.get_by_role("radio", name="ID card", exact=True).check()
    press(page, "Heading")
    expect(text.get_by_role("heading")).to_have_text("The clock has stopped.")
    press(page, "Add a table")
    for words in ("Part", "Price", "Tea", "2d."):
        page.keyboard.type(words)
        page.keyboard.press("Tab")
    saved(page)
    assert read(path).cards[4].text == "# The **clock** has stopped.\n\n| Part | Price |\n| --- | --- |\n| Tea | 2d. |"


def test_a_shuffle_keeps_the_proof_and_is_undone_at_once(page, write):
    path = opened(page, write)
    before = [each.text for each in read(path).deck]
    press(page, "Shuffle the numbers")
    expect(page.locator("#toast")).to_contain_text("new numbers")
    case = read(path)
    after = [each.text for each in case.deck]
    assert (after[0], sorted(after)) == (before[0], sorted(before))
    assert after != before
    assert case.card(case.solution.answers["who"].needs.split()[-1]).title == "Crumbs"
    press(page.locator("#toast"), "Undo")
    expect(page.locator("#toast")).to_contain_text("Undone")
    assert path.read_text() == CASE


def test_an_icon_in_colour_shows_as_the_cover(page, write):
    path = opened(page, write)
    tab(page, "Cover and look")
    page.get_by_role("button", name="Icon…").first.click()
    page.keyboard.type("parrot")
    page.get_by_role("radio", name="Red").check()
    press(page, "parrot head")
    cover = page.get_by_role("img", name="Cover picture")
    expect(cover).to_be_visible()
    assert cover.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    assert 'fill="#8b1a1a"' in Path("jar", read(path).cover).read_text()
    press(page, "Remove: Cover picture")
    expect(cover).to_have_count(0)


def test_options_that_name_the_cast_become_suspects(page, write):
    story = (
        "cast: {ann: Ann Lee, bob: Bob Reed}\nplaces: {larder: the larder}\ncrimes:\n  theft: {at: larder, from: 9pm}\n"
    )
    text = CASE.replace("cards:\n", story + "cards:\n").replace("[Ann, Bob]", "[Ann Lee, The cat, Bob Reed]")
    path = opened(page, write, text)
    tab(page, "Crimes")
    page.get_by_role("combobox", name="The question that asks").select_option(index=1)
    expect(page.get_by_role("combobox", name="C. Bob Reed stands for")).to_have_value("bob")
    saved(page)
    case = read(path)
    assert (list(case.questions[0].options), case.solution.answers["who"].answer) == (["ann", "b", "bob"], "ann")


def test_a_cover_with_lettering_has_a_thumbnail(page, write):
    path = jar(CASE + "cover: sign.svg\n")
    path.with_name("sign.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40"><text y="20">Inn</text></svg>'
    )
    visit(page, write(path))
    tab(page, "Cover and look")
    expect(page.get_by_role("img", name="Cover picture")).to_be_visible()
