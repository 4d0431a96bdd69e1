"""Roles, proofs, chances and the best score: exact, or None where the budget of steps ran out."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sherlock_tools.case.expression import AtLeast, Expression, leaves
from sherlock_tools.case.logic import Goal, Logic
from sherlock_tools.case.model import START_CARD
from sherlock_tools.game.rules import Rules
from sherlock_tools.proof import forced_discards
from sherlock_tools.proof.diagram import FALSE, TRUE, Diagram, OverBudget
from sherlock_tools.proof.scenarios import Scenarios

Role = Literal["start", "vital", "supporting", "unused", "unknown"]

# Steps for one piece of work, and for a whole analysis. Once those are spent, easy work still gets done.
TASK_STEPS = 1_000_000
TOTAL_STEPS = 2_500_000
EASY_STEPS = 5_000


@dataclass(frozen=True)
class Compiled:
    """A question's expressions as nodes of a diagram."""

    diagram: Diagram
    needs: int
    elimination: int
    solved: int
    rules_out: list[int]


class Best(NamedTuple):
    """The highest score, and cards to reveal that earn it."""

    score: int
    revealed: frozenset[int]


class Figures(NamedTuple):
    """What `analyze` tells of a question. `weights` is what each card adds to its chance."""

    goal: Goal
    vital: list[int]
    proofs: int | None = None
    smallest: list[int] | None = None
    chance: float | None = None
    weights: dict[int, float] = {}  # noqa: RUF012
    shortcut: list[int] | None = None


class _Compiler:
    def __init__(self, logic: Logic, goals: list[Goal]) -> None:
        self.logic = logic
        used = logic.behind(*(expression for goal in goals for expression in goal.expressions))
        self.diagram = Diagram(leaf for leaf in used if isinstance(leaf, int))
        self.done: dict[int | str, int] = {START_CARD: TRUE}

    def goal(self, goal: Goal) -> Compiled:
        self.diagram.tidy(self.done.values())
        earlier = len(self.diagram.levels)
        try:
            needs, *rules_out = map(self.expression, goal.expressions)
            elimination = self.expression(goal.elimination)
            return Compiled(self.diagram, needs, elimination, self.diagram.join(TRUE, needs, elimination), rules_out)
        except OverBudget:
            self.diagram.forget(earlier)
            self.done = {leaf: node for leaf, node in self.done.items() if node < earlier}
            raise

    def expression(self, expression: Expression) -> int:
        # A loop, not recursion: a chain may be thousands of deductions long.
        pending = [leaf for leaf in leaves(expression) if isinstance(leaf, str)]
        while pending:
            needs = self.logic.steps[pending[-1]].needs
            if pending[-1] in self.done:
                pending.pop()
            elif waiting := [leaf for leaf in leaves(needs) if isinstance(leaf, str) and leaf not in self.done]:
                pending += waiting
            else:
                self.done[pending.pop()] = self.node(needs)
        return self.node(expression)

    def node(self, expression: Expression) -> int:
        if isinstance(expression, AtLeast):
            self.diagram.step(len(expression.operands))
            return self.diagram.at_least(expression.least, [self.node(operand) for operand in expression.operands])
        return self.done[expression] if expression in self.done else self.diagram.card(int(expression))


