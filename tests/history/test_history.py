"""Every state that the tool has seen can be got back."""

import io
import platform
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.files.history import log
from sherlock_tools.job import Job
from tests.conftest import as_json, edit, sherlock
from tests.history.helpers import Writer, files, history, own_files, played_jar, told
from tests.web.writers import CASE, jar, read

GRID = "+------+\n| Hall |\n+------+\n"


def png(colour):
    output = io.BytesIO()
    Image.new("RGB", (600, 400), colour).save(output, "PNG")
    return output.getvalue()


def test_entries_read_as_a_writer_would_say_them():
    case = jar().parent
    writer = Writer(case)
    writer.write(5, "The **clock** has stopped. At noon.")
    writer.do("delete", writer.card(3))
    edit(case / "case.yaml", "The jar is empty.", "The jar is gone.")
    sherlock("edit", "move", case, "boot", 3)
    assert told(case) == [
        "Moved card 2 (A muddy boot lies by the back…) to number 3",
        "Changed by another program",
        "Deleted card 3 (A hat, as on card 2.)",
        "Typed in card 5 (The clock has stopped. At noon.)",
        "The case as it was found",
    ]
    assert history(case)[2]["id"] in sherlock("history", case).out


def test_a_deleted_card_comes_back_after_a_restart_and_restoring_is_an_entry():
    case = jar().parent
    writer = Writer(case)
    writer.do("delete", writer.card(5))
    without = files(case)
    first = history(case)[-1]["id"]
    assert "card 5" in sherlock("diff", case, first).out
    assert sherlock("history", case, "--restore", first).status == 0
    assert (case / "case.yaml").read_text() == CASE
    assert told(case)[0].startswith("Brought back")
    sherlock("history", case, "--restore", history(case)[1]["id"])
    assert files(case) == without


def test_restoring_covers_sheets_translations_and_pictures_and_leaves_playtests():
    case = played_jar()
    writer = Writer(case)
    writer.do("picture", [*writer.card(2), "image"], value=png("red"), name="boot.png")
    then, entry = own_files(case), history(case)[0]["id"]
    (case / "pictures" / "boot.png").write_bytes(png("blue"))
    sherlock("translate", case, "es")
    sherlock("edit", "convert", case, "--to", "xlsx")
    later, latest, played = own_files(case), history(case)[0]["id"], files(case / "games")
    sherlock("history", case, "--restore", entry)
    assert (own_files(case), files(case / "games")) == (then, played)
    sherlock("history", case, "--restore", latest)
    assert own_files(case) == later


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"\0\1 [")])
def test_a_case_that_is_gone_or_ruined_can_be_restored(harm):
    path = jar()
    Writer(path.parent)
    harm(path)
    assert sherlock("history", path.parent, "--restore", history(path.parent)[-1]["id"]).status == 0
    assert path.read_text() == CASE


def test_commands_that_only_read_leave_no_trace():
    case = played_jar()
    for command in (["lint"], ["analyze"], ["replay"], ["history"], ["simulate"], ["report"]):
        sherlock(*command, case)
    sherlock("edit", "move", case, "boot", 3, "--dry-run")
    assert sorted(path.name for path in case.iterdir()) == ["case.yaml", "games"]
    assert "no entry" in sherlock("history", case, "--restore", "abc-1").err


def test_history_keeps_itself_out_of_git_and_snapshots():
    case = jar().parent
    Writer(case)
    sherlock("snapshot", case)
    assert (case / ".history" / ".gitignore").read_text() == "*\n"
    assert b".history" not in (case / "versions" / "1.zip").read_bytes()


def test_undo_has_no_limit_and_survives_a_restart():
    case = jar().parent
    writer = Writer(case)
    for number in range(320):
        writer.do("set", ["minutes"], value=number + 1, bases=[number or None])
    writer = Writer(case, "another tab")
    for _ in range(320):
        writer.do("undo")
    assert (case / "case.yaml").read_text() == CASE
    with pytest.raises(WrongUsage, match="nothing to undo"):
        writer.do("undo")
    Writer(case).do("redo")
    assert read(case).minutes == 1


def test_one_act_can_be_undone_under_later_typing():
    case = jar().parent
    writer = Writer(case)
    step = writer.do("delete", writer.card(5))["step"]
    writer.write(1, "A new beginning.")
    writer.do("undo", step=step)
    assert (len(read(case).cards), read(case).cards[0].text) == (5, "A new beginning.")
    with pytest.raises(WrongUsage, match="already"):
        writer.do("undo", step=step)


