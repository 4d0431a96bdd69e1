"""The SQLite files of a history. Each computer writes its own, so that a folder that is synced never mixes two."""

import hashlib
import os
import platform
import sqlite3
from collections.abc import Hashable, Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter, ValidationError

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.history.folder import NAME, is_real
from sherlock_tools.files.output import CANNOT_WRITE

Row = TypeVar("Row")

# This is a saved format: a change needs a migration. docs/architecture.md tells what each table is for.
_SCHEMA = (
    "CREATE TABLE entries (id INTEGER PRIMARY KEY, time REAL, what TEXT, typed_in TEXT)",
    "CREATE TABLE versions (name TEXT, entry INTEGER, content INTEGER, PRIMARY KEY (name, entry)) WITHOUT ROWID",
    "CREATE INDEX versions_by_content ON versions (content)",
    "CREATE TABLE contents (id INTEGER PRIMARY KEY, digest BLOB UNIQUE, base INTEGER, head INTEGER, "
    "tail INTEGER, data BLOB)",
    "CREATE INDEX contents_by_base ON contents (base)",
    "CREATE TABLE files (name TEXT PRIMARY KEY, stamp TEXT) WITHOUT ROWID",
    "CREATE TABLE ids (id TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE decks (code TEXT PRIMARY KEY, entry INTEGER, time REAL, version TEXT, series BLOB) WITHOUT ROWID",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY AUTOINCREMENT, side TEXT, tab TEXT, start INTEGER, finish INTEGER,"
    " names TEXT, what TEXT, key TEXT)",
    "CREATE INDEX steps_by_side ON steps (side)",
)
# These failures are the computer's, and say nothing of the file.
_CURES = {
    "FULL": "Make room on that disk.",
    **dict.fromkeys(
        ("READONLY", "PERM", "CANTOPEN", "IOERR"), "See that the disk has room, and that you may write there."
    ),
    **dict.fromkeys(("BUSY", "LOCKED"), "Close any program that has it open."),
}


class Damaged(Exception):
    """The database holds what the tool never wrote."""


class Database:
    """One connection, within one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, statement: str, *values: object) -> int:
        """Gives the id of the row that it inserts."""
        return self._connection.execute(statement, values).lastrowid or 0

    def rows(self, row: type[Row], query: str, *values: object) -> list[Row]:
        """SQLite holds any value in any column, so each is checked."""
        try:
            checked: list[Row] = _adapter(cast(Hashable, row)).validate_python(
                self._connection.execute(query, values).fetchall()
            )
        except ValidationError:
            raise Damaged from None
        return checked

    def number(self, query: str, *values: object) -> int:
        """The first value that it finds, or 0."""
        return next((value or 0 for (value,) in self.rows(tuple[int | None], query, *values)), 0)


@cache
def _adapter(row: Any) -> TypeAdapter[Any]:
    return TypeAdapter(list[row])


def own_path(case: Path) -> Path:
    """Of this user on this computer, for this case file."""
    owner = f"{platform.node().partition('.')[0]} {os.path.expanduser('~')}"  # noqa: PTH111 (it never raises)
    return case.parent / NAME / f"{case.stem.lower()}.{hashlib.sha256(os.fsencode(owner)).hexdigest()[:8]}.sqlite"


def all_paths(case: Path) -> list[Path]:
    """Of every computer."""
    folder = case.parent / NAME
    paths = (folder / name for name in (names_in(folder) if is_real(folder) else ()))
    ours = (path for path in paths if path.suffix == ".sqlite" and path.stem.rpartition(".")[0] == case.stem.lower())
    return [path for path in ours if path.is_file() and not path.is_symlink()]


@contextmanager
def opened(path: Path, *, to_write: bool) -> Iterator[Database]:
    """All that the block writes is kept, or none of it. Between blocks the file is closed, and whole for a backup."""
    if path.exists() and not path.is_file():
        raise Damaged
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("BEGIN IMMEDIATE" if to_write else "BEGIN")
            found = {
                sql for (sql,) in connection.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'")
            }
            if not found and not to_write:  # Its first writer was cut off.
                raise Damaged
            if found and found != set(_SCHEMA):
                raise Damaged
            for statement in () if found else _SCHEMA:
                connection.execute(statement)
            yield Database(connection)
            connection.commit()
    except sqlite3.DatabaseError as failure:
        kind = getattr(failure, "sqlite_errorname", "SQLITE_CORRUPT").split("_")[1]
        if kind not in _CURES:
            raise Damaged from failure
        cause = f"The history of the case cannot be kept: {failure}. Nothing was changed."
        raise Refusal(CANNOT_WRITE.at(Place(path), cause, _CURES[kind])) from failure
