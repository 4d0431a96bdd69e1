import re
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from sherlock_tools import replay_game
from tests.conftest import DATA, as_json, edit, sherlock, write_case

GAMES = DATA / "marrow" / "games"
IN_ORDER = f"deck: {list(range(2, 15))}"


def replayed(marrow, *lines):
    (marrow / "game.yaml").write_text("\n".join(["format: 1", *lines]))
    return as_json("replay", marrow, marrow / "game.yaml")


def moves(text):
    """ "d2 r3" as a list with one move to a line."""
    words = {"d": "discard", "r": "reveal", "h": "hold"}
    return "\n  - ".join(["moves:", *(f"{words[move[0]]} {move[1:]}" for move in text.split())])


@pytest.mark.parametrize("record", sorted(GAMES.iterdir()), ids=lambda path: path.stem)
def test_each_record_replays_to_what_it_states(record):
    stated = dict(pair.split() for pair in re.search("Replays to: (.*)", record.read_text())[1].split(", "))
    result = as_json("replay", DATA / "marrow", record)
    assert result.status == 0
    assert {key: str(result.json[key]).replace("None", "null") for key in stated} == stated


def test_the_game_is_told_move_by_move_and_then_scored():
    out = sherlock("replay", DATA / "marrow", GAMES / "three-players.yaml").out
    assert "1. Player 2 reveals 4 (Mrs Okafor), and draws 3." in out
    assert out.endswith("Score: 3 (2 right answers, 1 irrelevant card revealed, 8 discards).\nRank: Constable.\n")


@pytest.mark.parametrize(("players", "hand"), [(1, "2, 3, 4, 5, 6, 7"), (2, "2, 4, 6"), (4, "2, 6, 10"), (6, "2, 8")])
def test_hands_are_dealt_one_card_at_a_time(marrow, players, hand):
    (found,) = replayed(marrow, f"players: {players}", IN_ORDER, moves("r14")).found()
    assert f"still in the draw pile. On this turn player 1 holds {hand}." in found["message"]


@pytest.mark.parametrize(
    ("players", "played", "reason"),
    [
        (2, "r2 r4", "in player 1's hand"),
        (2, "r2 d3 d2", "already revealed"),
        (2, "d2 r3 r2", "already discarded"),
        (2, "r1", "face up"),
        (2, "h2", "Only a solo player"),
        (2, "r99", "no card"),
        (2, "r2 r3", "stop before the game does"),
        (1, "h2 r2", "temporary pile"),
        (1, "d2 d3 d4 d5 d6 d7 r8 h9", "after the reshuffle"),
        (1, "d2 d3 d4 d5 d6 d7 r8 r9 r10 r11 r12 r13 r14 r2", "already over"),
    ],
)
def test_an_illegal_move_is_an_error_at_its_line(marrow, players, played, reason):
    result = replayed(marrow, f"players: {players}", IN_ORDER, moves(played))
    (found,) = result.found()
    assert (result.status, found["line"], result.json["score"]) == (1, 4 + len(played.split()), None)
    assert reason in found["message"]


@pytest.mark.parametrize(("threshold", "legal"), [(6, True), (7, False)])
def test_the_two_editions_reshuffle_at_different_times(marrow, threshold, legal):
    edit(marrow / "case.yaml", "cards:", f"rules: {{solo_reshuffle_at: {threshold}}}\ncards:")
    start = "h2 d3 d4 d5 d6 d7 d8 r9 r10 r11 r12 r13 r14"
    assert (replayed(marrow, "players: 1", IN_ORDER, moves(f"{start} r2")).status == 0) is legal
    stranded = replayed(marrow, "players: 1", IN_ORDER, moves(start))
    assert stranded.json["discards"] == (None if legal else 6)


def test_the_last_card_in_hand_can_bring_the_reshuffle(marrow):
    played = moves("h2 h3 r4 r5 r6 r7 r8 d9 d10 d11 d12 d13 d14 d3 d2")
    assert replayed(marrow, "players: 1", IN_ORDER, played, "reshuffle: [3, 2]").json["discards"] == 8
    assert "cannot discard card 3" in replayed(marrow, "players: 1", IN_ORDER, played, "reshuffle: [2, 3]").out
    assert "cards 2 and 3 on the temporary pile" in replayed(marrow, "players: 1", IN_ORDER, played).out


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["players: 2", "revealed: [2, padlock]"], "listed twice"),
        (["players: 2", "revealed: [2]", IN_ORDER], 'a tally has no "deck"'),
        (["players: 2", "revealed: [2]", "answers: {whoo: a}"], 'Did you mean "who"'),
        (["players: 2", "revealed: [2]", "answers: {who: e}"], "no option"),
        (["players: 2", "revealed: [2, #6", "  8]"], "for a comment"),
        (["players: 2", "revealed: [2]", "answers: {1: a, who: b}"], "twice"),
        (["players: 9", "revealed: [2]"], "from 1 to 8"),
        (["players: 2", "deck: [2, 3]", "moves: []"], "lacks cards 4"),
        (["players: 2", "first: 3", IN_ORDER, "moves: []"], "no player 3"),
        (["players: 5", IN_ORDER, "moves: []"], "takes 15 cards"),
        (["players: 2", IN_ORDER], 'no "moves"'),
        (["players: 2", "answers: {who: a}"], "which cards were revealed"),
    ],
)
def test_a_record_that_does_not_fit(marrow, lines, said):
    (found,) = replayed(marrow, *lines).found()
    assert found["severity"] == "error"
    assert said in found["message"]


