"""A case as it was read: its model, the place of each value, and the way to its other files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import KeyPath, Place
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.places import Places
from sherlock_tools.files.yaml.tree import Node

if TYPE_CHECKING:
    from sherlock_tools.story.facts import Story


@dataclass
class CaseFile:
    """A case as read from its folder."""

    case: Case
    path: Path
    places: Places
    assets: Assets
    as_written: Callable[[], dict[str, Any]]
    # The spreadsheet that holds the cards, if one does.
    sheet: Path | None = None
    # What stands under each x- key.
    own_keys: Mapping[KeyPath, Node] = field(default_factory=dict)
    # The cards of the spreadsheet, with the spaces that `as_written` strips from its cells.
    rows: Node | None = None

    @property
    def folder(self) -> Path:
        """The folder that holds the case file."""
        return self.path.parent

    @cached_property
    def logic(self) -> Logic:
        """The proof, with its names resolved."""
        return Logic(self.case)

    @cached_property
    def story(self) -> "Story":
        """Who was where, ready to reckon with."""
        from sherlock_tools.story.resolve import read_story  # Most cases have none, and lint starts quickly.

        return read_story(self.case)

    def place(self, *key: str | int) -> Place:
        """Where the value at this key path stands."""
        return self.places.value(*key)

    def asset(self, name: str, *key: str | int) -> Path:
        """The file that the value at `key` names. Refuses one that is missing or outside the case."""
        return self.assets.find(name, self.place(*key))
