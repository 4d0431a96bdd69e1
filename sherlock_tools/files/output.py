"""Writing files so that a failure leaves what was there before."""

import errno
import itertools
import os
import re
import shutil
import sys
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from sherlock_tools.core.findings import Finding, Place, Refusal, Rule
from sherlock_tools.core.scratch import scratch_folder

CANNOT_WRITE = Rule(
    "cannot-write",
    "error",
    "Output that cannot be written: a full disk, a read-only folder, a PDF open in a viewer, or a file in the way.",
    "Nothing was changed, so what is in the folder is still the earlier output.",
    failing="# run: build . --only cards --out case.yaml/print",
    passing="# run: build . --only cards --out print",
)
CANNOT_EDIT = Rule(
    "cannot-edit",
    "error",
    "A change that the tool cannot make to a file without changing something else too.",
    "Nothing was changed. The tool never guesses with your files.",
    failing="# run: edit rename . crumbs basket",
    passing="# run: edit rename . crumbs trail",
)
OUTPUT_REPLACED = Rule(
    "output-replaced",
    "hint",
    "Output that takes the place of a whole deck, or of another case's files.",
    "The earlier file is gone, and you could print the new one in the belief that it is the old.",
    failing="# run: build . --only cards --cards 2 --out print\n# file: print/cards.pdf\nThe whole deck.",
    passing="# run: build . --only cards --cards 2 --out reprint\n# file: print/cards.pdf\nThe whole deck.",
)

_STAGE = ".unfinished-"
# In seconds.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class ChangedMeanwhile(Refusal):
    """Something else wrote to a file after it was read."""


def write_all(
    files: Iterable[tuple[Path, bytes | None]], expecting: Mapping[Path, bytes | None] | None = None
) -> list[Path]:
    """Writes all the files or, whatever goes wrong, changes none. None stands for a file that is not there.

    A file keeps its mode and its links. `expecting` is what files must still hold at the last moment.
    """
    stages: dict[Path, Path] = {}
    targets: dict[Path, Path] = {}
    replaced: list[tuple[Path, Path | None]] = []
    path = Path()
    with ExitStack() as cleanup:
        try:
            for path, content in files:
                target = behind_link(path)
                target.parent.mkdir(parents=True, exist_ok=True)
                if target.parent not in stages:
                    stages[target.parent] = cleanup.enter_context(scratch_folder(target.parent, _STAGE))
                targets[path] = stages[target.parent] / f"{len(targets)}.new"
                if content is not None:
                    write_durably(targets[path], content)
            require_unchanged(expecting or {})
            for path, new in targets.items():
                target = behind_link(path) if new.exists() else path
                earlier = Path(shutil.copy2(target, new.with_suffix(".old"))) if target.exists() else None
                replaced.append((target, earlier))
                put_patiently(new, target)
        except BaseException as failure:
            _undo(replaced)
            if isinstance(failure, OSError):
                raise Refusal(cannot_write(path, failure)) from failure
            raise
    return list(targets)


def content_of(path: Path) -> bytes | None:
    """None if it is not there."""
    return path.read_bytes() if path.exists() else None


def require_unchanged(expected: Mapping[Path, bytes | None]) -> None:
    """Raises ChangedMeanwhile."""
    for path, content in expected.items():
        if content_of(path) != content:
            cause = "Another program changed this file just now. Nothing was written."
            raise ChangedMeanwhile(CANNOT_WRITE.at(Place(path), cause, "Try again."))


def cannot_write(path: Path, failure: OSError) -> Finding:
    """With the cure for this failure."""
    cures = {
        errno.ENOSPC: "Make room on that disk, or choose another place.",
        errno.EACCES: "Close any program that has it open, and see that you may write there.",
        errno.ENOTDIR: "A file stands where a folder should. Choose another place.",
        errno.EEXIST: "A file stands where a folder should. Choose another place.",
    }
    cause = f"This file cannot be written: {failure.strerror or failure}. Nothing was changed."
    return CANNOT_WRITE.at(Place(path), cause, cures.get(failure.errno or 0, "Choose another place."))


def behind_link(path: Path) -> Path:
    """The file to replace, so that a link stays one."""
    if not path.is_symlink():
        return path
    target = Path(os.path.realpath(path))
    # A stranger's repository could hold a cards.pdf that leads to any file of the machine.
    if target.suffix.lower() != path.suffix.lower() and {target.suffix, path.suffix} != {".yaml", ".yml"}:
        cause = "This is a link to another sort of file. Nothing was changed."
        raise Refusal(CANNOT_WRITE.at(Place(path), cause, "Remove the link, or choose another place."))
    return target


def write_durably(path: Path, content: bytes) -> None:
    """It is on the disk itself when this returns."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def put_patiently(new: Path, target: Path) -> None:
    """On Windows, a virus scanner or OneDrive holds a file for a moment after each change."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            return _put(new, target)
        time.sleep(pause)
    return _put(new, target)


def _put(new: Path, target: Path) -> None:
    if not new.exists():
        target.unlink(missing_ok=True)
        return
    if target.exists():
        status = target.stat()
        if is_written_in_place(target, new):
            shutil.copyfile(new, target)
            new.unlink()
            return
        if sys.platform != "win32":
            with suppress(OSError):
                os.chown(new, status.st_uid, status.st_gid)
        shutil.copymode(target, new)
    try:
        new.replace(target)
    except OSError as failure:
        if failure.errno != errno.EXDEV:  # The target lies behind a link to another disk.
            raise
        shutil.move(new, target)


def is_written_in_place(target: Path, new: Path) -> bool:
    """A new file would part it from its other names, or cannot be moved to its disk."""
    return target.stat().st_nlink > 1 or target.stat().st_dev != new.stat().st_dev


def _undo(replaced: list[tuple[Path, Path | None]]) -> None:
    for target, earlier in replaced:
        with suppress(OSError):  # The one file that could not be replaced is still as it was.
            if earlier:
                put_patiently(earlier, target)
            else:
                target.unlink()


def is_device(name: str) -> bool:
    """Whether Windows keeps this name for itself, so that no file can have it there."""
    return bool(_DEVICE.fullmatch(name))


def names_to_try(stem: str, suffix: str = "") -> Iterator[str]:
    """For a new file that must replace none: map.png, map-2.png, map-3.png and so on."""
    if not is_device(stem):
        yield f"{stem}{suffix}"
    for number in itertools.count(2):
        yield f"{stem}-{number}{suffix}"
