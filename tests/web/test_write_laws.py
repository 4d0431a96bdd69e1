"""A writer in a hurry: the field in use is theirs, a repeat does nothing, and no view keeps a stale copy."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from sherlock_tools.job import Job
from sherlock_tools.services.translate import translate
from tests.conftest import sherlock
from tests.web.writers import (
    CASE,
    TABS,
    card,
    errors,
    field,
    jar,
    opened,
    pick,
    press,
    read,
    saved,
    select,
    slow_replies,
    tab,
    visit,
)

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

THREE = CASE.replace("[Ann, Bob]", "[Ann, Bob, Cy, Di]").replace("boot and 4}", '"2 of (boot, 4, 5)"}')


def needs(path):
    return read(path).solution.answers["who"].needs


def test_no_reply_rewrites_a_line_of_a_spreadsheet(page, write):
    path = jar(CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    fields: {Note: ''}\n"))
    sherlock("edit", "convert", path, "--to", "csv")
    visit(page, write(path))
    card(page, 4)
    field(page, "Note").press_sequentially("Meet me at it", delay=230)
    saved(page)
    assert read(path).deck[3].fields == {"Note": "Meet me at it"}


def test_the_focus_moves_before_the_server_answers(page, write):
    slow_replies(page, 400)
    path = opened(page, write)
    tab(page, "Questions")
    field(page, "Option B").press("End")
    page.keyboard.type("\nCy\nDi")
    press(page, "+ Add a question")
    page.keyboard.type("Why?")
    saved(page)
    assert read(path).questions[0].options == ["Ann", "Bob", "Cy", "Di"]
    assert read(path).questions[1].text == "Why?"


@pytest.mark.parametrize("typed", ["2.5", "-3"])
def test_a_number_that_cannot_be_saved_says_so(page, write, typed):
    path = opened(page, write, CASE + "minutes: 40\n")
    tab(page, "Cover and look")
    field(page, "Minutes").fill(typed)
    expect(page.locator("#status")).to_have_text("Not saved")
    expect(page.locator(".invalid")).to_contain_text("Type a whole number")
    field(page, "Minutes").fill("45")
    saved(page)
    assert read(path).minutes == 45


def test_a_proof_follows_a_deletion_and_its_undo(page, write):
    path = opened(page, write)
    tab(page, "Questions")
    tab(page, "Cards")
    card(page, 2)
    press(page, "Delete")
    tab(page, "Questions")
    expect(page.locator(".chip.missing")).to_have_count(1)
    expect(page.locator(".verdict")).to_contain_text("cannot be checked")
    expect(page.locator(".findings .error .fix")).to_have_count(0)
    press(page.locator("#toast"), "Undo")
    expect(page.locator(".chip.missing")).to_have_count(0)
    press(page, "+ Card or deduction")
    pick(page, "clock")
    assert needs(path) == "boot and crumbs and the-clock-has"


def test_a_group_keeps_its_kind_through_a_reload_and_another_tab(page, browser, write):
    running = write(path := jar(THREE))
    visit(page, running)
    tab(page, "Questions")
    for name in ("Crumbs", "The clock has stopped."):
        press(page, f"Take out: {name}")
    saved(page)
    page.reload()
    expect(page.get_by_label("At least").locator("option")).to_have_text(["at least 1"])
    press(page, "+ Card or deduction")
    with browser.new_page() as other:
        visit(other, running)
        tab(other, "Questions")
        press(other, "+ Card or deduction")
        pick(other, "hat")
    pick(page, "Crumbs")
    assert re.fullmatch(r"2 of \(boot, [\w-]+, crumbs\)", needs(path))


def test_a_double_click_deletes_one(page, write):
    path = opened(page, write, THREE)
    card(page, 3)
    page.get_by_role("button", name="Delete", exact=True).dblclick(delay=150)
    tab(page, "Questions")
    page.get_by_role("button", name="Delete option B").dblclick(delay=150)
    saved(page)
    assert (len(read(path).cards), read(path).questions[0].options) == (4, ["Ann", "Cy", "Di"])


def test_the_undo_of_a_deletion_leaves_later_typing(page, write):
    path = opened(page, write)
    card(page, 5)
    press(page, "Delete")
    saved(page)
    card(page, 1)
    page.keyboard.insert_text(" Later.")
    saved(page)
    press(page.locator("#toast"), "Undo")
    expect(page.locator(".tile")).to_have_count(5)
    assert path.read_text() == CASE.replace("was on.", "was on. Later.")


def test_a_reload_stays_at_the_card(page, write):
    opened(page, write)
    card(page, 4)
    page.reload()
    expect(field(page, "Title")).to_have_text("Crumbs")


def test_an_option_that_becomes_right_is_no_longer_ruled_out(page, write):
    path = opened(page, write, CASE.replace("boot and 4}", "boot and 4, rules_out: {b: boot}}"))
    tab(page, "Questions")
    page.get_by_label("B is the right answer").check()
    saved(page)
    assert (read(path).solution.answers["who"].rules_out, errors(path)) == ({}, [])


def test_a_quote_may_cross_the_edge_of_bold_words(page, write):
    path = opened(page, write)
    select(card(page, 2), "boot lies by")
    press(page, "Quote the selected words in a proof")
    pick(page, "Who took")
    assert (read(path).solution.answers["who"].quotes, errors(path)) == ({"boot": "boot lies by"}, [])


def test_a_translation_s_own_form_of_a_name_is_asked_about(page, write):
    path = jar(CASE.replace("cards:\n", "cast: {ann: Ann}\ncards:\n"))
    translate(Job(path), "es")
    spanish = path.with_name("case.es.yaml")
    words = spanish.read_text().replace('"Ann"\n    translation: ""', '"Ann"\n    translation: Anita')
    spanish.write_text(words.replace('was Ann."\n    translation: ""', 'was Ann."\n    translation: Fue Anita.'))
    visit(page, write(path))
    tab(page, "People")
    field(page, "Name").fill("Rose")
    press(page, "Change it throughout…")
    page.get_by_label("“Anita” becomes").fill("Rosita")
    expect(page.locator(".rewrites")).to_contain_text("Rosita")
    press(page, "Make these changes")
    expect(page.locator("#toast")).to_contain_text("changed throughout")
    assert "Anita" not in spanish.read_text()


def png(colour):
    Image.new("RGB", (900, 600), colour).save(content := io.BytesIO(), "PNG")
    return {"name": f"{colour}.png", "mimeType": "image/png", "buffer": content.getvalue()}


def test_each_chosen_picture_is_taken_or_named(page, write):
    path = jar(CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    image: rug.png\n    alt: A rug\n"))
    path.with_name("rug.png").write_bytes(png("brown")["buffer"])
    visit(page, write(path))
    card(page, 4)
    with page.expect_file_chooser() as chooser:
        press(page, "Choose: Picture")
    chooser.value.set_files([png(colour) for colour in ("red", "green", "blue", "black", "white")])
    expect(page.locator("#toast")).to_contain_text("white.png was left out. A card has room for 4 pictures.")
    assert [Path(name).stem for name in read(path).deck[3].images] == ["red", "green", "blue", "black"]
    assert "A rug" not in path.read_text()


def test_nothing_is_ticked_before_it_is_checked(page, write):
    running = write(jar())
    page.route("**/state?*", lambda route: None)
    visit(page, running)
    page.locator("#checklist-button").click()
    expect(page.locator("#checklist .state")).to_have_text("Checking…")
    tab(page, "Questions")
    assert "✓" not in page.locator("body").inner_text()


def test_a_link_of_the_checklist_brings_its_field_into_view(page, write):
    opened(page, write, CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    image: gone.png\n"))
    page.set_viewport_size({"width": 1366, "height": 600})
    page.locator("#checklist-button").click()
    page.locator("#checklist .error .link").click()
    expect(page.locator(".card-form :focus")).to_be_in_viewport()


BROKEN = """\
format: 1
title: Broken
draft: true
players: {min: 5, max: 2}
rules: {min_discards: 30}
cast: {ann: Ann Lee, bob-reed: Bob Reed}
places: {larder: {name: the larder, within: larder, minutes_to: {pub-yard: 3}}}
times: {doors-locked: teatime}
crimes: {the-theft: {at: shed-a, from: doors-locked, by: cy-a, question: question-z}}
timeline: [{who: ann, at: larder, from: "22:00", to: doors-shut}]
cards:
  - {id: card-a, text: "A start, as on [[card-q]] by [[@dan-b]]."}
  - {id: card-b, text: A boot., relevant: false, image: gone.png, speaker: eve-c, slice: 1 of 2}
  - {id: card-c, relevant: true, misleads: {question-a: a}, claims: [{who: bob-reed, at: larder, from: soon, lie: yes}]}
  - {id: card-d, text: "A **hat**.", alt: [One, Two], framed: Words}
