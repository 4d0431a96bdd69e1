"""A story with its names resolved and its times in minutes. People and places go by their folded ids."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import Text
from sherlock_tools.story.travel import Atlas


class Stay(NamedTuple):
    """What one claim, or one entry of the timeline, says of one person. Only a claim has a `card`."""

    who: str
    place: str
    start: int
    end: int
    key: KeyPath
    card: int | None = None
    absent: bool = False
    sometime: bool = False
    lie: bool = False

    @property
    def there_by(self) -> int:
        """The latest that they can have come."""
        return self.end if self.sometime else self.start

    @property
    def there_until(self) -> int:
        """The earliest that they can have left."""
        return self.start if self.sometime else self.end


class Deed(NamedTuple):
    """A crime. `suspects` gives the position of each one's option in the question at the position `question`.

    An instant, such as a shot, ends when it starts and takes 0 minutes.
    """

    id: str
    place: str
    start: int
    end: int
    minutes: int
    by: list[str]
    question: int | None
    suspects: dict[str, int]


class Fault(NamedTuple):
    """Something that cannot be reckoned with. `kind` is the id of the rule that reports it."""

    kind: Literal[
        "duplicate-id",
        "invalid-id",
        "invalid-place",
        "invalid-time",
        "invalid-value",
        "limit-exceeded",
        "missing-key",
        "unknown-name",
        "unknown-question",
    ]
    key: KeyPath
    cause: Text
    cure: Text


@dataclass(frozen=True)
class Story:
    """Whatever has a fault, or is unfinished in a draft, is left out. Each person's stays are in order of time."""

    case: Case
    begins: date | None
    atlas: Atlas
    timeline: dict[str, list[Stay]]
    claims: dict[str, list[Stay]]
    deeds: list[Deed]
    faults: list[Fault]

    def name(self, id: str) -> str:
        """Of a person or a place. A draft may not have one yet."""
        return self.case.name_of(id) or id

    def true_claims(self, who: str) -> list[Stay]:
        """All that the cards say of someone, but for the lies."""
        return [claim for claim in self.claims[who] if not claim.lie]
