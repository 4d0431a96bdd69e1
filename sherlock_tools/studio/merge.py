"""Joining two sets of changes to one text, where they do not touch."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import TypeVar

Piece = TypeVar("Piece")


def merged_words(base: str, mine: str, theirs: str) -> str | None:
    """None if both changed the same words."""
    pieces = _merged(*(re.findall(r"\S+\s*|\s+", text) for text in (base, mine, theirs)))
    return None if pieces is None else "".join(pieces)


def merged_lines(base: bytes, mine: bytes, theirs: bytes) -> bytes | None:
    """None if both changed the same lines, or if these are no plain texts."""
    if b"\0" in base + mine + theirs:
        return None
    pieces = _merged(*(content.splitlines(keepends=True) for content in (base, mine, theirs)))
    return None if pieces is None else b"".join(pieces)


def _merged(base: Sequence[Piece], mine: Sequence[Piece], theirs: Sequence[Piece]) -> list[Piece] | None:
    changes = {
        (start, end, tuple(side[new_start:new_end]))
        for side in (mine, theirs)
        for kind, start, end, new_start, new_end in SequenceMatcher(None, base, side, autojunk=False).get_opcodes()
        if kind != "equal"
    }
    whole: list[Piece] = []
    done, last_start = 0, -1
    for start, end, pieces in sorted(changes, key=lambda change: change[:2]):
        # Two changes that begin at one place have no order.
        if start < done or start == last_start:
            return None
        whole += [*base[done:start], *pieces]
        done, last_start = end, start
    return [*whole, *base[done:]]
