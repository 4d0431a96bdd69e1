"""From counts to the figures that a designer reads. Intervals are 95%."""

import math
from collections import Counter
from itertools import accumulate
from typing import TypedDict

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Case
from sherlock_tools.case.texts import plain
from sherlock_tools.game.rules import Rules
from sherlock_tools.simulate.counts import Counts

Interval = list[float] | None
# Not a class, since "from" is a word of Python.
RankFigures = TypedDict("RankFigures", {"title": str, "from": int | None, "share": float | None, "interval": Interval})


class ScoreFigures(TypedDict):
    score: int
    games: int


class LostBy(TypedDict):
    card: int
    share: float | None


class QuestionFigures(TypedDict):
    id: str
    solved: float | None
    guessed_right: float | None
    unanswered: float | None
    wrong: dict[str, float | None]
    lost_by: list[LostBy]


class CardFigures(TypedDict):
    number: int
    relevant: bool
    revealed: float | None
    discarded: float | None
    misplayed: float | None
    blind: float | None


class Figures(TypedDict):
    """The figures of many games, under their JSON keys. A share of no games is None."""

    games: int
    fail_rate: float | None
    fail_rate_interval: Interval
    mean_score: float | None
    mean_score_interval: Interval
    scores: list[ScoreFigures]
    ranks: list[RankFigures]
    suggested_ranks: list[int]
    questions: list[QuestionFigures]
    cards: list[CardFigures]


_Z = 1.959964
_RANKS_BY_DEFAULT = 4
_GAMES_FOR_RANKS = 10


def figures(logic: Logic, counts: Counts) -> Figures:
    """What `simulate`, `replay` and the report all tell of many games."""
    case, games, failed = logic.case, counts.scores.total(), counts.scores[None]
    scores = Counter({score: times for score, times in counts.scores.items() if score is not None})
    scored = scores.total()
    mean = _share(sum(score * times for score, times in scores.items()), scored)
    earned = [sum(times for score, times in scores.items() if case.rank_for(score) is rank) for rank in case.ranks]
    return {
        "games": games,
        "fail_rate": _share(failed, games),
        "fail_rate_interval": _wilson(failed, games),
        "mean_score": mean,
        "mean_score_interval": _around(case, mean, scores) if mean is not None and scored > 1 else None,
        "scores": [{"score": score, "games": scores[score]} for score in sorted(scores)],
        "ranks": [
            {
                "title": plain(case, rank.title),
                "from": rank.lowest,
                "share": _share(times, scored),
                "interval": _wilson(times, scored),
            }
            for rank, times in zip(case.ranks, earned, strict=True)
        ],
        "suggested_ranks": _thresholds(scores, len(case.ranks) or _RANKS_BY_DEFAULT),
        "questions": [
            _question(logic, counts, position, scored - counts.without_question[position])
            for position in range(len(logic.goals))
        ],
        "cards": [_card(case, counts, card.number, games - counts.without_card[card.number]) for card in case.deck[1:]],
    }


def _question(logic: Logic, counts: Counts, position: int, scored: int) -> QuestionFigures:
    goal, answers = logic.goals[position], counts.answers
    chosen = [answers[position, at, True] + answers[position, at, False] for at in range(len(goal.question.choices))]
    blamed = sorted((-times, card) for (question, card), times in counts.lost_by.items() if question == position)
    return {
        "id": goal.question.id,
        "solved": _share(answers[position, goal.right, True], scored),
        "guessed_right": _share(answers[position, goal.right, False], scored),
        "unanswered": _share(scored - sum(chosen), scored),
        "wrong": {
            option.key: _share(chosen[at], scored)
            for at, option in enumerate(goal.question.choices)
            if at != goal.right
        },
        "lost_by": [{"card": card, "share": _share(-times, scored)} for times, card in blamed],
    }


def _card(case: Case, counts: Counts, number: int, games: int) -> CardFigures:
    relevant, blind = number not in case.irrelevant, counts.choices[number, True]
    return {
        "number": number,
        "relevant": relevant,
        "revealed": _share(counts.revealed[number], games),
        "discarded": _share(counts.discarded[number], games),
        "misplayed": _share((counts.discarded if relevant else counts.revealed)[number], games),
        "blind": _share(blind, blind + counts.choices[number, False]),
    }


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None


def _wilson(hits: int, trials: int) -> list[float] | None:
    """Unlike the usual interval, Wilson's stays honest for a handful of playtests, and at 0% and 100%."""
    if not trials:
        return None
    middle = (hits + _Z**2 / 2) / (trials + _Z**2)
    half = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return [middle - half if hits else 0.0, middle + half if hits < trials else 1.0]


def _around(case: Case, mean: float, scores: Counter[int]) -> list[float]:
    games = scores.total()
    variance = sum(times * (score - mean) ** 2 for score, times in scores.items()) / (games - 1)
    # Student's t: exact for up to five games, and beyond them a series that is within 1% of it.
    t = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776}.get(games) or _Z + 2.372 / (games - 1) + 3.3 / (games - 1) ** 2
    half = t * math.sqrt(variance / games)
    rules = Rules.of(case)
    return [
        max(mean - half, rules.score((), len(case.irrelevant))),
        min(mean + half, rules.top_score),
    ]


def _thresholds(scores: Counter[int], ranks: int) -> list[int]:
    """A `from` for each rank but the lowest, highest first, that shares the games out most evenly."""
    if scores.total() < _GAMES_FOR_RANKS:
        return []
    descending = sorted(scores, reverse=True)
    reaching = dict(zip(descending[:-1], accumulate(scores[score] for score in descending), strict=False))
    wanted = [scores.total() * rank / ranks for rank in range(1, ranks)] if reaching else []
    return sorted({min(reaching, key=lambda score: abs(reaching[score] - games)) for games in wanted}, reverse=True)