@pytest.mark.parametrize("is_restarted", [False, True])
def test_typing_that_an_editor_saves_over_is_offered_back(is_restarted):
    path = jar()
    writer = Writer(path.parent)
    writer.write(5, "The **clock** has stopped at midnight.")
    writer.do("add", ["cards"])
    path.write_text(CASE.replace("It was Ann.", "It was Ann, alone."))
    writer = Writer(path.parent) if is_restarted else writer
    writer.editor.read()
    [loss] = writer.editor.memory.alarms()["lost"]
    assert "midnight" in loss["words"]
    assert writer.do("recover", id=loss["id"]) == {"isMerged": True}
    case = read(path)
    assert (case.cards[4].text, len(case.cards), case.solution.story) == (
        "The **clock** has stopped at midnight.",
        6,
        "It was Ann, alone.",
    )
    assert not writer.editor.memory.alarms()["lost"]


def test_an_editor_that_saw_the_typing_raises_no_alarm():
    path = jar()
    writer = Writer(path.parent)
    writer.write(5, "The **clock** has stopped at midnihgt, or so.")
    edit(path, "midnihgt", "midnight")
    writer.editor.read()
    assert not writer.editor.memory.alarms()["lost"]


def test_undo_never_claims_what_it_did_not_do():
    path = jar()
    writer = Writer(path.parent)
    writer.write(5, "Other words.")
    path.write_text(CASE.replace("It was Ann.", "It was Bob."))
    with pytest.raises(WrongUsage, match="Nothing was changed"):
        writer.do("undo")


def test_a_picture_that_two_cards_share_outlives_the_undo_of_one():
    case = jar().parent
    writer = Writer(case)
    step = writer.do("picture", [*writer.card(2), "image"], value=png("red"), name="boot.png")["step"]
    writer.do("picture", [*writer.card(5), "image"], value=png("red"), name="boot.png")
    writer.do("undo", step=step)
    assert [card.image for card in read(case).cards if card.image] == ["pictures/boot.png"]
    assert (case / "pictures" / "boot.png").read_bytes() == png("red")


@pytest.mark.parametrize(
    ("action", "first", "second"),
    [
        ("plan", {"value": GRID, "bases": []}, {"value": GRID.replace("Hall", "Shed"), "bases": [GRID]}),
        ("portrait", {"value": {}}, {"value": {"glasses": "round"}}),
    ],
)
def test_changing_the_drawing_of_a_copy_leaves_the_first(action, first, second):
    case = jar().parent
    writer = Writer(case)
    name = writer.do(action, [*writer.card(5), "image"], **first)["name"]
    drawn = (case / name).read_bytes()
    writer.do("copy", writer.card(5))
    other = writer.do(action, [*writer.card(6), "image"], name=name, **second)["name"]
    assert [card.image for card in read(case).cards[4:]] == [name, other]
    assert (case / name).read_bytes() == drawn != (case / other).read_bytes()


@pytest.mark.parametrize("lock", ["~$cards.xlsx", ".~lock.cards.xlsx#"])
def test_a_sheet_that_is_open_elsewhere_is_not_changed(lock):
    case = jar().parent
    sherlock("edit", "convert", case, "--to", "xlsx")
    (case / lock).write_text("Ann")
    before, result = files(case), as_json("edit", "move", case, "boot", 3)
    assert (result.status, files(case)) == (1, before)
    assert lock in result.found()[0]["message"]
    Writer(case).do("set", ["title"], value="The pot", bases=["The jar"])
    assert read(case).title == "The pot"


@pytest.mark.parametrize("knows", ["history", "translation", "record", "snapshot"])
def test_an_id_is_never_given_again(knows):
    case = jar(CASE.replace("  - text: The **clock**", "  - id: card-a\n    text: The **clock**")).parent
    if knows == "record":
        (case / "games").mkdir()
        (case / "games" / "g.yaml").write_text("format: 1\nplayers: 2\nrevealed: [card-a]\n")
    elif knows != "history":
        sherlock(*{"translation": ("translate", case, "es"), "snapshot": ("snapshot", case)}[knows])
    writer = Writer(case)
    writer.do("delete", writer.card(5))
    if knows != "history":
        shutil.rmtree(case / ".history")
    Writer(case).do("add", ["cards"])
    assert read(case).cards[4].id == "card-b"


