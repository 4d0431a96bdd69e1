"""Changing a YAML or JSON file by the fewest characters, so that comments, order, quoting and anchors all stay.

No library that writes YAML back keeps all of those. So the text is spliced and parsed again, and a change is kept
only if the file then reads exactly as it was meant to.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import yaml

from sherlock_tools.core.findings import KeyPath, Place, Refusal
from sherlock_tools.edit.saved_text import SavedText
from sherlock_tools.edit.splices import Extent, Source, Splice, spliced
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.files.plain_text import CONTROL, SOFT_BREAK, SURROGATE_PAIR, tidy
from sherlock_tools.files.yaml import emit
from sherlock_tools.files.yaml.tree import LOADER, Node, Unparsed, compose

# While a text is parsed, these stand for what YAML would refuse or misread, and keep every offset as it is.
_LINE_BREAK, _NOTHING = "\ufdd0", "\ufdd1"


class CannotSplice(Refusal):
    """The file is as it was before the call."""


class YamlFile:
    """A file that is being edited. `data` is what it says now, with every scalar as the text that was typed."""

    source: Source
    root: Node
    data: dict[str, Any]

    def __init__(self, content: bytes, path: Path) -> None:
        self.path, self._saved = path, SavedText(content, path)
        self._is_json = path.suffix.lower() == ".json"
        self._lacks_last_break = not self._saved.text.endswith("\n")
        try:
            self._read(self._saved.text + "\n" * self._lacks_last_break)
        except Unparsed as fault:
            cure = "Mend this line first: `sherlock-tools lint --fix` may do it."
            raise CannotSplice(CANNOT_EDIT.at(fault.place, "The file cannot be read from here on.", cure)) from None

    def content(self) -> bytes:
        """The file with the changes made so far."""
        return self._saved.with_text(self.source.text[: -1 if self._lacks_last_break else None])

    def get(self, key: KeyPath) -> Any:
        """What stands at this key path, or None."""
        return value_at(self.data, key)

    def set(self, key: KeyPath, value: Any, *, before: Sequence[str] = ()) -> None:
        """Changes only the parts that differ. A new key goes in front of the first of `before` that is there."""
        old, new = self.get(key), as_typed(value)
        if old == new and _in_order(old) == _in_order(new):
            return
        if old is None and not isinstance(self.get(key[:-1]), dict | list):
            self.set(key[:-1], [value] if isinstance(key[-1], int) else {key[-1]: value})
        elif old is None:
            self.insert(key, value, before=before)
        elif isinstance(old, dict) and isinstance(value, Mapping) and old and value:
            self._set_pairs(key, old, value)
        elif isinstance(old, list) and isinstance(value, list) and old and value:
            self._set_items(key, old, value)
        elif not (isinstance(old, list) and new in old and self._leave_one(key, old, value)):
            self._replace(key, value)

    def set_all(
        self, values: Mapping[KeyPath, Any], names: Mapping[KeyPath, str] | None = None, *, before: Sequence[str] = ()
    ) -> None:
        """Sets many values and renames many keys in one go, so that what aliases share can change for all of them."""
        values = dict(each for key, value in values.items() for each in self._differences(key, value))
        renamed = {key: name for key, name in (names or {}).items() if name != key[-1]}
        if not values and not renamed:
            return
        if all(self.get(key[:-1]) for key in values):
            meant, splices = deepcopy(self.data), []
            for key, value in values.items():
                value_at(meant, key[:-1])[key[-1]] = as_typed(value)
                splices += self._setting(key, value, before)
            for owner in sorted({key[:-1] for key in renamed}, key=len, reverse=True):
                _rename(value_at(meant, owner), {key[-1]: name for key, name in renamed.items() if key[:-1] == owner})
            for key, name in renamed.items():
                holder, label, _ = self._find(key)
                splices += [self.source.renaming(holder, label, name)] if label else []
            if self._try(splices, meant):
                return
        if not values and not self._detach_all(list(renamed)):
            raise self._cannot(next(iter(renamed)))
        for key, value in values.items():
            self.set(key, value, before=before)
        self.set_all({}, renamed)

    def insert(self, key: KeyPath, value: Any, *, before: Sequence[str] = ()) -> None:
        """A new item at this position of a list, or a new key."""
        owner, last = key[:-1], key[-1]
        if not self.get(owner) and owner:
            return self.set(owner, [value] if isinstance(last, int) else {last: value})

        def change(holder: Any) -> None:
            if isinstance(last, int):
                holder.insert(last, as_typed(value))
            else:
                holder[last] = as_typed(value)

        return self._change(key, change, lambda: [self._inserting(key, value, before)])

    def remove(self, key: KeyPath) -> None:
        """Takes out an item or a key, if it is there."""
        if self.get(key) is None:
            return None
        holder, label, node = self._find(key)
        if label and label.start < holder.start:
            return self.set(key, "")  # A merge key brings it in, and an empty key counts as left out.
        if len(self.get(key[:-1])) == 1 and key[:-1]:
            return self._replace(key[:-1], {} if label else [])

        def ways() -> list[list[Splice]]:
            holder, label, _ = self._find(key)
            labels = [each for each, _ in self.source.own_pairs(holder)]
            return [self.source.removing(holder, labels.index(label) if label else int(key[-1]))]

        try:
            return self._change(key, lambda data: data.pop(key[-1]), ways)
        except CannotSplice:
            if not label or not node.text:
                raise
            return self.set(key, "")  # It hid a key that a merge key brings in.

    def reorder(self, key: KeyPath, order: list[int]) -> None:
        """`order` is the new list, or mapping, as old positions. No alias may come before its anchor."""
        meant = deepcopy(self.data)
        holder = value_at(meant, key)
        if isinstance(holder, list):
            holder[:] = [holder[position] for position in order]
        node = self._find(key)[2]
        is_own = not self.source.is_alias(node) and len(self.source.entries(node)) == len(order)
        if not (is_own and self._try(self.source.reordering(node, order), meant)):
            raise self._cannot(key)

    def sharing(self, key: KeyPath) -> list[KeyPath]:
        """Every key path that leads to this very key: through aliases and merge keys, there can be several."""
        paths = [(*holder, key[-1]) for holder in _holders(self.data, key[-1], ())]
        starts = {path: label.start for path in paths if (label := self._find(path)[1])}
        return [path for path in starts if starts[path] == starts.get(key)] or [key]

    def comments(self, key: KeyPath) -> list[str]:
        """Those in and right above an item or a key, without their #."""
        holder, label, node = self._find(key)
        entry = Extent(label.start, self.source.end(node)) if label else self.source.entries(holder)[int(key[-1])]
        start, end = entry if holder.style else self.source.with_comments(entry)
        if not label and key[-1] and not holder.style:  # Those between two items belong to the lower.
            start = self.source.with_comments(self.source.entries(holder)[int(key[-1]) - 1]).end
        outside = []
        for scalar in sorted(_scalars(node), key=lambda each: each.start):
            if scalar.start >= start:
                is_block = scalar.style in ("|", ">") and not self.source.is_alias(scalar)
                outside.append(
                    self.source.text[start : self.source.line_end(scalar.start) if is_block else scalar.start]
                )
                start = scalar.end
        return [found.strip() for found in re.findall(r"#(.*)", "\n".join([*outside, self.source.text[start:end]]))]

    def add_comments(self, comments: Mapping[tuple[str, int], list[str]]) -> None:
        """Puts lines of comment above items of lists that are not in brackets."""
        splices = []
        for key, lines in comments.items():
            start = self.source.entries(self._find(key)[0])[int(key[-1])].start
            margin = " " * self.source.column(start)
            splices.append(Splice(start, start, "".join(f"# {line}".rstrip() + f"\n{margin}" for line in lines)))
        if not self._try(splices, self.data):
            raise self._cannot(next(iter(comments)))

    def _differences(self, key: KeyPath, value: Any) -> Iterator[tuple[KeyPath, Any]]:
        """A list that keeps its length changes item by item, so that its comments stay."""
        old = self.get(key)
        if isinstance(old, list) and isinstance(value, list) and len(old) == len(value):
            for position, item in enumerate(value):
                yield from self._differences((*key, position), item)
        elif as_typed(value) != old:
            yield key, value

    def _setting(self, key: KeyPath, value: Any, before: Sequence[str]) -> list[Splice]:
        if self.get(key) is None:
            return self._inserting(key, value, before)
        holder, label, node = self._find(key)
        if self.source.is_alias(node):
            return []  # It follows its anchor, if that changes alike.
        return next(self.source.replacing(holder, label, node, value, self.get(key)))

    def _inserting(self, key: KeyPath, value: Any, before: Sequence[str]) -> list[Splice]:
        holder, last = self._find(key[:-1])[2], key[-1]
        if isinstance(last, int):
            return self.source.inserting(holder, last, None, value)
        names = [_name(label) for label, _ in self.source.own_pairs(holder)]
        index = min((names.index(name) for name in before if name in names), default=len(names))
        return self.source.inserting(holder, index, last, value)

    def _set_pairs(self, key: KeyPath, old: dict[str, Any], value: Mapping[str, Any]) -> None:
        names = list(value)
        for position, name in enumerate(names):
            self.set((*key, name), value[name], before=names[position + 1 :])
        for name in old.keys() - value.keys():
            self.remove((*key, name))
        now = list(self.get(key))
        if now != names and sorted(now) == sorted(names):
            self.reorder(key, [now.index(name) for name in names])

    def _set_items(self, key: KeyPath, old: list[Any], value: list[Any]) -> None:
        """Items that stay are found by what they say, and keep their comments."""
        was, now = ([repr(item) for item in items] for items in (old, as_typed(value)))
        if len(set(was)) == len(was) and sorted(was) == sorted(now):
            with suppress(CannotSplice):
                return self.reorder(key, [was.index(item) for item in now])
        for step, start, end, first, last in reversed(SequenceMatcher(None, was, now, autojunk=False).get_opcodes()):
            for position, item in enumerate(value[first:last] if step != "equal" else (), start):
                (self.set if position < end else self.insert)((*key, position), item)
            for position in reversed(range(start + last - first, end)):
                self.remove((*key, position))
        return None

    def _leave_one(self, key: KeyPath, old: list[Any], value: Any) -> bool:
        """Turns a list into one of its items where it stands, if it has comments that a new value would lose."""
        node = self._find(key)[2]
        if self.source.is_alias(node) or not self.comments(key):
            return False
        self._set_items(key, old, [value])
        meant = deepcopy(self.data)
        value_at(meant, key[:-1])[key[-1]] = as_typed(value)
        return bool(self.comments(key)) and self._try(self.source.unlisting(self._find(key)[2]), meant)

    def _replace(self, key: KeyPath, value: Any) -> None:
        holder, label, _ = self._find(key)
        if label and label.start < holder.start and not self.source.is_alias(holder):
            return self.insert(key, value)  # A merge key brings it in, and a key that is written out wins.

        def change(data: Any) -> None:
            data[key[-1]] = as_typed(value)

        return self._change(key, change, lambda: self.source.replacing(*self._find(key), value, self.get(key)))

    def _change(
        self, key: KeyPath, change: Callable[[Any], object], ways: Callable[[], Iterable[list[Splice]]]
    ) -> None:
        """`change` does to the holder's data what the splices should do to its text."""
        meant, earlier = deepcopy(self.data), self.source.text
        change(value_at(meant, key[:-1]))
        while not any(self._try(splices, meant) for splices in ways()):
            if not self._detach_all([key]):
                self._read(earlier)
                raise self._cannot(key)

    def _detach_all(self, keys: list[KeyPath]) -> bool:
        """Writes out the aliases that share something with these values, so that each can change alone."""
        nodes = [self._find(key[:length])[2] for key in keys for length in range(1, len(key))]
        targets = [self._find(key)[2] for key in keys if self.get(key) is not None]
        offsets = {node.start for node in (*nodes, *targets)}
        anchors: dict[str, int] = {}
        aliases = []
        for event in yaml.parse(self._parseable(self.source.text), LOADER):
            if isinstance(event, yaml.AliasEvent) and event.anchor and event.start_mark and event.end_mark:
                aliases.append((event.start_mark.index, event.end_mark.index, anchors[event.anchor]))
            elif isinstance(event, yaml.NodeEvent) and event.anchor and event.start_mark:
                anchors[event.anchor] = event.start_mark.index
        by_start = {
            node.start: node for node in reversed(list(_nodes(self.root))) if self.source.text[node.start] == "&"
        }
        splices = []
        for start, end, anchor_start in aliases:
            anchored = by_start.get(anchor_start)
            if anchored and (
                any(anchored.start <= offset < anchored.end for offset in offsets)
                or any(target.start <= anchored.start < target.end for target in targets)
            ):
                splices.append(Splice(start, end, emit.inline(_data(anchored), in_brackets=True)))
        return bool(splices) and self._try(splices, self.data)

    def _try(self, splices: list[Splice], meant: Any) -> bool:
        earlier = self.source, self.root, self.data
        try:
            self._read(spliced(self.source.text, splices))
            if self.data == meant:
                return True
        except (Unparsed, Refusal):
            pass
        self.source, self.root, self.data = earlier
        return False

    def _read(self, text: str) -> None:
        root = compose(self._parseable(text), self.path)
        if root is None or root.pairs is None:
            raise Unparsed(Place(self.path), "not a mapping")
        self.source, self.root = Source(text, self._is_json), root
        self.data = _data(root)

    def _parseable(self, text: str) -> str:
        def joined(escape: re.Match[str]) -> str:
            return escape[0] if len(escape[0]) == 2 else str(json.loads(f'"{escape[0]}"')).ljust(12, _NOTHING)

        text = CONTROL.sub(_NOTHING, SOFT_BREAK.sub(_LINE_BREAK, text)).replace("\ufeff", _NOTHING)
        return SURROGATE_PAIR.sub(joined, text.replace("\t", " ")) if self._is_json else text

    def _find(self, key: KeyPath) -> tuple[Node, Node | None, Node]:
        """The list or mapping that holds the value, the key in front of it, and the value."""
        holder, label, node = self.root, None, self.root
        for part in key:
            holder = node
            if isinstance(part, int):
                label, node = None, (holder.items or [])[part]
            else:
                label, node = next(pair for pair in holder.pairs or () if _name(pair[0]) == part)
        return holder, label, node

    def _cannot(self, key: KeyPath) -> CannotSplice:
        while key and self.get(key) is None:
            key = key[:-1]
        cause = "As this part of the file is written, it cannot be changed without changing something else too."
        cure = "Make the change in a text editor. Nothing was changed."
        return CannotSplice(CANNOT_EDIT.at(self._find(key)[2].place, cause, cure))


