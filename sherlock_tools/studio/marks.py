"""Telling which card is which after the files have changed, though most cards have no id and any may have moved."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

_ALIKE = 0.75
_MOST_COMPARED = 40
_LONGEST_COMPARED = 400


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
    """For each new position, the old one of the same item. The surest signs count first."""
    found: dict[int, int] = {}
    free = {at for at, item in enumerate(old) if item is not None}

    def pair(here: int, there: int) -> None:
        if here not in found and there in free:
            found[here] = there
            free.remove(there)

    def pair_by(sign: Callable[[int, Any], object]) -> None:
        signs: dict[object, list[int]] = {}
        for there in sorted(free):
            signs.setdefault(sign(there, old[there]), []).append(there)
        for here, item in enumerate(new):
            if here not in found and (own := sign(here, item)) is not None and signs.get(own):
                pair(here, signs[own].pop(0))

    pair_by(lambda at, item: _id(item))
    pair_by(lambda at, item: (at, _content(item)))
    pair_by(lambda at, item: _content(item))
    rest = [here for here in range(len(new)) if here not in found][:_MOST_COMPARED]
    rivals = [(here, there) for here in rest for there in sorted(free)[:_MOST_COMPARED]]
    # Two ids that differ are two items, unless all else is equal.
    rivals = [(here, there) for here, there in rivals if not (_id(new[here]) and _id(old[there]))]
    scored = [(_likeness(old[there], new[here]), here, there) for here, there in rivals]
    for likeness, here, there in sorted(scored, reverse=True):
        if likeness >= _ALIKE:
            pair(here, there)
    for here, there in rivals:
        if here == there and len(old) == len(new):
            pair(here, there)
    return found


def _id(item: Any) -> str | None:
    return str(item["id"]) if isinstance(item, dict) and item.get("id") else None


def _content(item: Any) -> str:
    """Without what a move or a rename changes."""
    if not isinstance(item, dict):
        return str(item)
    return "\n".join(str(value) for name, value in item.items() if name not in ("id", "number"))


def _likeness(one: Any, other: Any) -> float:
    old, new = (_content(item).split()[:_LONGEST_COMPARED] for item in (one, other))
    return SequenceMatcher(None, old, new, autojunk=False).ratio()
