"""Telling which card is which after the files have changed, though most cards have no id and any may have moved."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sherlock_tools.case.pairs import Item, paired
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.studio.proofs import Proof

# The lists within an item whose entries have marks too.
INNER = {"cards": ("claims", "fields"), "questions": ("options",)}


class Seen(NamedTuple):
    """An item as a page last saw it, at its position in a list that was `among` long.

    `inner` is the position of the option, line or claim that is meant.
    """

    item: Any
    position: int
    among: int
    inner: int | None = None


class Gone(NamedTuple):
    section: str
    position: int
    item: Any


class Marks:
    """A name for each item of a case's lists, which it keeps for as long as the program runs.

    `of` has them by section, and those of an inner list under a name such as "MARK/options".
    """

    def __init__(self) -> None:
        self.of: dict[str, list[str]] = {}
        self.gone: dict[str, Gone] = {}
        # By the page's key: a proof's text, and the groups that the writer built it of, which no text can hold.
        self.shapes: dict[KeyPath, tuple[str, Proof]] = {}
        self._items: dict[str, list[Any]] = {}

    def follow(self, lists: Mapping[str, list[Any]], chosen: Mapping[KeyPath, str]) -> None:
        """Takes in the lists as they are now. A page has `chosen` the marks of what it added, by their positions."""
        marks: dict[str, list[str]] = {}
        known = dict(lists)
        for section, items in lists.items():
            marks[section] = self._followed(section, items, chosen, (section,))
            for at, (mark, item) in enumerate(zip(marks[section], items, strict=True)):
                for part in INNER.get(section, ()) if isinstance(item, dict) else ():
                    if inner := entries(part, item.get(part)):
                        known[f"{mark}/{part}"] = inner
                        marks[f"{mark}/{part}"] = self._followed(f"{mark}/{part}", inner, chosen, (section, at, part))
            left = set(self.of.get(section, ())).difference(marks[section])
            self.gone |= {
                mark: Gone(section, at, self._items[section][at])
                for at, mark in enumerate(self.of.get(section, ()))
                if mark in left
            }
        self.of, self._items = marks, known

    def forget(self, mark: object) -> None:
        """It has been deleted, so no other item must be taken for it, however alike they are."""
        for name, marks in self.of.items():
            if mark in marks:
                at = marks.index(str(mark))
                self.gone[str(mark)] = Gone(name, at, self._items[name][at])
                self.of = self.of | {name: marks[:at] + marks[at + 1 :]}
                self._items[name] = self._items[name][:at] + self._items[name][at + 1 :]

    def is_known(self, mark: str) -> bool:
        """Whether anything has had it."""
        return mark in self.gone or any(mark in marks for marks in self.of.values())

    def position(self, name: str, mark: object, seen: Seen | None = None) -> int | None:
        """Where the item is now. `seen` finds one whose mark is from an earlier run, or that was put back."""
        if mark in self.of.get(name, ()):
            return self.of[name].index(str(mark))
        if seen is None:
            return None
        earlier = [seen.item if at == seen.position else None for at in range(seen.among)]
        found = next((new for new, old in _matched(earlier, self._items[name]).items() if old == seen.position), None)
        is_another = (
            found is not None
            and mark in self.gone
            and _item(self._items[name][found]) != _item(self.gone[str(mark)].item)
        )
        return None if is_another else found

    def _followed(self, name: str, items: list[Any], chosen: Mapping[KeyPath, str], key: KeyPath) -> list[str]:
        own = {at: chosen[(*key, at)] for at in range(len(items)) if (*key, at) in chosen}
        if items == self._items.get(name) and all(self.of[name][at] == mark for at, mark in own.items()):
            return self.of[name]
        others = [at for at in range(len(items)) if at not in own]
        free = [at for at, mark in enumerate(self.of.get(name, ())) if mark not in own.values()]
        earlier = _matched([self._items[name][at] for at in free], [items[at] for at in others])
        own |= {others[now]: self.of[name][free[before]] for now, before in earlier.items()}
        for at in (at for at in others if at not in own):
            # By its id, it has the same mark after an undo or a restart.
            mark = hashlib.sha256(ascii((name, id)).encode()).hexdigest()[:12] if (id := _item(items[at]).id) else ""
            own[at] = mark if mark and mark not in (*own.values(), *self.of.get(name, ())) else secrets.token_hex(6)
        return [own[at] for at in range(len(items))]


def entries(part: str, value: Any) -> list[Any]:
    """An inner list as a page has it. An object would put labels that are numbers first."""
    if isinstance(value, dict) and part != "claims":
        return [{"label": label, "text": text} if part == "fields" else text for label, text in value.items()]
    return value if isinstance(value, list) and part != "fields" else []


def _matched(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new position, the old one of the same item."""
    pairs = paired([None if each is None else _item(each) for each in old], [*map(_item, new)], len(old) == len(new))
    return {now: before for before, now in pairs.items()}


def _item(typed: Any) -> Item:
    """Its words are all but what a move or a rename changes."""
    if not isinstance(typed, dict):
        return Item("", repr(typed))  # An empty option is like another, too.
    own = (
        entries(name, value) or value if name == "fields" else value
        for name, value in typed.items()
        if name not in ("id", "number", "answer")
    )
    return Item(str(typed.get("id") or ""), "\n".join(_words(list(own))))


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)
    else:
        yield str(value or "")
