"""Turning a tree of text into plain data: the schema says which scalars are numbers and tags."""

import re
from collections.abc import Collection
from typing import Any

from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Finding, Fix, KeyPath, Place, RenameKey, Rule
from sherlock_tools.core.phrases import is_slip_of, listed, near_miss, quoted
from sherlock_tools.files.places import Places
from sherlock_tools.files.plain_text import tidy
from sherlock_tools.files.schema import Schema, words_of
from sherlock_tools.files.yaml.misreadings import Misreadings
from sherlock_tools.files.yaml.quotes import TEXT_KEYS
from sherlock_tools.files.yaml.tree import Node

UNKNOWN_KEY = Rule(
    "unknown-key",
    "error",
    "A key that the format does not have. Keys of your own start with `x-`.",
    "It is usually a slip of the pen, and what it says would be lost.",
    failing="auther: Ann Lee",
    passing="authors: Ann Lee\nx-draft: second",
)
DUPLICATE_KEY = Rule(
    "duplicate-key",
    "error",
    "A key that stands twice in one mapping, or a column head that stands twice.",
    "One of the two values would be lost. Often the dash that starts a new card is missing.",
    failing="players: {min: 1, min: 2}",
    passing="players: {min: 1}",
)

# Stands for a soft line break while YAML, which would end the line there, is parsed.
SOFT_BREAK_STAND_IN = "\ufdd0"

_TAGS = {"true": True, "yes": True, "false": False, "no": False}
_NULLS = ("null", "Null", "NULL", "~")
_INTEGER = re.compile(r"([-+]?[0-9]{1,15})(\.0+)?")


