"""What every service is given: the case to work on, and a place to gather findings."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

from sherlock_tools.core.findings import Finding, Refusal
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.checks import CheckedCase
from sherlock_tools.lint.reporters import shown
from sherlock_tools.lint.rules.common import not_ignored
from sherlock_tools.proof.analysis import Analysis

# Takes a label and an amount of work. What it yields is called with each amount done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    """For a front that shows none."""
    return nullcontext(lambda amount: None)


@dataclass(frozen=True)
class OpenCase:
    """A case without errors, in the language asked for."""

    file: CaseFile
    analysis: Analysis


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

    def load(self, *, hints: bool = False) -> CheckedCase:
        """As much of the case as can be read, in its own language, with its findings. It refuses nothing."""
        return CheckedCase(self.case, self.assets, self.unsaved, hints=hints)

    def open(self, *, hints: bool = False) -> OpenCase:
        """The case, for work that needs it sound."""
        checked = self.load(hints=hints)
        file = None if checked.has_errors else checked.in_language(self.language)
        self.findings += checked.findings
        self.stop_if_failed()
        assert file and checked.analysis, "only an error leaves a case without these"
        return OpenCase(file, checked.analysis)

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
