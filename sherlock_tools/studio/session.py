"""One case that is open, in one language: its editor, its painter, and when to paint."""

import hashlib
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Literal

from sherlock_tools.core.faults import log_own_fault
from sherlock_tools.files.series import series_above
from sherlock_tools.job import Job
from sherlock_tools.render.options import Options
from sherlock_tools.studio import watcher
from sherlock_tools.studio.change import Change
from sherlock_tools.studio.editor import Editor
from sherlock_tools.studio.painter import Painter
from sherlock_tools.studio.requests.hosting import Hosting
from sherlock_tools.studio.requests.index import requests_of
from sherlock_tools.studio.requests.making import Making

# In seconds.
_NEXT_KEY = 0.3
_QUIET = 0.6
_LONGEST_WAIT = 3.0


def name_of(case: Path, language: str | None = None) -> str:
    """It stands for the case in addresses and in what a browser keeps, and tells nothing of this computer."""
    own = case.parent if case.is_file() and case.stem.lower() == "case" else case
    return hashlib.sha256(repr((str(own.resolve()), language)).encode()).hexdigest()[:16]


class Session:
    """`requests` has what the page may ask for beside changes."""

    def __init__(self, job: Job, options: Options, *, only_looks: bool = False) -> None:
        self.editor = Editor(job)
        self.painter = Painter(self.editor, options, name_of(job.case), only_looks=only_looks)
        self.making, self._hosting = Making(options), Hosting()
        self.requests: dict[str, Callable[..., dict[str, Any]]] = requests_of(self.making, self._hosting)
        self.requests["sketch"] = self._sketch
        self._wanted, self._is_stale, self._changed_at = threading.Event(), True, 0.0
        self._closing = threading.Event()
        self._watching = threading.Thread(target=self._keep_watching, daemon=True)

    def start(self) -> None:
        """From now on it follows the files, in threads of its own."""
        threading.Thread(target=self._keep_painting, daemon=True).start()
        self._watching.start()

    def close(self) -> None:
        """A hosted game is paused."""
        self._closing.set()
        self._hosting.stop()
        if self._watching.is_alive():
            self._watching.join()

    def saves(self) -> Iterator[None]:
        """Yields at once, and then after each save of any program."""
        folders, painter = self.editor.job().folders.folders, self.painter
        if series := series_above(self.editor.folder):
            folders += (series.parent,)
        return watcher.saves(folders, lambda: painter.view.file.case if painter.view else None, self._closing)

    def change(self, tab: str, change: Change) -> dict[str, Any]:
        """As the editor's, with a painting to follow."""
        try:
            return self.editor.change(tab, change)
        finally:
            if change.action == "set":
                self._changed_at = time.monotonic()
            self._wanted.set()

    def standing(self, tab: str) -> dict[str, Any]:
        """What a tab is told with the reply to a change."""
        memory, revision = self.editor.memory, self.editor.revision
        memory.is_open(tab)
        return {"manuscript": revision and revision.outline, "history": memory.labels(tab), **memory.alarms()}

    def _sketch(
        self, job: Job, mark: str, documents: dict[Literal["title", "text", "framed"], dict[str, Any]]
    ) -> dict[str, Any]:
        self._changed_at = time.monotonic()
        return self.painter.sketch(mark, documents)

    def _keep_watching(self) -> None:
        for _ in self.saves():
            # Mostly it is the page's own change once more, which must not slow the typing.
            self._wait_for_a_pause(_QUIET)
            self._is_stale = True
            self._wanted.set()

    def _keep_painting(self) -> None:
        """Changes that come during one painting are all in the next."""
        while self._wanted.wait():
            self._wait_for_a_pause(_NEXT_KEY)  # Checking the case now would only hold up the next picture.
            self._wanted.clear()
            is_stale, self._is_stale = self._is_stale, False
            try:
                self.painter.paint(None if is_stale else self.editor.revision)
            except Exception:  # The next change may well undo whatever led here.
                log_own_fault()

    def _wait_for_a_pause(self, length: float) -> None:
        latest = time.monotonic() + _LONGEST_WAIT
        while (left := min(self._changed_at + length, latest) - time.monotonic()) > 0 and not self._closing.is_set():
            time.sleep(min(left, 0.1))
