"""Making cards look like evidence, and boxing them, on the page of `write`."""

import io
import zipfile

import pikepdf
import pytest
from PIL import Image
from playwright.sync_api import expect

from sherlock_tools.job import Job
from sherlock_tools.services.translate import translate
from tests.web.writers import CASE, card, field, jar, press, read, replace, saved, tab, visit

pytestmark = [pytest.mark.browser, pytest.mark.pdf]


def choose_picture(page, button, color):
    content = io.BytesIO()
    Image.new("RGB", (900, 600), color).save(content, "PNG")
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": f"{color}.png", "mimeType": "image/png", "buffer": content.getvalue()})
    expect(page.locator(".one-picture").last).to_contain_text(f"{color}.png")


def in_spanish(path, words):
    """Gives the translation these words, by their originals."""
    translate(Job(path), "es")
    spanish = path.with_name("case.es.yaml")
    text = spanish.read_text()
    for source, translation in words.items():
        text = text.replace(f'"{source}"\n    translation: ""', f'"{source}"\n    translation: {translation}')
    spanish.write_text(text)
    return lambda: Job(path, language="es").load().case


def test_turns_a_speaker_and_a_kind_of_the_case(page, write):
    path = jar(CASE.replace("cards:\n", "look: {kinds: [telegram]}\ncast: {ann: Ann Rose}\ncards:\n"))
    visit(page, write(path.parent))
    replace(card(page, 5), "Bob: Is the **clock** right?")
    page.get_by_role("radio", name="Chat").check()
    for name, words in (("Ann Rose:", "No."), ("Bob:", "Why?")):
        press(page, name)
        page.keyboard.type(words)
    page.get_by_role("combobox", name="Speaker").select_option(label="Ann Rose")
    page.get_by_role("radio", name="Telegram").check()
    saved(page)
    last = read(path).cards[4]
    assert (last.kind, last.speaker) == ("telegram", "ann")
    assert last.text == "Bob: Is the **clock** right?\n[[@ann]]: No.\nBob: Why?"


def test_fields_are_added_relabelled_moved_and_deleted_with_their_translations(page, write):
    path = jar(CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    fields: {From: Ann, 2nd: Bob}\n"))
    spanish = in_spanish(path, {"From": "De", "2nd": "Segundo"})
    visit(page, write(path.parent))
    card(page, 4)
    field(page, "New label").fill("from")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text('already has a line "from"')
    field(page, "New label").fill("1928")
    page.keyboard.press("Enter")
    expect(field(page, "1928")).to_be_focused()
    page.keyboard.type("Spring")
    press(page, "Move “2nd” up")
    saved(page)
    expect(page.locator(".line .rich").first).to_have_text("Bob")
    assert spanish().cards[3].printed_fields == [("Segundo", "Bob"), ("De", "Ann"), ("1928", "Spring")]
    field(page, "The label “From”").fill("Sender")
    page.keyboard.press("Tab")
    page.keyboard.press("End")
    page.keyboard.type(" Lee")
    expect(field(page, "Sender")).to_be_focused()
    press(page, "Delete “2nd”")
    saved(page)
    assert list(read(path).cards[3].fields.items()) == [("Sender", "Ann Lee"), ("1928", "Spring")]
    assert "cards.4.fields.sender.label:" in path.with_name("case.es.yaml").read_text()


def test_each_of_several_pictures_keeps_its_own_words(page, write):
    path = jar(CASE.replace("  - title: Crumbs\n", "  - title: Crumbs\n    image: rug.png\n    alt: A rug\n"))
    Image.new("RGB", (900, 600), "brown").save(path.with_name("rug.png"))
    spanish = in_spanish(path, {"A rug": "Una alfombra"})
    visit(page, write(path.parent))
    card(page, 4)
    for number, color in enumerate(("red", "green", "blue"), start=2):
        choose_picture(page, "+ Add another picture…", color)
        field(page, f"What picture {number} shows").fill(color)
    expect(page.get_by_role("button", name="+ Add another picture…")).to_have_count(0)
    press(page, "Remove picture 2")
    saved(page)
    assert spanish().cards[3].alt == ["Una alfombra", "green", "blue"]
    for _ in range(2):
        press(page, "Remove picture 1")
        saved(page)
    page.get_by_label("The picture fills the card").check()
    page.get_by_role("combobox", name="Part of the picture").select_option("2 of 3")
    saved(page)
    shown = spanish().cards[3]
    assert (shown.image, shown.alt, shown.part) == ("pictures/blue.png", "blue", (2, 3))


def test_the_look_the_sample_card_and_the_rest_of_the_box(page, write):
    path = jar()
    visit(page, write(path.parent))
    tab(page, "Cover and look")
    page.get_by_role("radio", name="Period").check()
    page.get_by_role("radio", name="As in a book").check()
    press(page, "Write my own")
    replace(field(page, "Text of the sample card"), "A **feather**.")
    saved(page)
    case = read(path)
    assert (case.look.theme, case.look.punctuation, case.sample.text) == ("period", "typeset", "A **feather**.")
    tab(page, "Print and export")
    for name in ("box", "leaflet"):
        press(page, f"Build the {name}")
        expect(page.get_by_role("link", name=f"{name}.pdf")).to_be_visible()
        with pikepdf.open(path.parent / "build" / f"{name}.pdf") as pdf:
            assert len(pdf.pages) >= 1
    press(page, "Export")
    with page.expect_download(timeout=120_000) as download:
        page.get_by_role("link", name=".zip").click(timeout=120_000)
    with zipfile.ZipFile(download.value.path()) as bundle:
        assert any(name.endswith("box.pdf") for name in bundle.namelist())
