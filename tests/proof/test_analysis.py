import sys
from itertools import combinations

import pytest
from hypothesis import assume, given, settings

from sherlock_tools import analyze_case
from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Case
from sherlock_tools.proof.analysis import Analysis
from tests.conftest import DATA, ROOT, as_json, open_case, sherlock, write_case
from tests.strategies import bare_case, chain_case, holds, small_proofs, tangled_case, written


def test_the_figures_of_the_marrow_case():
    result = as_json("analyze", DATA / "marrow").json
    assert result["best_score"] == 6
    assert [tuple(question.values()) for question in result["questions"]] == [
        ("who", 4, 2, [], 9 / 16),
        ("fate", 3, 2, [], 1 / 2),
        ("carried", 1, 1, [14], 1 / 2),
    ]
    assert [card["role"] for card in result["cards"]] == ["start", *["supporting", "unused"] * 6, "vital"]


@settings(max_examples=max(400, settings().max_examples))
@given(small_proofs())
def test_every_figure_agrees_with_brute_force(drawn):
    cards, steps, answers, min_discards = drawn
    written_answers = [
        {"rules_out": {option: written(why) for option, why in ruled.items()}}
        | ({"needs": written(needs)} if needs else {})
        for needs, ruled in answers
    ]
    case = bare_case(cards, written_answers, map(written, steps), min_discards=min_discards)
    worth = [(2, 5, 1, 2, 3)[(cards + at * min_discards) % 5] for at in range(len(answers))]
    case["questions"] = [each | {"points": points} for each, points in zip(case["questions"], worth, strict=True)]
    logic = Logic(Case.model_validate(case))
    assume(not logic.malformed)
    subsets = [frozenset(each) for size in range(cards) for each in combinations(range(2, cards + 1), size)]

    def where(tree):
        def known(subset):
            names = {f"c{card}" for card in (1, *subset)}
            for number, step in enumerate(steps):
                names |= {f"d{number}"} if holds(step, names) else set()
            return names

        return {subset for subset in subsets if tree and holds(tree, known(subset))}

    def minimal(family):
        return [subset for subset in family if not any(subset - {card} in family for card in subset)]

    analysis, keep = Analysis(logic), 0.3
    solving, vital, supporting = [], set(), set()
    for (needs, ruled), figures in zip(answers, analysis.figures(keep), strict=True):
        eliminating = where(ruled.get("b")) & where(ruled.get("c"))
        solving.append(where(needs) | eliminating)
        proofs = minimal(solving[-1])
        assert figures.proofs == len(proofs)
        assert figures.vital == (sorted(frozenset.intersection(*proofs)) if proofs else [])
        vital.update(figures.vital)
        supporting.update(*proofs, *(subset for why in ruled.values() for subset in minimal(where(why))))
        if not proofs:
            assert (figures.smallest, figures.chance) == (None, None)
            continue
        assert frozenset(figures.smallest) in proofs
        assert len(figures.smallest) == min(map(len, proofs))
        odds = {subset: keep ** len(subset) * (1 - keep) ** (cards - 1 - len(subset)) for subset in solving[-1]}
        assert figures.chance == pytest.approx(sum(odds.values()))
        for card in range(2, cards + 1):
            decisive = sum(odds[subset] for subset in odds if card in subset and subset - {card} not in odds)
            assert figures.weights.get(card, 0) == pytest.approx(decisive / keep)
        shortcuts = eliminating - where(needs) if needs else set()
        assert frozenset(figures.shortcut) in shortcuts if shortcuts else figures.shortcut is None
    rest = "unused" if all(solving) else "unknown"
    roles = {
        card: "vital" if card in vital else "supporting" if card in supporting else rest for card in range(2, cards + 1)
    }
    assert analysis.roles == {1: "start"} | roles
    scores = {
        each: sum(points for points, family in zip(worth, solving, strict=True) if each in family)
        for each in subsets
        if cards - 1 - len(each) >= min_discards
    }
    if scores:
        assert analysis.best.score == max(scores.values()) == scores[analysis.best.revealed]
    else:
        assert analysis.best is None