deductions:
  - {id: step-a, text: "", needs: step-b and card-z, quotes: {card-b: A shoe, card-y: Gone}}
  - {id: step-b, text: "So, [[@dan-b]].", needs: step-a}
  - {id: step-c, text: Idle.}
questions:
  - {id: question-a, text: Who?, options: [Ann, Ann, ""]}
  - {id: question-b, text: "", options: [Yes sir, No sir]}
  - {id: question-c, text: "Why [[card-q]]?", options: [Greed, "Love of [[@dan-b]]"]}
ranks: [{title: "", from: 99}, {title: Low}, {title: Lower}]
solution:
  answers:
    question-a: {answer: a, needs: step-a and card-b, rules_out: {a: card-c}}
    question-c: {answer: a}
"""
FILE_WORDS = (
    r'"(?:rules_out|needs|alt|min|max|min_discards|relevant|misleads|quotes|image|framed|slice|fill|from|to|at|by|who|'
    r'within|claims|lie|ignore|draft|text|options|answer|speaker|cast|places|times|timeline)"'
    r"|\b(?:card|step|question)-[a-z]\b"
    r"|\.yaml|\bcards\.|\[\[|\*\*|doors-locked|the-theft|bob-reed|dan-b|sherlock-tools|\w+_\w+"
)
# Some pages ask the server for what they show.
COUNT_REQUESTS = """() => {
  const plain = fetch;
  window.underWay = 0;
  window.fetch = async (address, request) => {
    if (request?.method !== "POST") return plain(address, request);
    underWay++;
    return plain(address, request).finally(() => underWay--);
  };
}"""
UNTIL_LOADED = """async () => {
  for (let quiet = 0; quiet < 5; quiet = underWay ? 0 : quiet + 1) await new Promise(requestAnimationFrame);
}"""


@pytest.mark.parametrize("text", [BROKEN, BROKEN.replace("draft: true\n", "")])
def test_no_word_of_the_format_reaches_the_page(page, write, text):
    opened(page, write, text)
    page.locator("#checklist-button").click()
    expect(page.locator("#checklist .error").first).to_be_visible()
    page.evaluate(COUNT_REQUESTS)
    shown = set()
    for name in (name for pages in TABS.values() for name in pages):
        tab(page, name)
        page.evaluate(UNTIL_LOADED)
        shown |= set(page.locator("body").inner_text().splitlines())
    assert [line for line in shown if re.search(FILE_WORDS, line)] == []
