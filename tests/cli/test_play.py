import os
import shutil
from pathlib import Path

import pytest
import yaml

from tests.conftest import as_json, edit, open_case, run_alone, sherlock

RECORD = Path("marrow-game.yaml")


def dealt(marrow):
    sherlock("play", marrow, "--seed", 1, typed="quit\n")
    case = open_case(marrow).case
    return [case.card(name).number for name in yaml.safe_load(RECORD.read_text())["deck"]]


def perfect(deck):
    return [f"{'d' if card % 2 else 'reveal'} {card}" for card in deck]


def test_a_whole_game_shows_no_spoiler_before_the_end_and_replays(marrow):
    edit(marrow / "case.yaml", "**wind**", "**wind")
    typed = ["hand", "r padlock", "dance 3", *perfect(dealt(marrow)), "", "z", "b", "C", "d"]
    out = sherlock("play", marrow, typed="\n".join(typed) + "\n").out
    play, rest = out.split("Press Enter to open the questionnaire")
    questions, solution = rest.split("The solution")
    assert "hangs shut" in play
    assert "Who took the marrow?" not in play
    assert not any(
        secret in play + questions for secret in ("Ada had promised", "Irrelevant", "unclosed-markup", "spare-key")
    )
    assert all(part in solution for part in ("Ada had promised", "Score: 4", "Constable"))
    assert as_json("replay", marrow, RECORD).json["score"] == 4


def test_an_interrupted_game_resumes_with_its_held_cards_and_answers(marrow):
    first, second, *deck = dealt(marrow)
    sherlock(
        "play", marrow, typed="\n".join([f"h {first}", f"hold {second}", *(f"d {card}" for card in deck[:3])]) + "\n"
    )
    assert (
        "3 discarded, 2 held" in sherlock("play", marrow, typed="\n".join(f"d {card}" for card in deck[3:]) + "\n").out
    )
    sherlock("play", marrow, typed=f"r {first}\nr {second}\n\nb\n")
    out = sherlock("play", marrow, typed="c\na\n").out
    assert "1. Who took" not in out.split("The solution")[0]
    assert as_json("replay", marrow, RECORD).json["correct"] == 3


def test_a_resumed_record_only_gains_its_moves(marrow):
    edit(marrow / "case.yaml", "language: en", 'version: "draft #2"')
    first, second, *_ = dealt(marrow)
    sherlock("play", marrow, typed=f"r {first}\n")
    edit(RECORD, "players: 1", "players: 1  # Me.\nx-notes: |\n  Tired.\n\n  Very # tired.")
    RECORD.write_bytes(before := RECORD.read_bytes().replace(b"\n", b"\r\n"))
    RECORD.chmod(0o600)
    sherlock("play", marrow, typed=f"d {second}\n")
    name = open_case(marrow).case.card(second).id or second
    assert RECORD.read_bytes() == before + f"  - discard {name}\r\n".encode()
    assert (yaml.safe_load(RECORD.read_text())["version"], RECORD.stat().st_mode & 0o777) == ("draft #2", 0o600)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [("The Missing Marrow", "Another", "another case"), ("answer: ada", "answer: tom", "no solo game of this case")],
)
def test_the_saved_game_of_a_case_in_a_folder_of_the_same_name_is_left_alone(marrow, old, new, said):
    dealt(marrow)
    other, before = shutil.copytree(marrow, Path("other/marrow")), RECORD.read_bytes()
    shutil.rmtree(other / "versions")
    edit(other / "case.yaml", old, new)
    edit(other / "case.yaml", "misleads: {who: tom}", "")
    outcome = sherlock("play", other, typed="")
    assert (outcome.status, said in outcome.out, RECORD.read_bytes()) == (1, True, before)


def test_a_closed_standard_input_ends_the_game(marrow):
    done = run_alone("play", marrow, preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stderr, "The game is saved" in done.stdout) == (0, "", True)


def test_a_failed_game_keeps_the_case_unspoilt(marrow):
    out = sherlock("play", marrow, typed="\n".join(f"r {card}" for card in dealt(marrow)) + "\n\n").out
    assert "Failed: 0 discards" in out
    assert "Ada had promised" not in out


def test_a_picture_is_shown_by_its_alt(tmp_path):
    sherlock("new", tmp_path / "bell")
    assert (
        "Picture: A large bell" in sherlock("play", tmp_path / "bell", "--record", tmp_path / "game.yaml", typed="").out
    )


def test_another_file_is_never_overwritten(marrow):
    for path in (marrow / "games" / "tally.yaml", marrow / "case.yaml"):
        before = path.read_bytes()
        assert (sherlock("play", marrow, "--record", path, typed="").status, path.read_bytes()) == (1, before)


def test_the_faults_of_a_case_are_not_shown_to_its_player(marrow):
    edit(marrow / "case.yaml", "needs: barrow", "needs: barrow and feud")
    result = sherlock("play", marrow, typed="")
    assert (result.status, "irrelevant" in result.out) == (1, False)


def test_the_table_and_the_answers_can_be_reviewed_until_they_are_handed_in(marrow):
    typed = [
        *perfect(dealt(marrow)),
        "",
        "a",
        "table",
        "1 c",
        "a",
        "answers",
        "a",
        "9 a",
        "1 h",
        "1b",
        "2",
        "c",
        "?",
        "",
    ]
    out = sherlock("play", marrow, typed="\n".join(typed) + "\n").out
    questions = out.split("Press Enter to open the questionnaire")[1].split("The solution")[0]
    assert all(part in questions for part in ("hangs shut", "Your answers", "no such question or option"))
    assert as_json("replay", marrow, RECORD).json["correct"] == 3
    assert "handed_in" not in RECORD.read_text()
    again = sherlock("play", marrow, typed="1 a\n\n").out
    assert ("The solution" in again, as_json("replay", marrow, RECORD).json["correct"]) == (True, 3)


def test_quitting_at_a_terminal_hands_nothing_in(marrow):
    keyboard, terminal = os.openpty()
    os.write(keyboard, "\n".join([*perfect(dealt(marrow)), "", "a", "c", "a", "quit\n"]).encode())
    out = run_alone("play", marrow, stdin=terminal).stdout
    os.close(keyboard), os.close(terminal)
    assert ("hand these in" in out, "The solution" in out) == (True, False)
    assert "3 right answers" in sherlock("play", marrow, typed="1 b\n\n").out
