"""How well the questions are guessed with no card but the first: as simulated teams do, and as blind readers did."""

from dataclasses import dataclass
from statistics import fmean

from sherlock_tools.case.logic import UNDECIDED
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.simulate.knowledge import Knowledge
from sherlock_tools.trial.verdicts import kept_verdicts


@dataclass(frozen=True)
class Guessed:
    """The shares of right answers to one question. `measured` is None without a reading of the packet `guess`."""

    id: str
    assumed: float
    measured: float | None


@dataclass(frozen=True)
class Guessing:
    """The same over all questions."""

    assumed: float
    measured: float | None
    readings: int
    questions: list[Guessed]


def guessing(file: CaseFile) -> Guessing:
    """Readings that an edit has outdated do not count."""
    verdicts = kept_verdicts(file)
    measured = {each.goal.question.id: each.right for each in verdicts.questions("guess")} if verdicts else {}
    odds = zip(file.logic.goals, Knowledge(file.logic, [()]).odds(0), strict=True)
    decided = [(goal.question.id, assumed) for goal, assumed in odds if goal.right != UNDECIDED]
    questions = [Guessed(id, assumed, measured.get(id)) for id, assumed in decided]
    assumed = fmean(each.assumed for each in questions) if questions else 0.0
    if not verdicts:
        return Guessing(assumed, None, 0, questions)
    return Guessing(assumed, verdicts.right("guess"), verdicts.count("guess"), questions)
