"""A playtest belongs to the deck that was played."""

import re
import shutil
from pathlib import Path

import pypdfium2
import pytest

from sherlock_tools.core.findings import Refusal
from sherlock_tools.game.record import Record
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import add_playtest
from tests.conftest import DATA, as_json, edit, open_case, sherlock
from tests.history.helpers import RECORD, Writer, files, history, played_jar, scores
from tests.web.writers import CASE, jar


def code(case, language=None):
    return open_case(case, language=language).code


def printed(case):
    result = as_json("build", case, "--only", "questionnaire", "--out", "out").json
    return result["code"], pypdfium2.PdfDocument("out/questionnaire.pdf")[0].get_textpage().get_text_range()


def test_a_deck_has_the_same_code_on_every_computer_and_in_every_release():
    assert (code(jar()), code(DATA / "marrow")) == ("KCWJ9X", "VHNHD3")


@pytest.mark.parametrize(
    ("old", "new", "is_another_deck"),
    [
        ("# Begun on the train.\n", "", False),
        ("    relevant: false\n", "    relevant: false\n    note: Too easy?\n", False),
        ('version: "1"', 'version: "2"\nlook: {theme: period}', False),
        ("\n", "\r\n", False),
        ("**clock**", "clock", True),
        ("stopped.\n    relevant: false", "stopped.\n    relevant: true", True),
        ("answer: a", "answer: b", True),
        ("[Ann, Bob]", "[Ann, Bob, Cy]", True),
        ("min_discards: 1", "min_discards: 2", True),
    ],
)
def test_the_code_follows_what_is_played(old, new, is_another_deck):
    before = code(jar())
    assert (Job(jar(CASE.replace(old, new))).load().code != before) == is_another_deck


def test_ids_sheets_and_translations_keep_the_code():
    case = jar().parent
    before = code(case)
    sherlock("edit", "rename", case, "boot", "shoe")
    sherlock("edit", "convert", case, "--to", "csv")
    sherlock("translate", case, "es")
    edit(case / "case.es.yaml", 'translation: ""', "translation: El tarro")
    assert code(case) == code(case, "es") == before


def test_an_edit_gives_a_record_its_code_and_nothing_else():
    case = played_jar()
    before = code(case)
    assert sherlock("edit", "move", case, 4, 3).status == 0
    assert (case / "games" / "friday.yaml").read_text() == RECORD.replace("players:", f"code: {before}\nplayers:")
    assert scores(case) == {"friday.yaml": 1}
    assert before in sherlock("replay", case).out


def test_no_edit_undo_or_restore_moves_a_score():
    case = played_jar()
    writer = Writer(case)
    steps = [
        lambda: writer.do("set", [*writer.card(3), "relevant"], value=True, bases=["false"]),
        lambda: writer.do("delete", writer.card(3)),
        lambda: writer.do("undo"),
        lambda: writer.do("move-option", writer.option(1, 0), number=2),
        lambda: writer.do("restore", id=history(case)[-1]["id"]),
        lambda: writer.do("delete", writer.do("add", ["questions"])["key"]),
    ]
    for step in steps:
        step()
        result = as_json("replay", case)
        assert [each["score"] for each in result.json["records"]] == [1]
        assert not {"record-outdated", "version-mismatch"} & set(result.rules)


def test_a_playtest_that_was_entered_after_a_move_outlives_its_undo():
    case = jar().parent
    writer = Writer(case)
    writer.do("move", writer.card(4), number=3)
    add_playtest(Job(case), Record(format=1, players=2, revealed=["3"], answers={"who": "a"}))
    writer.do("undo")
    assert scores(case) == {"playtest.yaml": 2}


def test_figures_follow_a_card_that_is_renamed_moved_and_rewritten():
    case = played_jar()
    for command in (["rename", case, "boot", "shoe"], ["rename", case, "shoe", "clog"], ["move", case, "clog", 5]):
        sherlock("edit", *command)
    edit(case / "case.yaml", "A **muddy boot** lies by the back door.", "Someone has left a wooden **clog**.")
    cards = as_json("replay", case).json["cards"]
    assert [card["number"] for card in cards if card["revealed"]] == [2, 5]


