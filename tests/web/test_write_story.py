"""Writing who was where on the page of `write`."""

import pytest
import yaml
from playwright.sync_api import expect

from sherlock_tools.job import Job
from sherlock_tools.services.translate import translate
from tests.conftest import sherlock
from tests.web.writers import CASE, card, enter, errors, field, fill_in, jar, pick, press, read, saved, tab, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

STORY = CASE.replace(
    "cards:\n",
    """\
times:
  locked: "18:00"
cast:
  ann: Ann Rose  # the cook
  bob: {name: Bob Reed, aliases: [the boy]}
places:
  larder: {name: the larder, minutes_to: {pub: 20}}
  pub: the Plough
timeline:
  - {who: ann, at: larder, from: "21:30", text: Ann lifts the lid.}
crimes:
  theft: {at: larder, from: locked, to: "22:00", minutes: 10, by: ann}
cards:
""",
).replace(
    "  - text: The **clock** has stopped.\n",
    """\
  - text: '[[@ann]] says that the **clock** has stopped. Rose petals lie on it.'
    claims:
      - {who: bob, at: pub, from: locked, to: "22:00"}
""",
)


def menu(within, name):
    return within.get_by_role("combobox", name=name, exact=True)


def part(page, name):
    return page.get_by_role("region", name=name, exact=True)


def retype(page, control, words):
    """By way of an empty field, which is saved too."""
    control.fill("")
    saved(page)
    control.fill(words)
    saved(page)


def typed(path):
    return yaml.safe_load(path.read_text("utf-8"))


def test_a_story_grows_from_nothing_and_its_alibi_is_checked(page, write):
    path = jar(CASE.replace("needs: boot and 4}", "needs: boot and 4, rules_out: {b: boot}}"))
    visit(page, write(path.parent))
    tab(page, "People")
    for name in ("Miss Ann Rose", "Bob Reed", "Bob <i>Fox</i>"):
        enter(page, "New person", name)
    enter(page, "New person", "B")
    assert list(read(path).cast) == ["ann", "bob", "bob-i-fox", "person"]
    field(part(page, "Bob Reed"), "Also called").fill("Reed, the boy")
    page.keyboard.press("Enter")
    saved(page)
    assert typed(path)["cast"]["bob"] == {"name": "Bob Reed", "aliases": ["Reed, the boy"]}

    tab(page, "Places")
    for name in ("the house", "the larder", "the Plough"):
        enter(page, "New place", name)
    menu(part(page, "the larder"), "Lies within").select_option(label="the house")
    saved(page)
    expect(menu(part(page, "the house"), "Lies within").locator("option")).to_have_text(
        ["No other place", "the Plough"]
    )
    press(part(page, "the house"), "+ Add a distance")
    page.keyboard.type("plough\n20\n")
    expect(part(page, "the Plough")).to_contain_text("20 min from the house")

    tab(page, "Times")
    page.get_by_label("The date of day 1").fill("1928-03-09")
    enter(page, "New time", "Doors locked")
    fill_in(page, At="5 pm")
    retype(page, menu(page, "At"), "6 pm")

    tab(page, "Crimes")
    enter(page, "New crime", "The theft")
    fill_in(page, Scene="The Larder", Not_before="5pm")
    crime = part(page, "Theft")
    menu(crime, "Done by").select_option(label="Miss Ann Rose")
    retype(page, menu(crime, "Not before"), "doors locked")
    menu(crime, "Over by").fill("22:00")
    menu(crime, "The question that asks who did it").select_option(label="1. Who took them?")
    menu(crime, "B. Bob stands for").select_option(label="Bob Reed")
    saved(page)
    assert typed(path)["questions"][0]["options"] == {"a": "Ann", "bob": "Bob"}
    assert list(read(path).solution.answers["who"].rules_out) == ["bob"]

    tab(page, "Claims")
    press(page, "+ Add a claim to a card")
    page.keyboard.type("2\n")
    claim = page.get_by_role("group", name="Claim 1")
    assert "claims" not in path.read_text()
    fill_in(page, Who="Bob Reed", Where="the Plough", From="Doors locked", Until="21:10")
    expect(menu(claim, "From")).to_have_value("Doors locked")
    lane, shown = page.get_by_role("group", name="Bob Reed"), page.locator(".story-shown")
    expect(lane).to_contain_text("Free 21:30–22:00")
    expect(shown).to_contain_text("could be there from 21:30 to 22:00")
    menu(claim, "Until").fill("21:45")
    expect(lane).to_contain_text("Has an alibi")
    expect(shown).not_to_contain_text("could be there")

    tab(page, "Timeline")
    press(page, "+ Add a happening")
    fill_in(page, Who="Miss Ann Rose", Where="the larder", From="Doors locked")
    menu(page, "Who: person 2").select_option(label="Bob Reed")
    field(page, "What happened").fill("They lift the lid.")
    expect(shown).to_contain_text("timeline")
    saved(page)
    assert typed(path)["timeline"] == [
        {"who": ["ann", "bob"], "at": "larder", "from": "doors-locked", "text": "They lift the lid."}
    ]
    tab(page, "Times")
    press(page, "Rename…")
    enter(page, "New name", "Closing time")
    expect(part(page, "Closing time")).to_be_visible()
    assert read(path).timeline[0].start == read(path).crimes["theft"].start == "closing-time"
    assert (read(path).begins, errors(path)) == ("1928-03-09", [])
    assert "# size nine?" in path.read_text()


