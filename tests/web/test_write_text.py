"""Text as it will read: styles, mentions, pasting and other keyboards."""

import pytest
from playwright.sync_api import expect

from tests.web.writers import (
    CASE,
    card,
    errors,
    field,
    opened,
    paste,
    read,
    replace,
    saved,
)

pytestmark = [pytest.mark.browser, pytest.mark.pdf]

STYLED = "A **red** *glove*\nlay there.\n\n| Tea | 2d. |\n| Bun | 1d. |"
ROWS = "<tr><td><p>Tea</p></td><td><p>2d.</p></td></tr><tr><td><p>Bun</p></td><td><p>1d.</p></td></tr>"
PASTED = {
    "Word": "<html xmlns:o='urn:schemas-microsoft-com:office:office'><head><style><!-- p {margin:0} --></style>"
    "</head><body><!--StartFragment--><p class=MsoNormal>A "
    "<b style='mso-bidi-font-weight:normal'>red</b> "
    "<i>glove</i>"
    f"<br>\nlay\nthere.<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p><table class=MsoTableGrid>{ROWS}</table>"
    "<!--EndFragment--></body></html>",
    "Google Docs": '<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><p dir="ltr">'
    '<span style="font-weight:400;white-space:pre-wrap">A </span><span style="font-weight:700">red</span>'
    '<span style="font-weight:400;white-space:pre-wrap"> </span>'
    '<span style="font-weight:400;font-style:italic">glove</span>'
    f'<span style="font-weight:400"><br>lay there.</span></p><br><div><table><tbody>{ROWS}</tbody></table></div></b>',
    "LibreOffice": '<!DOCTYPE html><html><head><title></title><style>p { margin: 0 }</style></head><body lang="en-GB">'
    f'<p style="line-height: 100%">\nA <b>red</b> <i>glove</i><br/>\nlay there.</p>\n'
    f'<table cellpadding="4"><col/>{ROWS}</table></body>',
    "Markdown": None,
}


def test_what_is_pasted_keeps_its_styles_breaks_and_tables(page, write):
    path = opened(page, write)
    for source, html in PASTED.items():
        area = card(page, 1)
        area.press("ControlOrMeta+a")
        area.press("Backspace")
        saved(page)
        paste(area, STYLED.replace("*glove*", "_glove_") if not html else "A red glove", html)
        saved(page)
        assert read(path).cards[0].text == STYLED, source
        expect(area.locator("strong")).to_have_text("red")
        expect(area.locator("td")).to_have_count(4)


def test_odd_characters_become_what_was_meant(page, write):
    path = opened(page, write)
    area = card(page, 1)
    page.get_by_role("radio", name="Letter").check()
    replace(area, "One\x0btwo\x0cwell\x1eknown mur\x1fder\n\uf0b7 salt\n# of guests")
    saved(page)
    assert read(path).cards[0].text == "One\ntwo\n\nwell-known murder\n• salt\n\\# of guests"
    assert errors(path) == []


def test_bold_over_two_paragraphs_and_keys_of_a_russian_keyboard(page, write):
    path = opened(page, write)
    area, keys = card(page, 1), page.context.new_cdp_session(page)

    def control(letter, latin):
        event = {"key": letter, "code": f"Key{latin}", "windowsVirtualKeyCode": ord(latin), "modifiers": 2}
        for kind in ("rawKeyDown", "keyUp"):
            keys.send("Input.dispatchKeyEvent", {"type": kind, **event})
        saved(page)

    replace(area, "One.\n\nTwo.")
    saved(page)
    area.press("ControlOrMeta+a")
    control("и", "B")
    assert read(path).cards[0].text == "**One.**\n\n**Two.**"
    control("я", "Z")
    expect(area.locator("strong")).to_have_count(0)


def test_composed_input_outlasts_saves(page, write):
    path = opened(page, write)
    area, keys = card(page, 5), page.context.new_cdp_session(page)
    for text in ("´", "é"):
        keys.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        page.wait_for_timeout(50)
        saved(page)
    keys.send("Input.insertText", {"text": "é"})
    page.keyboard.type("t")
    saved(page)
    expect(area).to_have_text("The clock has stopped.ét")
    assert read(path).cards[4].text == "The **clock** has stopped.ét"


def test_a_mention_is_its_name_and_what_is_not_edited_keeps_its_bytes(page, write):
    odd = "      ***Look***,  [[ @ann ]]:\n\n      |a|b|\n      |-|-:|\n      |1|2|\n\n      See [[boot]].\n"
    text = CASE.replace("      A trail of **crumbs**.\n", odd).replace("cards:\n", "cast: {ann: Ann Lee}\ncards:\n")
    path = opened(page, write, text)
    area = card(page, 4)
    expect(area.locator(".mention")).to_have_text(["Ann Lee", "2"])
    field(page, "Title").fill("Bits")
    saved(page)
    assert path.read_text() == text.replace("Crumbs", "Bits")
    card(page, 4)
    page.keyboard.type(" Now.")
    saved(page)
    assert path.read_text() == text.replace("Crumbs", "Bits").replace("See [[boot]].", "See [[boot]]. Now.")