def as_typed(value: Any) -> Any:
    """A value as `YamlFile.data` has it: with numbers and tags as text."""
    if isinstance(value, Mapping):
        return {name: as_typed(item) for name, item in value.items()}
    if isinstance(value, list):
        return [as_typed(item) for item in value]
    return value if isinstance(value, str) else json.dumps(value)


def value_at(data: Any, key: KeyPath) -> Any:
    """What stands at this key path of plain data, or None."""
    for part in key:
        if isinstance(data, list):
            data = data[part] if isinstance(part, int) and 0 <= part < len(data) else None
        else:
            data = data.get(part) if isinstance(data, dict) else None
    return data


def _holders(data: Any, name: str | int, key: KeyPath) -> Iterator[KeyPath]:
    """The key paths of the mappings that have this key."""
    if isinstance(data, dict) and name in data:
        yield key
    for part, inner in data.items() if isinstance(data, dict) else enumerate(data if isinstance(data, list) else ()):
        yield from _holders(inner, name, (*key, part))


def _in_order(data: Any) -> list[str]:
    return list(data) if isinstance(data, dict) else []


def _rename(mapping: dict[Any, Any], names: Mapping[Any, str]) -> None:
    pairs = [(names.get(name, name), value) for name, value in mapping.items()]
    mapping.clear()
    mapping.update(pairs)


def _name(label: Node) -> str:
    return label.text.strip() if label.text.isascii() else tidy(label.text.replace(_NOTHING, "")).strip()


def _data(node: Node) -> Any:
    if node.pairs is not None:
        data: dict[str, Any] = {}
        for label, value in node.pairs:
            data.setdefault(_name(label), _data(value))
        return data
    if node.items is not None:
        return [_data(item) for item in node.items]
    text = node.text.removesuffix("\n") if node.style in ("|", ">") else node.text
    return text if text.isascii() else text.replace(_LINE_BREAK, "\n").replace(_NOTHING, "")


def _nodes(node: Node) -> Iterable[Node]:
    yield node
    for child in node.items or [part for pair in node.pairs or () for part in pair]:
        yield from _nodes(child)


def _scalars(node: Node) -> list[Node]:
    return [each for each in _nodes(node) if each.is_scalar]
