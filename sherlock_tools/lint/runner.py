"""The one door through which every command loads a case."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sherlock_tools.findings import Finding, Refusal, has_errors, in_order
from sherlock_tools.lint.rules import (
    answers,
    craft,
    deck,
    fairness,
    ignores,
    pictures,
    references,
    scores,
    tells,
    words,
)
from sherlock_tools.lint.rules import translations as translation_rules
from sherlock_tools.lint.rules.common import not_ignored
from sherlock_tools.parallel import in_parallel
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.reading import translations
from sherlock_tools.reading.cases import read_case
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render import wording

# Errors after which a name may stand for the wrong thing.
_AMBIGUOUS = {deck.DUPLICATE_ID.id, deck.DUPLICATE_NUMBER.id}
_CASES_A_JOB = 10


@dataclass(frozen=True)
class OpenCase:
    """A case without errors, in the language asked for."""

    file: CaseFile
    analysis: Analysis
    findings: list[Finding]


@dataclass
class _Checks:
    findings: list[Finding] = field(default_factory=list)
    file: CaseFile | None = None

    def original(self, path: Path, assets: Iterable[Path], hints: bool) -> tuple[CaseFile, Analysis | None]:
        self.file = file = read_case(path, assets, self.findings)
        proof_faults = [*answers.check(file), *references.check(file)]
        self.add(deck.check(file), proof_faults, ignores.check(file))
        self.add(words.check(file), pictures.check(file), wording.check(file))
        broken = {found.rule for found in self.findings}
        analysis = Analysis(file.logic) if references.names_intact(file) and not broken & _AMBIGUOUS else None
        if analysis:
            intact = all(file.places.intact(section) for section in ("deductions", "questions", "solution"))
            sound = intact and not has_errors(proof_faults) and deck.INVALID_ID.id not in broken
            self.add(fairness.check(file, analysis, sound))
        faulty = has_errors(self.findings)
        self.add(scores.check(file, None if faulty else analysis))
        if hints and not faulty:
            self.add(craft.check(file), tells.check(file))
        return file, analysis

    def translation(self, file: CaseFile, path: Path) -> CaseFile:
        read = translations.read_translation(file, path, self.findings)
        edition = translations.apply(file, read)
        self.add(translation_rules.check(file.case, read))
        self.add(words.check(edition), pictures.check(edition), wording.check(edition))
        return edition

    def add(self, *checks: Iterable[Finding]) -> None:
        self.findings += (found for check in checks for found in check if not self._follows_from_damage(found))

    def result(self) -> list[Finding]:
        return in_order(not_ignored(self.file.case, self.findings) if self.file else self.findings)

    def _follows_from_damage(self, found: Finding) -> bool:
        damaged, key = self.file.places.damaged if self.file else (), found.place.key
        return any(key[:length] in damaged for length in range(len(key) + 1))


def open_case(path: Path, assets: Iterable[Path] = (), language: str | None = None, *, hints: bool = False) -> OpenCase:
    """Refuses a case with errors, with all its findings."""
    checks = _Checks()
    try:
        file, analysis = checks.original(path, assets, hints)
        if not has_errors(checks.findings) and (chosen := translations.choose(file, language)):
            file = checks.translation(file, chosen)
    except Refusal as refusal:
        checks.findings += refusal.findings
    findings = [found for found in checks.result() if hints or found.severity != "hint"]
    if has_errors(findings):
        raise Refusal(*findings)
    assert analysis, "only an error leaves a case without its analysis"
    return OpenCase(file, analysis, findings)


def lint_case(
    path: Path, assets: Iterable[Path] = (), language: str | None = None, layout: bool = False
) -> list[Finding]:
    """All findings of a case and of its translations, or of the one in `language`."""
    checks = _Checks()
    editions, paths = [], []
    try:
        file, _ = checks.original(path, assets, hints=True)
        if not has_errors(checks.findings):
            chosen = translations.choose(file, language)
            editions = [] if chosen else [file]
            paths = [chosen] if chosen else [] if language else list(translations.beside(file).values())
    except Refusal as refusal:
        checks.findings += refusal.findings
    for each in paths:
        earlier = len(checks.findings)
        try:
            edition = checks.translation(file, each)
            editions += [] if has_errors(checks.findings[earlier:]) else [edition]
        except Refusal as refusal:
            checks.findings += refusal.findings
    for edition in editions if layout else ():
        from sherlock_tools.render import layout as printing  # It takes a second to import, and needs Pango.

        checks.add(printing.check(edition))
    return checks.result()


def lint_cases(
    paths: Sequence[Path], assets: Sequence[Path], language: str | None, layout: bool, workers: int
) -> Iterator[list[Finding]]:
    """The findings of each case in turn."""
    size = 1 if layout else _CASES_A_JOB
    jobs = [paths[start : start + size] for start in range(0, len(paths), size)]
    work = partial(_lint_each, assets=assets, language=language, layout=layout)
    # Printing uses the cores by itself.
    for results in in_parallel(work, jobs, 1 if layout else min(workers, len(jobs) // 2)):
        yield from results


def _lint_each(
    paths: Sequence[Path], assets: Sequence[Path], language: str | None, layout: bool
) -> list[list[Finding]]:
    return [lint_case(path, assets, language, layout) for path in paths]
