"""Earlier versions of a case, and decks that were played. Each is a zip, so that nothing takes it for a case."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from sherlock_tools.case.names import fold
from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, Place, Refusal, Rule, has_errors
from sherlock_tools.core.scratch import lasting_folder
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import CASE_NAMES, NothingThere, read_case
from sherlock_tools.files.output import is_device
from sherlock_tools.files.plain_text import decode, unreadable
from sherlock_tools.files.substance import made_from
from sherlock_tools.game.record import CODE_SIGNS

CANNOT_SNAPSHOT = Rule(
    "cannot-snapshot",
    "error",
    "A snapshot of a case that has no `version`, or whose version already has a different one.",
    "Playtests are scored against the snapshot of their version, so one must never change.",
    failing="# run: snapshot .",
    passing='# run: snapshot .\nversion: "1"',
)

FOLDER = "versions"
RENAMES = f"{FOLDER}/renamed.txt"
_DECK = re.compile(rf"deck-([{CODE_SIGNS}]{{6}})(-[0-9]+)?")
# What a picture, a style sheet or a template can ask for without the case naming it.
_PRINTED = re.compile(r".*\.(png|jpe?g|gif|webp|tiff?|bmp|hei[cf]|avif|svg|css|[ot]tf|ttc|woff2?)", re.IGNORECASE)
_NEVER_KEPT = (FOLDER, "build", "games", "node_modules")
_MOST_BYTES = 20 * limits.EXPANDED_BYTES
_MOST_FILES = 10_000
# In a snapshot, this stands for the ".." of a path that leads to a folder under --assets.
_UP, _MOST_UP = "%2E%2E", 12


class Unpacked(NamedTuple):
    """`top` holds the case's `folder`, and what the case named outside that. Allow it as with --assets."""

    folder: Path
    top: Path


_unpacked: dict[tuple[Path, int, int], Unpacked] = {}


def path_of(folder: Path, version: str) -> Path:
    """Where the snapshot of this version is, or would be. Any text can be a version."""
    name = f"{quote(version, safe=' ').replace('.', '%2E', version.startswith('.'))}.zip"
    if is_device(name) and name not in names_in(folder / FOLDER):
        name = f"%{ord(name[0]):X}{name[1:]}"
    return folder / FOLDER / name


def all_in(folder: Path) -> list[Path]:
    """The zips of the case in this folder, in order of name."""
    return [folder / FOLDER / name for name in names_in(folder / FOLDER) if name.endswith(".zip") and name[0] != "."]


def versions_of(file: CaseFile) -> dict[str, Path]:
    """The snapshots of a case by their versions, in order of name."""
    return {unquote(path.stem): path for path in all_in(file.folder) if not _DECK.fullmatch(path.stem)}


def decks_of(file: CaseFile) -> dict[str, list[Path]]:
    """The decks that were played, by their codes. The earliest comes first."""
    decks: dict[str, list[Path]] = {}
    for path in sorted(all_in(file.folder), key=lambda path: len(path.name)):
        if named := _DECK.fullmatch(path.stem):
            decks.setdefault(named[1], []).append(path)
    return decks


def renames(file: CaseFile) -> dict[str, list[str]]:
    """Folded, each id that an edit has changed, with what it has become."""
    found: dict[str, list[str]] = {}
    with suppress(Refusal):
        text = decode(file.assets.read(file.folder / RENAMES), file.folder / RENAMES, [])
        for old, new in re.findall(r"(?m)^(\S+) -> (\S+)$", fold(text)):
            found.setdefault(old, []).append(new)
    return found


def printed_version(file: CaseFile) -> str:
    """The case's version, unless the snapshot of that version is another deck."""
    version = file.case.version or ""
    with suppress(Refusal):
        if (path := versions_of(file).get(version)) and read_snapshot(file, path).code != file.code:
            return ""
    return version