def test_ids_that_were_swapped_in_one_deck_do_not_mix_up_its_records():
    case = played_jar()
    for old, new in (("3", "hat"), ("boot", "x"), ("hat", "boot"), ("x", "hat")):
        sherlock("edit", "rename", case, old, new)
    (case / "games" / "later.yaml").write_text("format: 1\nplayers: 2\nrevealed: [boot]\n")
    assert scores(case) == {"friday.yaml": 1, "later.yaml": -1}
    sherlock("edit", "shuffle", case)
    assert scores(case) == {"friday.yaml": 1, "later.yaml": -1}


@pytest.mark.pdf
def test_a_questionnaire_names_its_deck_and_is_scored_against_it():
    case = jar().parent
    sherlock("snapshot", case)
    first, words = printed(case)
    assert re.search(rf"Version 1\W+Deck\W+{first}", words, re.IGNORECASE)
    sherlock("edit", "move", case, 4, 3)
    second, words = printed(case)
    assert second in words and "version" not in words.lower()
    sherlock("edit", "move", case, 3, 5)
    (case / "games").mkdir()
    for name, deck in (("first", first), ("second", second.lower())):
        (case / "games" / f"{name}.yaml").write_text(f"format: 1\ncode: {deck}\nplayers: 2\nrevealed: [3]\n")
    assert scores(case) == {"first.yaml": -1, "second.yaml": 0}
    sherlock("edit", "shuffle", case)
    shutil.rmtree(case / ".history")
    assert scores(case) == {"first.yaml": -1, "second.yaml": 0}
    assert "was card" in sherlock("diff", case, second).out


def test_a_record_that_cannot_be_scored_is_listed_and_stops_no_report():
    case = played_jar()
    (case / "games" / "slip.yaml").write_text("format: 1\ncode: XXXXXX\nplayers: 2\nrevealed: [3]\n")
    (case / "games" / "torn.yaml").write_text("format: [")
    result = as_json("replay", case)
    assert (result.status, len(result.json["records"]), len(result.json["unscored"])) == (1, 1, 2)
    assert sherlock("report", case, "--games", 10).status == 0
    page = Path("build/jar/report.html").read_text("utf-8")
    assert (page.count("It cannot be scored"), "Too plain." in page, code(case) in page) == (2, True, True)


def test_a_solo_game_goes_on_with_the_deck_that_was_dealt(marrow):
    sherlock("play", marrow, "--seed", 1, typed="\nq\n")
    sherlock("edit", "shuffle", marrow)
    before = Path("marrow-game.yaml").read_text()
    assert "Resuming" in sherlock("play", marrow, typed="q\n").out
    assert Path("marrow-game.yaml").read_text() == before


COPIES = [
    "{} (1)",
    "{}(2)",
    "{} (conflicted copy)",
    "{} (Ann's conflicted copy 2026-03-14)",
    "{} (copia en conflicto de Ana 2026-03-14)",
    "{}.sync-conflict-20260314-101500-ABCDEFG",
    "{}-DESKTOP-4F7K2LM",
    "{}-Ann’s MacBook Air",
    "{} 2",
]


@pytest.mark.parametrize("form", COPIES)
def test_a_second_copy_is_told_of_and_its_game_counts_once(form):
    case = played_jar()
    sherlock("edit", "move", case, 4, 3)
    (case / "games" / f"{form.format('friday')}.yaml").write_text(RECORD)
    (case / f"{form.format('case')}.yaml").write_text(CASE)
    assert as_json("lint", case).rules.count("conflict-copy") == 2
    assert scores(case) == {"friday.yaml": 1}


def test_two_like_games_of_one_day_both_count():
    case = jar().parent
    for _ in range(2):
        add_playtest(Job(case), Record(format=1, players=2, revealed=["2"], date="2026-03-14"))
    assert (len(scores(case)), len(files(case / "versions"))) == (2, 1)
    assert "conflict-copy" not in as_json("lint", case).rules


def test_a_game_keeps_its_score_while_the_case_is_in_pieces():
    case = played_jar()
    writer = Writer(case)
    writer.do("delete", writer.card(2))
    result = as_json("replay", case, case / "games" / "friday.yaml")
    assert (result.status, result.json["score"], scores(case)) == (1, 1, {"friday.yaml": 1})


def test_a_record_is_never_tied_to_a_deck_with_a_slip_in_its_answers():
    case = played_jar()
    edit(case / "case.yaml", "answer: a", "answer: Ann")
    writer = Writer(case)
    with pytest.raises(Refusal, match="wrong cards"):
        writer.do("move", writer.card(4), number=3)
    assert sherlock("lint", case, "--fix").status == 0
    assert scores(case) == {"friday.yaml": 1}
