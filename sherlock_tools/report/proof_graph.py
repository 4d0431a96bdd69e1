"""The proof as data for the report's graph and reading view.

A claim is whatever has a `needs`: a deduction, an answer, or the ruling out of an option. Sets of cards are bit masks
(card n is `1 << n`), written in hexadecimal, so that thousands of claims over hundreds of cards stay small.
"""

from functools import reduce
from itertools import combinations, islice, product
from operator import or_
from typing import Any, NamedTuple

from sherlock_tools.case.base import as_list
from sherlock_tools.case.expression import NEVER, AtLeast, Expression
from sherlock_tools.case.model import Answer, Deduction
from sherlock_tools.case.texts import label, plain
from sherlock_tools.proof.analysis import Analysis

MOST_WAYS = 12
_MOST_TRIED = 100

Node = dict[str, Any]


class Ways(NamedTuple):
    """Combinations of cards that suffice, shortest first. `capped` tells that there may be others."""

    masks: list[int]
    capped: bool


def nodes(analysis: Analysis) -> dict[str, Node]:
    """Cards and claims by name, each after all that it rests on."""
    case, logic = analysis.case, analysis.logic
    claims = _Claims(analysis)
    result: dict[str, Node] = {
        f"c{number}": {"kind": "card", "number": number, "text": label(case, number, 60), "role": role}
        for number, role in analysis.roles.items()
    }
    for name, step in logic.steps.items():
        result[claims.names[name]] = claims.node("deduction", step.deduction.text, step.needs, step.deduction)
    for number, goal in enumerate(logic.goals, start=1):
        options = [f"{option.letter}. {plain(case, option.text)}" for option in goal.question.choices]
        ruled_out = {
            f"q{number}-{at}": claims.node("elimination", goal.question.text, why)
            | {"number": number, "option": options[at]}
            for at, why in sorted(goal.rules_out.items())
        }
        result |= ruled_out
        result[f"q{number}"] = claims.node("question", goal.question.text, goal.needs, goal.answer) | {
            "number": number,
            "option": f"{goal.right_option.letter}. {plain(case, goal.right_option.text)}",
            "because": plain(case, goal.answer.because),
            "rulesOut": list(ruled_out),
            "eliminates": goal.elimination != NEVER,
            **claims.combinations(goal.elimination if goal.needs == NEVER else goal.needs),
            "lostWithout": hex(analysis.lost_without(goal.solved)),
        }
    return result


class _Claims:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.case, logic = analysis, analysis.case, analysis.logic
        self.names = {name: f"d{number}" for number, name in enumerate(logic.steps, start=1)}
        self._ways: dict[str, Ways] = {}
        for name, step in logic.steps.items():
            self._ways[name] = self.ways(step.needs)

    def node(self, kind: str, text: str, needs: Expression, owner: Deduction | Answer | None = None) -> Node:
        quotes = ((self.case.card(name), phrases) for name, phrases in (owner.quotes if owner else {}).items())
        return {
            "kind": kind,
            "text": plain(self.case, text),
            "needs": None if needs == NEVER else self._tree(needs),
            **self.combinations(needs),
            "quotes": {
                card.number: [plain(self.case, each) for each in as_list(phrases)] for card, phrases in quotes if card
            },
            "lostWithout": hex(self.analysis.lost_without(needs)),
        }

    def combinations(self, expression: Expression) -> Node:
        ways = self.ways(expression)
        return {"ways": [hex(mask) for mask in ways.masks], "capped": ways.capped}

    def ways(self, expression: Expression) -> Ways:
        """Only the first candidates are tried: `10 of` 30 cards alone has thirty million."""
        if isinstance(expression, int):
            return Ways([1 << expression], False)
        if isinstance(expression, str):
            return self._ways[expression]
        operands = sorted(map(self.ways, expression.operands), key=lambda ways: ways.masks[0].bit_count())
        choices = combinations([ways.masks for ways in operands], expression.least)
        tried = list(islice((reduce(or_, parts) for chosen in choices for parts in product(*chosen)), _MOST_TRIED + 1))
        kept: list[int] = []
        for mask in sorted(dict.fromkeys(tried), key=int.bit_count):
            if all(shorter & mask != shorter for shorter in kept):
                kept.append(mask)
            if len(kept) > MOST_WAYS:
                break
        capped = len(tried) > _MOST_TRIED or len(kept) > MOST_WAYS or any(ways.capped for ways in operands)
        return Ways(kept[:MOST_WAYS], capped)

    def _tree(self, expression: Expression) -> object:
        if isinstance(expression, AtLeast):
            return {"least": expression.least, "of": [self._tree(operand) for operand in expression.operands]}
        return f"c{expression}" if isinstance(expression, int) else self.names[expression]
