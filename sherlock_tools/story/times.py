"""Times as writers type them, and as minutes since day 1 began."""

import re
from datetime import date
from typing import NamedTuple

from sherlock_tools.case.story import DAY
from sherlock_tools.core.phrases import Words, quoted

DAY_MINUTES = 24 * 60
CLOCK = re.compile(r"(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?(?:\s*(?P<half>[ap])\.?m\b\.?)?", re.IGNORECASE)
FORMS = Words(
    'Write a time such as "21:40", "9.40 pm" or "day 2 9am", or an id from "times".',
    'Type a time such as "21:40", "9.40 pm" or "day 2 9am", or one that you have named.',
)


class NoTime(Exception):
    """Its arguments are the cause and the cure."""


class Time(NamedTuple):
    """`minute` counts from the start of `day`, so 24:00 is still on its own day."""

    day: int
    minute: int

    @property
    def total(self) -> int:
        """Minutes since day 1 began."""
        return (self.day - 1) * DAY_MINUTES + self.minute


def read_time(text: str, begins: date | None, day: int = 1) -> Time:
    """`day` is for a time that names none."""
    named = DAY.match(text)
    minute = minute_of_day(text[named.end() :] if named else text)
    if minute is None:
        raise NoTime(f"{quoted(text)} is no time.", FORMS)
    if not named:
        return Time(day, minute)
    if named["day"]:
        return Time(int(named["day"]), minute)
    if not begins:
        cause = f"{quoted(text)} has a date, but the case does not say when its story begins."
        raise NoTime(
            cause,
            Words(f'Add "begins: {named["date"]}", or the date of whichever day is day 1.', "Give the date of day 1."),
        )
    return Time((read_date(named["date"]) - begins).days + 1, minute)


def read_date(text: str) -> date:
    """From 1928-03-09."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise NoTime(f"The calendar has no {text}.", "Write the year, the month and the day: 1928-03-09.") from None


def minute_of_day(text: str) -> int | None:
    """None unless the whole text is a time of day."""
    clock = CLOCK.fullmatch(text)
    if not clock or not (clock["minute"] or clock["half"]):
        return None
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if clock["half"]:
        if not 1 <= hour <= 12:
            return None
        hour = hour % 12 + (12 if clock["half"].lower() == "p" else 0)
    return hour * 60 + minute if minute < 60 and hour * 60 + minute <= DAY_MINUTES else None


def clock(total: int) -> str:
    """The time of day alone."""
    return f"{total % DAY_MINUTES // 60:02}:{total % 60:02}"


def day_of(total: int) -> int:
    """The first day is 1."""
    return total // DAY_MINUTES + 1


def spelt(total: int) -> str:
    """For a message, in a form that a case would take too."""
    return clock(total) if day_of(total) == 1 else f"day {day_of(total)} {clock(total)}"


def during(start: int, end: int) -> str:
    """'at 21:10', or 'from 21:10 to 22:00'."""
    if start == end:
        return f"at {spelt(start)}"
    return f"from {spelt(start)} to {clock(end) if day_of(start) == day_of(end) else f'day {day_of(end)} {clock(end)}'}"
