import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft4Validator

from tests.conftest import DATA, ROOT, as_json, edit, line_of, run_alone, sherlock


def test_text_shows_the_line_the_cause_and_the_cure(marrow):
    edit(marrow / "case.yaml", "relevant: true", "relevent: true")
    assert sherlock("lint", marrow).out.startswith(
        "marrow/case.yaml:18:5: error [unknown-key]\n"
        "   18 |     relevent: true\n"
        "      |     ^\n"
        '  There is no key "relevent" here.\n'
        '  Did you mean "relevant"?\n'
    )


@pytest.mark.parametrize("command", ["lint", "analyze", "simulate", "build"])
def test_json_is_one_object_on_status_1_too(marrow, command):
    edit(marrow / "case.yaml", "needs: barrow", "needs: wheel")
    result = as_json(command, marrow.resolve())
    (found,) = result.json["findings"][-1:]
    assert result.status == 1
    assert list(found) == ["rule", "severity", "message", "file", "line", "column"]
    assert (found["file"], found["line"], found["column"]) == (
        "marrow/case.yaml",
        line_of(marrow / "case.yaml", "needs: wheel"),
        14,
    )


def test_github_annotations_are_escaped(marrow):
    edit(marrow / "case.yaml", "title: Weather", "title: Odds: 50%")
    out = sherlock("lint", marrow.rename("a,b:c"), "--format", "github").out
    assert out.split("\n")[0] == (
        "::error file=a%2Cb%3Ac/case.yaml,line=30,col=12,title=yaml-syntax::YAML reads the colon in this text as the "
        'end of a key. Put the text in quotes:%0A  - title: "Odds: 50%25"'
    )


@pytest.mark.parametrize(
    "arguments", [["lint"], ["lint", "--format", "github"], ["lint", "--format", "json"], ["analyze"]]
)
@pytest.mark.parametrize(
    "text", ['"::error::forged"', '"a\\n::error::forged ##[error]x"', '"\\e[2J\\u202e"', "\x1b[2J\x9b"]
)
def test_a_case_cannot_steer_the_terminal_or_forge_an_annotation(marrow, arguments, text):
    edit(marrow / "case.yaml", "The Missing Marrow", text)
    edit(marrow / "case.yaml", "language: en", f"ignore: [{text}]")
    out = sherlock(*arguments, marrow.rename("x\n::error::forged")).out
    assert not any(sign in out for sign in ("\x1b", "\x9b", "\u202e", "##["))
    assert not any(line.lstrip().startswith("::error::") for line in out.split("\n"))


def test_sarif_is_valid(marrow):
    edit(marrow / "case.yaml", "**wind**", "**wind [[gone]]")
    log = json.loads(sherlock("lint", marrow.rename("my case"), "--format", "sarif").out)
    Draft4Validator(json.loads((DATA / "sarif" / "sarif-schema-2.1.0.json").read_text("utf-8"))).validate(log)
    (run,) = log["runs"]
    assert {(each["ruleId"], each["level"]) for each in run["results"]} >= {
        ("unknown-reference", "error"),
        ("unclosed-markup", "warning"),
    }
    assert {each["ruleId"] for each in run["results"]} == {rule["id"] for rule in run["tool"]["driver"]["rules"]}
    assert run["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "my%20case/case.yaml"


@pytest.mark.parametrize(
    "env", [{"PYTHONIOENCODING": "cp437"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}]
)
@pytest.mark.parametrize("command", ["lint", "simulate"])
def test_output_survives_a_legacy_code_page(marrow, env, command):
    edit(marrow / "case.yaml", "title: Weather", "title: Погода **“é”")
    done = run_alone(command, marrow.rename("año"), env=env, text=False)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"unclosed-markup" in done.stdout


def test_a_closed_pipe_is_no_crash_and_a_full_disk_is_one_line(marrow):
    reader, writer = os.pipe()
    os.close(reader)
    assert run_alone("analyze", marrow, capture_output=False, stdout=writer, stderr=subprocess.PIPE).stderr == ""
    os.close(writer)
    with Path("/dev/full").open("w") as full:
        done = run_alone("analyze", marrow, capture_output=False, stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, "Error: No space left on device.\n")


def test_the_pre_commit_hook_fires_when_only_a_picture_is_deleted(tmp_path):
    """With the tool of this environment: `language: python` would install all of it again."""

    def git(folder, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        return subprocess.run(["git", *identity, *arguments], cwd=folder, capture_output=True, text=True, env=env)

    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PRE_COMMIT_HOME": str(tmp_path / "cache"),
    }
    hooks, cases = tmp_path / "hooks", tmp_path / "cases"
    hooks.mkdir()
    shutil.copy(ROOT / ".pre-commit-hooks.yaml", hooks)
    sherlock("new", cases / "one")
    for folder in (hooks, cases):
        for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"]):
            git(folder, *arguments)
    revision = git(hooks, "rev-parse", "HEAD").stdout.strip()
    config = {
        "repos": [{"repo": str(hooks), "rev": revision, "hooks": [{"id": "sherlock-tools", "language": "system"}]}]
    }
    (cases / ".pre-commit-config.yaml").write_text(json.dumps(config))
    subprocess.run([sys.executable, "-m", "pre_commit", "install"], cwd=cases, check=True, env=env)
    git(cases, "add", ".")
    assert git(cases, "commit", "-m", "Add the hook").returncode == 0
    git(cases, "rm", "one/pictures/bell.svg")
    refused = git(cases, "commit", "-m", "Lose a picture")
    assert (refused.returncode, "missing-file" in refused.stderr) == (1, True)


def test_the_log_has_every_place_though_github_shows_ten(marrow):
    edit(marrow / "case.yaml", "language: en", "ignore:\n" + "\n".join(f"  - rule{number}" for number in range(15)))
    plain = [line for line in sherlock("lint", marrow, "--format", "github").out.split("\n") if line[:2] != "::"]
    for found in as_json("lint", marrow).json["findings"]:
        assert any(line.startswith(f"{found['file']}:{found['line']}:") and found["message"] in line for line in plain)


def test_sarif_regions_cover_the_value_and_fingerprints_survive_new_lines(marrow):
    def results():
        found = json.loads(sherlock("lint", marrow, "--format", "sarif").out)["runs"][0]["results"]
        return {each["partialFingerprints"]["finding/v1"]: each for each in found}

    edit(marrow / "case.yaml", "needs: barrow", "needs: barow  # A slip.")
    ((fingerprint, result),) = results().items()
    line = line_of(marrow / "case.yaml", "barow")
    region = {"startLine": line, "startColumn": 14, "endLine": line, "endColumn": 19}
    assert result["locations"][0]["physicalLocation"]["region"] == region
    edit(marrow / "case.yaml", "format: 1", "\n\nformat: 1")
    assert list(results()) == [fingerprint]
