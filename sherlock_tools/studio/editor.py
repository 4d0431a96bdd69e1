"""The case that is being written. It holds nothing of the writer's: each change starts from the files as they are."""

import secrets
import threading
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.fixes import make_fix
from sherlock_tools.files.assets import OUTSIDE_FOLDER, Assets
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import NothingThere
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.output import ChangedMeanwhile
from sherlock_tools.files.plain_text import unreadable
from sherlock_tools.job import Job, no_progress
from sherlock_tools.studio.actions.index import ACTIONS
from sherlock_tools.studio.change import Change, Done, validated
from sherlock_tools.studio.history import History, Undoable
from sherlock_tools.studio.manuscript import SECTIONS, Manuscript
from sherlock_tools.studio.marks import Marks
from sherlock_tools.studio.outline import outline

_ATTEMPTS = 3


class Revision(NamedTuple):
    """The case at one moment. `job` sees its files as they were then, and `outline` is for the page."""

    job: Job
    marks: dict[str, list[str]]
    outline: dict[str, Any]
    # None while a translation is edited.
    file: CaseFile | None


class Editor:
    """Makes each change, and keeps the history for undo. Any thread may call it. `revision` is the latest."""

    def __init__(self, job: Job) -> None:
        self._job = replace(job, progress=no_progress)
        self.folder = job.folder
        self.revision: Revision | None = None
        self.histories: dict[str, History] = defaultdict(History)
        self._marks, self._session, self._count = Marks(), secrets.token_hex(8), 0
        # The last edit, while the next may go on from it.
        self._typing: CaseEdit | None = None
        self._lock = threading.Lock()

    def job(self) -> Job:
        """A fresh one, for another service."""
        return replace(self._job, findings=[])

    def read(self) -> Revision:
        """The files as they are now. Refuses if they cannot be read."""
        with self._lock:
            edit, self._typing = self._edit(), None
            revision = self._take(self._manuscript(edit))
            self._typing = edit
            return revision

    def change(self, tab: str, change: Change) -> dict[str, Any]:
        """Makes and writes it, and gives what the page is told. Raises Clash, Refusal or WrongUsage if it does not."""
        with self._lock:
            for _ in range(_ATTEMPTS - 1):
                try:
                    return self._change(self.histories[tab], change)
                except ChangedMeanwhile:
                    continue
            return self._change(self.histories[tab], change)

    def inside(self, path: Path) -> Path:
        """Refuses a path that leads out of the case's folder, even into one named with --assets."""
        if not Assets((self.folder,)).allows(path):
            cause = f"{path.name} lies outside the case's folder, so nothing is written there."
            raise Refusal(OUTSIDE_FOLDER.at(Place(path), cause, "Put the thing itself in the place of the link."))
        return path

    def _change(self, history: History, change: Change) -> dict[str, Any]:
        last, self._typing = self._typing, None
        edit = last if last and change.action == "set" and last.go_on() else self._edit()
        if change.action in history.steps:
            step = history.take_back(change.action, edit)
            history.taken_back(change.action, self._write(edit))
            self._read_if_possible(edit)
            return {"label": step.label, "key": step.key}
        if change.action == "fix":
            validated(self._fix)(edit, **(change.model_extra or {}))
            history.note(Undoable("a fix", (), self._write(edit)))
            self._read_if_possible(edit)
            return {}
        manuscript = self._manuscript(edit)
        manuscript.before_typing = history.before_typing(change.key, edit)
        try:
            done = self._act(manuscript, change)
        except Exception:
            self._read_if_possible(self._edit())  # So that the page sees what it ran into.
            raise
        _ = edit.file  # What could not be read again is refused here, before it is written.
        changes = self._write(edit)
        manuscript.follow()
        self._take(manuscript)
        self._typing = edit if change.action == "set" else None
        key = manuscript.page_key(done.key)
        if changes.after:
            history.note(Undoable(done.label, key or change.key, changes))
        return {"key": key, **(done.told or {})}

    def _act(self, manuscript: Manuscript, change: Change) -> Done:
        if change.action not in ACTIONS or not (change.action == "convert" or set(change.key[:1]) & set(SECTIONS)):
            raise WrongUsage("This page asked for something unknown. Load it again.")
        if manuscript.translator and change.action != "set":
            raise WrongUsage("A translation has only words. Make this change in the original.")
        key = manuscript.find(change.key, change.seen)
        done: Done = validated(ACTIONS[change.action])(manuscript, key, **(change.model_extra or {}))
        return done

    def _fix(self, edit: CaseEdit, id: str) -> None:
        """The case is checked again, since the page's findings may be out of date."""
        job = self.job()
        job.load(hints=True)
        if not (found := next((each for each in job.findings if each.fix and each.fix.id == id), None)):
            raise WrongUsage("That finding is no longer there.")
        make_fix(edit, found)

    def _edit(self) -> CaseEdit:
        try:
            return CaseEdit(self.job())
        except NothingThere:
            raise unreadable(self._job.case, "The case's file is gone.", "Put it back.") from None

    def _manuscript(self, edit: CaseEdit) -> Manuscript:
        try:
            return Manuscript(edit, self._marks, self._job.language)
        except Refusal:
            self.revision = None
            raise

    def _write(self, edit: CaseEdit) -> Changes:
        changes = edit.changes()
        for path in changes.after:
            self.inside(path)
        changes.write()
        return changes

    def _read_if_possible(self, edit: CaseEdit) -> None:
        with suppress(Refusal):
            self._take(self._manuscript(edit))

    def _take(self, manuscript: Manuscript) -> Revision:
        self._count += 1
        told = outline(manuscript) | {"session": self._session, "revision": self._count}
        job, file = replace(self.job(), unsaved=manuscript.edit.unsaved), manuscript.edit.file
        self.revision = Revision(job, self._marks.of, told, None if manuscript.translator else file)
        return self.revision
