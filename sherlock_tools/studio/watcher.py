"""Noticing when a case's files are saved."""

import os
import re
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event

from watchfiles import Change, watch
from watchfiles._rust_notify import WatchfilesRustInternalError

from sherlock_tools.case.model import Case
from sherlock_tools.case.named_files import fonts, pictures

# Hidden files, what `build`, `export` and `report` write, and what editors keep beside an open file (4913 is Vim's).
_NOISE = re.compile(
    r"\..*|build|node_modules|__pycache__|report\.html|.*\.pdf"
    r"|~.*|.*~|#.*#|4913|.*\.(sw[a-px]|tmp|temp|bak|part|crswap)|.*___jb_\w+|thumbs\.db",
    re.IGNORECASE,
)
_POLL_SECONDS = 0.25


def saves(folders: Sequence[Path], case: Callable[[], Case | None], stop: Event) -> Iterator[None]:
    """Yields once the watch has begun, so that no save is missed, and then after each save."""
    tops = [folder.resolve() for folder in folders]

    def matters(name: str) -> bool:
        path = Path(name)
        ways = [path.relative_to(top).parts for top in tops if path.is_relative_to(top)]
        return any(not any(map(_NOISE.fullmatch, parts)) for parts in ways) or path.name.lower() in _named(case())

    # watchfiles gives up on a name that is not UTF-8, and would do so again each time that the file is touched.
    with suppress(WatchfilesRustInternalError, UnicodeError):
        yield from _notified(tops, matters, stop)
    yield from _polled(tops, matters, stop)


def _notified(tops: list[Path], matters: Callable[[str], bool], stop: Event) -> Iterator[None]:
    while not stop.is_set():
        present = [top for top in tops if top.is_dir()]
        # Folders, not files: an editor saves by renaming a new file over the old one.
        batches = watch(
            *present,
            watch_filter=lambda change, name: matters(name),
            rust_timeout=200,
            stop_event=stop,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        with suppress(FileNotFoundError):  # A folder went just as its watch began.
            for batch, changes in enumerate(batches):
                if changes or not batch:
                    yield
                # A watch dies with its folder, as when git changes branch, and has to be started again.
                deleted = {Path(name) for change, name in changes if change == Change.deleted}
                if deleted.intersection(tops) or present != [top for top in tops if top.is_dir()]:
                    break


def _polled(tops: list[Path], matters: Callable[[str], bool], stop: Event) -> Iterator[None]:
    seen = None
    while not stop.is_set():
        stamps = {name: stamp for top in tops for name, stamp in _stamps(top) if matters(name)}
        if stamps != seen:
            seen = stamps
            yield
        time.sleep(_POLL_SECONDS)


def _stamps(top: Path) -> Iterator[tuple[str, tuple[int, ...]]]:
    for folder, inner, names in os.walk(top):
        inner[:] = [name for name in inner if name not in (".git", ".venv", "node_modules")]
        for path in (Path(folder, name) for name in names):
            with suppress(OSError):  # It went meanwhile.
                status = path.stat()
                yield str(path), (status.st_mtime_ns, status.st_size, status.st_ino)


def _named(case: Case | None) -> Collection[str]:
    """A file that the case names is followed wherever it lies, even under build/."""
    if not case:
        return ()
    names = (case.look.css, *fonts(case), *(name for _, name in pictures(case)))
    return {re.split(r"[/\\]", name)[-1].lower() for name in names if name}
