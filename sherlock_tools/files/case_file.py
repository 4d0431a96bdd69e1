"""A case as it was read: its model, the place of each value, and the way to its other files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import KeyPath, Place
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.places import Places
from sherlock_tools.files.series import SeriesFile
from sherlock_tools.files.yaml.tree import Node
from sherlock_tools.proof.analysis import Analysis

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
    series: SeriesFile | None = None
    # Of a translation, the case in its own language.
    original: "CaseFile | None" = None

    @property
    def folder(self) -> Path:
        """The folder that holds the case file."""
        return self.path.parent

    @cached_property
    def logic(self) -> Logic:
        """The proof, with its names resolved."""
        return Logic(self.case)

    @cached_property
    def analysis(self) -> Analysis:
        """What follows from the proof. It means nothing unless `names_are_clear`."""
        return Analysis(self.logic)

    @cached_property
    def names_are_read(self) -> bool:
        """Whether every id and number could be read, so that a name that fits none is surely wrong."""
        keys = product(("cards", "deductions"), [None], ("id", "number"))
        return all(self.places.intact(*key) for key in keys)

    @cached_property
    def names_are_clear(self) -> bool:
        """Whether each also stands for just one thing."""
        case = self.case
        ids = [fold(each.id) for each in case.cards if each.id] + [fold(each.id) for each in case.deductions if each.id]
        names = (ids, [card.number for card in case.cards], [fold(each.id) for each in case.questions if each.id])
        return self.names_are_read and all(len(set(each)) == len(each) for each in names)

    @cached_property
    def story(self) -> "Story":
        """Who was where, ready to reckon with."""
        from sherlock_tools.story.resolve import read_story  # Most cases have none, and lint starts quickly.

        return read_story(self.case)

    @cached_property
    def code(self) -> str:
        """Of its deck, in whatever language."""
        from sherlock_tools.files.deck_code import code_of  # It needs this module.

        return self.original.code if self.original else code_of(self)

    def is_inherited(self, key: KeyPath) -> bool:
        """Whether the value at this key path is the series'."""
        return bool(self.series and self.place(*key).file == self.series.path)

    def place(self, *key: str | int) -> Place:
        """Where the value at this key path stands."""
        return self.places.value(*key)

    def asset(self, name: str, *key: str | int) -> Path:
        """The file that the value at `key` names. Refuses one that is missing or outside the case."""
        return self.assets.find(name, self.place(*key))
