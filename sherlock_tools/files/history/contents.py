"""Keeping each content once. Most differ from an earlier one in one stretch, and only that stretch is kept."""

import hashlib
import zlib
from bisect import bisect_left
from typing import NamedTuple

from sherlock_tools.files.history.database import Damaged, Database

MOST_BYTES = 200 * 2**20
# Reading a content takes a step for each of its bases.
_MOST_BASES = 200


class _Piece(NamedTuple):
    """The content is so many bytes from the head of its base, then the data, and so many from its tail."""

    digest: bytes
    head: int
    tail: int
    data: bytes


def find(database: Database, content: bytes) -> int:
    """Its id, or 0."""
    return database.number("SELECT id FROM contents WHERE digest = ?", _digest(content))


def keep(database: Database, content: bytes, base: int) -> int:
    """Gives its id. `base` is that of a content which is likely to be much the same, or 0."""
    if known := find(database, content):
        return known
    head = tail = 0
    if base and len(pieces := _pieces(database, base)) < _MOST_BASES:
        earlier = _joined(pieces)
        head = _in_common(earlier, content)
        tail = _in_common(earlier[head:][::-1], content[head:][::-1])
    if head + tail <= len(content) / 2:
        base = head = tail = 0
    data = zlib.compress(content[head : len(content) - tail])
    return database.run("INSERT INTO contents VALUES (NULL, ?, ?, ?, ?, ?)", _digest(content), base, head, tail, data)


def read(database: Database, id: int) -> bytes:
    """Exactly as it was kept, or not at all."""
    return _joined(_pieces(database, id))


def drop_if_unused(database: Database, id: int) -> None:
    """If no version has it, and no content builds on it."""
    database.run(
        "DELETE FROM contents WHERE id = ? AND NOT EXISTS (SELECT 1 FROM versions WHERE content = contents.id)"
        " AND NOT EXISTS (SELECT 1 FROM contents AS later WHERE later.base = contents.id)",
        id,
    )


def _pieces(database: Database, id: int) -> list[_Piece]:
    return database.rows(
        _Piece,
        "WITH RECURSIVE chain (id) AS (VALUES (?) UNION SELECT base FROM contents JOIN chain USING (id) LIMIT ?)"
        " SELECT digest, head, tail, data FROM contents JOIN chain USING (id) ORDER BY id",
        id,
        _MOST_BASES + 1,
    )


def _joined(pieces: list[_Piece]) -> bytes:
    content = bytearray()
    try:
        for _, head, tail, data in pieces:
            content[head : len(content) - tail] = zlib.decompressobj().decompress(data, MOST_BYTES)
            del content[MOST_BYTES:]
    except zlib.error:
        raise Damaged from None
    if not pieces or _digest(content) != pieces[-1].digest:
        raise Damaged
    return bytes(content)


def _in_common(one: bytes, other: bytes) -> int:
    """How many bytes both start with."""
    return bisect_left(range(min(len(one), len(other))), True, key=lambda at: not one.startswith(other[: at + 1]))


def _digest(content: bytes | bytearray) -> bytes:
    return hashlib.sha256(content).digest()[:16]
