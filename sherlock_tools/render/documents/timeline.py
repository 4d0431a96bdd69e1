"""What really happened, as the solution tells it."""

import re
from contextlib import suppress
from datetime import timedelta
from itertools import groupby
from typing import Any

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import base_language, fold
from sherlock_tools.case.story import without_day
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.render.documents import prose
from sherlock_tools.story.facts import Story
from sherlock_tools.story.times import DAY_MINUTES, clock, day_of

_HALF = DAY_MINUTES // 2
_HALF_OF_DAY = re.compile(r"\s*[ap]\.?m\.?$", re.IGNORECASE)


def timeline(story: Story, words: Wording) -> list[dict[str, Any]]:
    """The entries that have a text, day by day and in order of time. One night needs no "Day 1"."""
    case = story.case
    spans = {int(stay.key[1]): (stay.start, stay.end) for stays in story.timeline.values() for stay in stays}
    told = sorted((start, at, end) for at, (start, end) in spans.items() if case.timeline[at].text)
    days = [(day, list(entries)) for day, entries in groupby(told, key=lambda entry: day_of(entry[0]))]
    is_headed = story.begins or (told and told[-1][0] - told[0][0] >= DAY_MINUTES)
    return [
        {
            "heading": prose.line(None, _day(story, words, day)) if is_headed else "",
            "events": [
                {"time": prose.literal(_when(case, at, start, end)), "text": prose.line(case, case.timeline[at].text)}
                for start, at, end in entries
            ],
        }
        for day, entries in days
    ]


def _when(case: Case, position: int, start: int, end: int) -> str:
    def printed(typed: str, time: int) -> str:
        # No translation reaches a time that has no id, and "pm" is English.
        own = without_day(typed) if base_language(case.language) == "en" else clock(time)
        return case.clocks.get(fold(typed), own)

    event = case.timeline[position]
    first = printed(event.start, start)
    if not event.to or end <= start:
        return first
    last, half = printed(event.to, end), _HALF_OF_DAY.search(first)
    if half and last.endswith(half[0]) and start // _HALF == end // _HALF:
        first = first[: half.start()]
    return f"{first}–{last}"


def _day(story: Story, words: Wording, day: int) -> str:
    with suppress(OverflowError):  # A day may lie beyond the calendar.
        if story.begins:
            return words.date(story.begins + timedelta(days=day - 1))
    return words.say("story_day", number=day)