class Converter:
    """Converts one tree. It notes the place of every value, and sets the writer's own x- keys aside."""

    def __init__(self, misreadings: Misreadings, findings: list[Finding]) -> None:
        self.misreadings = misreadings
        self.findings = findings
        self.places = Places()
        self.own_keys: dict[KeyPath, Node] = {}

    def value(self, node: Node, schema: Schema, key: KeyPath) -> Any:
        """What does not fit its schema is passed on as it is, for validation to report."""
        self.places.values[key] = node.place
        if node.pairs is not None and "object" in schema["type"]:
            return self._mapping(node, schema, key)
        if node.items is not None and "array" in schema["type"] and not _is_reference(node, key):
            self.findings += self.misreadings.in_brackets(node)
            if key[-1] == "options":
                self.findings += self.misreadings.split_options(node)
            return [self.value(item, schema["items"], (*key, index)) for index, item in enumerate(node.items)]
        if node.is_scalar:
            return self._scalar(node, schema, key)
        is_prose = _is_text(schema) and "title" not in schema
        is_proof = key[-1] == "needs" or "rules_out" in key[-2:]
        if is_prose and (misread := self.misreadings.not_text(node, is_proof)):
            self.findings.append(misread[1])
            self.places.damaged.add(key)
            return misread[0]
        return [] if node.pairs is None else {}

    def _scalar(self, node: Node, schema: Schema, key: KeyPath) -> str | int | bool:
        text, is_text = text_of(node), _is_text(schema)
        is_free_text = is_text and "pattern" not in schema
        # YAML's words for nothing are words like any other where any text may stand.
        if text in _NULLS and not node.style and (self.misreadings.is_json or not is_free_text):
            return ""
        if is_text:
            # A field prints, even if its label is "id" or "note".
            name = str(key[-1]).title() if "fields" in key[2:3] else key[-1]
            for misread in self.misreadings.in_text(node, name, prints=_prints(key)):
                self.findings.append(misread)
                if misread.severity == "error":
                    self.places.damaged.add(key)
            if key[:2] == ("look", "kinds"):
                return text.lower()
        elif "integer" in schema["type"] and (whole := _INTEGER.fullmatch(text)):
            return int(whole[1])
        elif "boolean" in schema["type"]:
            return _TAGS.get(text.lower(), text)
        elif words_of(schema):
            return text.lower()
        return text

    def _mapping(self, node: Node, schema: Schema, key: KeyPath) -> dict[str, Any]:
        pairs = node.pairs or []
        if node.style:
            pairs, splits = self.misreadings.in_braces(node, key[-1:] == ("misleads",))
            self.findings += splits
            if splits and "properties" not in schema and key[-1] != "options":
                self.places.damaged.add(key)
        if "properties" in schema:
            return self._known_keys(pairs, schema["properties"], key)
        return self._chosen_keys(pairs, schema["additionalProperties"], key)

    def _chosen_keys(self, pairs: list[tuple[Node, Node]], each: Schema, key: KeyPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        seen: dict[str, Node] = {}
        for label, child in pairs:
            name = label.text.strip()
            if (first := seen.setdefault(fold(name), label)) is not label:
                self.findings.append(repeated(label.place, name, f"on line {first.place.line}"))
                continue
            self.places.keys[*key, name] = label.place
            data[name] = self.value(child, each, (*key, name))
        return data

    def _known_keys(self, pairs: list[tuple[Node, Node]], known: dict[str, Schema], key: KeyPath) -> dict[str, Any]:
        data: dict[str, Any] = {}
        seen: dict[str, Node] = {}
        repeats = []
        for label, child in pairs:
            name = label.text.strip()
            if name.startswith("x-"):
                self.own_keys[*key, name] = child
                self.places.keys[*key, name] = label.place
                continue
            if (first := seen.setdefault(name, label)) is not label:
                repeats.append(repeated(label.place, name, f"on line {first.place.line}", may_lack_dash=True))
                continue
            if name not in known:
                name = self._unknown(label, key, known, [other.text for other, _ in pairs[:100]])
                if not name:
                    continue
            self.places.keys[*key, name] = label.place
            value = self.value(child, known[name], (*key, name))
            if value != "":  # A key with nothing after it counts as left out.
                data[name] = value
        if len(repeats) > 1 and key and isinstance(key[-1], int):
            # Two items have run together, and the id of the second may be lost with its dash.
            self.places.damaged.update([(*key, "id"), (*key, "relevant")])
            del repeats[1:]
        self.findings += repeats
        return data

    def _unknown(self, label: Node, key: KeyPath, known: Collection[str], written: list[str]) -> str:
        """Reports the key, and gives the one that was meant, so that a slip is not also reported as a gap."""
        meant = near_miss(label.text, known)
        cure = f"The keys here are {listed(known, most=30)}. Check the indentation, or start a key of your own with x-."
        if meant:
            cure = f"Did you mean {quoted(meant)}?"
        elif re.match(r"[\w-]+:\S", label.text):
            cure = "A key's colon needs a space after it."
        meant, fix = meant if meant and meant not in written else "", None
        if meant:
            edit = RenameKey((*key, label.text.strip()), meant)
            rivals = [name for name in known if is_slip_of(label.text, name)]
            fix = Fix(f"Change it to {quoted(meant)}", (edit,), is_certain=rivals == [meant])
        self.findings.append(UNKNOWN_KEY.at(label.place, f"There is no key {quoted(label.text)} here.", cure, fix))
        return meant


def _is_text(schema: Schema) -> bool:
    return "string" in schema["type"] and not words_of(schema)


def _prints(key: KeyPath) -> bool:
    is_in_list = len(key) > 1 and key[-2] in ("options", "fields", "alt")
    return is_in_list or (key[-1] in TEXT_KEYS and key[-1] not in ("note", "source"))


def _is_reference(node: Node, key: KeyPath) -> bool:
    """To YAML, [[padlock]] is a list in a list."""
    return key[-1] == "alt" and any(item.items is not None for item in node.items or ())


def text_of(node: Node) -> str:
    """A scalar's text as the tool uses it: composed, and without space at its ends."""
    text = node.text if node.text.isascii() and "\r" not in node.text else tidy(node.text)
    return text.replace(SOFT_BREAK_STAND_IN, "\n").strip()


def own_value(node: Node, key: KeyPath, places: Places) -> Any:
    """What stands under an x- key, which has no shape: without quotes, a number or a tag is taken for one."""
    places.values[key] = node.place
    if node.pairs is not None:
        return {label.text: own_value(child, (*key, label.text), places) for label, child in node.pairs}
    if node.items is not None:
        return [own_value(item, (*key, index), places) for index, item in enumerate(node.items)]
    text = text_of(node)
    if not node.style and re.fullmatch(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return text if node.style else {"true": True, "false": False}.get(text.lower(), text)


def repeated(place: Place, name: str, where: str, may_lack_dash: bool = False) -> Finding:
    """For a key, or a column's head, that already stands `where`."""
    dash = ' If this starts a new item of a list, put "- " in front.' if may_lack_dash else ""
    return DUPLICATE_KEY.at(place, f"{quoted(name)} already stands {where}.", f"Keep one of the two.{dash}")
