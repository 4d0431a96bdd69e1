"""Snapshots, diffs and reprints, and the playtests of earlier versions."""

import shutil
import zipfile
from pathlib import Path

import pytest
import yaml

from sherlock_tools.game.record import Record
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import add_playtest
from tests.conftest import as_json, edit, sherlock, write_case
from tests.render.printed import RED, pages


@pytest.fixture
def kept(marrow):
    """The case as version 2, with a snapshot of version 1 that says the same."""
    (marrow / "door.svg").write_text(RED)
    edit(marrow / "case.yaml", "language: en", 'version: "1"')
    edit(marrow / "case.yaml", "title: The door", "title: The door\n    image: door.svg\n    alt: A door.")
    edit(marrow / "case.yaml", "Friday night", "As [[barrow]] shows, Friday night")
    assert as_json("snapshot", marrow).json["files"] == ["marrow/versions/1.zip"]
    sherlock("simulate", marrow, "--games", 6, "--save", marrow / "games" / "one")
    edit(marrow / "case.yaml", 'version: "1"', 'version: "2"')
    return marrow


def test_a_snapshot_needs_a_version_of_its_own_and_is_no_case(marrow):
    assert as_json("snapshot", marrow).rules == ["cannot-snapshot"]
    edit(marrow / "case.yaml", "language: en", 'version: "../1.9"')
    assert [sherlock("snapshot", marrow).status for _ in range(2)] == [0, 0]
    (snapshot,) = (marrow / "versions").iterdir()
    before = snapshot.read_bytes()
    edit(marrow / "case.yaml", "title: Weather", "title: Weather  # Dull.\n    note: Cut it?")
    assert "Checked 1 case" in sherlock("lint", ".").out
    assert sherlock("edit", "convert", marrow, "--to", "csv").status == sherlock("lint", "--strict").status == 0
    edit(marrow / "cards.csv", "was dry", "was wet")
    assert (as_json("lint", marrow).rules, sherlock("snapshot", marrow).status) == (["version-not-raised"], 1)
    assert (snapshot.read_bytes(), as_json("diff", marrow, "../1.9").json["reprint"]) == (before, [5])


@pytest.mark.parametrize(
    ("old", "new", "reprint", "kinds"),
    [
        ("was dry", "was wet", [5], ["reworded"]),
        ("title: Weather", "title: 'Weather'\n    note: Hm.", [], []),
        ("[[barrow]]", "[[14]]", [], []),
        ("    relevant: false", "    relevant: true", [], ["retagged"]),
        ("2 of (soup, peel, grocer)", "soup and peel and grocer", [], ["harder", "harder"]),
        ("      needs: barrow\n", "", [], ["unprovable"]),
        ("answer: a\n", "answer: b\n", [], ["answer-changed"]),
        ("\ndeductions:", "  - {text: New., relevant: false}\n\ndeductions:", [15], ["added"]),
        ("The Missing Marrow", "Gone", list(range(1, 15)), ["changed"]),
    ],
)
def test_a_diff_tells_what_changed_and_what_to_print(kept, old, new, reprint, kinds):
    edit(kept / "case.yaml", old, new)
    outcome = as_json("diff", kept, "1")
    assert (outcome.status, outcome.json["reprint"], [each["kind"] for each in outcome.json["changes"]]) == (
        0,
        reprint,
        kinds,
    )


def test_a_move_and_a_new_picture_reprint_all_that_shows_them(kept):
    shutil.copytree(kept, "copy")
    sherlock("edit", "move", kept, "barrow", 13)
    edit(kept / "door.svg", "#f00", "#00f")
    for old in ("1", "copy"):
        assert as_json("diff", kept, old).json["reprint"] == [2, 5, 13, 14]
    assert "Card 13 (The lawn) was card 14." in sherlock("diff", kept, "1").out
    assert sherlock("diff", kept, "3").status == 2


@pytest.mark.pdf
def test_build_since_prints_only_those_cards_even_when_a_style_is_the_cause(kept):
    assert (as_json("build", kept, "--since", "1").json["files"], Path("build").exists()) == ([], False)
    (kept / "my.css").write_text(".picture { border: 0 }")
    edit(kept / "case.yaml", "cards:", "look: {css: my.css}\ncards:")
    sherlock("snapshot", kept)
    edit(kept / "my.css", "0", "1mm solid")
    edit(kept / "case.yaml", "was dry", "was wet")
    assert as_json("build", kept, "--since", "2", "--layout", "single").json["files"] == ["build/marrow/reprint.pdf"]
    door, weather = pages(Path("build/marrow/reprint.pdf").read_bytes())[::2]
    assert ("The door" in door, "was wet" in weather) == (True, True)


