"""Where a value, a key or an item stands in YAML's text, and what to put there to change it.

Each function proposes splices. `editing.py` parses the outcome, and keeps it only if it is just what was meant.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sherlock_tools.files.yaml import emit
from sherlock_tools.files.yaml.tree import Node

_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)*")
_ANCHOR = re.compile(r" +&\S+")
_TO_DASH = re.compile(r"(?:\s|#[^\n]*\n|[&!]\S*\s)*-")
_TO_COLON = re.compile(r"\s*:")
_COMMENT = re.compile(r"[ \t]+#[^\n]*")
_COMMENT_LINES = re.compile(r"(?:\s*#[^\n]*)+")
_REMARK = re.compile(r" *,?[ \t]+(#[^\n]*)")
_TO_COMMA = re.compile(r"(?:\s|#[^\n]*\n)*,")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Extent(NamedTuple):
    start: int
    end: int


def spliced(text: str, splices: list[Splice]) -> str:
    """The text with all of them made. They must not overlap."""
    parts, done = [], 0
    for splice in sorted(dict.fromkeys(splices), key=lambda splice: splice[:2]):
        parts += [text[done : splice.start], splice.text]
        done = splice.end
    return "".join([*parts, text[done:]])


class Source:
    """A file's text, which ends with a line break."""

    def __init__(self, text: str, is_json: bool) -> None:
        self.text, self.is_json = text, is_json

    def is_alias(self, node: Node) -> bool:
        """Whether the node is written as *name."""
        return self.text[node.start : node.end].startswith("*")

    def own_pairs(self, mapping: Node) -> list[tuple[Node, Node]]:
        """Without those that a merge key brings in from further up."""
        return [pair for pair in mapping.pairs or () if pair[0].start >= mapping.start]

    def replacing(self, holder: Node, label: Node | None, old: Node, value: Any, was: Any) -> Iterator[list[Splice]]:
        """Ways to put `value` in the place of `old`, which reads as `was`. The least change comes first."""
        start = old.start if self.is_alias(old) else self._after_properties(old)
        end = max(start, self.end(old))
        gap = " " if start == end and self.text[start - 1] != " " else ""
        if self.is_json:
            yield [Splice(start, end, emit.as_json(value, None))]
            return
        style = old.style if old.is_scalar and not self.is_alias(old) else ""
        if isinstance(value, str) and isinstance(was, str) and not self.is_alias(old):
            if value.isdecimal() and was.isdecimal() and not style:
                yield [Splice(start, end, value)]
            if "\n" in self.text[start:end] and style != "|" and "\n" not in value:
                yield self._within_wrapped_text(start, end, was, value)
        if holder.style:
            plain = emit.scalar(value, in_brackets=True, style=style) if isinstance(value, str) else None
            yield [Splice(start, end, gap + (plain or emit.inline(value)))]
            return
        indent = self.column(label.start if label else self._dash_before(holder, old))
        comment = _COMMENT.search(self.text, start, self.line_end(start)) if style in ("|", ">") else None
        if not comment and (comment := _COMMENT.match(self.text, end)):
            end = comment.end()
        remark = comment[0] if comment else ""
        if style in ("|", ">") and isinstance(value, str) and emit.can_be_block(value):
            first = re.compile(r"\n( +)\S").search(self.text, start, end)
            lines = emit.block_lines(value, len(first[1]) if first else indent + 2)
            yield [Splice(self.line_end(start), max(end, self.line_end(start)), lines)]
        if isinstance(value, str) and "\n" not in value:
            new = " " + emit.scalar(value, style=style)
        else:
            new = emit.after_key(value, indent)
        before = start
        if not old.is_scalar and not old.style:  # A list or mapping on lines of its own starts below its key or dash.
            before = self._after_colon(label) if label else self._dash_before(holder, old) + 1
        comments = _COMMENT_LINES.match(self.text, start) if before != start else None
        between = self.text[before : comments.end() if comments else start].rstrip()
        if before != start and old.items and not self.is_alias(old):  # The items take their comments along.
            items = [self.with_comments(entry) for entry in self.entries(old)]
            between, end, remark = self.text[before : items[0].start].rstrip(), items[-1].end, ""
        before = len(self.text[:before].rstrip(" "))
        head, line_break, rest = new.partition("\n")
        # An anchor goes before the new value, and a comment after it.
        anchor = found[0] if (found := _ANCHOR.match(between)) else ""
        remark = between.removeprefix(anchor) or remark
        yield [Splice(before, end, anchor + head + remark + line_break + rest)]
        if isinstance(value, str):
            yield [Splice(before, end, f"{anchor} {emit.double_quoted(value)}{remark}")]

    def renaming(self, holder: Node, label: Node, name: str) -> Splice:
        """Another key for the same value."""
        quoted = emit.scalar(name, style=label.style) if label.style else None
        return Splice(label.start, label.end, quoted or emit.key(name, in_brackets=bool(holder.style)))

    def inserting(self, holder: Node, index: int, name: str | None, value: Any) -> list[Splice]:
        """A new item, or a new key of this name, at this position of a list or mapping."""
        entries = self.entries(holder)
        if holder.style:
            return self._inserting_in_brackets(holder, entries, index, name, value)
        indent = self.column(entries[0].start if entries else self._after_properties(holder))
        is_braced = name is None and all(item.style == "[" for item in holder.items or ())
        new = f"- {emit.inline(value)}" if is_braced else emit.lines([value] if name is None else {name: value}, indent)
        if name is not None and index < len(entries) and (index == 0 or not self._starts_line(entries[index].start)):
            return [Splice(entries[index].start, entries[index].start, f"{new}\n{' ' * indent}")]
        spaced = name is None and len(entries) > 1 and "\n\n" in self.text[entries[0].end : entries[1].start]
        line_break = "\n\n" if spaced else "\n"
        if index == 0 and entries:
            start = self.with_comments(entries[0]).start
            return [Splice(start, start, f"{' ' * indent}{new}{line_break}")]
        is_last = index >= len(entries)
        end = self.with_comments(
            Extent(entries[-1].start if entries else holder.start, self.end(holder)) if is_last else entries[index - 1]
        ).end
        return [Splice(end, end, f"{line_break}{' ' * indent}{new}")]

    def removing(self, holder: Node, index: int) -> list[Splice]:
        """An item goes with its comments. A key leaves the comments around it."""
        entries = self.entries(holder)
        start, end = entries[index]
        if holder.style:
            if self._starts_line(start) and (remark := self._remark_in_brackets(entries[index])):
                return [Splice(self.line_start(start), remark.end + 1, "")]
            if comma := _TO_COMMA.match(self.text, end):
                following = len(self.text) - len(self.text[comma.end() :].lstrip())
                return [Splice(start, following, "")]
            before = entries[index - 1].end if index else start
            return [Splice(start if "#" in self.text[before:start] else before, end, "")]
        if holder.items is not None and not self._starts_line(start):  # In "- - one", the next item moves up.
            return [Splice(start, entries[index + 1].start, "")]
        if holder.items is not None:
            start, end = self.with_comments(entries[index])
            # One of the two blank lines around it goes too.
            blank = self.text[start - 2 : start] == "\n\n" and self.text[end : end + 2] == "\n\n"
            return [Splice(start, end + 1 + blank, "")]
        if comment := _COMMENT.search(self.text, self._value_end_on_first_line(holder, index), self.line_end(start)):
            return [Splice(start, self.line_end(end), comment[0].strip())]
        if self._starts_line(start):
            return [Splice(self.line_start(start), self.line_end(end) + 1, "")]
        # The first key of an item shares its line with the dash, so the next key moves up.
        return [Splice(start, len(self.text) - len(self.text[end:].lstrip()), "")]

    def reordering(self, holder: Node, order: list[int]) -> list[Splice]:
        """Entries change places, with their comments. What stands between them stays."""
        entries = self.entries(holder)
        moving = [entries if holder.style else [self.with_comments(entry) for entry in entries]]
        remarks = [remark for entry in entries if holder.style and (remark := self._remark_in_brackets(entry))]
        moving += [remarks] if len(remarks) == len(entries) else []
        pairs = [(new, old) for new, old in enumerate(order) if new != old]
        return [Splice(*parts[new], self.text[slice(*parts[old])]) for parts in moving for new, old in pairs]

    def unlisting(self, holder: Node) -> list[Splice]:
        """A list of one item becomes that item, and all around it stays."""
        [(start, end)] = self.entries(holder)
        if not holder.style:
            return [Splice(start, start + 1, " ")]
        opening, comma = self._after_properties(holder), _TO_COMMA.match(self.text, end)
        signs = [opening, holder.end - 1, *([comma.end() - 1] if comma else [])]
        return [Splice(offset, offset + 1, "") for offset in signs]

    def entries(self, holder: Node) -> list[Extent]:
        """Each item from its dash, or each key with its value."""
        if holder.items is None:
            return [Extent(label.start, max(label.end, self.end(value))) for label, value in self.own_pairs(holder)]
        if holder.style:
            return [Extent(item.start, item.end) for item in holder.items]
        extents, done = [], holder.start
        for item in holder.items:
            dash = _TO_DASH.match(self.text, done)
            extents.append(Extent(dash.end() - 1 if dash else item.start, self.end(item)))
            done = extents[-1].end
        return extents

    def with_comments(self, entry: Extent) -> Extent:
        """Its whole lines, with the comments right above it and those indented under it."""
        indent = self.column(entry.start)
        start, end = self.line_start(entry.start), self.line_end(entry.end)
        above = re.compile(rf" {{0,{indent}}}#")
        while start and above.match(self.text, self.line_start(start - 1)):
            start = self.line_start(start - 1)
        under = re.compile(rf"\n {{{indent + 1},}}#[^\n]*")
        while comment := under.match(self.text, end):
            end = comment.end()
        return Extent(start, end)

    def end(self, node: Node) -> int:
        """Without the blank lines that YAML counts to a text under a bar."""
        if node.start == node.end:
            return node.end
        end = node.start + len(self.text[node.start : node.end].rstrip(" \n"))
        spaces = re.compile(r" +(?=\n)").match(self.text, end, node.end)
        return spaces.end() if spaces else end

    def line_start(self, offset: int) -> int:
        """The offset at which the line of this offset begins."""
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        """The offset of the line break that ends the line of this offset."""
        return self.text.index("\n", offset)

    def column(self, offset: int) -> int:
        """How far into its line this offset is, from 0."""
        return offset - self.line_start(offset)

    def _remark_in_brackets(self, entry: Extent) -> Extent | None:
        """The comment that ends the entry's line, if nothing but a comma stands between them."""
        found = _REMARK.match(self.text, entry.end)
        return Extent(*found.span(1)) if found else None

    def _starts_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip()

    def _after_properties(self, node: Node) -> int:
        properties = _PROPERTIES.match(self.text, node.start, node.end)
        return properties.end() if properties else node.start

    def _after_colon(self, label: Node) -> int:
        colon = _TO_COLON.match(self.text, label.end)
        return colon.end() if colon else label.end

    def _dash_before(self, holder: Node, item: Node) -> int:
        return self.entries(holder)[(holder.items or []).index(item)].start

    def _value_end_on_first_line(self, mapping: Node, index: int) -> int:
        label, value = self.own_pairs(mapping)[index]
        return label.end if value.style in ("|", ">") else self.end(value)

    def _within_wrapped_text(self, start: int, end: int, was: str, value: str) -> list[Splice]:
        """Only the words that changed, so that the writer's line breaks stay."""
        before = _shared_start(was, value)
        after = _shared_start(was[before:][::-1], value[before:][::-1])
        body = self.line_end(start) if self.text[start] == ">" else start + (self.text[start] in "'\"")
        # Where each character of the value stands: a line break, with its indentation, reads as one space.
        offsets = [found.start() for found in re.compile(r" *\n *|.").finditer(self.text, body, end)]
        offsets = [*offsets[self.text[start] == ">" :], end]
        if len(was) >= len(offsets):
            return []
        return [Splice(offsets[before], offsets[len(was) - after], value[before : len(value) - after])]

    def _inserting_in_brackets(
        self, holder: Node, entries: list[Extent], index: int, name: str | None, value: Any
    ) -> list[Splice]:
        near = entries[min(index, len(entries) - 1)] if entries else None
        has_own_line = near is not None and self._starts_line(near.start)
        margin = self.text[self.line_start(near.start) : near.start] if near and has_own_line else ""
        if self.is_json:
            new = emit.as_json(value, len(margin) if has_own_line else None)
            new = new if name is None else f"{emit.double_quoted(name)}: {new}"
        else:
            new = emit.inline(value, in_brackets=True)
            new = new if name is None else f"{emit.key(name, in_brackets=True)}: {new}"
        comma = f",\n{margin}" if has_own_line else ", "
        if not near:
            is_empty = not self.text[self._after_properties(holder) + 1 : holder.end - 1].strip()
            return [Splice(holder.end - 1, holder.end - 1, new if is_empty else comma + new)]
        if index < len(entries):
            return [Splice(near.start, near.start, new + comma)]
        return [Splice(near.end, near.end, comma + new)]


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (mine, theirs) in pairs if mine != theirs), min(len(one), len(other)))
