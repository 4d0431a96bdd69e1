import re
from pathlib import Path

import pytest

from tests.conftest import as_json, open_case, sherlock


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("name", "title"), [("my-case", "My case"), ('El año #1: "Sí"', "El año 1 Sí"), ("007", "007")]
)
@pytest.mark.parametrize("options", [[], ["--spreadsheet", "--ci"]])
def test_a_new_case_is_clean_and_has_its_schema_offline(name, title, options):
    assert sherlock("new", name, *options).status == 0
    assert as_json("lint", "--strict", name).json["findings"] == []
    assert open_case(Path(name)).case.title == title
    assert Path(name, re.search(r"\$schema=(.*)", Path(name, "case.yaml").read_text("utf-8"))[1]).is_file()
    assert Path(name, ".github/workflows/cases.yml").exists() == Path(name, "cards.csv").exists() == bool(options)


def test_the_spreadsheet_holds_the_same_cards():
    sherlock("new", "a")
    sherlock("new", "b", "--spreadsheet")
    assert as_json("simulate", "a", "--games", 50).json == as_json("simulate", "b", "--games", 50).json


@pytest.mark.parametrize("taken", ["case.yaml", "case.json", "pictures/bell.svg"])
def test_nothing_is_ever_overwritten(taken):
    Path("mine", taken).parent.mkdir(parents=True)
    Path("mine", taken).write_text("mine")
    assert sherlock("new", "mine").status == 1
    assert [path.read_text() for path in Path("mine").rglob("*.*")] == ["mine"]


def test_the_spreadsheet_loses_no_word_of_a_card():
    sherlock("new", "a")
    sherlock("new", "b", "--spreadsheet")
    in_yaml, in_sheet = (
        [card.model_dump(exclude={"misleads"}) for card in open_case(name).case.cards] for name in "ab"
    )
    assert in_yaml == in_sheet


def test_the_workflow_goes_to_the_root_of_the_repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()
    assert [sherlock("new", f"cases/{name}", "--ci").status for name in ("first", "second")] == [0, 0]
    assert [path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.yml")] == [
        ".github/workflows/cases.yml"
    ]
