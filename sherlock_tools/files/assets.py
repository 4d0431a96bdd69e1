"""Finding the files that a case names, without ever leaving its folders."""

import os
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath

from sherlock_tools.core import limits
from sherlock_tools.core.findings import Place, Refusal, Rule
from sherlock_tools.core.phrases import did_you_mean, listed, quoted
from sherlock_tools.files.plain_text import unreadable

MISSING_FILE = Rule(
    "missing-file",
    "error",
    "A picture, font, style sheet or spreadsheet that is not where the case says.",
    "The card would print with a hole where its evidence should be.",
    failing="cover: pictures/hose.svg",
    passing="cover: pictures/house.svg",
)
OUTSIDE_FOLDER = Rule(
    "outside-folder",
    "error",
    "A file that lies outside the case's folder and every folder named with --assets, or on a network.",
    "The case would not print on another computer, and a stranger's case must not read yours.",
    failing="cover: ../house.svg",
    passing="cover: pictures/house.svg",
)


@dataclass(frozen=True)
class Assets:
    """The case's folder, then those named with --assets. `unsaved`, by absolute path, hides what is on disk."""

    folders: tuple[Path, ...]
    unsaved: Mapping[Path, bytes] = field(default_factory=dict)

    def read(self, path: Path) -> bytes:
        """A document's or spreadsheet's content."""
        if path.absolute() in self.unsaved:
            return self.unsaved[path.absolute()]
        self.stay_inside(path)
        return read_bytes(path)

    def stay_inside(self, path: Path) -> None:
        """Findings quote what they read, so a link must not lead to some other file of the machine."""
        if not self.allows(path):
            cure = "Put the file itself here, or allow the folder that holds it with --assets."
            raise Refusal(OUTSIDE_FOLDER.at(Place(path), "This is a link to a file outside the case's folder.", cure))

    def names_in(self, folder: Path) -> list[str]:
        """What the folder holds, saved or not."""
        top = folder.absolute() if self.unsaved else folder
        unsaved = [path.relative_to(top).parts[0] for path in self.unsaved if top in path.parents]
        return sorted({*names_in(folder), *unsaved}) if unsaved else names_in(folder)

    def allows(self, path: Path) -> bool:
        """Whether this path lies in one of the folders that the case may use."""
        return _as_folder(path).startswith(self.real_folders)

    @cached_property
    def real_folders(self) -> tuple[str, ...]:
        """The folders, with their links resolved."""
        return tuple(map(_as_folder, self.folders))

    def find(self, name: str, place: Place, *, folder: bool = False) -> Path:
        """The file (or folder) with this name, which must be there."""
        if path := self.look_up(name, place, folder=folder):
            return path
        cause = f"There is no {'folder' if folder else 'file'} {quoted(name)}."
        raise Refusal(MISSING_FILE.at(place, cause, self._cure(name)))

    def look_up(self, name: str, place: Place, *, folder: bool = False) -> Path | None:
        """Backslashes, letter case and accents work alike on every system."""
        parts = _parts(name)
        remote = "://" in name or name.startswith(("//", "\\\\")) or (os.name != "nt" and PureWindowsPath(name).drive)
        # Checked before the disk is asked, so that a message never tells what exists outside.
        starts = [] if remote or "\0" in name else [top for top in self.folders if self.allows(top.joinpath(*parts))]
        found = [path for start in starts if (path := self._follow(start, parts, place))]
        if not starts or not all(map(self.allows, found)):
            cause = f"{quoted(name)} is outside the case's folder."
            cure = "Copy the file into the case's folder, or allow the folder that holds it with --assets."
            raise Refusal(OUTSIDE_FOLDER.at(place, cause, cure))
        return next((path for path in found if (path.is_dir() if folder else self._is_file(path))), None)

    def _is_file(self, path: Path) -> bool:
        return path.is_file() or path.absolute() in self.unsaved

    def _cure(self, name: str) -> str:
        parts = _parts(name)
        top = next(top for top in self.folders if self.allows(top.joinpath(*parts)))
        for inner in (inner for inner in names_in(top)[:50] if parts and self.allows(top / inner)):
            for other in (other for other in names_in(top / inner) if _loosely(other) == _loosely(parts[-1])):
                return f"Did you mean {quoted(f'{inner}/{other}')}?"
        beside = top.joinpath(*parts[:-1])
        neighbours = ["/".join([*parts[:-1], other]) for other in names_in(beside)] if self.allows(beside) else []
        return did_you_mean(name, set(neighbours) - {name}, "Check the name: it is a path from the case's folder.")

    def _follow(self, path: Path, parts: tuple[str, ...], place: Place) -> Path | None:
        for part in parts:
            names = self.names_in(path)
            if part in names or part == ".." or Path(part).anchor:
                path /= part
                continue
            alike = [name for name in names if _loosely(name) == _loosely(part)]
            if len(alike) > 1:
                cause = f"{quoted(part)} could be {listed(map(quoted, alike), 'or')}."
                raise Refusal(MISSING_FILE.at(place, cause, "Rename the files so that more than letter case differs."))
            if not alike:
                return None
            path /= alike[0]
        return path


def _parts(name: str) -> tuple[str, ...]:
    return Path(name.replace("\\", "/")).parts


def _as_folder(path: Path) -> str:
    return os.path.normcase(os.path.realpath(path)).rstrip(os.sep) + os.sep


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def names_in(folder: Path) -> list[str]:
    """What a folder holds, sorted. Nothing if it cannot be read."""
    try:
        return sorted(os.listdir(folder))  # noqa: PTH208 (Path.iterdir is slower)
    except OSError:
        return []


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """The content of a document or spreadsheet on disk. Refuses one that is too large, or is no ordinary file."""
    try:
        if path.exists() and not path.is_file():  # Opening a pipe would wait for ever.
            raise unreadable(path, "This is not an ordinary file.", "Name a file.")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as failure:
        cure = "Close other programs that hold it, and check that you may read it."
        raise unreadable(path, f"The file cannot be read: {failure.strerror}.", cure) from None
    if len(content) > most:
        raise limits.past_limit(
            Place(path), "The file's size", f"{round(most / 2**20)} MB", "Keep pictures and drafts in other files."
        )
    return content
