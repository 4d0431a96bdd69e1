"""Reading a case and running the rules on it. It gives as much of the case as could be read, whatever is wrong."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from sherlock_tools.core.findings import Finding, Refusal, has_errors, in_order
from sherlock_tools.files import translations, wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import read_case
from sherlock_tools.lint.registry import RULES
from sherlock_tools.lint.rules import (
    answers,
    craft,
    deck,
    drafts,
    evidence,
    fairness,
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
from sherlock_tools.lint.rules.common import not_ignored
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.trial import rules

# Errors after which a name may stand for the wrong thing.
_AMBIGUOUS = {deck.DUPLICATE_ID.id, deck.DUPLICATE_NUMBER.id}


class CheckedCase:
    """A case with its findings. `file` is None if nothing could be read, and has stand-ins for faulty values.

    `analysis` is None while a name in the proof could stand for the wrong thing.
    """

    def __init__(
        self, path: Path, assets: Iterable[Path] = (), unsaved: Mapping[Path, bytes] | None = None, *, hints: bool
    ) -> None:
        self.file: CaseFile | None = None
        self.analysis: Analysis | None = None
        self._hints = hints
        self._found: list[Finding] = []
        with self._noting_refusal():
            self.file = read_case(path, assets, self._found, unsaved)
            self._check(self.file)

    @property
    def findings(self) -> list[Finding]:
        """In order, and without those that the case ignores."""
        found = not_ignored(self.file.case, self._found) if self.file else self._found
        return in_order(each for each in found if self._hints or each.severity != "hint")

    @property
    def has_errors(self) -> bool:
        """Whether any finding is an error."""
        return has_errors(self._found)

    def in_language(self, language: str | None) -> CaseFile | None:
        """The case in this language or, given none, in its own. A translation is checked as it is read."""
        with self._noting_refusal():
            if self.file and (path := translations.choose(self.file, language)):
                return self._translated(self.file, path)
            return self.file
        return None

    def in_every_language(self) -> list[CaseFile]:
        """The case, and each of its translations that has no errors."""
        if not self.file:
            return []
        files = [self.file]
        for path in translations.beside(self.file).values():
            earlier = len(self._found)
            with self._noting_refusal():
                translated = self._translated(self.file, path)
                if not has_errors(self._found[earlier:]):
                    files.append(translated)
        return files

    def add(self, *checks: Iterable[Finding]) -> None:
        """Takes in findings, but none that only follows from a fault that is already reported."""
        for found in chain(*checks):
            if not self.file:
                self._found.append(found)
                continue
            key, places = found.place.key, self.file.places
            if key not in places.missing and not any(key[:length] in places.damaged for length in range(len(key) + 1)):
                self._found.append(drafts.in_a_draft(self.file.case, found) if self.file.case.draft else found)

    def _check(self, file: CaseFile) -> None:
        proof_faults = [*answers.check(file), *references.check(file)]
        self.add(drafts.check(file), deck.check(file), evidence.check(file), proof_faults, ignores.check(file, RULES))
        self.add(words.check(file), pictures.check(file), wording.check(file))
        broken = {found.rule for found in self._found}
        sound = False
        if references.names_intact(file) and not broken & _AMBIGUOUS:
            self.analysis = Analysis(file.logic)
            intact = all(file.places.intact(section) for section in ("deductions", "questions", "solution"))
            sound = (
                intact
                and bool(file.case.questions)
                and not has_errors(proof_faults)
                and deck.INVALID_ID.id not in broken
            )
            self.add(fairness.check(file, self.analysis, sound))
        if file.case.has_story:
            from sherlock_tools.lint.rules.story import checks as story  # Most cases have none.

            self.add(story.check(file, self.analysis if sound else None, RULES, self._hints))
        faulty = self.has_errors
        self.add(scores.check(file, None if faulty else self.analysis))
        if not faulty:
            self.add(versions.check(file), rules.check(file))
        if self._hints and not faulty:
            self.add(craft.check(file), tells.check(file), slips.check(file), slips.without_alt(file))

    def _translated(self, file: CaseFile, path: Path) -> CaseFile:
        read = translations.read_translation(file, path, self._found)
        translated = translations.apply(file, read)
        self.add(translation_rules.check(file.case, read))
        self.add(words.check(translated), pictures.check(translated), wording.check(translated))
        if not self.has_errors:
            self.add(rules.check(translated))
        if self._hints and not self.has_errors:
            self._add_own(path, slips.check(translated))
            if file.case.has_story:
                from sherlock_tools.lint.rules.story import checks as story

                self._add_own(path, story.check_words(translated))
        return translated

    def _add_own(self, translation: Path, findings: Iterable[Finding]) -> None:
        """What a translation leaves in the original language has been checked in that."""
        self.add(found for found in findings if found.place.file == translation)

    @contextmanager
    def _noting_refusal(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._found += refusal.findings
