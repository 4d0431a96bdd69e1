"""trials.yaml: the packets that were handed out, and the readings that came back."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from sherlock_tools.core.findings import Finding, Place, Refusal, has_errors
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import TRIALS_NAME
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.document import Document
from sherlock_tools.files.history import pending
from sherlock_tools.files.history.folder import locked
from sherlock_tools.files.plain_text import UNREADABLE_FILE
from sherlock_tools.files.yaml import emit

PacketName = Literal["guess", "decoys", "solve", "steps"]
PACKETS: tuple[PacketName, ...] = get_args(PacketName)

# What a reader said of a step or a question, if it was no option.
YES, NO, UNSURE, SILENT = "yes", "no", "?", "-"

_HEAD = "# What blind readers made of this case. `sherlock-tools trial` writes this file, which spoils the case.\n"
_CURE = "Restore an earlier copy. Or delete or rename it, and the trials start afresh."


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Asked(_Entry):
    """What stood under a label. For a question: its words and its options, and which of those was right."""

    fingerprint: str
    text: str = ""
    options: list[str] = Field(default_factory=list)
    right: str = ""


class Handout(_Entry):
    """All that it takes to mark a reply to a packet, however the case changes meanwhile.

    `cards` has the fingerprint of each card that it showed, by number.
    """

    packet: PacketName
    language: str
    code: str
    fingerprint: str = ""
    asked: list[Asked]
    cards: dict[str, str] = Field(default_factory=dict)


class Said(_Entry):
    """A reader's word on the question or step with this fingerprint."""

    fingerprint: str
    answer: str
    reason: str = ""


class Reading(_Entry):
    """One reply. `fingerprint` is that of the whole packet, except with steps, which are outdated one by one.

    `numbers` has the cards that the reader's words may name, as they were numbered then. `reply` is a
    fingerprint of the text that was handed in, by which a repeat is noticed.
    """

    packet: PacketName
    language: str
    fingerprint: str = ""
    said: list[Said]
    matter: list[str] = Field(default_factory=list)
    inconsistent: list[str] = Field(default_factory=list)
    numbers: dict[str, str] = Field(default_factory=dict)
    reply: str = ""


class Trials(_Entry):
    """The whole file. Each list has the oldest first."""

    format: Literal["1"]
    readings: list[Reading]
    handed_out: list[Handout] = Field(default_factory=list)


def path_of(file: CaseFile) -> Path:
    """Where this case's trials are kept, if it has any."""
    return file.folder / TRIALS_NAME


def read_trials(file: CaseFile) -> Trials:
    """To read, and not to change. Refuses a damaged file. With no file, there are no trials yet."""
    return _parsed_once(_content(file), path_of(file))


def update(file: CaseFile, change: Callable[[Trials], None]) -> Changes:
    """What this change would do to the file as it is now."""
    path, before = path_of(file), _content(file)
    trials = _parsed(before, path)
    change(trials)
    data = trials.model_dump(exclude_defaults=True) | {"format": 1}
    return Changes({path: before}, {path: f"{_HEAD}{emit.lines(data, 0)}\n".encode()})


def save(file: CaseFile, change: Callable[[Trials], None]) -> None:
    """Makes the change, and keeps what another trial writes at the same moment."""
    with locked(file.folder, []):
        pending.commit(file.assets, update(file, change))


def _content(file: CaseFile) -> bytes | None:
    path = path_of(file)
    return file.assets.read(path) if path.exists() or path.is_symlink() else None


@lru_cache(maxsize=1)
def _parsed_once(content: bytes | None, path: Path) -> Trials:
    """Lint asks again for each translation."""
    return _parsed(content, path)


def _parsed(content: bytes | None, path: Path) -> Trials:
    if not content or not content.strip():
        return Trials(format="1", readings=[])
    findings: list[Finding] = []
    try:
        root = Document.parse(content, path, findings).root
    except Refusal as refusal:
        if refusal.findings and refusal.findings[0].rule == "newer-format":
            raise
        raise _damaged([*findings, *refusal.findings][0].place) from None
    if has_errors(findings):
        raise _damaged(findings[0].place)
    try:
        return Trials.model_validate(root.as_data())
    except ValidationError as failure:
        for part in failure.errors()[0]["loc"]:
            root = (root.items[part] if root.items and isinstance(part, int) else root.get(str(part))) or root
        raise _damaged(root.place) from None


def _damaged(place: Place) -> Refusal:
    cause = "This is not as `sherlock-tools trial` writes it, so no verdict of a reader can be read."
    return Refusal(UNREADABLE_FILE.at(place, cause, _CURE))
