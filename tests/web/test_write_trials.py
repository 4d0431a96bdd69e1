"""Holding trials on the page of `write`."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.web.writers import CASE, card, field, jar, press, read, saved, tab, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def packet(page, title):
    tab(page, "Blind readers")
    return page.get_by_role("region", name=title)


def reply(sheet, words):
    field(sheet, "The reader's reply").fill(words)
    press(sheet, "Add this reply")


def test_a_packet_is_copied_and_its_verdict_stands_where_it_is_to_be_mended(page, write):
    path = jar()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    visit(page, write(path.parent))
    steps = packet(page, "Does each step follow?")
    expect(steps).to_contain_text("Not read yet")
    press(steps, "Copy the packet")
    expect(steps).to_contain_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "muddy boot" in copied
    assert "clock" not in copied

    reply(steps, "What a nice case!")
    expect(steps).to_contain_text("so it was not kept")
    expect(field(steps, "The reader's reply")).to_have_value("What a nice case!")
    reason = 'the <img src=x> has no tag, says question "who"'
    reply(steps, f"S1: no, {reason}")
    expect(steps).to_contain_text("Kept: 0 of 1 step followed.")
    expect(steps.locator(".findings .hint")).to_contain_text(reason)
    assert "ignore" not in steps.inner_text()

    tab(page, "Cards")
    for number, count in ((2, 1), (3, 0), (4, 1)):
        card(page, number)
        expect(page.locator(".card-form .step-not-supported")).to_have_count(count)
    tab(page, "Questions")
    press(page, "Overrule the reader")
    expect(page.locator("#questions .step-not-supported")).to_have_count(0)
    assert read(path).questions[0].ignore == ["step-not-supported"]
    tab(page, "Blind readers")
    press(page, "Heed it again")
    expect(steps.locator(".step-not-supported")).to_have_count(1)
    assert path.read_text() == CASE

    tab(page, "Cards")
    card(page, 2).fill("A **clean boot**.")
    saved(page)
    expect(packet(page, "Does each step follow?")).to_contain_text("Your edits have outdated 1 reading.")
    expect(steps.locator(".step-not-supported")).to_have_count(0)


def test_a_reply_that_is_pasted_twice_counts_once_and_can_be_taken_back(page, write):
    visit(page, write(jar().parent))
    guess = packet(page, "Can it be guessed?")
    reply(guess, "Q1: A, since it is always Ann")
    expect(guess).to_contain_text("Kept")
    reply(guess, "Q1: A, since it is always Ann")
    expect(guess).to_contain_text("kept already")
    press(guess, "A second reader gave it too")
    guess.get_by_text("Reading by reading").click()
    back = guess.get_by_role("button", name="Take it back")
    expect(back).to_have_count(2)
    back.first.click()
    expect(back).to_have_count(1)


def test_a_packet_comes_with_only_its_own_pictures(page, write):
    path = jar(CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    image: crumbs.png\n    alt: Crumbs\n"))
    Image.new("RGB", (900, 600), "brown").save(path.with_name("crumbs.png"))
    visit(page, write(path.parent))
    guess, solve = packet(page, "Can it be guessed?"), packet(page, "Can it be solved?")
    for sheet in (guess, solve):
        press(sheet, "Download it with its pictures")
    expect(guess.get_by_role("link")).to_have_text(["guess.md"])
    expect(solve.get_by_role("link")).to_have_count(2)
    with page.expect_download() as download:
        solve.get_by_role("link").last.click()
    assert Image.open(download.value.path()).convert("RGB").getpixel((9, 9)) == (165, 42, 42)
    reply(guess, "Q1: A")
    expect(guess).to_contain_text("1 reading: 100% of the answers were right.")
    expect(guess.locator(".guessable-question")).to_have_count(1)


def test_packets_that_are_ready_before_the_cards_are_drawn_are_all_offered(page, write):
    running, held = write(jar()), []
    page.route("**/state?*", lambda route: held.append(route), times=1)
    visit(page, running)
    sheets = [packet(page, "Can it be guessed?"), packet(page, "Can it be solved?")]
    for sheet in sheets:
        with page.expect_request_finished(lambda request: request.url.endswith("/packets")):
            press(sheet, "Download it with its pictures")
    held[0].continue_()
    for sheet, name in zip(sheets, ("guess.md", "solve.md"), strict=True):
        expect(sheet.get_by_role("link")).to_have_text([name])


def test_a_draft_is_told_what_readers_would_lack(page, write):
    visit(page, write(jar("format: 1\ntitle: New\ndraft: true\n").parent))
    tab(page, "Blind readers")
    expect(page.locator("#trials")).to_contain_text("It lacks cards and questions.")
    expect(page.get_by_role("button", name="Copy the packet")).to_have_count(0)
