"""The page's part in a case's history: its saves, undo and redo for each tab, and work that was saved over."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_args

from sherlock_tools.core.findings import Finding, KeyPath, Refusal, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.saving import Save
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history import database, states, steps
from sherlock_tools.files.history.database import Damaged
from sherlock_tools.files.history.log import History, in_history
from sherlock_tools.files.history.steps import Side, Step
from sherlock_tools.files.output import content_of
from sherlock_tools.job import Job
from sherlock_tools.services.history import case_path
from sherlock_tools.studio.change import Typing
from sherlock_tools.studio.lost_work import Loss, losses
from sherlock_tools.studio.undo import reversal

Result = TypeVar("Result")

# In seconds. Typing in one field is one step until a pause. A tab that is open asks for news more often than this.
_PAUSE, _CLOSED = 1.5, 4


class _Typing(NamedTuple):
    """In one field, and up to the latest save. `changes` lead from before its first letter."""

    key: KeyPath
    changes: Changes
    step: Step
    time: float


class Memory:
    """Call it with the case locked. `notices` are about the history itself."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self.notices: list[Finding] = []
        self._seen: dict[str, float] = {}
        self._typing: dict[str, _Typing] = {}
        # By the entry that last held the work. An empty one has been dealt with.
        self._losses: dict[int, list[Loss]] = {}
        self._checked: int | None = None

    def is_open(self, tab: str) -> None:
        """Its steps are its own for as long as it is."""
        self._seen[tab] = time.monotonic()

    def note_found(self, file: CaseFile | None) -> None:
        """The files as they are on disk."""
        with suppress(Refusal):
            self._in_history(self._start_checking)
            if states.note_found(case_path(self._job), file, self.notices):
                self._in_history(self._look_for_losses)

    def write(self, save: Save, tab: str, key: KeyPath, typing: Typing = "") -> int:
        """As a step of this tab, whose id it gives."""
        earlier = self._typed_so_far(tab, key, save.changes.before) if typing else None
        open_step = earlier.step if earlier and time.monotonic() - earlier.time < _PAUSE else None
        save.adds_to = open_step.finish if open_step and typing == "adds" else 0
        made: list[Step] = []

        def note(history: History, start: int, finish: int) -> None:
            self._look_for_losses(history, start)
            step = Step(0, "undo", tab, start, finish, save.names, save.what, key)
            if open_step and open_step.finish == start and steps.with_id(history, open_step.id) == open_step:
                step = step._replace(id=open_step.id, start=open_step.start)
            steps.forget_redo(history, self._others(tab))
            made.append(step._replace(id=steps.put(history, step)))

        save.write(self.notices, note)
        if made and typing:
            before = {path: save.changes.before[path] for path in save.changes.after}
            changes = Changes(before | (earlier.changes.before if earlier else {}), save.changes.after)
            self._typing[tab] = _Typing(key, changes, made[-1], time.monotonic())
        elif made:
            self._typing.pop(tab, None)
        return made[-1].id if made else 0

    def before_typing(self, tab: str, key: KeyPath, edit: CaseEdit) -> dict[Path, bytes | None]:
        """The file as it was when the typing in this field began, if nothing else has changed it since."""
        paths = self._typing[tab].changes.after if tab in self._typing else ()
        earlier = self._typed_so_far(tab, key, {path: edit.read(path) for path in paths})
        return earlier.changes.before if earlier else {}

    def take_back(self, tab: str, side: Side, id: int | None = None) -> Step:
        """The latest step of that side, or else the one with this id. It goes to the other side."""
        case = case_path(self._job)

        def chosen(history: History) -> tuple[Step, Changes | WrongUsage]:
            step = steps.with_id(history, id) if id else steps.latest(history, side, self._others(tab))
            if not step or step.side != side:
                raise WrongUsage("That has been undone already." if id else f"There is nothing to {side}.")
            try:
                return step, reversal(history, step, case, self._job.folders)
            except WrongUsage as wrong:
                steps.drop(history, step)  # It would stand in the way of all earlier steps.
                return step, wrong

        step, changes = self._in_history(chosen)
        if isinstance(changes, WrongUsage):
            raise changes
        save = Save(case, self._job.folders, changes, f"{'Undid' if side == 'undo' else 'Did again'}: {step.what}")

        def note(history: History, start: int, finish: int) -> None:
            self._look_for_losses(history, start)
            steps.drop(history, step)
            other: Side = "redo" if side == "undo" else "undo"
            steps.put(history, Step(0, other, tab, start, finish, save.names, step.what, step.key))

        save.write(self.notices, note)
        self._typing.pop(tab, None)
        return step

    def recover(self, tab: str, id: int) -> bool:
        """Puts back what another program saved over. False if the other's changes had to give way."""
        if not self._losses.get(id):
            raise WrongUsage("That has been dealt with already.")
        changes, is_merged = Changes({}, {}), True
        for loss in self._losses[id]:
            path = self._job.folder / loss.name
            Assets((self._job.folder,)).stay_inside(path)
            merged = loss.mended(now := content_of(path))
            changes.put(path, now, merged or loss.ours)
            is_merged = is_merged and bool(merged)
        self.write(
            Save(case_path(self._job), self._job.folders, changes, "Put back what another program saved over"), tab, ()
        )
        self._losses[id] = []
        return is_merged

    def leave(self, id: int) -> None:
        """The writer wants no more word of this loss, nor of the notices."""
        self._losses[id], self.notices = [], []

    def labels(self, tab: str) -> dict[str, str]:
        """Of the next step in each direction; empty where there is none."""

        def both(history: History) -> dict[str, str]:
            latest = {side: steps.latest(history, side, self._others(tab)) for side in get_args(Side)}
            return {side: step.what if step else "" for side, step in latest.items()}

        with suppress(Refusal, OSError, Damaged):
            if (path := database.own_path(case := case_path(self._job))) in database.all_paths(case):
                with database.opened(path, to_write=False) as opened:
                    return both(History(opened, path))
        return dict.fromkeys(get_args(Side), "")

    def alarms(self) -> dict[str, Any]:
        """For every tab."""
        lost = [
            {"id": id, "words": " ".join(each.words for each in some)}
            for id, some in list(self._losses.items())
            if some
        ]
        return {"lost": lost, "notices": [found.message for found in self.notices]}

    def _typed_so_far(self, tab: str, key: KeyPath, now: dict[Path, bytes | None]) -> _Typing | None:
        typing = self._typing.get(tab)
        return typing if typing and typing.key == key and typing.changes.after.items() <= now.items() else None

    def _others(self, tab: str) -> list[str]:
        return [other for other, seen in list(self._seen.items()) if other != tab and time.monotonic() - seen < _CLOSED]

    def _start_checking(self, history: History) -> None:
        if self._checked is None:
            self._checked = history.latest

    def _look_for_losses(self, history: History, now: int = 0) -> None:
        now, since = now or history.latest, self._checked
        self._checked = now
        if since is None or not history.is_changed_elsewhere(since, now):
            return
        if (last := steps.last_entry(history)) and self._losses.get(last) != []:
            self._losses.pop(last, None)
            if found := losses(history, last, now):
                self._losses[last] = found

    def _in_history(self, work: Callable[[History], Result]) -> Result:
        return in_history(case_path(self._job), self.notices, work)
