"""A reader who does what docs/guide.md says, in its order. Each bold word there must be part of an instruction."""

import re

from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.web.writers import card, field, pick, saved, select, tab

GUIDE = (ROOT / "docs/guide.md").read_text("utf-8").partition("## Your own case")[0]
BOLD = r"\*\*([^*]+)\*\*"


def _press(page, name):
    # Where groups lie in one another, the innermost has the first such button.
    page.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first.click()


def _type(page, name, words):
    field(page, name).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text(words)


def _import(page, label, name):
    notes = re.search(r"(?s)```markdown\n(.*?)```", GUIDE)[1].encode()
    with page.expect_file_chooser() as choosing:
        page.get_by_text(label).click()
    choosing.value.set_files({"name": name, "mimeType": "text/markdown", "buffer": notes})
    expect(page.get_by_label("Title of the case")).to_be_visible()


def _bold(page, words):
    select(field(page, "Text"), words)
    page.keyboard.press("ControlOrMeta+b")


def _tag(page, numbers, tag):
    for number in numbers.split(", "):
        card(page, number)
        page.get_by_role("radio", name=tag, exact=True).check()


def _change(page, old, new):
    menu = page.get_by_role("combobox", name="How many are needed")
    expect(menu.locator(":checked")).to_have_text(old)
    menu.select_option(label=new)


INSTRUCTIONS = {
    rf"[Oo]pen {BOLD}": tab,
    rf"[Pp]ress {BOLD}": _press,
    rf"(?:As|As the|for) {BOLD}, type `(.*?)`": _type,
    rf"Choose {BOLD}, and the file `(.*?)`": _import,
    rf"choose card {BOLD}": card,
    r"Make `(.*?)` bold": _bold,
    r"\| ([\d, ]+) \| (\w+) \|": _tag,
    rf"Click the letter {BOLD}": lambda page, letter: page.get_by_role("radio", name=f"{letter} is the right").check(),
    rf"pick {BOLD}": pick,
    rf"Change {BOLD} to {BOLD}": _change,
}


def follow(page, text, at_picture=lambda name: None):
    instructions = INSTRUCTIONS | {r"\]\(images/(\S+)\)": lambda page, name: at_picture(name)}
    text = " ".join(re.sub(r"(?s)```.*?```", "", text).split())
    assert "**" not in re.sub("|".join(instructions), "", text)
    steps = [(found, do) for pattern, do in instructions.items() for found in re.finditer(pattern, text)]
    for found, do in sorted(steps, key=lambda step: step[0].start()):
        do(page, *found.groups())
        if do is not _import:
            saved(page)
