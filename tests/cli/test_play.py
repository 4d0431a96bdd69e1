from pathlib import Path

import yaml

from tests.conftest import as_json, edit, sherlock

RECORD = Path("marrow-game.yaml")


def dealt(marrow):
    sherlock("play", marrow, "--seed", 1, typed="quit\n")
    return yaml.safe_load(RECORD.read_text())["deck"]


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


def test_notes_in_a_resumed_record_are_kept(marrow):
    first = dealt(marrow)[0]
    edit(RECORD, "players: 1", "players: 1  # Me.\nx-notes:\n  - Tired.")
    sherlock("play", marrow, typed=f"r {first}\n")
    assert RECORD.read_text().startswith("# Me.\nx-notes:\n  - Tired.\n")
    assert yaml.safe_load(RECORD.read_text())["moves"] == [f"reveal {first}"]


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
