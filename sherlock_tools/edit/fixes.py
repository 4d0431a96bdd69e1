"""Making the cures that are certain."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from sherlock_tools.case.markup import parse
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import Finding, Refusal, RetypeLine, has_errors
from sherlock_tools.core.phrases import count
from sherlock_tools.edit.case_edit import CaseEdit, Edited, finish
from sherlock_tools.edit.follow import follow
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import find_cases
from sherlock_tools.job import Job

# A cure can bring to light what the fault hid, so the case is checked again after each round.
_MOST_ROUNDS = 20


def fix_all(job: Job, paths: Sequence[Path], dry_run: bool) -> tuple[Edited, int]:
    """Makes the certain cures in every case at or under the paths, and gives their number."""
    whole, cured = Edited([], []), 0
    for case in find_cases(paths, []):
        with job.noting_refusal():
            edit, number = _fix(job.afresh(case=case))
            edit.what = f"Mended {count(number, 'finding')}"
            edited = finish(edit, dry_run)
            job.findings += edit.job.findings
            whole, cured = Edited(whole.files + edited.files, whole.diff + edited.diff), cured + number
    return whole, cured


def _fix(job: Job) -> tuple[CaseEdit, int]:
    """The edit, which is not yet written, and the number of findings that it cures."""
    edit, cured = CaseEdit(job), 0
    for _ in range(_MOST_ROUNDS):
        made = sum(_make(edit, found) for found in _certain(job.afresh(unsaved=edit.unsaved, language=None)))
        if not made:
            break
        cured += made
    return edit, cured


def _certain(job: Job) -> list[Finding]:
    if (file := job.load(hints=True)) and not has_errors(job.findings):
        job.translations_of(file, hints=True)
    found = [each for each in job.findings if each.fix and each.fix.is_certain]
    # Until a file reads as it was meant, its key paths may not be those of its text.
    retyping = [each for each in found if each.fix and isinstance(each.fix.edits[0], RetypeLine)]
    return retyping or [each for each in found if each.rule == "unknown-key"] or found


def make_fix(edit: CaseEdit, found: Finding) -> None:
    """One finding's fix, certain or not, with what follows from it in the translations."""
    before = edit.file if found.rule == "reference-by-position" else None
    edit.apply(found)
    if before:
        ids = {str(card.number): card.id for card in before.case.cards if card.id and _renamed(before, edit, card.id)}
        follow(edit, {}, ids)


def _make(edit: CaseEdit, found: Finding) -> bool:
    earlier = edit.unsaved
    with suppress(Refusal):  # The finding then stays, with its cure for the writer to make.
        make_fix(edit, found)
    return any(earlier.get(path, edit.changes().before[path]) != now for path, now in edit.changes().after.items())


def _renamed(before: CaseFile, edit: CaseEdit, name: str) -> bool:
    """Whether the texts now name this card by its id more often than they did."""

    def mentions(file: CaseFile) -> int:
        return sum(parse(words).references.count(name) for _, words in originals(file.case).values())

    return mentions(edit.file) > mentions(before)
