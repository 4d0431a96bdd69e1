"""The folder .history, and the lock that every writer of a case takes. It may have come from a stranger."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from sherlock_tools.core.findings import Finding, Place, Refusal, Rule
from sherlock_tools.files.assets import Assets, names_in
from sherlock_tools.files.output import CANNOT_WRITE, cannot_write, names_to_try

HISTORY_DAMAGED = Rule(
    "history-damaged",
    "hint",
    "A history that cannot be read. It is set aside, and a new one is begun.",
    "The case itself is whole, but its earlier states can no longer be brought back.",
    failing="# run: edit rename . crumbs trail\n# file: .history\nNot a folder.",
    passing="# run: edit rename . crumbs trail",
)

NAME = ".history"
# In seconds.
_PATIENCE, _POLL = 30, 0.002
# Each thread that holds a lock, with its folder.
_held: set[tuple[int, Path]] = set()


def is_real(folder: Path) -> bool:
    """Whether it is a folder, and no link to one."""
    return folder.is_dir() and folder.resolve() == folder.parent.resolve() / folder.name


@contextmanager
def locked(folder: Path, findings: list[Finding]) -> Iterator[None]:
    """While the block runs, no other thread or process of the tool changes the case in this folder.

    It may be nested.
    """
    holder = (threading.get_ident(), folder.absolute())
    if holder in _held:
        yield
        return
    import filelock  # Slow to load, and most commands write nothing.

    try:
        lock = filelock.FileLock(_prepared(folder / NAME, findings) / "lock")
        lock.acquire(timeout=_PATIENCE, poll_interval=_POLL)
    except filelock.Timeout:
        cause = "Another sherlock-tools is changing this case, and does not finish. Nothing was changed."
        raise Refusal(CANNOT_WRITE.at(Place(folder / NAME), cause, "Stop it, and try again.")) from None
    except OSError as failure:
        raise Refusal(cannot_write(folder / NAME, failure)) from failure
    try:
        _held.add(holder)
        yield
    finally:
        _held.discard(holder)
        lock.release()


def _prepared(own: Path, findings: list[Finding]) -> Path:
    if os.path.lexists(own) and not is_real(own):
        set_aside(own, findings)
    own.mkdir(exist_ok=True)
    for path in (own / name for name in names_in(own)):
        if path.is_symlink():  # The tool makes none.
            path.unlink()
    if not (own / ".gitignore").exists():
        (own / ".gitignore").write_bytes(b"*\n")
    return own


def set_aside(path: Path, findings: list[Finding]) -> None:
    """Nothing is deleted: a program for mending databases may still get something out of it."""
    paths = (path.with_name(name) for name in names_to_try(f"{path.name}-damaged"))
    aside = path.rename(next(each for each in paths if not os.path.lexists(each)))
    cause = f"The history of this case is damaged, so it was set aside as {aside.name}, and a new one begins."
    findings.append(HISTORY_DAMAGED.at(Place(path), cause, "Your case is not affected."))


def is_plain_name(name: str) -> bool:
    """Whether it is a path from the case's folder that leads down, and to nothing hidden, such as .git."""
    parts = name.replace("\\", "/").split("/")
    return all(part and part[0] != "." for part in parts) and "\0" not in name and not PureWindowsPath(name).drive


def own_file(assets: Assets, name: str) -> Path | None:
    """The path of a name that history holds. None if it is not plain, or if a link makes it so."""
    if not is_plain_name(name):
        return None
    path = assets.folders[0] / name
    real = Path(os.path.realpath(path))
    ways = (real.relative_to(top).as_posix() for top in assets.real_folders if real.is_relative_to(top))
    return path if any(map(is_plain_name, ways)) else None


def name_of(folder: Path, path: Path) -> str:
    """The reverse of `own_file`, for a path that starts with the folder's."""
    full, top = path.absolute(), folder.absolute()
    return (full.relative_to(top) if full.is_relative_to(top) else full).as_posix()
