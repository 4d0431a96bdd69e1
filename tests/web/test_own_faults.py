"""The servers' own troubles: a fault of ours, Windows' event loop, a file that is held, and a killed command."""

import asyncio
import os
import threading
from contextlib import suppress

from playwright.sync_api import expect
from starlette.applications import Starlette

from sherlock_tools.web.server import config_for
from tests.conftest import ROOT, write_case
from tests.strategies import chain_case
from tests.test_workers import children_of, is_running, soon
from tests.web.writers import Writing, card, jar, read, replace, saved, visit


def patched(folder, code):
    """The environment of a Python that runs this code first."""
    (folder / "patch").mkdir()
    (folder / "patch/sitecustomize.py").write_text(code)
    return {"PYTHONPATH": os.pathsep.join([str(folder / "patch"), str(ROOT)])}


def test_a_fault_of_ours_is_named_as_ours_and_logged(start, tmp_path):
    code = "from sherlock_tools.services import versions\nversions.snapshot = lambda *_: None < None"
    running = start(jar().parent, "--no-open", kind=Writing, **patched(tmp_path, code))
    (refused,) = running.post("/snapshot", {})["refused"]
    assert "Your files are not the cause" in refused["cause"]
    running.stop()
    assert "TypeError" in running.process.stderr.read()
    running.process.stderr.close()


def test_the_servers_use_a_loop_that_survives_a_failed_connection_on_windows():
    assert config_for(Starlette()).get_loop_factory() is asyncio.SelectorEventLoop


def test_typing_is_saved_by_itself_once_a_held_file_is_let_go(page, start, tmp_path):
    code = """
import os
replace = os.replace
def refusing(*paths):
    if os.path.exists("held"):
        raise PermissionError(13, "Access is denied")
    replace(*paths)
os.replace = refusing
"""
    path = jar()
    visit(page, start(path.parent, "--no-open", kind=Writing, **patched(tmp_path, code)))
    (tmp_path / "held").touch()
    replace(card(page, 2), "A **clean boot**.")
    expect(page.locator("#status")).to_contain_text("Not saved")
    (tmp_path / "held").unlink()
    saved(page)
    assert read(path).card(2).text == "A **clean boot**."


def test_a_build_ends_when_write_is_killed(write, tmp_path):
    running = write(write_case(tmp_path / "long", chain_case(500)))

    def build():
        with suppress(OSError):
            running.post("/make", {"what": "pdfs"})

    threading.Thread(target=build, daemon=True).start()
    assert soon(lambda: len(children_of(running.process.pid)) > 1, 60)
    children = children_of(running.process.pid)
    running.process.kill()
    assert soon(lambda: not any(map(is_running, children)), 15)