def test_playtests_of_an_earlier_version_keep_their_scores_and_count_by_id(kept):
    games = kept / "games" / "one"
    (games / "tally.yaml").write_text("{format: 1, version: '1', players: 2, revealed: [2, 5], answers: {carried: a}}")
    before, files = as_json("replay", kept, games).json, {path: path.read_bytes() for path in games.iterdir()}
    sherlock("edit", "move", kept, "padlock", 9)
    case = yaml.safe_load((kept / "case.yaml").read_text())
    del case["questions"][2], case["solution"]["answers"]["carried"], case["ranks"]
    case["cards"][13]["relevant"] = False
    case["cards"].append({"id": "new", "text": "A **new** one.", "relevant": False})
    after = as_json("replay", write_case(kept, case), games)
    assert (after.rules, after.json["records"]) == ([], before["records"])
    assert {path: path.read_bytes() for path in games.iterdir()} == files
    revealed = [{card["number"]: card["revealed"] for card in each["cards"]} for each in (before, after.json)]
    assert (revealed[1][9], revealed[1][4], revealed[1][15]) == (revealed[0][2], revealed[0][5], None)
    assert [each["solved"] for each in after.json["questions"]] == [each["solved"] for each in before["questions"][:2]]
    assert sherlock("report", kept, "--records", games, "--games", 5).status == 0


def test_a_playtest_is_noted_with_ids_and_the_report_shows_its_notes_and_misses(marrow):
    noted = {"date": "2025-03-14", "minutes": 50, "notes": "Slow: <b>start</b>", "card_notes": {"14": "Which lawn?"}}
    record = Record(format=1, players=2, revealed=["14", "5"], answers={"3": "c", "who": "b"}, **noted)
    paths = [add_playtest(Job(marrow), record).files[0] for _ in range(2)]
    assert [path.name for path in paths] == ["2025-03-14.yaml", "2025-03-14-2.yaml"]
    written = yaml.safe_load(paths[0].read_text())
    assert (written["revealed"], written["answers"], written["date"]) == (
        ["barrow", 5],
        {"carried": "C", "who": "ada"},
        "2025-03-14",
    )
    assert "Read card 14 again" in sherlock("replay", marrow, paths[0], "--strict").out
    sherlock("report", marrow, "--records", paths[0], "--games", 5)
    page = Path("build/marrow/report.html").read_text("utf-8")
    assert all(part in page for part in ("Slow: &lt;b&gt;start", "Which lawn?", "They chose “In a car”."))


def test_a_damaged_snapshot_is_named(kept):
    (kept / "versions/1.zip").write_text("Torn")
    (kept / "old.yaml").write_text("{format: 1, version: '1', players: 2, revealed: [2]}")
    for command in (["diff", kept, "1"], ["replay", kept, kept / "old.yaml"]):
        assert {(found["rule"], found["file"]) for found in as_json(*command).found()} == {
            ("unreadable-file", "marrow/versions/1.zip")
        }


STORY = """\
version: "1"
blurb: See [[barrow]].
cover: cover.svg
look: {css: styles/my.css, templates: mine}
cast:
  tom: {name: Tom Reed, portrait: tom.svg}
places: {pub: the Plough}
timeline:
  - {who: tom, at: pub, from: 9pm, text: "[[@tom]] is not on [[14]]."}
crimes:
  theft: {at: pub, from: 9pm, question: who}
"""


@pytest.fixture
def dressed(marrow):
    """A case that is printed from several files, with a snapshot of its own version."""
    files = dict.fromkeys(["cover.svg", "tom.svg", "styles/seal.svg"], RED) | {
        "styles/my.css": '@import "more.css";',
        "styles/more.css": ".seal { background: url(seal.svg) }",
        "mine/rulebook.html": "<p>Rules.",
        "wording/en.yaml": "rulebook: Rules",
    }
    for name, text in files.items():
        (marrow / name).parent.mkdir(exist_ok=True)
        (marrow / name).write_text(text)
    edit(marrow / "case.yaml", "language: en\n", STORY)
    said = "speaker: tom\n    fields: {Age: old, Job: none}\n    claims: [{who: tom, at: pub, from: 9pm}]"
    edit(marrow / "case.yaml", "title: Tom Reed", said)
    assert sherlock("snapshot", marrow).status == 0
    return marrow


