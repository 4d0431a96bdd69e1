"""What was read, with the place that each value came from."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Case
from sherlock_tools.findings import KeyPath, Place
from sherlock_tools.reading.assets import Assets

Position = tuple[Path, int, int]


@dataclass
class Places:
    """The position of each value of a document, and of the key in front of it."""

    values: dict[KeyPath, Position] = field(default_factory=dict)
    keys: dict[KeyPath, Position] = field(default_factory=dict)
    # Values that were reported as faulty, and replaced by stand-ins.
    damaged: set[KeyPath] = field(default_factory=set)

    def intact(self, *pattern: str | None) -> bool:
        """Whether nothing at, above or below this key path is damaged. None stands for every item."""
        return not any(
            all(part in (None, hurt) for part, hurt in zip(pattern, key, strict=False)) for key in self.damaged
        )

    def value(self, *key: str | int) -> Place:
        """Where the value stands or, if it was left out, what should hold it."""
        if key in self.values:
            return Place(*self.values[key], key=key)
        return self.name(*key)

    def name(self, *key: str | int) -> Place:
        """Where the key in front of the value stands."""
        near = key
        while near not in self.values:
            near = near[:-1]
        return Place(*self.keys.get(near, self.values[near]), key=key)


@dataclass
class CaseFile:
    """A case as read from its folder."""

    case: Case
    path: Path
    places: Places
    assets: Assets

    @property
    def folder(self) -> Path:
        return self.path.parent

    @cached_property
    def logic(self) -> Logic:
        return Logic(self.case)

    def place(self, *key: str | int) -> Place:
        return self.places.value(*key)

    def asset(self, name: str, *key: str | int) -> Path:
        """The file that the value at `key` names. Refuses one that is missing or outside the case."""
        return self.assets.find(name, self.place(*key))
