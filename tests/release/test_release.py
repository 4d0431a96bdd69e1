"""The commands, options, rules and functions that a release offered still work."""

import inspect
import json
import shutil
from pathlib import Path

import pytest

import sherlock_tools
from tests.conftest import as_json, parameters, sherlock

RELEASE = Path(__file__).parent / "411a086"
SURFACE = json.loads((RELEASE / "surface.json").read_text("utf-8"))
PRINTING = ("build starter --only", "export starter", "calibrate")


@pytest.fixture(autouse=True)
def saved_files(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "release"))


def keys(value, prefix=""):
    if isinstance(value, dict):
        return {key for name, inner in value.items() for key in (prefix + name, *keys(inner, f"{prefix}{name}."))}
    return {key for inner in value for key in keys(inner, prefix)} if isinstance(value, list) else set()


@pytest.mark.parametrize("command", SURFACE["commands"])
def test_every_flag_is_there_with_its_default_and_its_choices(command):
    now, shown = parameters(command), sherlock(command, "--help").out
    for name, then in SURFACE["commands"][command].items():
        assert (now[name].multiple or now[name].nargs == -1) == then.get("repeatable", False), name
        if name.startswith("--"):
            default = now[name].default
            assert (str(default).lower() if default not in (None, ()) else None) == then["default"], name
            assert all(choice in shown.partition(f"  {name} ")[2].split("\n")[0] for choice in then.get("choices", ()))
        else:
            assert now[name].required <= then["required"], name
    arguments = [name for name in SURFACE["commands"][command] if not name.startswith("--")]
    assert [name for name in now if not name.startswith("-")][: len(arguments)] == arguments


@pytest.mark.parametrize(
    "line",
    [pytest.param(line, marks=[pytest.mark.pdf] if line.startswith(PRINTING) else []) for line in SURFACE["runs"]],
)
def test_exit_statuses_and_json_keys(line):
    Path("empty").mkdir()
    Path("broken").mkdir()
    Path("broken/case.yaml").write_text("format: 1\n")
    with Path(shutil.copytree("starter", "warned"), "case.yaml").open("a") as warned:
        warned.write("ignore: [no-such-rule]\n")
    outcome, then = sherlock(*line.split()), SURFACE["runs"][line]
    assert outcome.status == then["status"]
    if "keys" in then:
        assert set(then["keys"]) - keys(outcome.json) == set()


def test_every_rule_id_is_known_with_its_severity():
    assert len(SURFACE["rules"]) > 70
    for rule, severity in SURFACE["rules"].items():
        assert sherlock("explain", rule).out.startswith(f"{rule} ({severity})")


@pytest.mark.parametrize("name", SURFACE["api"])
def test_the_api_takes_the_same_arguments(name):
    now = {
        f"{each.kind.name} {each.name}" + ("" if each.default is each.empty else f"={each.default!r}"): each
        for each in inspect.signature(getattr(sherlock_tools, name)).parameters.values()
    }
    then = SURFACE["api"][name]
    assert [each for each in now if each in then] == then
    assert all(now[each].kind is inspect.Parameter.KEYWORD_ONLY and "=" in each for each in now if each not in then)


def test_the_half_played_game_resumes_and_ends():
    moves = [f"{'discard' if card in (3, 6) else 'reveal'} {card}" for card in (7, 5, 2, 6, 3, 11, 4, 8, 9)]
    out = sherlock("play", "starter", "--record", "half-played.yaml", typed="\n".join(moves[:-2]) + "\n").out
    assert "Hand: 7, 5, 2, 6, 3 and 11 (1 to draw, 1 discarded, 2 held)" in out
    sherlock("play", "starter", "--record", "half-played.yaml", typed="r 8\nr 9\nr 8\n\nb\nc\n")
    assert as_json("replay", "starter", "half-played.yaml").json["score"] == 3


def test_a_whole_wording_file_still_opens():
    Path("starter/wording").mkdir()
    shutil.copy("wording.yaml", "starter/wording/fi.yaml")
    case = Path("starter/case.yaml")
    case.write_text(case.read_text("utf-8").replace("language: en", "language: fi"), "utf-8")
    Path("starter/case.es.yaml").unlink()
    assert "language: fi" in case.read_text("utf-8")
    assert as_json("lint", "starter").found("error") == []
    assert as_json("lint", "starter", "--fix").rules == ["missing-wording"]
