"""The states that a case's files have had. An entry holds a version of each file that it changed."""

import hashlib
import os
import shutil
import stat
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from sherlock_tools.core.findings import Finding, Refusal
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.history import contents, database
from sherlock_tools.files.history.database import Damaged, Database
from sherlock_tools.files.history.folder import is_plain_name, locked, name_of, own_file, set_aside
from sherlock_tools.files.output import cannot_write

Result = TypeVar("Result")

ELSEWHERE = "Changed by another program"
_FIRST = "The case as it was found"
# So many of the latest entries all stay. Before them, typing that only led on to more typing is thinned out.
_ALL_KEPT = 1000
# In seconds. Some disks tell time so coarsely that a file may change again and keep its stamp.
_SETTLED = 2.5
_LETTERS = "cdfhjkmnprtvwxy"


class Entry(NamedTuple):
    """`is_halfway` if the next one only adds more typing to it."""

    number: int
    time: float
    what: str
    is_halfway: bool


class Printed(NamedTuple):
    code: str
    entry: int
    time: float
    version: str
    # What the series' file held, which the history otherwise leaves to its own folder.
    series: bytes | None


class History:
    """One computer's. Files go by their paths from the case's folder, and None stands for one that is not there."""

    def __init__(self, database: Database, path: Path) -> None:
        self.database, self.folder = database, path.parent.parent
        # With an entry's number, it makes an id that no other computer has.
        self.letters = "".join(
            _LETTERS[byte % len(_LETTERS)] for byte in hashlib.sha256(os.fsencode(path.name)).digest()[:3]
        )

    @property
    def latest(self) -> int:
        """The number of the newest entry, or 0."""
        return self.database.number("SELECT max(id) FROM entries")

    def entries(self, most: int = -1) -> list[Entry]:
        """The newest first."""
        query = (
            "SELECT id, time, what, "
            "typed_in IS NOT NULL FROM entries WHERE time BETWEEN 1e5 AND 3e10 ORDER BY id DESC LIMIT ?"
        )
        return self.database.rows(Entry, query, most)

    def entry(self, number: int) -> Entry | None:
        """None if there never was one, or if it has been thinned out."""
        query = "SELECT id, time, what, typed_in IS NOT NULL FROM entries WHERE time BETWEEN 1e5 AND 3e10 AND id = ?"
        return next(iter(self.database.rows(Entry, query, number)), None)

    def is_changed_elsewhere(self, since: int, until: int) -> bool:
        """Whether another program saved after the one entry, and up to the other."""
        return bool(
            self.database.number(
                "SELECT 1 FROM entries WHERE id > ? AND id <= ? AND what = ? LIMIT 1", since, until, ELSEWHERE
            )
        )

    @property
    def names(self) -> list[str]:
        """Of all the files that it has ever held."""
        return [name for (name,) in self.database.rows(tuple[str], "SELECT name FROM files") if is_plain_name(name)]

    def content(self, name: str, entry: int) -> bytes | None:
        """Of a file, as this entry left it."""
        id = self._content_id(name, entry)
        return contents.read(self.database, id) if id else None

    def state(self, entry: int) -> dict[str, bytes | None]:
        """Of every file, as this entry left it."""
        return {name: self.content(name, entry) for name in self.names}

    def changes_of(self, name: str, until: int, most: int) -> list[int]:
        """The latest entries that changed this file, the newest first."""
        query = "SELECT entry FROM versions WHERE name = ? AND entry <= ? ORDER BY entry DESC LIMIT ?"
        return [entry for (entry,) in self.database.rows(tuple[int], query, name, until, most)]

    def look(self, paths: Iterable[Path], what: str = ELSEWHERE) -> int:
        """Notes the files as they are on disk: these, and all that it knows. Gives the entry that holds that state."""
        stamps = dict(self.database.rows(tuple[str, str | None], "SELECT name, stamp FROM files"))
        assets, found, settled = Assets((self.folder,)), dict[str, bytes | None](), {}
        for name in filter(is_plain_name, {*stamps, *(name_of(self.folder, path) for path in paths)}):
            with suppress(OSError):  # Another program holds it. A change to it would fail too.
                stamp, is_settled = _stamp(self.folder / name)
                if stamp != stamps.get(name) and (path := own_file(assets, name)):
                    found[name] = path.read_bytes() if stamp else None
                    settled[name] = stamp if is_settled else None
        entry = self.note(_FIRST if what == ELSEWHERE and not self.latest else what, found)
        for name, kept in settled.items():
            if kept != stamps.get(name):
                self.database.run("UPDATE files SET stamp = ? WHERE name = ?", kept, name)
        return entry

    def note(self, what: str, files: Mapping[str, bytes | None], *, only_adds: bool = False) -> int:
        """Makes an entry if any of these differs. With `only_adds`, it goes on with the typing of the one before."""
        latest = self.latest
        changed = {name: content for name, content in files.items() if not self._holds(name, latest, content)}
        if not changed:
            return latest
        entry = self.database.run("INSERT INTO entries VALUES (NULL, ?, ?, NULL)", time.time(), what)
        is_halfway = (
            only_adds and len(changed) == 1 and not self.database.number("SELECT 1 FROM decks WHERE entry = ?", latest)
        )
        for name, content in changed.items():
            base = self._content_id(name, latest)
            if is_halfway:  # Nothing may build on what will be thinned out.
                self.database.run("UPDATE entries SET typed_in = ? WHERE id = ?", name, latest)
                base = self.database.number("SELECT base FROM contents WHERE id = ?", base) or base
            id = 0 if content is None else contents.keep(self.database, content, base)
            self.database.run("INSERT INTO versions VALUES (?, ?, ?)", name, entry, id)
            self.database.run("INSERT OR REPLACE INTO files VALUES (?, NULL)", name)
        self._thin(entry - _ALL_KEPT)
        return entry

    @property
    def ids(self) -> set[str]:
        """Folded, all that a card, question or other part has ever had."""
        return {id for (id,) in self.database.rows(tuple[str], "SELECT id FROM ids")}

    def note_ids(self, ids: set[str]) -> None:
        """So that none is given again."""
        for id in ids - self.ids:
            self.database.run("INSERT INTO ids VALUES (?)", id)

    @property
    def printed(self) -> list[Printed]:
        """The decks that have been built."""
        return self.database.rows(
            Printed, "SELECT code, entry, time, version, series FROM decks WHERE time BETWEEN 1e5 AND 3e10"
        )

    def note_printed(self, code: str, entry: int, version: str, series: bytes | None) -> None:
        """So that a filled-in questionnaire can be scored, however the case changes before it comes back."""
        self.database.run(
            "INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", code, entry, time.time(), version, series
        )
        self.database.run("UPDATE entries SET typed_in = NULL WHERE id = ?", entry)

    def _content_id(self, name: str, entry: int) -> int:
        query = "SELECT content FROM versions WHERE name = ? AND entry <= ? ORDER BY entry DESC LIMIT 1"
        return self.database.number(query, name, entry)

    def _holds(self, name: str, entry: int, content: bytes | None) -> bool:
        id = self._content_id(name, entry)
        return not id if content is None else bool(id) and id == contents.find(self.database, content)

    def _thin(self, entry: int) -> None:
        query = "SELECT typed_in FROM entries WHERE id = ? AND typed_in IS NOT NULL"
        for (name,) in self.database.rows(tuple[str], query, entry):
            id = self._content_id(name, entry)
            self.database.run("DELETE FROM entries WHERE id = ?", entry)
            self.database.run("DELETE FROM versions WHERE name = ? AND entry = ?", name, entry)
            contents.drop_if_unused(self.database, id)


