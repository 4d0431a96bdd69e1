"""One file for what several cases share."""

import shutil
from pathlib import Path

import pytest
import yaml

from tests.conftest import DATA, as_json, edit, line_of, open_case
from tests.render.printed import RED, picture, text

SERIES = """\
name: Garden Mysteries
publisher: Red Lamp
logo: art/logo.svg
look:
  theme: postwar
  css: house.css
rules: {min_discards: 5}
ranks:
  - {from: 3, title: Head gardener}
  - {title: Weeder}
schemas: house.json
"""


@pytest.fixture
def series(tmp_path, monkeypatch):
    """A repository with three cases."""
    monkeypatch.chdir(tmp_path)
    for folder in (".git", "art", "wording"):
        Path(folder).mkdir()
    Path("art/logo.svg").write_text(RED)
    Path("house.css").write_text(".front .title { letter-spacing: 0.01em }")
    Path("house.json").write_text('{"properties": {"cards": {"maxItems": 14}}}')
    Path("wording/en.yaml").write_text("how_to_play: A tale from the allotments")
    for name in ("one", "two", "three"):
        path = Path(shutil.copytree(DATA / "marrow", f"cases/{name}", ignore=shutil.ignore_patterns("games")))
        (path / "case.yaml").write_text((path / "case.yaml").read_text().partition("ranks:")[0])
    Path("series.yaml").write_text(SERIES)
    return Path("series.yaml")


@pytest.mark.pdf
def test_the_workflows_commands_build_every_case_with_what_they_share(series):
    assert as_json("new", "cases/four", "--ci").status == 0
    shutil.rmtree("cases/four")
    steps = yaml.safe_load(Path(".github/workflows/cases.yml").read_text())["jobs"]["cases"]["steps"]
    commands = [step["run"].split()[1:-2] for step in steps if step.get("run", "").startswith("sherlock-tools")]
    assert [as_json(*command).status for command in commands] == [0, 0]
    for name in ("one", "two", "three"):
        rulebook = Path(f"build/{name}/rulebook.pdf").read_bytes()
        for words in ("Garden Mysteries", "Red Lamp", "A tale from the allotments", "at least 5 cards"):
            assert words.lower() in text(rulebook).lower()
        assert (255, 0, 0) in {colour for _, colour in picture(rulebook).getcolors(2**24)}
        assert "Head gardener" in text(Path(f"build/{name}/solution.pdf").read_bytes())


def test_a_cases_own_value_wins_key_by_key(series):
    edit(Path("cases/one/case.yaml"), "cards:", "look: {theme: period}\nranks: [{title: Mine}]\ncards:")
    case = open_case("cases/one").case
    assert (case.look.theme, case.look.css, case.publisher) == ("period", "../../house.css", "Red Lamp")
    assert [rank.title for rank in case.ranks] == ["Mine"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("postwar", "postwra"),
        ("art/logo.svg", "art/gone.svg"),
        ("min_discards: 5", "min_discards: many"),
        ("publisher:", "publsher:"),
        ("house.json", "gone.json"),
        ("{title: Weeder}", "{from: 3, title: Weeder}"),
    ],
)
def test_a_fault_is_reported_at_its_own_line(series, old, new):
    edit(series, old, new)
    found = as_json("lint", "cases/one").found("error")
    assert [(each["file"], each["line"]) for each in found] == [("series.yaml", line_of(series, new))]


def test_house_rules_hold_with_no_flag(series):
    edit(Path("house.json"), "14", "13")
    assert as_json("lint", "cases").rules == ["house-rule"] * 3


def test_one_above_the_repository_is_not_read(series):
    Path("cases/.git").mkdir()
    assert open_case("cases/one").case.publisher is None


def test_a_later_change_to_the_series_moves_no_score(series):
    assert as_json("simulate", "cases/one", "--games", 8, "--save", "cases/one/games").status == 0
    before = as_json("replay", "cases/one").json["mean_score"]
    edit(series, "min_discards: 5", "min_discards: 12")
    shutil.rmtree("cases/one/.history", ignore_errors=True)
    Path("art/logo.svg").write_text(RED.replace("f00", "00f"))
    assert as_json("replay", "cases/one").json["mean_score"] == before is not None


@pytest.mark.pdf
def test_a_snapshot_holds_all_that_its_deck_used(series, tmp_path_factory):
    edit(Path("cases/one/case.yaml"), "language: en", 'version: "1"')
    assert as_json("snapshot", "cases/one").status == 0
    assert as_json("diff", "cases/one", "1").json["reprint"] == []
    edit(Path("house.css"), "0.01em", "0.03em")
    assert len(as_json("diff", "cases/one", "1").json["reprint"]) == 14
