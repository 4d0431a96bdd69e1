import math
import re
from pathlib import Path

import pytest

from sherlock_tools import simulate_games
from sherlock_tools.simulate.runs import Simulation
from tests.conftest import DATA, ROOT, as_json, edit, open_case, sherlock, write_case
from tests.strategies import bare_case

MARROW = DATA / "marrow"


def near(share, games):
    return pytest.approx(share, abs=4 * math.sqrt(share * (1 - share) / games))


def test_discard_all_has_the_exact_mean():
    result = simulate_games(MARROW, team="discard-all", recall=0.5, games=20_000)
    low, high = result["mean_score_interval"]
    assert result["mean_score"] == pytest.approx(3659 / 960, abs=high - low)
    assert high - low < 0.06
    assert [each["solved"] for each in result["questions"]] == [near(share, 20_000) for share in (9 / 16, 1 / 2, 1 / 2)]
    # Card 14 alone solves `carried`, so its discard is to blame whenever the guess is wrong.
    assert result["questions"][2]["lost_by"] == [{"card": 14, "share": near(3 / 8, 20_000)}]


@pytest.mark.parametrize("players", [1, 3, 6])
def test_coin_fails_as_the_binomial_says(players):
    exact = sum(math.comb(13, discards) for discards in range(6)) / 2**13
    assert simulate_games(MARROW, team="coin", players=players, games=4000)["fail_rate"] == near(exact, 4000)


@pytest.mark.parametrize(("min_discards", "best"), [(6, 6), (10, 6), (11, 4), (12, 2)])
def test_the_oracle_proves_the_best_score(marrow, min_discards, best):
    edit(marrow / "case.yaml", "cards:", f"rules: {{min_discards: {min_discards}}}\ncards:")
    result = simulate_games(marrow, team="oracle", recall=0, games=50)
    assert (result["fail_rate"], 2 * sum(each["solved"] for each in result["questions"])) == (0, best)


def test_a_guess_avoids_what_is_ruled_out_and_follows_what_misleads(tmp_path):
    case = bare_case(10, [{"rules_out": {"d": "c2"}}], options=4)
    case["cards"][0]["misleads"] = case["cards"][2]["misleads"] = {"q0": ["b", "d"]}
    (question,) = simulate_games(write_case(tmp_path, case), team="discard-all", recall=1, games=4000)["questions"]
    assert question["wrong"] == {"b": near(3 / 5, 4000), "c": near(1 / 5, 4000), "d": 0}


@pytest.mark.parametrize("team", ["typical", "oracle", "coin", "discard-all"])
@pytest.mark.parametrize("players", [1, 4])
def test_saved_games_replay_to_the_same_scores(marrow, team, players):
    simulated = as_json("simulate", marrow, "--team", team, "--players", players, "--games", 30, "--save", "saved").json
    replayed = as_json("replay", marrow, "saved").json
    for key in ("findings", "games", "scores", "fail_rate", "cards"):
        assert replayed[key] == simulated[key]
    sherlock("simulate", marrow, "--team", team, "--players", players, "--save", "one", "--game", 17)
    (one,) = Path("one").iterdir()
    assert one.read_text() == Path("saved", one.name).read_text()
    held = any(re.search("hold .*reshuffle", path.read_text(), re.DOTALL) for path in Path("saved").iterdir())
    assert held is (team == "typical" and players == 1)


@pytest.mark.parametrize("players", [1, 2, 6])
@pytest.mark.parametrize("rules", ["min_discards: 9", "min_discards: 4, solo_reshuffle_at: 8", "solo_reshuffle_at: 2"])
def test_typical_minds_the_minimum_and_strands_no_card(marrow, players, rules):
    edit(marrow / "case.yaml", "cards:", f"rules: {{{rules}}}\ncards:")
    result = simulate_games(marrow, players=players, games=300)
    assert result["fail_rate"] == 0
    assert all(card["revealed"] + card["discarded"] == pytest.approx(1) for card in result["cards"])


def test_shareable_words_make_choices_less_blind_and_less_wrong(tmp_path):
    def figures(text):
        case = bare_case(21, [{"needs": " and ".join(f"c{n}" for n in range(2, 22))}])
        case["cards"] = [card | {"text": text} for card in case["cards"]]
        pairs = bare_case(21, [{"needs": f"c{n} and c{n + 1}"} for n in range(2, 22, 2)]) | {"cards": case["cards"]}
        played = [simulate_games(write_case(tmp_path, each), players=5)["cards"] for each in (case, pairs)]
        return sum(card["misplayed"] for card in played[0]), sum(card["blind"] for card in played[1])

    (wrong, blind), (wrong_in_silence, blind_in_silence) = figures("**a**"), figures("a")
    assert wrong < 0.8 * wrong_in_silence
    assert blind < 0.8 * blind_in_silence


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    opened = open_case(MARROW)
    simulation, other = (Simulation.of(opened.analysis, "typical", 3, seed, 0.5) for seed in (7, -7))
    assert simulation.run(3100, workers=1) == simulation.run(3100, workers=3) != other.run(3100)


def test_the_text_has_a_histogram_ranks_and_a_table_of_players():
    out = sherlock("simulate", MARROW, "--games", 200, "--all-players").out
    assert all(part in out for part in ("████", "Sleuth", "equally common", "5  too few cards"))


def test_suggested_ranks_share_the_games_out():
    result = simulate_games(ROOT / "cases" / "kestrel-hill", team="coin", games=1000)
    for rank, lowest in enumerate(result["suggested_ranks"], start=1):
        reaching = sum(each["games"] for each in result["scores"] if each["score"] >= lowest)
        assert reaching == pytest.approx(1000 * rank / 4, abs=80)
    assert len(result["suggested_ranks"]) == 3


def test_with_every_game_failed_there_is_no_mean(marrow):
    edit(marrow / "case.yaml", "cards:", "rules: {min_discards: 14}\ncards:")
    result = as_json("simulate", marrow, "--games", 5, "--team", "oracle").json
    assert (result["fail_rate"], result["mean_score"]) == (1, None)
    assert "Mean score: none" in sherlock("simulate", marrow, "--games", 5).out


@pytest.mark.parametrize(
    "option", ["--players 0", "--players 9", "--games 0", "--recall 2", "--recall nan", "--team x", "--game 1"]
)
def test_a_nonsensical_option_is_wrong_usage(option):
    assert sherlock("simulate", MARROW, *option.split()).status == 2


def test_the_oracle_keeps_the_answer_that_earns_most(tmp_path):
    case = bare_case(7, [{"needs": "c2"}, {"needs": "c3"}, {"needs": "c4 and c5"}], min_discards=4)
    case["questions"][2]["points"] = 5
    result = simulate_games(write_case(tmp_path, case), team="oracle", players=2, recall=0, games=30)
    assert [each["solved"] for each in result["questions"]] == [0, 0, 1]
