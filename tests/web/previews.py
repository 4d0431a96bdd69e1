"""A running `preview`, and what its page shows."""

import http.client
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.conftest import ROOT, write_case


class Running:
    command = "preview"

    def __init__(self, case, *options, **environment):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "sherlock_tools", self.command, str(case), *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
            # A test run in the background inherits a deaf ear for Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        self.address = next(found[0] for line in self.process.stdout if (found := re.search(r"http\S+", line)))

    def get(self, path, with_key=True, **headers):
        address = urlsplit(self.address)
        connection = http.client.HTTPConnection(address.netloc, timeout=60)
        connection.request("GET", path + f"{'&' if '?' in path else '?'}{address.query}" * with_key, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()

    def news(self, since=""):
        return next(json.loads(body) for _ in range(60) if (body := self.get(f"/state?since={since}")[1]))


def small_case(**changes):
    cards = [{"text": "A start."}, {"text": "A **boot**.", "relevant": True}, {"text": "A **hat**.", "relevant": False}]
    case = {"format": 1, "title": "Small", "intro": "Go.", "rules": {"min_discards": 1}, "cards": cards}
    questions = [{"id": "who", "text": "Who?", "options": ["Ann", "Bob"]}]
    solution = {"story": "It was Ann.", "answers": {"who": {"answer": "a", "needs": "2"}}}
    return write_case(Path("small"), case | {"questions": questions, "solution": solution} | changes)


def picture(page, number):
    """The card's address, once the browser shows it."""
    image = page.locator(f"#card-{number} img")
    expect(image).to_be_visible()
    assert image.evaluate("image => image.decode().then(() => image.naturalWidth)") > 400
    return image.get_attribute("src")


def follows(page, number, save):
    before = picture(page, number)
    save()
    expect(page.locator(f"#card-{number} img")).not_to_have_attribute("src", before)
    assert picture(page, number) != before
