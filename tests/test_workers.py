"""No process that a command starts outlives it."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from sherlock_tools.core.processes import cores
from tests.conftest import DATA, write_case
from tests.render.printed import case
from tests.strategies import chain_case

pytestmark = pytest.mark.skipif(sys.platform != "linux" or cores() < 2, reason="needs /proc, and cores for workers")


def processes():
    """The parent and the group of each that runs."""
    found = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, parent, group = stat.read_text().rpartition(")")[2].split()[:3]
            if state != "Z":
                found[int(stat.parent.name)] = int(parent), int(group)
    return found


def running_in(group):
    return [each for each, (_, its_group) in processes().items() if its_group == group]


def children_of(parent):
    return [each for each, (its_parent, _) in processes().items() if its_parent == parent]


def is_running(process):
    return process in processes()


def soon(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def arguments(command, folder):
    if command == "lint":
        for number in range(60):
            write_case(folder / str(number), chain_case(300))
        return ["lint", folder]
    if command == "build":
        return ["build", write_case(folder, chain_case(500))]
    if command == "template":
        endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
        return ["build", case(folder, look={"templates": "own"}, files={"own/card.html": endless}), "--only", "cards"]
    return [command, DATA / "marrow", "--games", "3000000"]


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("simulate", "SIGTERM"),
        ("simulate", "SIGKILL"),
        ("lint", "SIGKILL"),
        pytest.param("report", "SIGTERM", marks=pytest.mark.pdf),
        pytest.param("build", "SIGKILL", marks=pytest.mark.pdf),
        ("template", "SIGKILL"),
    ],
)
def test_workers_end_with_their_command(tmp_path, command, ending):
    line = [sys.executable, "-m", "sherlock_tools", *arguments(command, tmp_path)]
    scratch = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(line, cwd=tmp_path, env=scratch, stdout=subprocess.DEVNULL, process_group=0) as program:
        try:
            assert soon(lambda: len(running_in(program.pid)) > 1, 60)
            time.sleep(0.3)
            program.send_signal(getattr(signal, ending))
            assert program.wait() != 0
            assert soon(lambda: not running_in(program.pid), 8)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(program.pid, signal.SIGKILL)
