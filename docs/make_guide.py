"""Makes the guide's pictures in docs/images, by following it. Run `python -m docs.make_guide`. Needs Chromium."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

from tests.web.guide import GUIDE, follow
from tests.web.writers import Writing

IMAGES = Path(__file__).absolute().parent / "images"


def photograph(page: Page, name: str) -> None:
    """Once the cards and findings have caught up with the typing."""
    is_proof = "proof" in name
    page.set_viewport_size({"width": 1560, "height": 1100 if is_proof else 740})
    page.wait_for_timeout(8000)
    page.mouse.move(0, 0)
    page.evaluate("document.querySelectorAll('.view, .deck, .desk').forEach((part) => part.scrollTo(0, 0))")
    shown = page.locator("#questions .sheet") if is_proof else page.locator("body")
    shown.screenshot(path=IMAGES / name)


if __name__ == "__main__":
    expect.set_options(timeout=60_000)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        os.chdir(scratch)
        writing = Writing("--no-open")
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page()
            page.goto(writing.address)
            follow(page, GUIDE.partition("## 5.")[0], lambda name: photograph(page, name))
        finally:
            writing.stop()
