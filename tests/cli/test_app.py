"""The command line as a whole, and the API beside it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import sherlock_tools
from sherlock_tools.cli.app import COMMANDS, GROUPS
from sherlock_tools.files.phrasebook import languages
from sherlock_tools.job import Job
from sherlock_tools.simulate.teams import TEAMS
from tests.conftest import ROOT, as_json, edit, run_alone, sherlock


def test_help_groups_every_command():
    out = sherlock("--help").out
    assert sorted(COMMANDS) == sorted(path.stem for path in ROOT.glob("sherlock_tools/cli/commands/[a-z]*.py"))
    for heading, names in GROUPS.items():
        section = out.partition(f"\n{heading}:\n")[2].split("\n\n")[0]
        assert [line.split()[0] for line in section.splitlines() if line[2] != " "] == list(names)
    assert 'Did you mean "lint"' in sherlock("lnit").err


def test_help_points_a_newcomer_to_the_first_four_commands():
    start = sherlock("--help").out.partition("Start with:\n")[2].split("\n\n")[0]
    assert [line.split()[1] for line in start.splitlines()] == ["new", "write", "build", "host"]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_and_none_of_pythons_notation(name):
    parts = re.findall(r"(?m)^  (\w+)  ", sherlock(name, "--help").out.partition("Commands:")[2])
    for words in [[name, part] for part in parts] or [[name]]:
        shown = sherlock(*words, "--help").out
        assert f"sherlock-tools {' '.join(words)}" in shown.partition("Example")[2]
        assert re.findall(r"<(?:str|int|path|list)\b|[<>]=|[{}]|default: \(|\[\[[A-Z]", shown) == []


def test_help_gives_a_range_in_words():
    assert "[default: 3; 1 to 8]" in sherlock("simulate", "--help").out


def test_every_team_and_language_can_be_chosen():
    assert "|".join(TEAMS) in sherlock("simulate", "--help").out
    assert "|".join(languages()) in sherlock("calibrate", "--help").out


@pytest.mark.parametrize(
    ("words", "offered"), [("sim", "simulate"), ("build x --lay", "--layout"), ("explain cyc", "cycle")]
)
def test_the_shell_completes(words, offered):
    asked = {"COMP_WORDS": f"sherlock-tools {words}", "COMP_CWORD": str(len(words.split()))}
    assert run_alone(env={"_SHERLOCK_TOOLS_COMPLETE": "complete_bash", **asked}).stdout.split() == [offered]


def test_tables_line_up_with_wide_characters_and_keep_brackets(marrow):
    edit(marrow / "case.yaml", "title: Weather", "title: 天気予報 [b]é\u0301")
    rows = sherlock("simulate", marrow, "--games", 5).out.partition("was known)\n")[2].splitlines()
    assert (len(rows), len({cell_len(row) for row in rows}), "天気予報 [b]" in rows[4]) == (14, 1, True)


@pytest.mark.parametrize("module", ["typer", "pydantic", "yaml"])
def test_ctrl_c_during_start_up_is_no_traceback(marrow, module):
    interrupt = f"lambda event, what: event == 'import' and what[0] == '{module}' and signal.raise_signal(2)"
    program = f"import signal, sys; signal.signal(2, signal.default_int_handler); sys.addaudithook({interrupt})"
    command = [sys.executable, "-c", f"{program}; from sherlock_tools.cli import main; main()", "lint", marrow]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (130, False)


@pytest.mark.parametrize("descriptor", [0, 1, 2])
def test_a_closed_stream_is_no_crash(marrow, descriptor):
    assert run_alone("simulate", marrow, "--games", 5, preexec_fn=lambda: os.close(descriptor)).returncode == 0


def test_the_api_gives_what_the_commands_print_in_any_language(marrow):
    sherlock("translate", marrow, "es")
    record = marrow / "games/tally.yaml"
    for language in ("es", "fr"):
        chosen = ("--language", language)
        assert sherlock_tools.analyze_case(marrow, language=language) == as_json("analyze", marrow, *chosen).json
        assert sherlock_tools.lint_cases(marrow, language=language) == as_json("lint", marrow, *chosen).json
        assert (
            sherlock_tools.replay_game(marrow, record, language=language)
            == as_json("replay", marrow, record, *chosen).json
        )
        simulated = as_json("simulate", marrow, "--games", 5, *chosen).json
        assert sherlock_tools.simulate_games(marrow, games=5, language=language) == simulated
        assert simulated["findings"]


def test_a_case_loads_from_memory_and_in_part(tmp_path):
    case = b"format: 1\ntitle: T\ndifficulty: hard\ncards: cards.csv\n"
    unsaved = {Path(tmp_path, "case.yaml"): case, Path(tmp_path, "cards.csv"): b"text\nOne"}
    checked = Job(tmp_path / "case.yaml", unsaved=unsaved)
    file = checked.load()
    place = file.place("difficulty")
    assert (checked.failed, file.case.cards[0].text) == (True, "One")
    assert (place.line, place.column, place.end_line, place.end_column) == (3, 13, 3, 17)
    assert list(tmp_path.iterdir()) == []