class Analysis:
    """What follows from one case's proof. Each figure is worked out when it is first asked for."""

    def __init__(self, logic: Logic) -> None:
        self.logic, self.case, self.rules = logic, logic.case, Rules.of(logic.case)
        self._steps_left = TOTAL_STEPS
        self._each_missing = Scenarios.each_card_missing(logic)
        self.proved = [bool(self._each_missing.where(goal.solved) & 1) for goal in logic.goals]
        lost = (self.lost_without(goal.solved) for goal in logic.goals)
        self.vital = [[card.number for at, card in enumerate(self.case.deck, 1) if mask >> at & 1] for mask in lost]
        self._shared = _Compiler(logic, logic.goals)
        self.compiled = [self._compile(goal) for goal in logic.goals]
        self._shared.diagram.finish()

    def lost_without(self, expression: Expression) -> int:
        """The cards that it cannot do without, as a bit mask: the nth card of the deck is `1 << n`."""
        holding = self._each_missing.where(expression)
        return self._each_missing.all ^ holding if holding & 1 else 0

    @property
    def whole(self) -> bool:
        """Whether every question is proved, and within the budget."""
        return len(self.proved) == len(self.case.questions) and all(self.proved) and all(self.compiled)

    @cached_property
    def uses(self) -> list[set[int]]:
        """For each question, the cards of its proofs and of the minimal sets that rule out an option."""
        return [
            set(vital).union(*map(each.diagram.support, {each.solved, *each.rules_out})) if each else set(vital)
            for each, vital in zip(self.compiled, self.vital, strict=True)
        ]

    @cached_property
    def roles(self) -> dict[int, Role]:
        """What each card does for the proof, by its number."""
        roles: dict[int, Role] = {card.number: "unused" for card in self.case.deck}
        for goal, compiled in zip(self.logic.goals, self.compiled, strict=True):
            if not compiled:
                roles |= dict.fromkeys(self.logic.cards_behind(*goal.expressions), "unknown")
        if not self.proved or not all(self.proved):
            roles = dict.fromkeys(roles, "unknown")
        roles |= {card: "supporting" for cards in self.uses for card in cards}
        roles |= {card: "vital" for cards in self.vital for card in cards}
        return roles | {START_CARD: "start"} if roles else {}

    @cached_property
    def best(self) -> Best | None:
        """None if no ending is legal, or past the budget. No proof of a sound case holds an irrelevant card."""
        if not self.rules.has_legal_ending:
            return None
        room = self.rules.most_revealed
        proved = [at for at, is_proved in enumerate(self.proved) if is_proved]
        most = self.rules.score(proved, 0)
        relevant = set(range(START_CARD + 1, self.rules.cards + 1)) - self.case.irrelevant
        functions = [(each.diagram, each.solved, self.rules.worth[at]) for at in proved if (each := self.compiled[at])]
        if len(functions) < len(proved):
            scenario = Scenarios(self.logic, 1, dict.fromkeys(relevant, 1))
            enough = len(relevant) <= room and sum(scenario.where(goal.solved) for goal in self.logic.goals) == len(
                proved
            )
            return Best(most, frozenset(relevant)) if enough else None
        useful = set[int]().union(*(diagram.support(root) for diagram, root, _ in functions))
        lost, given = 0, tuple(sorted(relevant - useful)[: max(0, len(relevant) - room)])
        if len(useful) > room:
            if not (chosen := self._forced_discards(functions, useful, len(useful) - room)):
                return None
            lost, given = chosen[0], given + chosen[1]
        return Best(most - lost, frozenset(relevant.difference(given)))

    def figures(self, keep: float) -> list[Figures]:
        """For each question. `keep` is the odds that the team knows any one card."""
        return [self._figures(position, keep) for position in range(len(self.logic.goals))]

    def _figures(self, position: int, keep: float) -> Figures:
        goal, vital, compiled = self.logic.goals[position], self.vital[position], self.compiled[position]
        if not self.proved[position] or not compiled:
            return Figures(goal, vital, proofs=None if self.proved[position] else 0)
        diagram, proofs, shortcut = compiled.diagram, None, None
        with self._task(diagram):
            proofs = diagram.count_minimal_sets(compiled.solved)
        with self._task(diagram):
            shortcut = None if compiled.needs == FALSE else diagram.smallest(compiled.elimination, compiled.needs)
        diagram.steps_left = 0
        return Figures(
            goal, vital, proofs, diagram.smallest(compiled.solved), *diagram.chance(compiled.solved, keep), shortcut
        )

    def _compile(self, goal: Goal) -> Compiled | None:
        with self._task(self._shared.diagram):
            return self._shared.goal(goal)
        # The order of cards that suits the first questions may be the worst for this one.
        alone = _Compiler(self.logic, [goal])
        if alone.diagram.cards != self._shared.diagram.cards[: len(alone.diagram.cards)]:
            with self._task(alone.diagram):
                compiled = alone.goal(goal)
                alone.diagram.finish()
                return compiled
        return None

    def _forced_discards(
        self, functions: list[forced_discards.Proof], cards: set[int], wanted: int
    ) -> forced_discards.Discards | None:
        guess, shared = forced_discards.greedy(functions, cards, wanted), self._shared.diagram
        if not guess[0]:
            return guess
        if all(diagram is shared for diagram, *_ in functions):
            with self._task(shared):
                return forced_discards.exact(shared, [each[1:] for each in functions], cards, wanted, guess)
        return None

    @contextmanager
    def _task(self, diagram: Diagram) -> Iterator[None]:
        """Work that is given up, in silence, when its steps run out."""
        diagram.steps_left = granted = max(EASY_STEPS, min(TASK_STEPS, self._steps_left))
        with suppress(OverBudget):
            yield
        self._steps_left -= granted - diagram.steps_left
