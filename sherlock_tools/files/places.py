"""What was read, with the place that each value came from."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from sherlock_tools.core.findings import KeyPath, Place

# The arguments of a Place, which is too slow to make for every value: a cell has no end.
Position = tuple[Path, int, int] | tuple[Path, int, int, int, int]


@dataclass
class Places:
    """The position of each value of a document, and of the key in front of it."""

    values: dict[KeyPath, Position] = field(default_factory=dict)
    keys: dict[KeyPath, Position] = field(default_factory=dict)
    # Values that were reported as faulty, and replaced by stand-ins.
    damaged: set[KeyPath] = field(default_factory=set)
    # In a draft: values that are not written yet, and lists that are still too short.
    missing: set[KeyPath] = field(default_factory=set)

    def intact(self, *pattern: str | None) -> bool:
        """Whether nothing at, above or below this key path is damaged. None stands for every item."""
        return not any(
            all(part in (None, hurt) for part, hurt in zip(pattern, key, strict=False)) for key in self.damaged
        )

    def value(self, *key: str | int) -> Place:
        """Where the value stands or, if it was left out, what should hold it."""
        if key in self.values:
            return _place(self.values[key], key)
        return self.name(*key)

    def name(self, *key: str | int) -> Place:
        """Where the key in front of the value stands."""
        near = key
        while near not in self.values:
            near = near[:-1]
        return _place(self.keys.get(near, self.values[near]), key)


def _place(position: Position, key: KeyPath) -> Place:
    return replace(Place(*position), key=key)
