"""Noting a case as it is found, and getting an earlier state of it back."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.case.ids import ids_of
from sherlock_tools.core.findings import Finding, Refusal
from sherlock_tools.core.scratch import lasting_folder
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import DOCUMENT_SUFFIXES, is_translation
from sherlock_tools.files.history.log import ELSEWHERE, History, in_each_history, in_history
from sherlock_tools.files.series import SERIES_NAME
from sherlock_tools.files.snapshots import way_to
from sherlock_tools.files.substance import made_from


class State(NamedTuple):
    """The files of an entry, by their paths from the case's folder. None stands for one that was not there."""

    what: str
    time: float
    files: dict[str, bytes | None]


def documents(case: Path) -> Iterator[Path]:
    """The case file and its translations. These are known even if nothing can be read."""
    paths = (case.parent / name for name in names_in(case.parent))
    return (path for path in paths if is_case_file(case, Path(path.name)) or is_translation(path))


def is_case_file(case: Path, name: Path) -> bool:
    """Whether this path from the case's folder is the case file's, under any suffix."""
    return name.with_suffix("").as_posix().lower() == case.stem.lower() and name.suffix.lower() in DOCUMENT_SUFFIXES


def note_found(case: Path, file: CaseFile | None, findings: list[Finding], what: str = ELSEWHERE) -> int:
    """Gives the entry that holds the case as it is on disk, or 0 where none can be written. Nothing stops for that."""
    paths = [*documents(case), *(made_from(file) if file else ())]

    def note(history: History) -> int:
        history.note_ids(ids_of(file.case) if file else set())
        return history.look(paths, what)

    with suppress(Refusal):
        return in_history(case, findings, note)
    return 0


def id_of(history: History, entry: int) -> str:
    """As the writer names it."""
    return f"{history.letters}-{entry}"


def state_with_id(case: Path, id: str) -> State | None:
    """From the history of any computer."""
    named = re.fullmatch(r"([a-z]{3})-([0-9]{1,15})", id.strip().lower())

    def state(history: History) -> State | None:
        entry = named and history.letters == named[1] and history.entry(int(named[2]))
        return State(entry.what, entry.time, history.state(entry.number)) if entry else None

    return next(filter(None, in_each_history(case, state)), None) if named else None


def unpacked(file: CaseFile, state: State, series: bytes | None) -> Path:
    """The case file as it was, among its other files, in a folder that lasts as long as the program.

    Above it stands this `series`, with today's pictures and styles.
    """
    up = file.series.up if file.series else ".."
    folder = lasting_folder().joinpath(*["case"] * len(Path(up).parts))
    files = {Path(name): content for name, content in state.files.items()}
    if series is not None:
        for path in made_from(file):
            with suppress(OSError):
                if 0 < (way := way_to(file, path)).parts.count("..") <= len(Path(up).parts):
                    files[way] = path.read_bytes()
        files[Path(up, file.series.path.name if file.series else SERIES_NAME)] = series
    folder.mkdir(parents=True)
    for name, content in files.items():
        if content is not None:
            with suppress(OSError):  # A name that this system does not allow.
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
    case = folder / file.path.name
    return next((path for path in documents(case) if not is_translation(path)), case)
