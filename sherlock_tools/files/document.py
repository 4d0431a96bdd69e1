"""Reading a YAML or JSON file into a model."""

import json
import re
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from sherlock_tools.core.findings import Finding, KeyPath, Refusal, Rule
from sherlock_tools.files import plain_text
from sherlock_tools.files.conversion import SOFT_BREAK_STAND_IN, Converter, own_value
from sherlock_tools.files.places import Places
from sherlock_tools.files.schema import structure
from sherlock_tools.files.validation import M, validate
from sherlock_tools.files.yaml import syntax
from sherlock_tools.files.yaml.misreadings import Misreadings
from sherlock_tools.files.yaml.tree import Node

NEWER_FORMAT = Rule(
    "newer-format",
    "error",
    "A file in a format that is newer than this version of the tool.",
    "Its keys may mean things that this version does not know.",
    failing="format: 2",
    passing="format: 1",
)


@dataclass
class Document:
    """A parsed file. Problems that reading can get past go to `findings`; the others are raised as a Refusal."""

    root: Node
    source: str
    findings: list[Finding]

    @classmethod
    def parse(cls, content: bytes, path: Path, findings: list[Finding]) -> "Document":
        """`path` names the file in findings, and tells whether it is JSON."""
        text = plain_text.decode(content, path, findings)
        if control := plain_text.CONTROL.search(text):
            place = plain_text.place_after(path, text[: control.start()])
            findings.append(plain_text.control_character(place, control[0]))
            text = plain_text.CONTROL.sub("", text)
        if path.suffix.lower() == ".json":
            # JSON is YAML, but for tabs before its first bracket and its way of escaping emoji.
            text = plain_text.SURROGATE_PAIR.sub(_joined, text.replace("\t", " "))
        root, text = syntax.parse(plain_text.SOFT_BREAK.sub(SOFT_BREAK_STAND_IN, text), path, findings)
        if root is None or root.pairs is None:
            cause = "The file is empty." if root is None else 'The file is not made of "key: value" lines.'
            raise plain_text.unreadable(
                path, cause, 'Start it with "format: 1". `sherlock-tools new` writes a whole case.'
            )
        if (version := root.get("format")) and re.fullmatch(r"0*([2-9]|[1-9][0-9]+)", version.text):
            cause = f"This file is in format {version.text[:20]}, which is newer than this tool: it knows format 1."
            raise Refusal(NEWER_FORMAT.at(version.place, cause, "Install a newer sherlock-tools."))
        return cls(root, text, findings)

    def into(self, model: type[M], under: "Layer | None" = None) -> "Typed[M]":
        """Reports each faulty value and puts a stand-in in its place, so that there is always a model."""
        converter = Converter(Misreadings(self.source, self.root.place.file.suffix.lower() == ".json"), self.findings)
        data = converter.value(self.root, structure(model), ())
        if under:
            under.fill(data, converter.places)
        value = validate(model, data, converter.places, self.findings)
        return Typed(value, converter.places, data, converter.own_keys)


@dataclass(frozen=True)
class Layer:
    """Sound values of another file, which hold where a document has none of its own."""

    data: dict[str, Any]
    places: Places

    def fill(self, data: dict[str, Any], places: Places, key: KeyPath = (), given: Any = None) -> None:
        """Key by key. A list is one value."""
        for name, value in (given if key else self.data).items():
            inner = (*key, name)
            if isinstance(value, dict) and isinstance(data.get(name), dict):
                self.fill(data[name], places, inner, value)
            elif data.get(name) is None and inner not in places.damaged:
                data[name] = deepcopy(value)
                for own, theirs in ((places.values, self.places.values), (places.keys, self.places.keys)):
                    own |= {each: place for each, place in theirs.items() if each[: len(inner)] == inner}


@dataclass(frozen=True)
class Typed(Generic[M]):
    """A document as a model, with the place of each value."""

    value: M
    places: Places
    data: dict[str, Any]
    own_keys: dict[KeyPath, Node]

    def as_written(self) -> dict[str, Any]:
        """Plain data with its numbers and tags typed, its x- keys kept, and no defaults filled in."""
        data = deepcopy(self.data)
        for key, node in self.own_keys.items():
            holder: Any = data
            for part in key[:-1]:
                holder = holder[part]
            if (value := own_value(node, key, self.places)) != "":
                holder[key[-1]] = value
        return data


def _joined(escape: re.Match[str]) -> str:
    return escape[0] if len(escape[0]) == 2 else str(json.loads(f'"{escape[0]}"'))
