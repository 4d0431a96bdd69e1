import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sherlock_tools.core.installation import CASES
from tests.conftest import as_json, edit, line_of, sherlock
from tests.render.printed import RED, case, pages, prose, sheets


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def run(*arguments, before="", **environment):
    program = f"{before}\nfrom sherlock_tools.cli import main\nmain()"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_the_shipped_case_gives_the_same_bytes_anywhere_with_workers_or_without(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(CASES / "kestrel-hill", "é #1 50%")
    (tmp_path / "scratch").mkdir()
    done = run("build", CASES / "kestrel-hill", "--strict", TMPDIR=str(tmp_path / "scratch"))
    assert (done.returncode, done.stderr) == (0, "")
    threaded = "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()"
    assert run("build", "é #1 50%", before=threaded).returncode == 0
    first = contents("build/kestrel-hill")
    assert sorted(first) == ["cards.pdf", "questionnaire.pdf", "rulebook.pdf", "solution.pdf"]
    assert first == contents("build/é #1 50%")
    assert len(pages(first["cards.pdf"])) == 8
    assert contents("scratch") == {}


def test_a_misprint_writes_nothing_and_lint_layout_finds_it_too(marrow):
    assert as_json("build", marrow, "--out", "out", "--only", "cards").json["files"] == [str(Path("out/cards.pdf"))]
    before = contents("out")
    edit(marrow / "case.yaml", "Friday night was dry", prose(200))
    assert sherlock("lint", marrow).status == 0
    built, linted = as_json("build", marrow, "--out", "out"), as_json("lint", marrow, "--layout")
    assert built.status == linted.status == 1
    assert built.found("error") == linted.found("error")
    assert [each["line"] for each in built.found("error")] == [line_of(marrow / "case.yaml", "housekeeper")]
    assert contents("out") == before
    assert not Path("build").exists()


def test_options_reach_the_sheets(marrow):
    options = ["--paper", "letter", "--card", "60x90", "--bleed", "1", "--cards", "3,7-8", "--layout", "fronts"]
    assert sherlock("build", marrow, "--sealed", *options).status == 0
    files = contents("build/marrow")
    assert sorted(files) == ["reprint.pdf", "rulebook.pdf", "sealed.pdf"]
    [sheet] = sheets(files["reprint.pdf"])
    assert sheet.width == pytest.approx(215.9, abs=0.01)
    assert [name in face.text for name, face in zip(("Tom", "goat", "Tea"), sheet.faces, strict=True)] == [True] * 3
    assert sorted(
        (sheet.faces[0].right - sheet.faces[0].left, sheet.faces[0].top - sheet.faces[0].bottom)
    ) == pytest.approx([62, 92], abs=0.01)


@pytest.mark.parametrize(
    "options",
    [
        "--card 5x5",
        "--card big",
        "--card 290x290",
        "--bleed nan",
        "--bleed -1",
        "--cards 9-7",
        "--cards 0",
        "--cards 99",
        "--back-offset 1",
        "--back-offset 40,0",
    ],
)
def test_impossible_options_are_wrong_usage(marrow, options):
    outcome = sherlock("build", marrow, *options.split())
    assert (outcome.status, "Error" in outcome.err) == (2, True)
    assert not Path("build").exists()


def test_a_warning_of_print_stops_only_a_strict_build_and_can_be_ignored(tmp_path):
    def built(*options, **card):
        cropped = {"image": "a.svg", "alt": "Red", "fill": True, **card}
        folder = case(tmp_path, cropped, files={"a.svg": RED}, rules={"min_discards": 0})
        outcome = as_json("build", folder, "--only", "cards", "--out", tmp_path / "out", *options)
        return outcome.status, outcome.rules

    assert built("--strict") == (1, ["picture-cropped"])
    assert not (tmp_path / "out").exists()
    assert built() == (0, ["picture-cropped"])
    assert built("--strict", ignore=["picture-cropped"]) == (0, [])
    assert built(ignore=["picture-cropped"], text=prose(300)) == (1, ["text-overflow"])


def test_output_that_replaces_a_whole_deck_or_another_cases_says_so(marrow):
    def said(folder, *options):
        outcome = as_json("build", folder, "--only", "cards", "--layout", "fronts", "--strict", *options)
        assert (outcome.status, outcome.json["files"]) == (0, ["build/marrow/cards.pdf"])
        return "".join(found["message"] for found in outcome.found("hint"))

    assert said(marrow) == ""
    assert "not the whole deck" in said(marrow, "--cards", 3, "--out", "build/marrow")
    assert said(marrow) == ""
    other = shutil.copytree(marrow, Path("other/marrow"))
    edit(other / "case.yaml", "The Missing Marrow", "'Leeks: A Mystery'")
    assert '"The Missing Marrow"' in said(other)
    assert '"Leeks: A Mystery"' in said(marrow)


@pytest.mark.parametrize("format", ["text", "github", "json"])
@pytest.mark.parametrize(
    ("old", "new", "status"), [("a scratch}", "a dent}", 0), ("needs: barrow", "needs: barrow and feud", 1)]
)
def test_a_sealed_build_counts_its_findings_and_quotes_none(marrow, format, old, new, status):
    edit(marrow / "case.yaml", old, new)
    outcome = sherlock("build", marrow, "--sealed", "--cards", 1, "--format", format)
    assert (outcome.status, "sherlock-tools lint" in outcome.out) == (status, True)
    assert len(outcome.found()) == 1 if format == "json" else f"1 {'error' if status else 'warning'}" in outcome.out
    assert not re.search("dent|had-key|padlock|carried|tagged|Card", outcome.out + outcome.err)


def test_without_pango_the_cure_is_told(marrow):
    no_libraries = "import cffi\ndef fail(*_): raise OSError('no library')\ncffi.FFI.dlopen = fail"
    for command in (["build", marrow], ["calibrate"]):
        done = run(*command, before=no_libraries)
        said = done.stdout + done.stderr
        assert (done.returncode, said.count("apt install libpango")) == (1, 1)
        assert "Traceback" not in said
        assert "WeasyPrint" not in said
        (found,) = json.loads(run(*command, "--format", "json", before=no_libraries).stdout)["findings"]
        assert found["rule"] == "cannot-print"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has workers")
def test_a_worker_past_its_time_is_a_finding(marrow):
    impatient = "import signal; set = signal.setitimer; signal.setitimer = lambda kind, _: set(kind, 0.01)"
    done = run("build", marrow, before=impatient)
    assert (done.returncode, done.stderr) == (1, "")
    assert "cannot-print" in done.stdout


def test_a_part_of_the_deck_leaves_the_whole_deck_alone(marrow):
    sherlock("build", marrow, "--only", "cards")
    whole = Path("build/marrow/cards.pdf").read_bytes()
    assert as_json("build", marrow, "--only", "cards", "--cards", 3).json["files"] == ["build/marrow/reprint.pdf"]
    assert Path("build/marrow/cards.pdf").read_bytes() == whole
