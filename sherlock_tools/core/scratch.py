"""Private folders for unfinished work. Those that a killed run left are removed by the next."""

import atexit
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def scratch_folder(parent: Path, prefix: str) -> Iterator[Path]:
    """A folder is in use while its lock is held, and a lock ends with its process, however that ends."""
    from filelock import FileLock  # Slow to load, and most commands write nothing.

    for other in parent.glob(f"{prefix}*"):
        if not other.is_symlink() and _is_abandoned(other):
            shutil.rmtree(other, ignore_errors=True)
    folder = parent / f"{prefix}{secrets.token_hex(6)}"
    # On Windows, mode 700 shuts others out of the files too, even once they are moved to a shared folder.
    folder.mkdir(0o777 if sys.platform == "win32" else 0o700)
    try:
        with FileLock(folder / "lock", thread_local=False):
            (folder / "locked").touch()
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _is_abandoned(folder: Path) -> bool:
    """One that was never locked may be just beginning."""
    from filelock import FileLock

    with suppress(OSError):
        if (folder / "locked").exists():
            with FileLock(folder / "lock", timeout=0):
                return True
    return False


def lasting_folder() -> Path:
    """A temporary one, which lasts as long as the program."""
    folder = Path(tempfile.mkdtemp(prefix="sherlock-tools-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
