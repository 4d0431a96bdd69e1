"""The ids that a case gives to its parts."""

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.story import SECTIONS


def ids_of(case: Case) -> set[str]:
    """Folded, and those of the story with an @. An option's key of one letter is only its place."""
    own = (
        [each.id for each in case.cards] + [each.id for each in case.deductions] + [each.id for each in case.questions]
    )
    own += [option.key for question in case.questions for option in question.choices if len(option.key) > 1]
    own += [f"@{id}" for section in SECTIONS for id in getattr(case, section)]
    return {fold(id) for id in own if id}