def test_a_bar_leads_to_its_claim_or_entry_and_a_claim_changes_its_manner(page, write):
    path = jar(STORY)
    visit(page, write(path.parent))
    tab(page, "People")
    page.locator(".story-bar.truth").click()
    expect(field(page, "What happened")).to_have_text("Ann lifts the lid.")
    page.locator(".story-bar.claim").press("Enter")
    expect(page.locator(".card-form h2")).to_have_text("Card 5")
    expect(menu(page, "Who")).to_be_focused()
    for manner, keys in (("sometime", {"at": "pub", "sometime": True}), ("not_at", {"not_at": "pub"})):
        menu(page, "The card says").select_option(manner)
        saved(page)
        assert typed(path)["cards"][4]["claims"] == [{"who": "bob", "from": "locked", "to": "22:00", **keys}]
    press(page, "Delete this claim")
    saved(page)
    assert "claims" not in path.read_text()
    for _ in range(3):
        page.keyboard.press("Control+z")
        saved(page)
    assert path.read_text() == STORY


def test_a_new_name_is_offered_to_every_text_and_each_change_is_shown_first(page, write):
    path = jar(STORY)
    translate(Job(path), "es")
    spanish = path.with_name("case.es.yaml")
    words = spanish.read_text().replace('It was Ann."\n    translation: ""', 'It was Ann."\n    translation: Fue Ann.')
    spanish.write_text(words)
    visit(page, write(path.parent))
    tab(page, "People")
    retype(page, field(page, "Name").first, "Eva Stone")
    renamed = STORY.replace("ann: Ann Rose", "ann: Eva Stone")
    assert path.read_text() == renamed
    press(page, "Change it throughout…")
    rows = page.locator(".rewrites label")
    expect(rows.locator("ins")).to_have_text(["Eva", "Stone", "Eva", "Eva", "Eva"])
    assert path.read_text() == renamed
    rows.filter(has_text="petals").get_by_role("checkbox").uncheck()
    press(page, "Make these changes")
    expect(page.locator("#toast")).to_contain_text("in the texts that you ticked")
    assert path.read_text() == renamed.replace("Ann", "Eva").replace("ann", "eva")
    assert "Fue Eva." in spanish.read_text()
    assert "Stone petals" not in spanish.read_text()
    press(page.locator("#toast"), "Undo")
    saved(page)
    assert (path.read_text(), spanish.read_text()) == (renamed, words)


def test_deleting_tells_what_refers_to_it(page, write):
    path = jar(STORY)
    visit(page, write(path.parent))
    tab(page, "People")
    press(page, "Delete Ann Rose")
    uses = page.get_by_role("dialog").locator(".picks button")
    expect(uses).to_have_text(["Happening 1: who", "Theft: who did it", "Card 5: its words"])
    uses.last.click()
    expect(field(page, "Text")).to_be_focused()
    assert path.read_text() == STORY
    tab(page, "Places")
    press(page, "Delete the Plough")
    press(page, "Delete it anyway")
    expect(page.locator(".story-shown")).to_contain_text("a place that is not there")
    assert typed(path)["places"] == {"larder": {"name": "the larder"}}


