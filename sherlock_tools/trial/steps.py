"""A proof, cut into the steps that a reader judges: one claim, and one way to it."""

from collections.abc import Iterator
from itertools import combinations, islice, product
from typing import Literal, NamedTuple

from sherlock_tools.case.expression import AtLeast, Expression, leaves
from sherlock_tools.case.logic import UNDECIDED
from sherlock_tools.case.model import START_CARD
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.trial.seen import SeenCase, unnumbered

# For one claim. "5 of" twenty cards would be 15,504 steps.
MOST_WAYS = 60

Kind = Literal["deduction", "rules-out", "answer"]


class Claim(NamedTuple):
    """`text` is the deduction, or the option that is right or ruled out. `key` leads to its proof in the case."""

    kind: Kind
    text: str
    key: KeyPath
    needs: Expression
    question: str = ""
    options: tuple[str, ...] = ()


class TrialStep(NamedTuple):
    """`facts` are the deductions that it starts from, and `ids` their names. `is_cut` if its claim has more ways."""

    claim: Claim
    cards: tuple[int, ...]
    facts: tuple[str, ...]
    ids: tuple[str, ...]
    fingerprint: str
    is_cut: bool


def steps_of(seen_case: SeenCase) -> list[TrialStep]:
    """In the order to ask them: a deduction is judged before any step takes it as known, and answers come last.

    Beyond that the order is by fingerprint, which tells nothing, and parts the ways to one claim.
    """
    logic = seen_case.file.logic
    depths: dict[str, int] = {}
    ranked: list[tuple[tuple[int, int], Claim]] = []
    for name, step in logic.steps.items():
        depths[name] = 1 + max((depths.get(leaf, 0) for leaf in leaves(step.needs) if isinstance(leaf, str)), default=0)
        claim = Claim("deduction", seen_case.words(step.deduction.text), (*step.key, "needs"), step.needs)
        ranked.append(((0, depths[name]), claim))
    ranked += [((1 + (claim.kind == "answer"), 0), claim) for claim in _about_questions(seen_case)]
    steps = [(rank, step) for rank, claim in ranked if claim.text for step in _steps_to(seen_case, claim)]
    return [step for _, step in sorted(steps, key=lambda each: (each[0], each[1].fingerprint))]


def _about_questions(seen_case: SeenCase) -> Iterator[Claim]:
    for goal in seen_case.file.logic.goals:
        if goal.right == UNDECIDED:
            continue
        question, options, _ = seen_case.questions[seen_case.case.questions.index(goal.question)]
        yield Claim("answer", options[goal.right], (*goal.key, "needs"), goal.needs, question, options)
        names = {goal.question.position_of(name): name for name in goal.answer.rules_out}
        for option, why in goal.rules_out.items():
            yield Claim("rules-out", options[option], (*goal.key, "rules_out", names[option]), why, question)


def _steps_to(seen_case: SeenCase, claim: Claim) -> Iterator[TrialStep]:
    ways, deductions = _ways(claim.needs), seen_case.file.logic.steps
    for way in ways[:MOST_WAYS]:
        cards = tuple(sorted(leaf for leaf in way if isinstance(leaf, int)))
        used = [deductions[leaf].deduction for leaf in way if isinstance(leaf, str)]
        if not all(each.text for each in used):
            continue  # In a draft, a deduction without words cannot be given as known.
        facts = tuple(sorted((seen_case.words(each.text) for each in used), key=unnumbered))
        words = [claim.kind, claim.text, claim.question, *sorted(claim.options, key=unnumbered), *facts]
        fingerprint = seen_case.fingerprint({START_CARD, *cards} & seen_case.cards.keys(), words)
        yield TrialStep(
            claim, cards, facts, tuple(sorted(each.id for each in used)), fingerprint, len(ways) > MOST_WAYS
        )


def _ways(expression: Expression) -> list[frozenset[int | str]]:
    """The sets of cards and deductions that it allows, up to one more than MOST_WAYS."""
    if not isinstance(expression, AtLeast):
        return [frozenset([expression])]
    operands = [ways for operand in expression.operands if (ways := _ways(operand))]
    chosen = (parts for some in combinations(operands, expression.least) for parts in product(*some))
    unions = (frozenset[int | str]().union(*parts) for parts in islice(chosen, 20 * MOST_WAYS))
    return list(dict.fromkeys(unions))[: MOST_WAYS + 1]