def test_a_new_option_rank_or_card_inherits_no_translation():
    case = jar(CASE.replace("[Ann, Bob]", "[Ann, Bob, Cy]") + "ranks:\n  - title: Sleuth\n").parent
    sherlock("translate", case, "es")
    spanish = case / "case.es.yaml"
    spanish.write_text(spanish.read_text().replace('translation: ""', "translation: viejo"))
    writer = Writer(case)
    writer.do("delete-option", writer.option(1, 2))
    writer.do("delete", ["ranks", writer.outline["items"]["ranks"][0]["mark"]])
    writer.do("delete", writer.card(2))
    writer.do("add-option", writer.question(1))
    writer.do("set", writer.option(1, 2), value="Di", bases=[""])
    writer.do("set", [*writer.do("add", ["ranks"])["key"], "title"], value="Novice", bases=[""])
    translated = Job(case, language="es").load().case
    assert (translated.questions[0].options, translated.ranks[0].title) == (["viejo", "viejo", "Di"], "Novice")


@pytest.mark.parametrize("harm", ["noise", "cut", "folder", "link", "schema", "content"])
def test_a_damaged_history_is_set_aside_and_stops_nothing(harm, tmp_path):
    case = jar().parent
    sherlock("edit", "move", case, "boot", 3)
    [database] = (case / ".history").glob("*.sqlite")
    outside = tmp_path / "outside"
    outside.mkdir()
    if harm in ("noise", "cut"):
        database.write_bytes(b"noise" * 2000 if harm == "noise" else database.read_bytes()[:5000])
    elif harm in ("folder", "link"):
        shutil.rmtree(case / ".history")
        (case / ".history").symlink_to(outside) if harm == "link" else database.mkdir(parents=True)
    else:
        with closing(sqlite3.connect(database)) as connection, connection:
            connection.execute("DROP TABLE steps" if harm == "schema" else "UPDATE contents SET data = x'00'")
    assert sherlock("history", case).status == sherlock("lint", case).status == 0
    result = as_json("edit", "move", case, "boot", 4)
    assert (result.status, [each["rule"] for each in result.found("hint")]) == (0, ["history-damaged"])
    assert (len(history(case)), list(outside.iterdir())) == (2, [])


@pytest.mark.parametrize("name", ["../outside.yaml", "/tmp/outside.yaml", ".git/hooks/pre-commit", "link/outside.yaml"])
def test_a_strangers_history_reaches_nothing_outside(name, tmp_path):
    case = jar().parent
    Writer(case)
    (case / "link").symlink_to(tmp_path)
    [database] = (case / ".history").glob("*.sqlite")
    with closing(sqlite3.connect(database)) as connection, connection:
        for table in ("files", "versions"):
            connection.execute(f"UPDATE {table} SET name = ?", [name.replace("/tmp", str(tmp_path))])
    sherlock("history", case, "--restore", history(case)[0]["id"])
    assert not (tmp_path / "outside.yaml").exists() and not (case / ".git").exists()
    assert (case / "case.yaml").read_text() == CASE


def test_two_computers_share_a_folder_and_never_a_file(monkeypatch):
    case = jar().parent
    for name, number in (("desk", 3), ("laptop", 4)):
        monkeypatch.setattr(platform, "node", lambda name=name: name)
        sherlock("edit", "move", case, "boot", number)
    entries = history(case)
    assert len({entry["id"] for entry in entries}) == 4 == 2 * len(list((case / ".history").glob("*.sqlite")))
    sherlock("history", case, "--restore", entries[-1]["id"])
    assert (case / "case.yaml").read_text() == CASE


def test_old_typing_is_thinned_but_no_state_before_a_deletion(monkeypatch):
    monkeypatch.setattr(log, "_ALL_KEPT", 3)
    monkeypatch.setattr("sherlock_tools.studio.memory._PAUSE", 600)
    case = jar().parent
    writer = Writer(case)
    for text in ("A", "A s", "A sec", "A secret", "A", "A b", "A be", "A bel", "A bell", "A bell."):
        writer.write(5, text)
    states = []
    for entry in history(case):
        shutil.rmtree("copy", ignore_errors=True)
        sherlock("history", shutil.copytree(case, "copy"), "--restore", entry["id"])
        states.append(read(Path("copy")).cards[4].text)
    assert states == ["A bell.", "A bell", "A bel", "A secret", "The **clock** has stopped."]


def test_nothing_is_overwritten_that_could_not_be_noted(monkeypatch):
    case = jar().parent
    writer = Writer(case)
    edit(case / "case.yaml", "The jar is empty.", "".join(f"{number**7} " for number in range(3000)))
    before, connect = files(case), sqlite3.connect

    def on_a_full_disk(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(sqlite3, "connect", on_a_full_disk)
    with pytest.raises(Refusal, match="Make room"):
        writer.do("delete", writer.card(5))
    assert files(case) == before