def _stamp(path: Path) -> tuple[str, bool]:
    """It changes when the file does, and is empty if there is none to keep. Also tells if it is old enough to trust."""
    try:
        status = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return "", True
    if not stat.S_ISREG(status.st_mode) or status.st_size > contents.MOST_BYTES:
        return "", True
    is_settled = abs(time.time() - max(status.st_mtime, status.st_ctime)) > _SETTLED
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}", is_settled


def in_history(case: Path, findings: list[Finding], work: Callable[[History], Result]) -> Result:
    """Does the work in this computer's history of a case file. A damaged one is set aside, and the work done anew."""
    path = database.own_path(case)

    def attempt() -> Result:
        if not os.path.lexists(path) and case.is_file():  # It is as private as the case.
            path.touch()
            with suppress(OSError):
                shutil.copymode(case, path)
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
        with database.opened(path, to_write=True) as opened:
            return work(History(opened, path))

    with locked(case.parent, findings):
        try:
            with suppress(Damaged):
                return attempt()
            set_aside(path, findings)
            return attempt()
        except OSError as failure:
            raise Refusal(cannot_write(path, failure)) from failure


def in_each_history(case: Path, work: Callable[[History], Result], damaged: list[Path] | None = None) -> list[Result]:
    """Only reads, in the history of every computer. Those that cannot be read are passed over, and put in `damaged`."""
    results = []
    for path in database.all_paths(case):
        try:
            with database.opened(path, to_write=False) as opened:
                results.append(work(History(opened, path)))
        except (Damaged, Refusal):
            if damaged is not None and path.stat().st_size:
                damaged.append(path)
    return results
