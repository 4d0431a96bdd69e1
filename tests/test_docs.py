"""The manual's commands and examples work, and its references are whole."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

import sherlock_tools
from sherlock_tools.cli.app import COMMANDS
from sherlock_tools.simulate import teams
from tests.conftest import DATA, ROOT, as_json, edit, parameters, sherlock

PAGES = [ROOT / "README.md", ROOT / "cases" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name, part=""):
    """All of it, or what stands under one of its main headings."""
    text = (ROOT / "docs" / name).read_text("utf-8")
    return re.search(rf"(?ms)^## {part}\n(.*?)(?=^## |\Z)", text)[1] if part else text


def blocks(text, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


def run_console(block):
    """Runs each `$` line. The lines under it must be part of what it prints."""
    for command, shown in re.findall(r"(?m)^\$ sherlock-tools (.*)\n((?:[^$].*\n)*)", block):
        out = sherlock(*shlex.split(command))
        assert out.status == (": error [" in shown)
        assert all(line in out.out for line in shown.splitlines()), out.out


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_finding_in_the_readme_is_real():
    sherlock("new", "my-case")
    edit(Path("my-case/case.yaml"), "needs: 2 of (fog, skipper, lamp)", "needs: 2 of (fog, skipper, lamp, gulls)")
    run_console(*blocks((ROOT / "README.md").read_text("utf-8"), "console"))


def test_the_translation_example():
    run_console(*blocks(page("format.md", "Translations"), "console"))
    (entry,) = blocks(page("format.md", "Translations"), "yaml")
    edit(Path("my-case/case.es.yaml"), entry.partition("translation:")[0] + 'translation: ""\n', entry)
    assert as_json("lint").rules == ["translation-missing"]


def test_the_revising_examples():
    *before, snapshot, diff = blocks(page("revising.md").partition("## History")[0], "console")
    run_console("".join(before))
    edit(Path("my-case/case.yaml"), "language: en\n", *blocks(page("revising.md").partition("## History")[0], "yaml"))
    run_console(snapshot + diff)


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("name", "part"),
    [
        ("checks.md", "Simulations"),
        ("checks.md", "Read the analysis"),
        ("playing.md", "A game in one file"),
        ("revising.md", "History"),
    ],
)
def test_the_examples_with_the_starter(name, part):
    run_console("".join(blocks(page(name, part), "console")))


def test_the_house_rules_example():
    sherlock("new", "my-case")
    Path("house.json").write_text(*blocks(page("commands.md", "CI"), "json"))
    run_console(*blocks(page("commands.md", "CI"), "console"))


def test_the_format_and_spreadsheet_examples():
    Path("case.yaml").write_text(blocks(page("format.md"), "yaml")[0])
    in_yaml = as_json("analyze", ".", "--strict")
    Path("cards.csv").write_text(*blocks(page("format.md", "Spreadsheets"), "csv"))
    Path("case.yaml").write_text(re.sub(r"(?m)^cards:\n( .*\n)*", "cards: cards.csv\n", Path("case.yaml").read_text()))
    assert (in_yaml.status, in_yaml.json) == (0, as_json("analyze", ".").json)


@pytest.mark.parametrize("record", blocks(page("playing.md", "Rules of play"), "yaml"), ids=["tally", "moves"])
def test_the_record_examples(record):
    Path("game.yaml").write_text(record)
    assert as_json("replay", DATA / "marrow", "game.yaml").json["outcome"] == "scored"


def test_the_api_example_and_reference():
    shutil.copytree(ROOT / "cases", "cases")
    exec(*blocks(page("commands.md", "Python API"), "python"))
    assert sorted(re.findall(r"(?m)^\| `(\w+)\(", page("commands.md", "Python API"))) == sherlock_tools.__all__
    assert sherlock_tools.simulate_games(DATA / "marrow") == as_json("simulate", DATA / "marrow").json
    with pytest.raises(FileNotFoundError):
        sherlock_tools.analyze_case("gone")


def test_the_workflow_is_the_one_that_new_writes():
    assert blocks(page("commands.md", "CI"), "yaml")[0] == (ROOT / "templates/starter-ci/workflow.yml").read_text()


def test_the_typical_teams_parameters():
    stated = {
        name: float(value) for name, value in re.findall(r"\| `([A-Z]+)` \| ([\d.]+)", page("checks.md", "Simulations"))
    }
    assert stated == {name: value for name, value in vars(teams).items() if isinstance(value, float)}


def test_every_key_of_the_format_is_documented():
    keys = []
    schema = (ROOT / "schemas/case.schema.json").read_text("utf-8")
    json.loads(schema, object_hook=lambda each: keys.extend(each.get("properties", ())) or each)
    text = "".join(path.read_text("utf-8") for path in PAGES if path.name != "lint-rules.md")
    assert len(keys) > 40
    assert [key for key in keys if f"`{key}`" not in text and f"{key}:" not in text] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_an_example_and_documented_options(name):
    assert f"sherlock-tools {name}" in sherlock(name, "--help").out.partition("Example")[2]
    options = [each for each in parameters(name) if each.startswith("--")]
    assert [option for option in options if f"`{option}" not in page("commands.md") + page("printing.md")] == []


@pytest.mark.parametrize("option", ["--assets", "--language", "--strict", "--format"])
def test_which_commands_lack_a_shared_option(option):
    stated = re.findall(r"`(\w+)`", re.search(rf"(?m)^\| `{option}.* all but (.*)", page("commands.md"))[1])
    helps = {name: sherlock(name, "--help").out for name in COMMANDS}
    for name, text in helps.items():
        if "Commands:" in text:
            helps[name] = sherlock(name, text.partition("Commands:")[2].split()[0], "--help").out
    assert sorted(stated) == sorted(name for name in COMMANDS if f"\n  {option} " not in helps[name])


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(ROOT)))
def test_links_lead_somewhere(path):
    prose = re.sub(r"(?ms)^```.*?^```", "", path.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], anchor
