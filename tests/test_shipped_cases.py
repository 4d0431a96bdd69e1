"""Every command of the manual works on every case that comes with the tool."""

import shlex
import shutil
import urllib.request
from pathlib import Path

import pytest

from sherlock_tools.cli.app import COMMANDS
from tests.conftest import ROOT, edit, sherlock
from tests.web.previews import Running

pytestmark = pytest.mark.pdf

SHIPPED = sorted(path.parent for path in ROOT.glob("cases/*/case.yaml"))
# The lines of one group run in turn, on one copy.
GROUPS = {
    "check": """
        lint case --strict
        lint case --fix --dry-run
        analyze case --strict
        trial case
        trial case --out packets
        simulate case --games 20 --all-players
        simulate case --games 2 --save case/games/simulated
        replay case case/games
        play case --record solo.yaml
    """,
    "report": "report case --games 20 --records case/games",
    "revise": """
        snapshot case
        edit move case 5 3
        edit shuffle case --seed 1
        edit convert case --to xlsx
        picture portrait case stranger
        translate case de
        diff case next
        history case
        replay case
    """,
    "build": "build case --sealed --strict\nbuild case --only box --only leaflet --strict",
    "export": "\n".join(
        f"export case --to {to} --cards 1-2" for to in ("png", "game-crafter", "makeplayingcards", "tabletop-simulator")
    ),
    "bundle": "export case --to bundle",
}
SERVERS = ("write", "preview", "host")


@pytest.fixture(params=SHIPPED, ids=lambda path: path.name)
def case(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = Path(shutil.copytree(request.param, "case"))
    if not (folder / "games").exists():
        sherlock("simulate", folder, "--games", 2, "--save", folder / "games")
    return folder


@pytest.mark.parametrize("group", GROUPS)
def test_the_commands_succeed(case, group):
    if group == "revise":
        version = next(line for line in (case / "case.yaml").read_text("utf-8").split("\n") if line[:8] == "version:")
        edit(case / "case.yaml", version, "version: next")
    for line in GROUPS[group].strip().split("\n"):
        result = sherlock(*shlex.split(line), typed="q\n")
        assert result.status == 0, f"{line}\n{result.out}{result.err}"


@pytest.mark.parametrize("command", SERVERS)
def test_the_pages_are_served(case, command):
    kind = type("Server", (Running,), {"command": command})
    running = kind(case, "--no-open", *["--local"] * (command == "host"))
    try:
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(running.address) as page:
            assert b"<script" in page.read()
        if command != "host":
            news = running.news()
            while not (news["painted"] or news["faults"]):
                news = running.news(news["version"])
            assert not news["faults"]
    finally:
        running.process.kill()
        assert "Traceback" not in running.process.communicate()[1]


def test_no_command_that_takes_a_case_is_left_out():
    tried = {line.split()[0] for lines in GROUPS.values() for line in lines.strip().split("\n")}
    assert set(COMMANDS) - tried - set(SERVERS) == {"new", "explain", "schema", "calibrate"}
