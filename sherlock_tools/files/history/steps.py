"""What the tabs of `write` can undo and do again. A step leads from one entry of the history to a later one."""

import json
from collections.abc import Collection
from typing import Literal, NamedTuple

from pydantic import Json

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.files.history.log import History

Side = Literal["undo", "redo"]

_COLUMNS = "id, side, tab, start, finish, names, what, key"


class Step(NamedTuple):
    """`names` are the files that it wrote. `key` is the page's, and leads to where it happened."""

    id: int
    side: Side
    tab: str
    start: int
    finish: int
    names: Json[list[str]]
    what: str
    key: Json[KeyPath]


def latest(history: History, side: Side, others: Collection[str] = ()) -> Step | None:
    """But for those of the `others`: a tab takes back its own steps, and those of tabs that have been closed."""
    query = f"SELECT {_COLUMNS} FROM steps WHERE side = ? AND {_not_among(others)} ORDER BY id DESC LIMIT 1"
    return next(iter(history.database.rows(Step, query, side, *others)), None)


def last_entry(history: History) -> int:
    """The latest that a page has made, or 0."""
    return history.database.number("SELECT finish FROM steps ORDER BY id DESC LIMIT 1")


def with_id(history: History, id: int) -> Step | None:
    """None once it has been taken back."""
    return next(iter(history.database.rows(Step, f"SELECT {_COLUMNS} FROM steps WHERE id = ?", id)), None)


def put(history: History, step: Step) -> int:
    """In place of the one with its id or, with 0, as the latest. Gives its id."""
    id, side, tab, start, finish, names, what, key = step
    values = (id or None, side, tab, start, finish, json.dumps(names), what, json.dumps(key))
    return history.database.run("INSERT OR REPLACE INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values)


def drop(history: History, step: Step) -> None:
    """Its entries stay."""
    history.database.run("DELETE FROM steps WHERE id = ?", step.id)


def forget_redo(history: History, others: Collection[str]) -> None:
    """After a new change, what was undone is only in the history."""
    history.database.run(f"DELETE FROM steps WHERE side = 'redo' AND {_not_among(others)}", *others)


def _not_among(tabs: Collection[str]) -> str:
    return f"tab NOT IN ({', '.join('?' * len(tabs))})"
