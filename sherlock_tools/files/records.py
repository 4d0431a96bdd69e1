"""Finding game records, and replaying one from its file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sherlock_tools.core.findings import Finding, Refusal, has_errors
from sherlock_tools.files.assets import Assets, names_in, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import CASE_NAMES, DOCUMENT_SUFFIXES, NothingThere, is_translation
from sherlock_tools.files.document import Document, Typed
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.files.snapshots import read_snapshot, versions_of
from sherlock_tools.game.record import Record, fingerprint
from sherlock_tools.game.replay import Replay, Replayer, what_was_played


def find_records(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the YAML and JSON files in the folders named. Each comes once, whatever it is called."""
    records = []
    for path in paths:
        if not path.is_dir():
            records.append(path)
            continue
        inside = [other for other in sorted(path.iterdir()) if _may_be_record(other)]
        if not inside:
            raise NothingThere(f"There is no game record (.yaml, .yml or .json) in {path}.")
        for record in inside:
            Assets((path,)).stay_inside(record)
        records += inside
    once: dict[object, Path] = {}
    for record in records:
        once.setdefault(_identity(record), record)
    return list(once.values())


def _identity(path: Path) -> object:
    """The same for a file's every name: relative, absolute, linked, or in other letter case."""
    with suppress(OSError):
        if (status := path.stat()).st_ino:
            return status.st_dev, status.st_ino
    return path.resolve()


def _may_be_record(path: Path) -> bool:
    of_the_case = path.name.lower() in CASE_NAMES or is_translation(path)
    return path.suffix.lower() in DOCUMENT_SUFFIXES and not of_the_case and not path.name.startswith(".")


def read_record(content: bytes, path: Path, findings: list[Finding]) -> Typed[Record]:
    """Refuses one that cannot be read without a guess."""
    typed = Document.parse(content, path, findings).into(Record)
    if typed.places.damaged:
        is_told = all(typed.places.intact(key) for key in ("deck", "moves", "revealed"))
        raise Refusal(*(what_was_played(typed.value, typed.places.value) if is_told else ()))
    return typed


def replay_file(versions: "Versions", path: Path, findings: list[Finding], *, to_the_end: bool = True) -> Replay | None:
    """None if the record has errors. They, and its warnings, go to `findings`."""
    own: list[Finding] = []
    replay = None
    try:
        typed = read_record(read_bytes(path), path, own)
        played = versions.played(typed.value)
        # A snapshot is the very deck that was played, whichever version the record names.
        record = (
            typed.value if played is versions.file else typed.value.model_copy(update={"version": played.case.version})
        )
        require_playable(played)
        replay = Replayer(played.logic, record, typed.places.value, own).run(to_the_end=to_the_end)
    except Refusal as refusal:
        own += refusal.findings
    findings += own
    return None if has_errors(own) else replay


def records_under(file: CaseFile) -> list[Path]:
    """Those in the case's own folder games/, however deep, and behind links to folders too."""
    tops = [file.folder / name for name in names_in(file.folder) if name.lower() == "games"]
    records, seen = [], set()
    for top in tops:
        for folder, folders, names in os.walk(top, followlinks=True):
            real = Path(folder).resolve()
            # A link may lead in a circle, or back up to the case and its other files.
            if real in seen or file.folder.resolve().is_relative_to(real):
                folders.clear()
                continue
            seen.add(real)
            # Of a folder outside the case, the first level is enough for an edit to be refused.
            folders[:] = sorted(name for name in folders if name[0] != "." and file.assets.allows(real))
            records += [path for name in names if _may_be_record(path := Path(folder, name)) and path.is_file()]
    return sorted(records)


class Versions:
    """A case and its snapshots, of which each is read only when it is needed."""

    def __init__(self, file: CaseFile, *, snapshots: bool = True) -> None:
        self.file, self._paths = file, versions_of(file) if snapshots else {}
        self._read: dict[str, CaseFile] = {}

    def played(self, record: Record) -> CaseFile:
        """The snapshot that the record's fingerprint fits or, with none, that its version names. Else today's case."""
        named = [record.version] if record.version in self._paths and record.version else []
        if not record.fingerprint:
            return self._snapshot(named[0]) if named else self.file
        if not named and record.version and record.version == self.file.case.version and _fits(self.file, record):
            return self.file
        snapshots = (self._snapshot(version) for version in (*named, *reversed(self._paths)))
        return next((snapshot for snapshot in snapshots if _fits(snapshot, record)), self.file)

    def _snapshot(self, version: str) -> CaseFile:
        if version not in self._read:
            self._read[version] = read_snapshot(self.file, self._paths[version])
        return self._read[version]


def _fits(file: CaseFile, record: Record) -> bool:
    return record.fingerprint == fingerprint(file.case, record)
