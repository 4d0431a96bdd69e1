"""What was read, with the place that each value came from."""

from dataclasses import dataclass, field

from sherlock_tools.core.findings import KeyPath, Place


@dataclass
class Places:
    """The place of each value of a document, and of the key in front of it."""

    values: dict[KeyPath, Place] = field(default_factory=dict)
    keys: dict[KeyPath, Place] = field(default_factory=dict)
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
            return self.values[key]._replace(key=key)
        return self.name(*key)

    def name(self, *key: str | int) -> Place:
        """Where the key in front of the value stands."""
        near = key
        while near not in self.values:
            near = near[:-1]
        return self.keys.get(near, self.values[near])._replace(key=key)
