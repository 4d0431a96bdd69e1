"""Checking many cases, with their translations."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from sherlock_tools.core.findings import Finding, has_errors, in_order
from sherlock_tools.core.processes import in_parallel
from sherlock_tools.files.cases import find_cases
from sherlock_tools.job import Job, no_progress
from sherlock_tools.lint.rules import house

_CASES_A_BATCH = 10
_LONG_RUN = 20


def lint(
    job: Job, paths: Sequence[Path], *, layout: bool = False, schemas: Sequence[Path] = (), workers: int = 1
) -> int:
    """Checks every case at or under the paths, and gives their number. `schemas` hold house rules."""
    house_rules = [house.read_schema(path) for path in schemas]
    cases = find_cases(paths, job.findings)
    size = 1 if layout else _CASES_A_BATCH
    batches = [cases[start : start + size] for start in range(0, len(cases), size)]
    work = partial(_lint_each, job.afresh(progress=no_progress), layout, house_rules)
    # Printing uses the cores by itself.
    workers = 1 if layout else min(workers, len(batches) // 2)
    progress = job.progress if layout or len(cases) >= _LONG_RUN else no_progress
    with progress("Checking", len(cases)) as advance:
        for batch, findings in zip(batches, in_parallel(work, batches, workers), strict=True):
            job.findings += findings
            advance(len(batch))
    return len(cases)


def _lint_each(job: Job, layout: bool, house_rules: list[house.HouseRules], cases: list[Path]) -> list[Finding]:
    return [found for case in cases for found in _lint_one(job.afresh(case=case), layout, house_rules)]


def _lint_one(job: Job, layout: bool, house_rules: list[house.HouseRules]) -> list[Finding]:
    if not (file := job.load(hints=True)):
        return job.findings
    sound = [] if has_errors(job.findings) else [file]
    if sound and not job.language:
        sound += job.translations_of(file, hints=True)
    job.add(file, *(house.check(file, rules) for rules in house_rules))
    if layout:
        from sherlock_tools.services.publish import misprints  # Slow to load, and plain lint starts quickly.

        job.add(file, *map(misprints, sound))
    return in_order(job.findings)
