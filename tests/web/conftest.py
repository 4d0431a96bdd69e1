import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.web.previews import Running
from tests.web.tables import host as host
from tests.web.writers import Writing

# Patience, not a measure: the machine may be busy.
PATIENCE = int(os.environ.get("EXPECT_SECONDS", "60")) * 1000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = shutil.which("chromium") or shutil.which("chromium-browser")
        try:
            browser = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        except Error as failure:
            cure = 'Install one with "sudo apt install chromium" or "playwright install chromium".'
            pytest.fail(f"These tests need Chromium, which did not start. {cure}\n{failure}", pytrace=False)
        yield browser
        browser.close()


@pytest.fixture
def page(browser):
    """A test fails if a script of the page does, or if the page tries what its policy forbids."""
    page, faults = browser.new_page(viewport={"width": 1440, "height": 900}), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
    page.set_default_timeout(PATIENCE)
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    started = []

    def start(*arguments, kind=Running, **environment):
        started.append(kind(*arguments, **environment))
        return started[-1]

    yield start
    for each in started:
        each.process.kill()
        assert each.process.stderr.closed or "Traceback" not in each.process.communicate()[1]


@pytest.fixture
def write(start):
    return lambda case, *options: start(case, "--no-open", *options, kind=Writing)
