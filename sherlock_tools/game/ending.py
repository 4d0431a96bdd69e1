"""How a game ended, and its score."""

from dataclasses import dataclass

from sherlock_tools.case.logic import Logic
from sherlock_tools.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Ending:
    """`answers` maps a question's position to the position of the option chosen. A failed team has no score."""

    revealed: list[int]
    discarded: list[int]
    answers: dict[int, int]
    irrelevant_revealed: int
    correct: int | None
    score: int | None

    @classmethod
    def of(
        cls, logic: Logic, rules: Rules, revealed: list[int], discarded: list[int], answers: dict[int, int]
    ) -> "Ending":
        """Scores a finished game. With too few discards it has no score."""
        irrelevant = len(logic.case.irrelevant.intersection(revealed))
        if len(discarded) < rules.min_discards:
            return cls(revealed, discarded, answers, irrelevant, None, None)
        right = [question for question, option in answers.items() if logic.goals[question].right == option]
        return cls(revealed, discarded, answers, irrelevant, len(right), rules.score(right, irrelevant))
