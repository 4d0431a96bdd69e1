"""An edit is whole or absent: under a kill at any step, a disk that fails at any step, or a second writer."""

import errno
import multiprocessing
import os
import shutil
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

import pytest

from sherlock_tools.files.history import pending
from tests.conftest import as_json, sherlock
from tests.history.helpers import Writer, files, history, scores
from tests.history.test_history import png
from tests.web.writers import jar, read

TOUCHES = ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod", "os.chown")


def on_page(action, number=None, *more, **details):
    def act(case):
        writer = Writer(case)
        yield
        writer.do(action, [*writer.card(number), *more] if number else [], **details)

    return act


def command(*words):
    def act(case):
        arguments = [case if word == "." else history(case)[-1]["id"] if word == "ID" else word for word in words]
        yield
        sherlock(*arguments)

    return act


EDITS = {
    "move": command("edit", "move", ".", 5, 2),
    "rename": command("edit", "rename", ".", "boot", "shoe"),
    "convert": command("edit", "convert", ".", "--to", "yaml"),
    "translate": command("translate", ".", "de"),
    "restore": command("history", ".", "--restore", "ID"),
    "typing": on_page("set", 1, "title", value="A start", bases=[None]),
    "delete": on_page("delete", 4),
    "picture": on_page("picture", 2, "image", value=png("red"), name="boot.png"),
    "undo": on_page("undo"),
}


@pytest.fixture
def start():
    """A case file, a sheet, a translation, a step to undo, and a record that is not tied down."""
    case = jar().parent
    sherlock("translate", case, "es")
    sherlock("edit", "convert", case, "--to", "csv")
    writer = Writer(case)
    writer.do("move", writer.card(5), number=4)
    (case / "games").mkdir()
    (case / "games" / "friday.yaml").write_text("format: 1\nplayers: 2\nrevealed: [2, 3]\nanswers: {who: a}\n")
    return case


def copy_of(case):
    shutil.rmtree("copy", ignore_errors=True)
    return Path(shutil.copytree(case, "copy"))


def struck(act, case, step, strike):
    """Does the edit in a child, which is struck just before it touches the disk for that time.

    False if it never does.
    """
    if pid := os.fork():
        return os.waitpid(pid, 0)[1] != 0
    steps, connect, seen = count(1), sqlite3.connect, []

    def touch():
        if next(steps) == step:
            seen.append(step)
            strike()

    def audit(event, arguments):
        if event in TOUCHES and (event != "open" or arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            touch()

    def traced(path):
        connection = connect(path)
        connection.set_trace_callback(lambda statement: statement == "COMMIT" and touch())
        return connection

    try:
        doing = act(case)
        next(doing)
        sqlite3.connect = traced
        sys.addaudithook(audit)
        next(doing, None)
    finally:
        os._exit(len(seen))


def kill():
    os.kill(os.getpid(), signal.SIGKILL)


def fill_the_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def interrupt():
    raise KeyboardInterrupt


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It takes fork to be quick.")
@pytest.mark.parametrize(
    ("name", "strike"), [*((name, kill) for name in EDITS), ("move", fill_the_disk), ("convert", interrupt)]
)
def test_an_edit_that_is_struck_at_any_step_is_whole_or_absent(start, name, strike):
    before, case = files(start), copy_of(start)
    assert not struck(EDITS[name], case, 0, strike)
    after, outcomes = files(case), []
    assert after != before
    for step in count(1):
        if not struck(EDITS[name], case := copy_of(start), step, strike):
            break
        assert scores(case) == {"friday.yaml": 1}
        outcomes.append([before, after].index(files(case)))
        assert not as_json("history", case).json["findings"]
    assert set(outcomes) == {0, 1}


def cut_off(start):
    """A move whose case file is written, and whose sheet is not."""
    before = files(start)
    for step in count(1):
        case = copy_of(start)
        assert struck(EDITS["move"], case, step, kill)
        changed = [name for name in ("case.yaml", "cards.csv") if files(case)[name] != before[name]]
        if len(changed) == 1:
            break
    return case, ({"case.yaml", "cards.csv"} - set(changed)).pop()


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It takes fork to be quick.")
def test_what_is_saved_after_a_kill_stays_and_the_edit_gives_way(start):
    case, unwritten = cut_off(start)
    (case / unwritten).write_bytes(saved := (case / unwritten).read_bytes().replace(b"jar", b"pot"))
    assert sherlock("lint", case).status == 0
    assert files(case) == files(start) | {unwritten: saved}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="It takes fork to be quick.")
def test_a_folder_that_cannot_be_written_still_reads_as_whole(start, monkeypatch):
    case, _ = cut_off(start)
    with monkeypatch.context() as patch:
        patch.setattr(pending, "locked", lambda *_: fill_the_disk())
        seen = read(case).model_dump()
    assert seen == read(case).model_dump() != read(start).model_dump()


def add_words(case, number, times):
    writer = Writer(case, f"tab {number}")
    for word in range(times):
        writer.write(number, f"{writer.text(number)} w{word}")


def test_two_processes_that_save_at_once_lose_nothing():
    case = jar().parent.absolute()
    context = multiprocessing.get_context("spawn")
    writers = [context.Process(target=add_words, args=(case, number, 500)) for number in (1, 5)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert [writer.exitcode for writer in writers] == [0, 0]
    cards = read(case).cards
    assert cards[0].text.split()[-500:] == cards[4].text.split()[-500:] == [f"w{word}" for word in range(500)]
    assert len(history(case)) >= 1000
