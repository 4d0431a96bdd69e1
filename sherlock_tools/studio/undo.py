"""Taking back a step. What others have changed since stays."""

from contextlib import suppress
from pathlib import Path

from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.cases import read_case
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history.folder import own_file
from sherlock_tools.files.history.log import History
from sherlock_tools.files.history.steps import Step
from sherlock_tools.files.output import content_of
from sherlock_tools.files.substance import made_from
from sherlock_tools.studio.merge import merged_lines


def reversal(history: History, step: Step, case: Path, assets: Assets) -> Changes:
    """Raises WrongUsage if it cannot be taken back, or if nothing of it is left."""
    changes = Changes({}, {})
    for name in step.names:
        if path := own_file(Assets((case.parent,)), name):
            before, after, now = history.content(name, step.start), history.content(name, step.finish), content_of(path)
            changes.put(path, now, _without(before, after, now))
    for path in _still_used(changes, case, assets):
        del changes.after[path]
    if not changes.after:
        raise WrongUsage("Nothing was changed: a later save has already taken that back. The history has every state.")
    return changes


def _without(before: bytes | None, after: bytes | None, now: bytes | None) -> bytes | None:
    if now in (before, after):
        return before
    if before is None:  # Someone has since worked on the new file.
        return now
    if after and now and (merged := merged_lines(after, before, now)):
        return merged
    raise WrongUsage(
        "That cannot be taken back by itself, since the same part of the case has changed again. "
        "Undo the later changes first, or look in the history."
    )


def _still_used(changes: Changes, case: Path, assets: Assets) -> set[Path]:
    """The pictures that would go, though another card has come to show them."""
    going = {
        path for path, content in changes.after.items() if content is None and path.parent != case.parent.absolute()
    }
    with suppress(Refusal):
        if going:
            left = {path: content for path, content in changes.after.items() if content is not None}
            return going & {path.absolute() for path in made_from(read_case(case, assets.folders[1:], [], left))}
    return set()
