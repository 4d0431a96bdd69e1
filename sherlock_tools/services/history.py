"""Listing the states that a case has had, and bringing one back."""

import heapq
import time
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.case.ids import ids_of
from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit.saving import Save
from sherlock_tools.files.assets import OUTSIDE_FOLDER, Assets
from sherlock_tools.files.cases import DOCUMENT_SUFFIXES, SHEET_SUFFIXES, case_file_at, case_files_in
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history import database, pending, states
from sherlock_tools.files.history.folder import HISTORY_DAMAGED, own_file
from sherlock_tools.files.history.log import History, in_each_history
from sherlock_tools.files.output import content_of
from sherlock_tools.files.substance import made_from
from sherlock_tools.job import Job


class Listed(NamedTuple):
    """`is_halfway` if the next entry only adds more typing to it."""

    id: str
    time: datetime
    what: str
    is_halfway: bool

    def as_json(self) -> dict[str, object]:
        """With the time in ISO 8601."""
        return {"id": self.id, "time": self.time.isoformat(timespec="seconds"), "what": self.what}


@dataclass(frozen=True)
class Entries:
    """The newest first."""

    entries: list[Listed]

    KEYS = ("entries",)

    def as_json(self) -> dict[str, object]:
        """What `history --format json` prints."""
        return {"entries": [entry.as_json() for entry in self.entries]}


def entries(job: Job, most: int = -1) -> Entries:
    """Those of every computer that shares the folder, and at `most` so many of each."""

    def of_one(history: History) -> list[Listed]:
        return [
            Listed(states.id_of(history, number), datetime.fromtimestamp(moment).astimezone(), what, is_halfway)
            for number, moment, what, is_halfway in history.entries(most)
        ]

    damaged: list[Path] = []
    each = in_each_history(case_path(job), of_one, damaged)
    cause, cure = "This part of the history is damaged, and is left out.", "Your case is not affected."
    job.findings += (HISTORY_DAMAGED.at(Place(path), cause, cure) for path in damaged)
    return Entries(list(heapq.merge(*each, key=lambda entry: entry.time, reverse=True)))


def restoring(job: Job, id: str) -> Save:
    """What brings back that state. A later translation or sheet goes, and a later picture stays."""
    case = case_path(job)
    if not (state := states.state_with_id(case, id)):
        raise WrongUsage(
            f"The history has no entry {quoted(id)} that can be read. `sherlock-tools history` lists them."
        )
    own = (
        content
        for name, content in state.files.items()
        if content is not None and states.is_case_file(case, Path(name))
    )
    if (written := next(own, None)) is None:
        raise WrongUsage("At that moment the case's file was gone. Choose an earlier entry.")
    pending.settle(job.folders)
    later = {path.name: None for path in states.documents(case)}
    changes, inside = Changes({}, {}), Assets((job.folder,))
    for name, content in (later | state.files).items():
        suffix = Path(name).suffix.lower()
        # The history may not have known the sheet yet, if the case could not be read then.
        goes = suffix in DOCUMENT_SUFFIXES or (suffix in SHEET_SUFFIXES and name.encode() not in written)
        if content is None and not goes:
            continue
        if path := own_file(inside, name):
            changes.put(path, content_of(path), content)
        elif content is not None:
            cause = f"{quoted(name)} would lie outside the case's folder. Nothing was changed."
            raise Refusal(OUTSIDE_FOLDER.at(Place(job.folder / name), cause, "Remove the link that leads there."))
    file = job.afresh(language=None).load() if case.exists() else None
    when = time.strftime("%d %b %Y, %H:%M", time.localtime(state.time)).lstrip("0")
    save = Save(case, job.folders, changes, f"Brought back the case of {when}")
    if file:
        save.ids, save.watched = ids_of(file.case), made_from(file)
    return save


def case_path(job: Job) -> Path:
    """Of the case file, even if that is gone, or stands twice."""
    if not job.case.is_dir():
        return job.case
    usual = next(iter(case_files_in(job.case)), job.case / "case.yaml")
    return usual if usual.exists() or database.all_paths(usual) else case_file_at(job.case)
