"""An unfinished case: what is merely missing from it is something to do, and no fault."""

from collections.abc import Iterator
from dataclasses import replace

from sherlock_tools.case.model import Case
from sherlock_tools.case.named_files import is_picture
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Rule, SetValue
from sherlock_tools.core.phrases import Words, count, near_miss
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.validation import TO_DO
from sherlock_tools.game.rules import Rules

DRAFT = Rule(
    "draft",
    "warning",
    "A case that says `draft: true`. This warning cannot be ignored.",
    "It prints with DRAFT on every page, and must not pass for finished under `--strict`.",
    failing="draft: true",
    passing="draft: false",
)

# The rules that only ever find something missing.
_MISSING = {
    "cannot-deal",
    "empty-card",
    "needs-image",
    "perfect-score-unreachable",
    "too-few-irrelevant",
    "unanswered-question",
    "unknown-reference",
    "untagged-card",
}


def check(file: CaseFile) -> Iterator[Finding]:
    """The warning that every draft gets, and a deck that is too small for anyone."""
    case, rules = file.case, Rules.of(file.case)
    if not case.draft:
        return
    yield DRAFT.at(
        file.place("draft"),
        "The case is a draft.",
        Words('When nothing is left to do, remove "draft".', "When nothing is left to do, mark it as finished."),
        Fix("Mark it as finished", (SetValue(("draft",), None),)),
    )
    if case.cards and not case.players and not rules.player_counts:
        cause = f"With {count(len(case.cards), 'card')}, there are too few to deal."
        yield TO_DO.at(
            file.places.name("cards"), cause, f"A game takes at least {rules.solo_hand + 1}, and most have 32."
        )


def in_a_draft(case: Case, found: Finding) -> Finding:
    """The finding as a to-do, if it tells only of something that is not written yet."""
    key = found.place.key
    match found.rule:
        case "missing-file":
            is_missing = bool(key) and is_picture(key)
            if is_missing and not found.cure.startswith("Did you mean"):
                found = replace(found, advice="Put the picture in the case's folder, under that name.")
        case "unknown-question":
            is_missing = not near_miss(str(key[-1]), (question.id for question in case.questions))
        case "unknown-name":
            is_missing = found.cure.startswith("Add")  # And not a slip for a name that is there.
        case "unknown-option":
            is_missing = _lacks_options(case, key)
        case "rank-out-of-reach":
            is_missing = not case.questions
        case rule:
            is_missing = rule in _MISSING
    return replace(found, rule=TO_DO.id, severity=TO_DO.severity) if is_missing else found


def _lacks_options(case: Case, key: KeyPath) -> bool:
    position = case.position_of_question(str(key[2] if key[0] == "solution" else key[3]))
    return position is not None and len(case.questions[position].choices) < 2