def packed(file: CaseFile, *, only_named: bool = False) -> bytes:
    """A zip of the case's files, and of those that it names under --assets."""
    output, files = io.BytesIO(), _files_of(file, only_named)
    if len(files) > _MOST_FILES or sum(path.stat().st_size for path in files.values()) > _MOST_BYTES:
        cure = "Move the pictures that the case does not use out of its folder."
        raise limits.past_limit(file.place(), "A snapshot of this case", "1 GB or 10,000 files", cure)
    with zipfile.ZipFile(output, "w") as archive:
        for name, path in sorted(files.items()):
            # A ZipInfo has no date, so that the same case gives the same bytes.
            archive.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
    return output.getvalue()


def unpacked(file: CaseFile, snapshot: Path) -> Unpacked:
    """A temporary folder with the snapshot's files. It lasts as long as the program."""
    file.assets.stay_inside(snapshot)
    try:
        status = snapshot.stat()
        key = (snapshot.absolute(), status.st_mtime_ns, status.st_size)
        if key not in _unpacked:
            with zipfile.ZipFile(snapshot) as archive:
                entries = archive.infolist()
                if len(entries) > _MOST_FILES or sum(entry.file_size for entry in entries) > _MOST_BYTES:
                    raise limits.past_limit(Place(snapshot), "Unzipped, it", "1 GB or 10,000 files", "Remove it.")
                _unpacked[key] = _extracted(archive)
    except (zipfile.BadZipFile, zlib.error, OSError, RuntimeError, EOFError, ValueError) as failure:
        reason = failure.strerror if isinstance(failure, OSError) else "it is damaged"
        raise unreadable(snapshot, f"This snapshot cannot be opened: {reason}.", "Restore it, or remove it.") from None
    return _unpacked[key]


def _extracted(archive: zipfile.ZipFile) -> Unpacked:
    top = lasting_folder()
    depth = min(_MOST_UP, max((name.split("/").count(_UP) for name in archive.namelist()), default=0))
    folder = top.joinpath(*[_UP] * depth)
    archive.extractall(folder)  # It drops what would lead out of the folder, and makes no links.
    for level in range(depth, 0, -1):
        outside = folder.joinpath(*[_UP] * level)
        for path in list(outside.iterdir()) if outside.is_dir() else ():
            if path.name != _UP:
                path.rename(folder.parents[level - 1] / path.name)
    return Unpacked(folder, top)


def _files_of(file: CaseFile, only_named: bool) -> dict[str, Path]:
    """By their paths in the snapshot."""
    found = [*made_from(file), *(() if only_named else _printable_under(file.folder))]
    inside = (path for path in found if file.assets.allows(path) and path.is_file())
    files = {}
    for path in inside:
        files["/".join(_UP if part == ".." else part for part in way_to(file, path).parts)] = path
    name = file.path.name if file.path.name.lower() in CASE_NAMES else f"case{file.path.suffix.lower()}"
    return files | {name: file.path}


def way_to(file: CaseFile, path: Path) -> Path:
    """From the case's folder, or from the one under --assets that holds it."""
    top = next((top for top in file.assets.folders if top in path.parents), file.folder)
    if file.series and top == file.series.path.parent:
        return Path(os.path.relpath(os.path.realpath(path.parent), os.path.realpath(file.folder)), path.name)
    return Path(os.path.relpath(path, top))


def _printable_under(top: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(top):
        is_another_case = Path(folder) != top and any(name.lower() in CASE_NAMES for name in names)
        folders[:] = [name for name in folders if name[0] != "." and name not in _NEVER_KEPT and not is_another_case]
        if not is_another_case:
            yield from (Path(folder, name) for name in names if _PRINTED.fullmatch(name))


def read_snapshot(file: CaseFile, snapshot: Path) -> CaseFile:
    """The case as it was. What a snapshot lacks is looked for under today's --assets."""
    findings: list[Finding] = []
    folder, top = unpacked(file, snapshot)
    with suppress(Refusal, NothingThere):
        earlier = read_case(folder, (top, *file.assets.folders[1:]), findings)
        if not has_errors(findings):
            earlier.case.renames.update(renames(file))
            return earlier
    raise unreadable(
        snapshot, "This snapshot is damaged, or holds no case that can be read.", "Restore it, or remove it."
    )
