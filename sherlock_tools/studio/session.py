"""One case that is open: its editor, its painter, and when to paint."""

import hashlib
import secrets
import threading
import time

from sherlock_tools.core.faults import log_own_fault
from sherlock_tools.job import Job
from sherlock_tools.render.options import Options
from sherlock_tools.studio.editor import Editor
from sherlock_tools.studio.painter import Painter
from sherlock_tools.studio.requests import Requests

# Below those that systems hand out by themselves.
_PORTS = range(20000, 30000)
# In seconds.
_NEXT_KEY = 0.2
_QUIET = 0.6
_LONGEST_WAIT = 3.0


class Session:
    """`name` stands for the case in what a browser keeps, and tells nothing of this computer."""

    def __init__(self, job: Job, options: Options, *, only_looks: bool = False) -> None:
        self.only_looks = only_looks
        self.editor, self.options, self.secret = Editor(job), options, secrets.token_urlsafe(18)
        case = job.case if job.case.is_file() and job.case.stem.lower() != "case" else self.editor.folder
        self.name = hashlib.sha256(repr((str(case.resolve()), job.language)).encode()).hexdigest()[:16]
        self.painter = Painter(self.editor, options, self.name, only_looks=only_looks)
        self.requests = Requests(self.editor, options, self.changed)
        self._wanted, self._is_stale, self._changed_at = threading.Event(), True, 0.0

    @property
    def usual_port(self) -> int:
        """The same at every start, since a browser keeps unsaved typing under the port of its page."""
        return _PORTS[int(self.name, 16) % len(_PORTS)]

    def changed(self) -> None:
        """The page has changed the files."""
        self._changed_at = time.monotonic()
        self._wanted.set()

    def saved(self) -> None:
        """Anything may have changed. Mostly it is the page's own change once more, which must not slow the typing."""
        latest = time.monotonic() + _LONGEST_WAIT
        while (left := min(self._changed_at + _QUIET, latest) - time.monotonic()) > 0:
            time.sleep(left)
        self._is_stale = True
        self._wanted.set()

    def keep_painting(self) -> None:
        """For a thread of its own. Changes that come during one painting are all in the next."""
        while True:
            self._paint()

    def _paint(self) -> None:
        self._wanted.wait()
        self._wanted.clear()
        is_stale, self._is_stale = self._is_stale, False
        try:
            if not is_stale and (revision := self.editor.revision):
                self.painter.sketch(revision)
                if self._wanted.wait(_NEXT_KEY):  # Checking the case now would only hold up the next picture.
                    return
            self.painter.paint(None if is_stale else self.editor.revision)
        except Exception:  # The next change may well undo whatever led here.
            log_own_fault()
