"""The story as it is written: who and where there is, what really happened, and what the cards claim."""

import re
from typing import Annotated

from pydantic import Field

from sherlock_tools.case.base import Filled, Id, Model, PicturePath

# The sections that share one set of ids.
SECTIONS = ("cast", "places", "times", "crimes")
# Words of a name that tell nobody apart.
TITLES = {"mr", "mrs", "ms", "miss", "dr", "sir", "lady", "lord", "the", "sr", "sra", "don", "doña", "herr", "frau"}
# What may stand before a time of day.
DAY = re.compile(r"(?:day\s*(?P<day>[-+]?[0-9]{1,9})|(?P<date>[0-9]{4}-[0-9]{2}-[0-9]{2}))[\s,]+", re.IGNORECASE)

Date = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", title="a date such as 1928-03-09")]
Time = Annotated[Filled, Field(title='a time such as "21:40" or "day 2 9am"')]
People = Id | Annotated[list[Id], Field(min_length=1)]


class Person(Model):
    """A member of the cast."""

    name: Filled
    """What [[@id]] prints."""
    aliases: Filled | list[Filled] = Field(default_factory=list)
    """What else the texts call them: a first name, a title, initials."""
    portrait: PicturePath | None = None
    """A picture of them, as a path from the case's folder."""
    note: str | None = None
    """A note to yourself, such as their motive and their secrets. Never printed."""


class Location(Model):
    """A place where someone can be."""

    name: Filled
    """What [[@id]] prints."""
    within: Id | None = None
    """The place that holds this one."""
    minutes_to: dict[str, Annotated[int, Field(ge=0)]] = Field(default_factory=dict)
    """For other places with the same `within`, the minutes to get there by the fastest means that anyone has."""


class Event(Model):
    """Something that really happened."""

    who: People
    """A member of the cast, or a list of them."""
    at: Id
    """The place where they were."""
    start: Time = Field(alias="from")
    """When it began: a time, or an id from `times`."""
    to: Time | None = None
    """When it ended. Without this, it is a moment."""
    text: str | None = None
    """What happened. Printed in the solution."""


class Claim(Model):
    """What a card tells players of where someone was."""

    who: People
    """A member of the cast, or a list of them."""
    at: Id | None = None
    """The place where they were throughout."""
    not_at: Id | None = None
    """In place of `at`: a place where they never were in that time."""
    start: Time = Field(alias="from")
    """When it begins: a time, or an id from `times`."""
    to: Time | None = None
    """When it ends. Without this, it is a moment."""
    sometime: bool = False
    """Whether they were there only at some moment in that time. Such a claim clears nobody."""
    lie: bool = False
    """Whether the card says so falsely. A lie clears nobody."""


class Crime(Model):
    """A deed that took someone's presence."""

    at: Id
    """The scene."""
    start: Time = Field(alias="from")
    """The earliest that it can have begun, as far as players can tell."""
    to: Time | None = None
    """The latest that it can have ended. Without this, the window is as long as `minutes`."""
    minutes: Annotated[int, Field(ge=1)] | None = None
    """How long it takes. Without this, it takes one minute of its window or, with no window, is an instant."""
    by: People | None = None
    """Who did it: a member of the cast, or a list of them."""
    question: Id | None = None
    """The question that asks who did it. Members of the cast whose ids are keys of its options are the suspects."""


def without_day(time: str) -> str:
    """A time as it prints."""
    day = DAY.match(time)
    return time[day.end() :] if day else time
