"""A running `write`, and what a writer does on its page."""

import http.client
import json
import signal
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from sherlock_tools.job import Job
from tests.web.previews import Running

CASE = """\
# Begun on the train.
format: 1
title: The jar   # for now
version: "1"
intro: |
  The jar is empty.
rules: {min_discards: 1}
cards:
  - text: The jar stood on the top shelf, and the lid was on.
  # The heart of it.
  - id: boot
    text: A **muddy boot** lies by the back door.  # size nine?
    relevant: true
  - text: 'A **hat**, as on card [[boot]].'
    relevant: false
  - title: Crumbs
    text: |
      A trail of **crumbs**.
    relevant: true
  - text: The **clock** has stopped.
    relevant: false
questions:
  - id: who
    text: Who took them?
    options: [Ann, Bob]
solution:
  story: It was Ann.
  answers:
    who: {answer: a, needs: boot and 4}
"""


class Writing(Running):
    command = "write"

    def post(self, path, body, **headers):
        address = urlsplit(self.address)
        own = {"Origin": f"http://{address.netloc}", "X-Secret": address.query.removeprefix("key=")}
        connection = http.client.HTTPConnection(address.netloc, timeout=60)
        sent = {name: value for name, value in (own | headers).items() if value is not None}
        connection.request("POST", path, body if isinstance(body, bytes) else json.dumps(body), sent)
        response = connection.getresponse()
        return json.loads(response.read()) if response.status == 200 else response.status

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        assert self.process.wait(60) == 0


def jar(text=CASE):
    path = Path("jar/case.yaml")
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def read(path):
    return Job(path).load().case


def findings_of(path):
    job = Job(path)
    job.load()
    return job.findings


def errors(path):
    return [found.cause for found in findings_of(path) if found.severity == "error"]


def visit(page, running):
    page.goto(running.address)
    saved(page)


def saved(page):
    expect(page.locator("#status")).to_have_text("Saved")


TABS = {
    "Story": ["What happened", "People", "Places", "Times", "Timeline", "Crimes", "Claims"],
    "Cards": ["Cards"],
    "Proof": ["Questions", "Deductions", "Board"],
    "Test": ["Playtests", "Host a game", "Simulate", "Blind readers", "Versions"],
    "Publish": ["Print and export", "Cover and look", "Ranks", "Translations"],
}


def tab(page, name):
    """Opens a tab, or one of its pages."""
    outer = next((outer for outer, pages in TABS.items() if name in pages), name)
    press(page.locator("header nav"), outer)
    if outer != name:
        press(page.locator(".pages-of-tab"), name)


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def field(within, name):
    return within.get_by_role("textbox", name=name, exact=True)


def tile(page, number):
    return page.locator(f'.tile[data-number="{number}"]')


def card(page, number):
    """Chooses it, and gives its text's field, with the caret at the end."""
    tile(page, number).locator(".face").click()
    expect(page.locator(".card-form h2")).to_have_text(f"Card {number}")
    return field(page, "Text")


SELECT = """(area, words) => {
    area.focus();
    if (area.value) return area.setSelectionRange(area.value.indexOf(words), area.value.indexOf(words) + words.length);
    const [walker, letters] = [document.createTreeWalker(area, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode())
        for (let at = 0; at < walker.currentNode.length; at++) letters.push([walker.currentNode, at]);
    const start = area.textContent.indexOf(words);
    const [[first, from], [last, to]] = [letters[start], letters[start + words.length - 1]];
    getSelection().setBaseAndExtent(first, from, last, to + 1);
    document.dispatchEvent(new Event("selectionchange"));
}"""
PASTE = """(area, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, content] of Object.entries(flavours)) clipboardData.setData(type, content);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def select(area, words):
    area.evaluate(SELECT, words)


def paste(area, text, html=None):
    area.evaluate(PASTE, {"text/plain": text} | ({"text/html": html} if html else {}))


def replace(area, markdown):
    area.press("ControlOrMeta+a")
    paste(area, markdown)


def opened(page, write, text=CASE):
    path = jar(text)
    visit(page, write(path.parent))
    return path


def enter(page, label, words):
    page.get_by_role("group", name=label, exact=True).locator("input").fill(words)
    page.keyboard.press("Enter")
    saved(page)


def fill_in(page, **values):
    """The dialog that begins a claim, a happening, a time or a crime."""
    for label, words in values.items():
        page.get_by_role("dialog").get_by_label(label.replace("_", " "), exact=True).fill(words)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved(page)


def slow_replies(page, milliseconds):
    """From the next load on."""
    page.add_init_script(f"""{{
        const ask = fetch;
        window.fetch = async (...request) => {{
            const reply = await ask(...request);
            await new Promise((resume) => setTimeout(resume, {milliseconds}));
            return reply;
        }};
    }}""")


def pick(page, words):
    page.get_by_role("dialog").get_by_role("searchbox").fill(words)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    saved(page)


def move_to(page, number):
    page.get_by_label("Move this card").select_option(str(number))
