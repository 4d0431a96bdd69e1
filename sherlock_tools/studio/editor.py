"""The case that is being written. It holds nothing of the writer's: each change starts from the files as they are."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from sherlock_tools.case.labels import called
from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import KeyPath, Refusal, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.fixes import make_fix
from sherlock_tools.edit.saving import Save
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import NothingThere
from sherlock_tools.files.history.folder import locked
from sherlock_tools.files.output import ChangedMeanwhile
from sherlock_tools.files.plain_text import unreadable
from sherlock_tools.job import Job, no_progress
from sherlock_tools.services.history import restoring
from sherlock_tools.studio.actions.index import ACTIONS
from sherlock_tools.studio.change import Change, Done, Typing, validated
from sherlock_tools.studio.manuscript import LISTS, SECTIONS, Manuscript
from sherlock_tools.studio.marks import Marks
from sherlock_tools.studio.memory import Memory
from sherlock_tools.studio.outline import outline
from sherlock_tools.studio.requests.common import inside

_ATTEMPTS = 3
# What these leave is what they were given, however little it looks like it.
_KEEPING = ("set", "move", "relabel", "move-field", "move-option")


class Revision(NamedTuple):
    """The case at one moment. `job` sees its files as they were then, and `outline` is for the page."""

    job: Job
    marks: dict[str, list[str]]
    outline: dict[str, Any]
    case: Case
    # None while a translation is edited.
    file: CaseFile | None

    @property
    def number(self) -> int:
        """It counts up for as long as the program runs."""
        return int(self.outline["revision"])


class Editor:
    """Makes each change, and notes it in the history. Any thread may call it. `revision` is the latest."""

    def __init__(self, job: Job) -> None:
        self._job = replace(job, progress=no_progress)
        self.folder = job.folder
        self.revision: Revision | None = None
        self.memory = Memory(self._job)
        self._marks, self._session, self._count = Marks(), secrets.token_hex(8), 0
        # The last edit, while the next may go on from it.
        self._typing: CaseEdit | None = None
        self._lock = threading.Lock()
        # The actions that work even while the files cannot be read as a case.
        self._on_files: dict[str, Callable[..., dict[str, Any]]] = {
            "undo": self._undo,
            "redo": self._redo,
            "restore": self._restore,
            "recover": self._recover,
            "leave": self._leave,
            "fix": self._fix,
        }

    def job(self) -> Job:
        """A fresh one, for another service."""
        return replace(self._job, findings=[])

    def read(self) -> Revision:
        """The files as they are now, which the history notes too. Refuses if they cannot be read."""
        file = None
        try:
            with self._lock:
                edit, self._typing = self._edit(), None
                revision, file = self._take(self._manuscript(edit)), edit.file
                self._typing = edit
                return revision
        finally:
            with suppress(NothingThere):
                self.memory.note_found(file)

    def change(self, tab: str, change: Change) -> dict[str, Any]:
        """Makes and writes it, and gives what the page is told. Raises Clash, Refusal or WrongUsage if it does not."""
        with self._lock, locked(self.folder, self.memory.notices):
            for _ in range(_ATTEMPTS - 1):
                with suppress(ChangedMeanwhile):
                    return self._change(tab, change)
            return self._change(tab, change)

    def _change(self, tab: str, change: Change) -> dict[str, Any]:
        last, self._typing = self._typing, None
        if change.action in self._on_files:
            told: dict[str, Any] = validated(self._on_files[change.action])(tab, **(change.model_extra or {}))
            self._read_if_possible()
            return told
        edit = last if last and change.action == "set" and last.go_on() else self._edit()
        manuscript = self._manuscript(edit)
        manuscript.before_typing, before = self.memory.before_typing(tab, change.key, edit), edit.case
        try:
            asked, done = self._act(manuscript, change)
        except Exception:
            self._read_if_possible()  # So that the page sees what it ran into.
            raise
        # What could not be read again is refused here, before it is written.
        edit.what = done.label.format(old=called(before, asked), new=called(edit.case, done.key))
        step = self._write(edit.save(), tab, change.key, done.typing)
        manuscript.follow()
        key = manuscript.page_key(done.key)
        self._take(manuscript)
        self._typing = edit if change.action == "set" else None
        return {"key": key, "step": step, **(done.told or {})}

    def _act(self, manuscript: Manuscript, change: Change) -> tuple[KeyPath, Done]:
        if change.action not in ACTIONS or not (
            change.action in ("convert", "import") or set(change.key[:1]) & set(SECTIONS)
        ):
            raise WrongUsage("This page asked for something unknown. Load it again.")
        if manuscript.translator and change.action != "set":
            raise WrongUsage("A translation has only words. Make this change in the original.")
        if change.mark and self._marks.is_known(change.mark):  # A repeat.
            return (), Done("")
        key = manuscript.find(change.key, change.seen)
        done: Done = validated(ACTIONS[change.action])(manuscript, key, **(change.model_extra or {}))
        if change.mark:
            manuscript.name(done.key, change.mark)
        elif change.action in _KEEPING:
            manuscript.keep_marks(change.key, done.key)
        if change.action.startswith("delete") and key[0] in LISTS:
            manuscript.deleted.append(self._marks.of[str(key[0])][int(key[1])] if len(key) == 2 else change.key[3])
        return key, done

    def _undo(self, tab: str, step: int | None = None) -> dict[str, Any]:
        taken = self.memory.take_back(tab, "undo", step)
        return {"label": taken.what, "key": taken.key}

    def _redo(self, tab: str) -> dict[str, Any]:
        taken = self.memory.take_back(tab, "redo")
        return {"label": taken.what, "key": taken.key}

    def _restore(self, tab: str, id: str) -> dict[str, Any]:
        return {"step": self._write(restoring(self.job(), id), tab, ())}

    def _recover(self, tab: str, id: int) -> dict[str, Any]:
        return {"isMerged": self.memory.recover(tab, id)}

    def _leave(self, tab: str, id: int = 0) -> dict[str, Any]:
        self.memory.leave(id)
        return {}

    def _fix(self, tab: str, id: str) -> dict[str, Any]:
        """The case is checked again, since the page's findings may be out of date."""
        job = self.job()
        job.load(hints=True)
        if not (found := next((each for each in job.findings if each.fix and each.fix.id == id), None)):
            raise WrongUsage("That finding is no longer there.")
        edit = self._edit()
        edit.what = f"Mended a finding: {found.fix and found.fix.label}"
        make_fix(edit, found)
        return {"step": self._write(edit.save(), tab, ())}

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

    def _write(self, save: Save, tab: str, key: KeyPath, typing: Typing = "") -> int:
        for path in (*save.changes.after, *save.beside.after):
            inside(self._job, path)
        return self.memory.write(save, tab, key, typing)

    def _read_if_possible(self) -> None:
        with suppress(Refusal):
            self._take(self._manuscript(self._edit()))

    def _take(self, manuscript: Manuscript) -> Revision:
        self._count += 1
        told = outline(manuscript) | {"session": self._session, "revision": self._count}
        job, file = replace(self.job(), unsaved=manuscript.edit.unsaved), manuscript.edit.file
        self.revision = Revision(job, self._marks.of, told, file.case, None if manuscript.translator else file)
        return self.revision
