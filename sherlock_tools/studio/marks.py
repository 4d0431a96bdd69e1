"""Telling which card is which after the files have changed, though most cards have no id and any may have moved."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sherlock_tools.case.pairs import Item, paired


class Seen(NamedTuple):
    """An item as a page last saw it, at its position in a list that was `among` long."""

    item: Any
    position: int
    among: int


class Marks:
    """A name for each item of a case's top-level lists, which it keeps for as long as the program runs."""

    def __init__(self) -> None:
        self.of: dict[str, list[str]] = {}
        self._items: dict[str, list[Any]] = {}

    def follow(self, lists: Mapping[str, list[Any]]) -> None:
        """Takes in the lists as they are now."""
        marks = {}
        for section, items in lists.items():
            earlier = _matched(self._items.get(section, []), items)
            marks[section] = [
                self.of[section][earlier[at]] if at in earlier else secrets.token_hex(6) for at in range(len(items))
            ]
        self.of, self._items = marks, dict(lists)

    def position(self, section: str, mark: object, seen: Seen | None = None) -> int | None:
        """Where the item is now. `seen` finds one whose mark is from an earlier run, or that was put back."""
        if mark in self.of[section]:
            return self.of[section].index(str(mark))
        if seen is None:
            return None
        earlier = [seen.item if at == seen.position else None for at in range(seen.among)]
        return next((new for new, old in _matched(earlier, self._items[section]).items() if old == seen.position), None)


def _matched(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new position, the old one of the same item."""
    pairs = paired([None if each is None else _item(each) for each in old], [*map(_item, new)], len(old) == len(new))
    return {now: before for before, now in pairs.items()}


def _item(typed: Any) -> Item:
    """Its words are all but what a move or a rename changes."""
    if not isinstance(typed, dict):
        return Item("", str(typed))
    words = "\n".join(str(value) for name, value in typed.items() if name not in ("id", "number"))
    return Item(str(typed.get("id") or ""), words)