@pytest.mark.pdf
@pytest.mark.parametrize(
    ("name", "old", "new", "reprint", "told"),
    [
        ("case.yaml", "Age: old, Job: none", "Job: none, Age: old", [3], "is reworded"),
        ("case.yaml", "by one wheel", "by a wheel", [], "What the solution says of question 3 changed."),
        ("case.yaml", "needs: barrow", "needs: rota", [], "The proof changed"),
        ("case.yaml", "See [[", "Look at [[", [], "The text on the back of the box changed."),
        ("tom.svg", "#f00", "#00f", [3], "The portrait of Tom Reed changed."),
        ("cover.svg", "#f00", "#00f", [], "The cover's picture changed."),
        ("styles/more.css", ".seal", ".picture.seal", [], "The file styles/more.css changed."),
        ("styles/seal.svg", "#f00", "#00f", [], "The file styles/seal.svg changed."),
        ("mine/rulebook.html", "Rules", "Laws", [], "The file mine/rulebook.html changed."),
        ("wording/en.yaml", "Rules", "Laws", [], "The wording"),
    ],
)
def test_whatever_prints_differently_is_another_version_and_is_told(dressed, name, old, new, reprint, told):
    edit(dressed / name, old, new)
    outcome = as_json("diff", dressed, "1")
    assert ("version-not-raised" in outcome.rules, sherlock("snapshot", dressed).status) == (True, 1)
    [change] = outcome.json["changes"]
    assert (outcome.json["reprint"], told in change["message"]) == (reprint, True)


@pytest.mark.pdf
def test_new_ids_change_nothing_and_a_move_changes_only_cards(dressed):
    for old, new in (("@tom", "tim"), ("@pub", "inn"), ("who", "whom"), ("barrow", "track"), ("cooked", "stewed")):
        assert sherlock("edit", "rename", dressed, old, new).status == 0
    outcome = as_json("diff", dressed, "1").json
    assert (outcome["changes"], outcome["reprint"]) == ([], [])
    sherlock("edit", "move", dressed, "track", 13)
    assert [each["kind"] for each in as_json("diff", dressed, "1").json["changes"]] == ["moved", "moved"]


@pytest.mark.pdf
def test_of_a_sliced_picture_only_the_part_that_changed_is_printed_again(marrow):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 126 88"><rect x="100" width="9" height="50"/></svg>'
    (marrow / "map.svg").write_text(drawing)
    for part, title in enumerate(("Weather", "The lane"), start=1):
        edit(marrow / "case.yaml", f"title: {title}", f"image: map.svg\n    fill: true\n    slice: {part} of 2")
    shutil.copytree(marrow, "copy")
    edit(marrow / "map.svg", 'width="9"', 'width="8"')
    assert as_json("diff", marrow, "copy").json["reprint"] == [11]


def test_a_snapshot_keeps_what_the_case_names_outside_its_folder(marrow):
    edit(marrow / "case.yaml", "language: en", 'version: "1"')
    edit(marrow / "case.yaml", "title: The door", "image: ../../art/door.svg")
    for folder in ("art", "cases"):
        Path(folder).mkdir()
    case, options = marrow.rename("cases/marrow"), ("--assets", ".")
    Path("art/door.svg").write_text(RED)
    assert sherlock("edit", "convert", case, "--to", "csv", *options).status == 0
    (case / "cards.csv").rename("cases/cards.csv")
    edit(case / "case.yaml", "cards.csv", "../cards.csv")
    assert (sherlock("snapshot", case, *options).status, as_json("lint", case, *options).rules) == (0, [])
    edit(Path("art/door.svg"), "#f00", "#00f")
    edit(Path("cases/cards.csv"), "was dry", "was wet")
    assert as_json("diff", case, "1", *options).json["reprint"] == [2, 5]


def test_a_snapshot_of_too_many_files_is_past_a_limit_and_not_damaged(kept):
    with zipfile.ZipFile(kept / "versions/1.zip", "a") as archive:
        for number in range(10_001):
            archive.writestr(f"{number}.png", b"")
    assert as_json("diff", kept, "1").rules == ["limit-exceeded"]
