"""What every service is given: the case to work on, and a place to gather findings."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar

from sherlock_tools.core.findings import Finding, Refusal, has_errors, in_order
from sherlock_tools.core.processes import Progress
from sherlock_tools.files import translations
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import read_case
from sherlock_tools.files.series import SERIES_NAME
from sherlock_tools.lint import checks
from sherlock_tools.lint.reporters import shown
from sherlock_tools.lint.rules.common import not_ignored


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    """For a front that shows none."""
    return nullcontext(lambda amount: None)


@dataclass(frozen=True)
class Written:
    """The result of a service that makes files."""

    files: list[Path]

    KEYS: ClassVar[tuple[str, ...]] = ("files",)

    def as_json(self) -> dict[str, object]:
        """What `--format json` prints for a command that writes files."""
        return {"files": [shown(path) for path in self.files]}


@dataclass
class Job:
    """One thing that a user asked. A service returns its result, or raises Refusal; either way `findings` fills.

    With `strict`, a warning stops it as an error does. What is in `unsaved` is read in place of the disk.
    """

    case: Path = Path()
    assets: tuple[Path, ...] = ()
    language: str | None = None
    strict: bool = False
    progress: Progress = no_progress
    unsaved: Mapping[Path, bytes] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        """The case's folder, whether `case` names that or the file in it."""
        return self.case if self.case.is_dir() else self.case.parent

    @property
    def folders(self) -> Assets:
        """Those that the case may use."""
        return Assets((self.folder, *self.assets))

    def afresh(self, **changes: Any) -> "Job":
        """A job like this one, with no findings yet."""
        return replace(self, findings=[], **changes)

    def load(self, *, hints: bool = False) -> CaseFile | None:
        """As much of the case as can be read, in the job's language, however faulty. It refuses nothing."""
        found: list[Finding] = []
        original = file = None
        try:
            original = read_case(self.case, self.assets, found, self.unsaved)
            checks.check(original, found, hints=hints)
            path = translations.choose(original, self.language)
            file = checks.translated(original, path, found, hints=hints) if path else original
        except Refusal as refusal:
            found += refusal.findings
            file = None if self.language else original
        self._take(original, found, hints)
        return file

    def translations_of(self, file: CaseFile, *, hints: bool = False) -> list[CaseFile]:
        """Checks each translation of a case that was loaded in its own language, and gives those without errors."""
        sound = []
        for path in translations.beside(file).values():
            found: list[Finding] = []
            try:
                translated = checks.translated(file, path, found, hints=hints)
                sound += [] if has_errors(found) else [translated]
            except Refusal as refusal:
                found += refusal.findings
            self._take(file, found, hints)
        return sound

    def open(self, *, hints: bool = False) -> CaseFile:
        """The case, for work that needs it sound."""
        file = self.load(hints=hints)
        self.stop_if_failed()
        assert file, "only an error leaves none"
        return file

    def add(self, file: CaseFile, *more: Iterable[Finding]) -> None:
        """As `note`, for checks that also run on a faulty case."""
        found: list[Finding] = []
        checks.add(file, found, *more)
        self.note(file, found)

    def _take(self, file: CaseFile | None, found: list[Finding], hints: bool) -> None:
        kept = not_ignored(file.case, found) if file else found
        # A series belongs to all its cases, so none of them changes it.
        kept = [replace(each, fix=None) if each.place.file.name.lower() == SERIES_NAME else each for each in kept]
        self.findings += in_order(each for each in kept if hints or each.severity != "hint")

    def note(self, file: CaseFile, findings: Iterable[Finding]) -> None:
        """Takes in those of the findings that the case does not ignore."""
        self.findings += not_ignored(file.case, findings)

    @property
    def failed(self) -> bool:
        """Whether there is an error or, when strict, a warning."""
        stopping = ("error", "warning") if self.strict else ("error",)
        return any(found.severity in stopping for found in self.findings)

    def stop_if_failed(self) -> None:
        """Called before anything is written."""
        if self.failed:
            raise Refusal()

    @contextmanager
    def noting_refusal(self) -> Iterator[None]:
        """For a front: a refusal ends the block, and its reasons join the findings."""
        try:
            yield
        except Refusal as refusal:
            self.findings += refusal.findings
