"""Undo and redo, for one tab. What others have changed since stays."""

import time
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.files.changes import Changes
from sherlock_tools.studio.merge import merged_lines

TYPING = "typing"
_MOST_STEPS = 300
# Typing in one field is one step, until a pause of this many seconds.
_PAUSE = 1.5


class Undoable(NamedTuple):
    """`key` is the page's, and leads to where it happened."""

    label: str
    key: KeyPath
    changes: Changes


class History:
    """`steps` has those that can be undone, and those that can be done again."""

    def __init__(self) -> None:
        self.steps: dict[str, list[Undoable]] = {"undo": [], "redo": []}
        self._typed_at = 0.0

    def note(self, step: Undoable) -> None:
        """Takes in a change that was written."""
        done, is_typing = self.steps["undo"], step.label == TYPING
        goes_on = is_typing and time.monotonic() - self._typed_at < _PAUSE
        if goes_on and done and done[-1].key == step.key and done[-1].changes.after == step.changes.before:
            step = step._replace(changes=Changes(done.pop().changes.before, step.changes.after))
        self.steps = {"undo": [*done[-_MOST_STEPS:], step], "redo": []}
        self._typed_at = time.monotonic() if is_typing else 0

    def before_typing(self, key: KeyPath, edit: CaseEdit) -> dict[Path, bytes | None]:
        """The file as it was when the typing in this field began, if nothing else has changed it since."""
        earlier: dict[Path, bytes | None] = {}
        for step in reversed(self.steps["undo"]):
            now = earlier or {path: edit.read(path) for path in step.changes.after}
            if (step.label, step.key, step.changes.after) != (TYPING, key, now):
                break
            earlier = step.changes.before
        return earlier

    def take_back(self, direction: str, edit: CaseEdit) -> Undoable:
        """Puts the reverse of the last step into the edit. Call `taken_back` once that is written."""
        if not self.steps[direction]:
            raise WrongUsage(f"There is nothing to {direction}.")
        step = self.steps[direction][-1]
        for path in step.changes.after:
            try:
                edit.put_file(path, _without(step.changes, path, edit.read(path)))
            except WrongUsage:
                self.steps[direction].pop()  # It would stand in the way of all earlier steps.
                raise
        return step

    def taken_back(self, direction: str, changes: Changes) -> None:
        """Moves the step to the other side."""
        step = self.steps[direction].pop()
        self.steps["redo" if direction == "undo" else "undo"].append(step._replace(changes=changes))
        self._typed_at = 0

    def labels(self) -> dict[str, str]:
        """Of the next step in each direction; empty where there is none."""
        return {direction: steps[-1].label if steps else "" for direction, steps in self.steps.items()}


def _without(changes: Changes, path: Path, now: bytes | None) -> bytes | None:
    before, after = changes.before[path], changes.after[path]
    if now in (before, after):
        return before
    if before and after and now and (merged := merged_lines(after, before, now)):
        return merged
    raise WrongUsage(f"That cannot be taken back: the same part of {path.name} has since been changed elsewhere.")
