"""What a release saved still opens, whole, and gives the same results.

Each folder here is named for a released commit, and all in it was written by that commit. Never edit one.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.conftest import as_json, sherlock

HERE = Path(__file__).parent
RESULTS = {path.parent.name: json.loads(path.read_text("utf-8")) for path in sorted(HERE.glob("*/results.json"))}


@pytest.fixture
def saved_by(tmp_path, monkeypatch):
    return lambda release: monkeypatch.chdir(shutil.copytree(HERE / release, tmp_path / "release"))


def released_part(now, then):
    """Later versions may add keys."""
    if isinstance(then, dict):
        return {key: released_part(now[key], value) for key, value in then.items()}
    return [released_part(*pair) for pair in zip(now, then, strict=True)] if isinstance(then, list) else now


@pytest.mark.parametrize(("release", "line"), [(release, line) for release in RESULTS for line in RESULTS[release]])
def test_saved_files_give_the_same_results(saved_by, release, line):
    saved_by(release)
    then = RESULTS[release][line]
    assert released_part(as_json(*line.split()).json, then) == then


@pytest.mark.parametrize(("release", "case"), [("411a086", "starter"), ("1d43db2", "written")])
def test_a_translation_is_up_to_date(saved_by, release, case):
    saved_by(release)
    assert " 0 to revise" in sherlock("translate", case, "es").out
    now, then = (Path(top, case, "case.es.yaml").read_text("utf-8") for top in (".", HERE / release))
    assert sorted(now.split("\n")) == sorted(then.split("\n"))


@pytest.mark.parametrize("sort", ["csv", "tsv", "xlsx", "ods"])
def test_a_sheet_can_still_be_edited(saved_by, sort):
    saved_by("1d43db2")
    assert sherlock("edit", "move", f"in-{sort}", "3", "7").status == 0
    assert sherlock("edit", "move", f"in-{sort}", "8", "2").status == 0
    assert as_json("diff", f"in-{sort}", "written").json["reprint"] == []
