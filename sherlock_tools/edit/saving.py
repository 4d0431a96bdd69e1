"""The one way in which a case's files are changed: whole, remembered, and with its playtests tied down."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sherlock_tools.core.findings import Finding, Refusal
from sherlock_tools.edit.ties import ties
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history import pending
from sherlock_tools.files.history.folder import is_plain_name, locked, name_of
from sherlock_tools.files.history.log import History, in_history
from sherlock_tools.files.history.states import documents


@dataclass
class Save:
    """`what` is for the history, in the writer's words. `ids` are those that the case has, before it and after.

    `beside` is written with it, and is no part of the history. `watched` are files that the history may not know yet.
    `adds_to` is the entry to whose typing it only adds more.
    """

    case: Path
    assets: Assets
    changes: Changes
    what: str
    ids: set[str] = field(default_factory=set)
    beside: Changes = field(default_factory=lambda: Changes({}, {}))
    watched: list[Path] = field(default_factory=list)
    renumbers: bool = False
    adds_to: int = 0

    @property
    def names(self) -> list[str]:
        """Of the files that it changes, as the history has them."""
        return list(self._files(self.changes.after))

    def with_ties(self) -> Changes:
        """All that would be written."""
        if not self.changes.after:
            return self.changes
        return ties(self.case, self.assets, renumbers=self.renumbers) | self.beside | self.changes

    def write(self, findings: list[Finding], then: Callable[[History, int, int], None] | None = None) -> Changes:
        """Gives what was written. `then` is called with the entries before and after, to note more."""
        if not self.changes.after:
            return self.changes

        def note_found(history: History) -> None:
            history.note_ids(self.ids)
            history.look([*documents(self.case), *self.changes.before, *self.watched])

        def note_left(history: History) -> None:
            # If the history has just turned out to be damaged, this is a new one.
            start = history.latest or history.note("The case as it was found", self._files(self.changes.before))
            finish = history.note(self.what, self._files(self.changes.after), only_adds=start == self.adds_to)
            if then:
                then(history, start, finish)

        self.changes.require_writable()
        with locked(self.case.parent, findings):
            pending.settle(self.assets)
            changes = self.with_ties()
            # What is about to be overwritten must be safe first.
            in_history(self.case, findings, note_found)
            pending.commit(self.assets, changes)
            with suppress(Refusal):  # The files have it, and the next look at them will note it.
                in_history(self.case, findings, note_left)
        return changes

    def _files(self, contents: dict[Path, bytes | None]) -> dict[str, bytes | None]:
        named = ((name_of(self.case.parent, path), content) for path, content in contents.items())
        return {name: content for name, content in named if is_plain_name(name)}