def test_the_best_score_where_giving_up_the_cheapest_card_first_is_wrong(tmp_path):
    answers = [{"needs": needs} for needs in ("c2", "c3", "c4", "c5 and c6 and c7", "c5 and c6 and c7 and c8")]
    assert analyze_case(write_case(tmp_path, bare_case(8, answers, min_discards=4)))["best_score"] == 6


def test_ten_billion_proofs_are_counted_not_listed(tmp_path):
    groups = [f"({' or '.join(f'c{2 + 10 * group + n}' for n in range(10))})" for group in range(10)]
    (question,) = analyze_case(write_case(tmp_path, bare_case(101, [{"needs": " and ".join(groups)}])))["questions"]
    assert (question["proofs"], question["smallest_proof"]) == (10**10, 10)


def test_past_the_budget_only_the_affected_figures_are_null(tmp_path):
    case = tangled_case()
    case["questions"].append(case["questions"][0] | {"id": "easy"})
    case["solution"]["answers"]["easy"] = {"answer": "b", "needs": "c2 and c3"}
    (tmp_path / "game.yaml").write_text("{format: 1, players: 2, revealed: [2], answers: {easy: b}}")
    result = as_json("analyze", write_case(tmp_path, case))
    hard, easy = result.json["questions"]
    assert (result.status, result.rules) == (0, ["analysis-too-large"])
    assert (hard["proofs"], hard["smallest_proof"], hard["chance"]) == (None, None, None)
    assert (easy["proofs"], easy["chance"]) == (1, 0.25)
    assert [card["role"] for card in result.json["cards"][:4]] == ["start", "vital", "vital", "unknown"]
    assert as_json("replay", tmp_path, tmp_path / "game.yaml").json["score"] == 2


def test_an_order_of_cards_that_suits_only_the_first_question_does_not_sink_the_second(tmp_path):
    case = tangled_case()
    two = bare_case(49, [{"needs": "d0"}, {"needs": "d1"}], [step["needs"] for step in case["deductions"]])
    assert [question["proofs"] for question in analyze_case(write_case(tmp_path, two))["questions"]] == [1, 24]


@pytest.mark.parametrize("command", ["lint", "analyze", "simulate"])
def test_a_chain_of_4900_deductions(tmp_path, command):
    case = chain_case(4900)
    case["deductions"].reverse()
    result = as_json(command, write_case(tmp_path, case))
    assert result.status == 0
    assert "analysis-too-large" not in result.rules


def test_the_text_names_a_smallest_proof_the_costly_cards_and_shortcuts(tmp_path):
    answer = {"needs": "c2 and c3 and c4", "rules_out": {"b": "c5", "c": "c5"}}
    out = sherlock("analyze", write_case(tmp_path, bare_case(5, [answer]))).out
    assert "A smallest proof: card 5." in out
    assert "Shortcut: with card 5" in out
    assert out.split("Points")[1].split("\n")[1].split()[:4] == ["5", "Card", "w5.", "1.8"]


def test_a_proof_as_deep_as_999_cards_needs_no_more_recursion_than_python_allows(tmp_path):
    odd, even = (" and ".join(f"c{n}" for n in range(first, 1000, 2)) for first in (3, 2))
    answer = {"needs": f"({odd}) or ({even})", "rules_out": {"b": even, "c": f"({odd}) or c2"}}
    in_order = {"needs": " and ".join(f"c{n}" for n in range(2, 1000))}
    assert sys.getrecursionlimit() == 1000
    questions = analyze_case(write_case(tmp_path, bare_case(999, [in_order, answer])))["questions"]
    assert [(each["proofs"], each["smallest_proof"]) for each in questions] == [(1, 998), (2, 499)]


def test_tidying_between_questions_changes_no_figure(monkeypatch):
    def figures():
        analysis = Analysis(open_case(ROOT / "cases" / "kestrel-hill").logic)
        return [each[1:] for each in analysis.figures(0.5)], analysis.roles, analysis.best

    untidied = figures()
    monkeypatch.setattr("sherlock_tools.proof.diagram._WORTH_TIDYING", 0)
    tidied = figures()
    assert tidied[1:] == untidied[1:]
    for (*counted, chance, weights, shortcut), (*same, same_chance, same_weights, same_shortcut) in zip(
        tidied[0], untidied[0], strict=True
    ):
        assert (counted, shortcut, chance, weights) == (same, same_shortcut, same_chance, pytest.approx(same_weights))