def test_questions_go_by_their_printed_numbers_too(marrow):
    assert replayed(marrow, "players: 2", "revealed: []", "answers: {1: B, 2: C, 3: D}").json["correct"] == 2


def test_a_tally_may_list_card_1_and_may_score_below_zero(marrow):
    result = replayed(marrow, "players: 8", "revealed: [1, 03, 5]", "answers: {who: , fate: A}").json
    assert (result["score"], result["discards"]) == (-2, 11)


@given(
    st.lists(
        st.sampled_from(["reveal", "Discard", "hold", "2", "07", "rota", "-1", "", "²"]) | st.text(max_size=3),
        max_size=3,
    )
)
def test_any_move_ends_in_a_finding(tmp_path_factory, words):
    record = tmp_path_factory.getbasetemp() / "one-move.yaml"
    record.write_text(f"format: 1\nplayers: 1\n{IN_ORDER}\nmoves: [{' '.join(words)}]", encoding="utf-8")
    errors = [found for found in replay_game(DATA / "marrow", record)["findings"] if found["severity"] == "error"]
    assert errors
    assert all(found["line"] >= 4 for found in errors), "the move is to blame, and not the lines above it"


def test_a_folder_of_records_gives_the_figures_of_a_simulation(marrow):
    (marrow / "games" / "broken.yaml").write_text("format: 1\nplayers: 2\nrevealed: [99]")
    result = as_json("replay", marrow, marrow / "games")
    assert (result.status, result.rules) == (1, ["invalid-record"])
    assert (result.json["games"], result.json["fail_rate"], result.json["mean_score"]) == (5, 2 / 5, 5 / 3)
    carried = result.json["questions"][2]
    assert (carried["solved"], carried["guessed_right"], carried["wrong"]["d"]) == (0, 2 / 3, 1 / 3)
    assert result.json["cards"][1]["misplayed"] == 3 / 5
    # Solo, only card 6 was revealed; with three players, 2, 4, 6 and 12 were, so `who` was solved and still missed.
    assert result.json["questions"][0]["wrong"] == {"tom": 1 / 3, "vicar": 1 / 3, "goat": 0}
    assert result.json["questions"][0]["lost_by"] == []


def test_a_record_with_only_answers_is_told_all_that_it_lacks(marrow):
    (marrow / "game.yaml").write_text("answers: {who: a}")
    out = sherlock("replay", marrow, marrow / "game.yaml").out
    assert all(f'no "{key}"' in out for key in ("format", "players", "revealed"))


def test_a_record_counts_once_whatever_it_is_called(marrow):
    tally = marrow / "games" / "tally.yaml"
    (marrow / "games" / "link.yaml").symlink_to("tally.yaml")
    assert as_json("replay", marrow, tally, tally.absolute(), marrow / "games/../games/tally.yaml").json["games"] == 1
    assert as_json("replay", marrow, marrow / "games", tally.absolute()).json["games"] == 5


def swap(one, other):
    def change(case):
        cards = case["cards"]
        cards[one - 1], cards[other - 1] = cards[other - 1], cards[one - 1]

    return change


@pytest.mark.parametrize(
    ("change", "fits"),
    [
        (swap(2, 3), True),
        (lambda case: case["questions"].reverse(), True),
        (
            lambda case: case["questions"][0].update(options=dict(reversed(case["questions"][0]["options"].items()))),
            True,
        ),
        (lambda case: case["cards"][4].update(id="wind", text="Other **words**."), True),
        (swap(5, 6), False),
        (lambda case: case["cards"][4].update(relevant=True), False),
        (lambda case: case["solution"]["answers"]["carried"].update(answer="b"), False),
        (lambda case: case.update(rules={"min_discards": 5}), False),
    ],
)
def test_a_saved_game_keeps_its_score_or_says_that_it_no_longer_fits(marrow, change, fits):
    sherlock("simulate", marrow, "--games", 12, "--save", "saved")
    before, case = as_json("replay", marrow, "saved").json, yaml.safe_load((marrow / "case.yaml").read_text())
    change(case)
    assert as_json("replay", write_case(marrow, case), "saved").json["records"] == before["records"]
    # With no deck kept and no code, the fingerprint is all that a record has.
    shutil.rmtree(marrow / "versions")
    for path in Path("saved").iterdir():
        path.write_text(re.sub("code: .*\n", "", path.read_text()))
    after = as_json("replay", marrow, "saved")
    assert after.rules.count("record-outdated") == (0 if fits else 12)
    assert not fits or after.json["scores"] == before["scores"]


def test_points_reach_a_record(marrow):
    lines = ("players: 2", "revealed: []", "answers: {1: B, 2: C, 3: D}")
    edit(marrow / "case.yaml", "id: fate", "id: fate\n    points: 7")
    assert replayed(marrow, *lines).json["score"] == 2 + 7
