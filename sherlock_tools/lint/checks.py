"""All the rules, and the order of their checks. A check stays silent where an earlier fault would mislead it."""

from collections.abc import Iterable
from importlib import import_module
from itertools import chain
from pathlib import Path

from sherlock_tools.core.findings import DECLARED, SEVERITIES, Finding, has_errors
from sherlock_tools.files import translations, wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules import (
    answers,
    copies,
    craft,
    deck,
    drafts,
    evidence,
    fairness,
    hands,
    ignores,
    pictures,
    references,
    scores,
    slips,
    tells,
    versions,
    words,
)
from sherlock_tools.lint.rules import translations as translation_rules
from sherlock_tools.trial import rules as trials

# A rule is known once its module is loaded. These hold rules whose checks load late, or are not lint's.
for _name in ("files.sheets.rules", "game.replay", "lint.rules.house", "lint.rules.story.rules"):
    import_module(f"sherlock_tools.{_name}")
# By id, the gravest first.
RULES = dict(sorted(DECLARED.items(), key=lambda each: (SEVERITIES.index(each[1].severity), each[0])))


def check(file: CaseFile, found: list[Finding], *, hints: bool) -> None:
    """Adds to `found`, which has the findings of reading the file."""
    in_proof = [*answers.check(file), *references.check(file)]
    add(file, found, drafts.check(file), deck.check(file), evidence.check(file), in_proof, ignores.check(file))
    add(file, found, words.check(file), pictures.check(file), wording.check(file), copies.check(file))
    add(file, found, hands.check(file), hands.in_print(file))
    is_sound = (
        file.names_are_clear
        and all(file.places.intact(section) for section in ("deductions", "questions", "solution"))
        and bool(file.case.questions)
        and not has_errors(in_proof)
        and all(each.rule != deck.INVALID_ID.id for each in found)
    )
    if file.names_are_clear:
        add(file, found, fairness.check(file, file.analysis, is_sound))
    if file.case.has_story:
        from sherlock_tools.lint.rules.story import checks as story  # Most cases have none.

        add(file, found, story.check(file, file.analysis if is_sound else None, hints))
    is_faulty = has_errors(found)
    add(file, found, scores.check(file, None if is_faulty or not file.names_are_clear else file.analysis))
    if not is_faulty:
        add(file, found, versions.check(file), trials.check(file))
    if hints and not is_faulty:
        add(file, found, craft.check(file), tells.check(file), slips.check(file), slips.without_alt(file))
    if file.series:
        from sherlock_tools.lint.rules import house  # Most cases have none.

        add(file, found, house.of_series(file, file.series))


def translated(file: CaseFile, path: Path, found: list[Finding], *, hints: bool) -> CaseFile:
    """The case in the language of this translation, which is checked as it is read."""
    read = translations.read_translation(file, path, found)
    other = translations.apply(file, read)
    add(file, found, translation_rules.check(file.case, read))
    add(file, found, words.check(other), pictures.check(other), wording.check(other), hands.in_print(other))
    if not has_errors(found):
        add(file, found, trials.check(other))
    if hints and not has_errors(found):
        hinted = list(slips.check(other))
        if file.case.has_story:
            from sherlock_tools.lint.rules.story import checks as story

            hinted += story.check_words(other)
        # What a translation leaves in the original language has been checked in that.
        add(file, found, (each for each in hinted if each.place.file == path))
    return other


def add(file: CaseFile, found: list[Finding], *checks: Iterable[Finding]) -> None:
    """Takes in findings, but none that only follows from a fault that is already reported."""
    for each in chain(*checks):
        key, places = each.place.key, file.places
        if key not in places.missing and not any(key[:length] in places.damaged for length in range(len(key) + 1)):
            found.append(drafts.in_a_draft(file.case, each) if file.case.draft else each)
