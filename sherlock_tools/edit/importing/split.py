"""A file, split into cards and notes."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


class Picture(NamedTuple):
    name: str
    content: bytes
    alt: str = ""


@dataclass
class NewCard:
    """`values` are as a case's file has them."""

    values: dict[str, Any] = field(default_factory=dict)
    pictures: list[Picture] = field(default_factory=list)

    def add_note(self, words: str) -> None:
        """On a line of its own."""
        self.values["note"] = "\n".join(filter(None, (self.values.get("note"), words)))


@dataclass
class Split:
    """`notes` and `pictures` are what belongs to no card. `told` says what was taken for what."""

    title: str = ""
    story: str = ""
    cards: list[NewCard] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    told: list[str] = field(default_factory=list)
