"""A problem and its place: the one currency of every stage."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from sherlock_tools.core.phrases import Text

Severity = Literal["error", "warning", "hint"]
# The gravest first.
SEVERITIES: tuple[Severity, ...] = get_args(Severity)

# The way to a value in a document, such as ("cards", 3, "text").
KeyPath = tuple[str | int, ...]


class Place(NamedTuple):
    """Where something stands. Lines and columns count from 1; in a spreadsheet they are its rows and columns.

    The end is just past its last character, and 0 where it is not known. `key` leads to it in the case.
    """

    file: Path
    line: int = 1
    column: int = 1
    end_line: int = 0
    end_column: int = 0
    key: KeyPath = ()


class SetValue(NamedTuple):
    """Of the case. None removes it."""

    key: KeyPath
    value: object


class RenameKey(NamedTuple):
    key: KeyPath
    name: str


class RetypeLine(NamedTuple):
    """For a file that cannot be read as it is. The line must still say `old`."""

    line: int
    old: str
    new: str


class RenameColumn(NamedTuple):
    """Of the cards' spreadsheet, by its key."""

    key: str
    head: str


@dataclass(frozen=True)
class Fix:
    """A cure that the tool can make, in the finding's file. `lint --fix` makes only those that are certain."""

    label: str
    edits: tuple[SetValue | RenameKey | RetypeLine | RenameColumn, ...]
    is_certain: bool = False

    @property
    def id(self) -> str:
        """The same for as long as it would make the same edits."""
        return hashlib.sha256(ascii(self.edits).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Finding:
    """One problem: its place, its cause and its cure."""

    rule: str
    severity: Severity
    place: Place
    problem: Text
    advice: Text
    fix: Fix | None = field(default=None, compare=False)
    # The numbers of the cards that it bears on, besides its place.
    cards: tuple[int, ...] = ()

    @property
    def cause(self) -> str:
        """For someone who reads the file."""
        return str(self.problem)

    @property
    def cure(self) -> str:
        """For someone who reads the file."""
        return str(self.advice)

    @property
    def message(self) -> str:
        """The cause and the cure as one text."""
        return f"{self.cause} {self.cure}".strip()


@dataclass(frozen=True)
class Rule:
    """A kind of problem, declared beside the code that finds it. Its id is permanent.

    The tests run both examples. An example holds top-level keys that replace those of a small sound case
    (tests/data/example/). A line `# file: NAME` starts another file of the case's folder.
    """

    id: str
    severity: Severity
    finds: str
    why: str
    failing: str
    passing: str

    def __post_init__(self) -> None:
        DECLARED[self.id] = self

    def at(self, place: Place, cause: Text, cure: Text, fix: Fix | None = None) -> Finding:
        """One finding of this rule."""
        return Finding(self.id, self.severity, place, cause, cure, fix)


# The rules of the modules that are loaded. lint/checks.py loads them all.
DECLARED: dict[str, Rule] = {}


class Refusal(Exception):
    """The work cannot go on, for the reasons in `findings`."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = in_order(findings)

    def __str__(self) -> str:
        return "\n".join(f"{found.place.file}:{found.place.line}: {found.message}" for found in self.findings)


def in_order(findings: Iterable[Finding]) -> list[Finding]:
    """Sorted by place, each once."""
    once: dict[object, Finding] = {}
    for found in findings:
        once.setdefault((found.place[:3], found.rule, found.severity, found.message), found)
    return sorted(once.values(), key=lambda found: (found.place[:3], found.rule))


def gravest_first(findings: Iterable[Finding]) -> list[Finding]:
    """Errors, then warnings, then hints, each in the order given."""
    return sorted(findings, key=lambda found: SEVERITIES.index(found.severity))


def errors_in(findings: Iterable[Finding]) -> list[Finding]:
    """Those that are errors."""
    return [found for found in findings if found.severity == "error"]


def has_errors(findings: Iterable[Finding]) -> bool:
    """Whether any of them is an error, and not only a warning or a hint."""
    return any(found.severity == "error" for found in findings)


class WrongUsage(ValueError):
    """What was asked makes no sense, whatever the case says. The message tells what to ask instead."""