def test_any_text_can_mention_a_person_a_time_or_a_card(page, write):
    path = jar(STORY)
    visit(page, write(path.parent))
    card(page, 1)
    press(page.locator(".card-form .toolbar"), "Mention a person, place, time or card")
    pick(page, "the boy")
    tab(page, "Questions")
    field(page, "Option A").fill("")
    for words in ("locked", "4"):
        page.keyboard.press("Control+k")
        pick(page, words)
    expect(field(page, "Option A")).to_have_text("18:004")
    saved(page)
    assert read(path).cards[0].text.endswith("was on.[[@bob]]")
    assert read(path).questions[0].options[0] == "[[@locked]][[crumbs]]"
    assert errors(path) == []


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_claims_and_fields_in_a_spreadsheet_survive_being_half_typed(page, write, kind):
    path = jar(STORY)
    assert sherlock("edit", "convert", path, "--to", kind).status == 0
    visit(page, write(path.parent))
    card(page, 5)
    press(page, "+ Add a claim")
    fill_in(page, Who="Bob Reed", Where="the Plough", From="8pm")
    second = page.get_by_role("group", name="Claim 2")
    second.get_by_label("This is a lie").check()
    menu(second, "From").fill("")
    saved(page)
    expect(page.locator(".claim-form")).to_have_count(2)
    menu(second, "From").fill("day 2 9am")
    menu(second, "The card says").select_option("not_at")
    page.get_by_role("radio", name="Email").check()
    press(page, "+ From")
    retype(page, page.locator(".line .rich"), "Ann, at home")
    last = read(path).cards[4]
    assert [(claim.at, claim.not_at, claim.start, claim.lie) for claim in last.claims] == [
        ("pub", None, "locked", False),
        (None, "pub", "day 2 9am", True),
    ]
    assert (last.fields, errors(path)) == ({"From": "Ann, at home"}, [])


def test_a_translation_has_names_times_and_labels_of_its_own(page, write):
    path = jar(STORY.replace("  - title: Crumbs\n", "  - title: Crumbs\n    fields: {Found: by the door}\n"))
    before = path.read_text()
    translate(Job(path), "es")
    visit(page, write(path.parent, "--language", "es"))
    card(page, 4)
    field(page, "The label “Found”").fill("Lugar")
    field(page, "Found").fill("la puerta")
    tab(page, "People")
    for at, name in enumerate(("Ana Rosa", "Beto")):
        field(page, "Name").nth(at).fill(name)
    expect(page.locator(".story-who b")).to_have_text(["Ana Rosa", "Beto"])
    expect(page.get_by_role("button", name="Change it throughout")).to_have_count(0)
    tab(page, "Times")
    field(page, "As it prints").fill("las seis")
    saved(page)
    case = Job(path, language="es").load().case
    assert (case.name_of("locked"), case.cards[3].printed_fields) == ("las seis", [("Lugar", "la puerta")])
    assert path.read_text() == before


def test_a_hint_about_a_lie_can_be_meant_and_heeded_again(page, write):
    path = jar(STORY.replace('from: locked, to: "22:00"}\n', "from: locked, lie: true}\n"))
    before, hint = path.read_text(), page.locator(".card-form .lie-not-exposed")
    visit(page, write(path.parent))
    card(page, 5)
    press(hint, "I mean it")
    expect(hint).to_have_count(0)
    assert read(path).cards[4].ignore == ["lie-not-exposed"]
    press(page, "Tell me again")
    expect(hint).to_have_count(1)
    assert path.read_text() == before


def test_naming_a_suspect_loses_no_comment(page, write):
    text = STORY.replace("options: [Ann, Bob]", "options:\n      - Ann  # too plain?\n      - Bob")
    path = jar(text := text.replace("by: ann}", "by: ann, question: who}"))
    visit(page, write(path.parent))
    tab(page, "Crimes")
    menu(page, "A. Ann stands for").select_option(label="Ann Rose")
    expect(page.locator("#toast")).to_contain_text("would lose the comments")
    expect(menu(page, "A. Ann stands for")).to_have_value("")
    assert path.read_text() == text


def test_a_person_of_the_short_form_gets_a_portrait_in_a_draft(page, write):
    path = jar("format: 1\ntitle: New\ndraft: true\ncast:\n  tom: Tom Reed  # the barman\n")
    visit(page, write(path.parent))
    tab(page, "People")
    press(page, "Make a portrait")
    press(page, "Use this portrait")
    image = page.locator(".portrait img")
    expect(image).to_be_visible()
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    retype(page, field(page, "Name"), "Tom Fox")
    assert typed(path)["cast"] == {"tom": {"name": "Tom Fox", "portrait": "pictures/tom.svg"}}
    assert "# the barman" in path.read_text()
