"""Checking many cases, with their translations."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from sherlock_tools.core.findings import Finding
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
    work = partial(_lint_each, replace(job, progress=no_progress, findings=[]), layout, house_rules)
    # Printing uses the cores by itself.
    workers = 1 if layout else min(workers, len(batches) // 2)
    progress = job.progress if layout or len(cases) >= _LONG_RUN else no_progress
    with progress("Checking", len(cases)) as advance:
        for batch, findings in zip(batches, in_parallel(work, batches, workers), strict=True):
            job.findings += findings
            advance(len(batch))
    return len(cases)


def _lint_each(job: Job, layout: bool, house_rules: list[house.HouseRules], cases: list[Path]) -> list[Finding]:
    return [found for case in cases for found in _lint_one(replace(job, case=case), layout, house_rules)]


def _lint_one(job: Job, layout: bool, house_rules: list[house.HouseRules]) -> list[Finding]:
    checked = job.load(hints=True)
    if checked.has_errors:
        files = []
    elif job.language:
        chosen = checked.in_language(job.language)
        files = [chosen] if chosen and not checked.has_errors else []
    else:
        files = checked.in_every_language()
    if checked.file:
        checked.add(*(house.check(checked.file, rules) for rules in house_rules))
    if layout:
        from sherlock_tools.services.publish import misprints  # Slow to load, and plain lint starts quickly.

        checked.add(*map(misprints, files))
    return checked.findings
