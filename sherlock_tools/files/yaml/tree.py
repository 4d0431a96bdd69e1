"""YAML as a tree of untyped text, each node with its place."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

from sherlock_tools.core import limits
from sherlock_tools.core.findings import Place, Refusal, Rule
from sherlock_tools.core.phrases import quoted

YAML_TAG = Rule(
    "yaml-tag",
    "error",
    "A YAML tag, such as `!!python/object` or `!include`.",
    "A case is data. Tags can name code or other files, so none is followed.",
    failing="intro: !include intro.txt",
    passing="intro: The tin is empty.",
)
SECOND_DOCUMENT = Rule(
    "second-document",
    "error",
    "A line of `---` with more content after it.",
    "YAML starts a new document there, and everything below would be lost.",
    failing="x-notes: one\n---\nx-more: two",
    passing="x-notes: one\n# ---\nx-more: two",
)


class _PythonLoader(yaml.BaseLoader):
    """For a PyYAML that was built without libyaml. By itself it refuses two things that YAML and libyaml allow.

    The scanner decides by what `peek` shows it, and copies the real characters.
    """

    def peek(self, index: int = 0) -> str:
        at = self.pointer + index
        character: str = self.buffer[at]
        if character == "\t" and self.buffer[self.buffer.rfind("\n", 0, at) + 1 : at].strip(" \t-"):
            return " "
        if character == "?" and self.flow_level and self.buffer[max(0, at - 80) : at].rstrip()[-1:] not in "[{,":
            return "a"
        return character


LOADER = getattr(yaml, "CBaseLoader", _PythonLoader)
_HARMLESS_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "bool", "float", "map", "seq")}
# To YAML a no-break space is a letter, so it turns up at the start of a key, or around a list's dash.
_BAD_KEY, _BAD_DASH = re.compile(r"[^\S \t\n]"), re.compile(r"-[^\S \t\n]|[^\S \t\n]\s*-\s")
# What a copied value costs beyond its text, so that a billion empty copies are refused too.
_NODE_BYTES = 100


@dataclass(slots=True, eq=False)
class Node:
    """A scalar has `text`; a list has `items`; a mapping has `pairs`. `start` and `end` are offsets in the source."""

    place: Place
    text: str = ""
    items: list["Node"] | None = None
    pairs: list[tuple["Node", "Node"]] | None = None
    # A scalar's quote or block character, or "[" for a list or mapping in brackets.
    style: str = ""
    start: int = 0
    end: int = 0
    # An anchor that no alias has used.
    idle_anchor: str | None = None
    size: int = _NODE_BYTES
    depth: int = 0

    @property
    def is_scalar(self) -> bool:
        """Whether it is neither a list nor a mapping."""
        return self.items is None and self.pairs is None

    def get(self, key: str) -> "Node | None":
        """The value under this key, if it is a mapping that has it."""
        return next((value for name, value in self.pairs or () if name.text == key), None)

    def as_data(self) -> Any:
        """Dicts and lists, with every scalar as its text."""
        if self.pairs is not None:
            return {key.text: value.as_data() for key, value in self.pairs}
        return self.text if self.items is None else [item.as_data() for item in self.items]


@dataclass
class Unparsed(Exception):
    """Where YAML gave up, and the lines that may be to blame."""

    place: Place
    problem: str
    suspects: list[int] = field(default_factory=list)


def compose(text: str, path: Path) -> Node | None:
    """The tree of the one document in `text`; None if it is empty."""
    composer = _Composer(path)
    try:
        for event in yaml.parse(text, LOADER):
            composer.take(event)
    except yaml.MarkedYAMLError as failure:
        marks = [mark for mark in (failure.problem_mark, failure.context_mark) if mark]
        suspects = [*(mark.line + 1 for mark in marks), composer.last_line]
        place = Place(path, marks[0].line + 1, marks[0].column + 1)
        if "nesting" in str(failure.problem):  # libyaml reads ahead, and may meet a limit of its own first.
            raise _too_deep(place) from None
        raise Unparsed(place, f"{failure.context or ''}: {failure.problem}", suspects) from None
    except (yaml.YAMLError, ValueError) as failure:
        raise Unparsed(Place(path, composer.last_line), str(failure)) from None
    return composer.root


class _Composer:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.root: Node | None = None
        self.open: list[tuple[Node, list[Node], str | None]] = []
        self.anchors: dict[str, Node] = {}
        self.copied = 0
        self.last_line = 1
        # The line and column where the latest value ends.
        self.last_end = (1, 1)
        self.document = Place(path)

    def take(self, event: Any) -> None:
        kind, mark = type(event), event.start_mark
        if kind is yaml.ScalarEvent:
            self.last_line = mark.line + 1
            node = self.node(event, event.style or "")
            self.last_end = node.place.end_line, node.place.end_column
            node.text, node.size = event.value, _NODE_BYTES + len(event.value)
            self.close(node, event.anchor)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            node = self.node(event, "[" if event.flow_style else "")
            node.pairs, node.items = ([], None) if kind is yaml.MappingStartEvent else (None, [])
            self.open.append((node, [], event.anchor))
            self.check_depth(node)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            node, children, anchor = self.open.pop()
            if node.pairs is None:
                node.items = children
            else:
                node.pairs = _merged(list(zip(children[::2], children[1::2], strict=True)))
            if node.style or not children:
                node.end, end = event.end_mark.index, (event.end_mark.line + 1, event.end_mark.column + 1)
            else:
                node.end, end = children[-1].end, self.last_end
            node.place = Place(*node.place[:3], *end)
            self.last_end = end
            node.size += sum(child.size for child in children)
            node.depth = 1 + max((child.depth for child in children), default=0)
            self.close(node, anchor)
        elif kind is yaml.AliasEvent:
            self.last_end = (event.end_mark.line + 1, event.end_mark.column + 1)
            self.alias(event.anchor, mark.index, Place(self.path, mark.line + 1, mark.column + 1))
        elif kind is yaml.DocumentStartEvent:
            self.document = Place(self.path, mark.line + 1)

    def node(self, event: Any, style: str) -> Node:
        mark, end = event.start_mark, event.end_mark
        place = Place(self.path, mark.line + 1, mark.column + 1, end.line + 1, end.column + 1)
        node = Node(place, style=style, start=mark.index, end=end.index)
        if event.tag == "!":
            raise Unparsed(node.place, "a text starts with !", [mark.line + 1])
        if event.tag and event.tag not in _HARMLESS_TAGS:
            cause = (
                f"YAML reads {quoted(event.tag.replace('tag:yaml.org,2002:', '!!'))} as a tag, and tags are refused."
            )
            raise Refusal(
                YAML_TAG.at(node.place, cause, "Remove it or, if it is part of the text, put the text in quotes.")
            )
        return node

    def alias(self, name: str, start: int, place: Place) -> None:
        if name not in self.anchors:
            raise Unparsed(place, f"undefined alias *{name}", [place.line])
        node = self.anchors[name]
        node.idle_anchor = None
        self.copied += node.size
        if self.copied > limits.EXPANDED_BYTES:
            raise limits.past_limit(place, "With its aliases copied out, the file", "50 MB", "Use fewer aliases.")
        self.check_depth(node)
        self.close(replace(node, start=start, end=start + 1 + len(name)), None)

    def check_depth(self, node: Node) -> None:
        if len(self.open) + node.depth > limits.NESTING:
            raise _too_deep(node.place)

    def close(self, node: Node, anchor: str | None) -> None:
        if anchor:
            self.anchors[anchor] = node
            node.idle_anchor = anchor
        if not self.open:
            return self.finish(node)
        parent, siblings, _ = self.open[-1]
        is_key = parent.pairs is not None and len(siblings) % 2 == 0
        misspaced = (is_key and _BAD_KEY.match(node.text)) or _BAD_DASH.match(node.text)
        if misspaced and not node.style and (is_key or not siblings or siblings[-1].place.line < node.place.line):
            raise Unparsed(node.place, "a strange space in the indentation", [node.place.line])
        siblings.append(node)
        if len(self.open) == 2 and parent.items is not None and (top := self.open[0][1]):
            section = top[-1].text
            if len(siblings) > limits.ITEMS.get(section, len(siblings)):
                raise limits.too_many(node.place, section)
        return None

    def finish(self, node: Node) -> None:
        if node.is_scalar and not node.text:
            return
        if self.root:
            cause = 'The "---" here starts a second YAML document, and a file holds only one.'
            raise Refusal(SECOND_DOCUMENT.at(self.document, cause, "Remove the line, or put a # in front of it."))
        self.root = node


def _too_deep(place: Place) -> Refusal:
    return limits.past_limit(place, "The nesting here", f"{limits.NESTING} levels", "Flatten it.")


def _merged(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """With each `<<` replaced by the pairs that it brings in. Keys written out win, and then earlier sources."""
    if not any(key.text == "<<" for key, _ in pairs):
        return pairs
    taken = {key.text for key, _ in pairs}
    merged = []
    for key, value in pairs:
        sources = value.items or [value]
        if key.text != "<<" or key.style or any(source.pairs is None for source in sources):
            merged.append((key, value))
            continue
        for source in sources:
            brought = [pair for pair in source.pairs or () if pair[0].text not in taken]
            taken.update(name.text for name, _ in brought)
            merged += brought
    return merged
