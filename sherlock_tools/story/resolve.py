"""From the story as it is written to one that can be reckoned with."""

from collections.abc import Iterator
from datetime import date

from sherlock_tools.case.base import as_list
from sherlock_tools.case.misnamed import no_such, no_such_question
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold, stray_character
from sherlock_tools.case.story import SECTIONS, Claim, Crime, Event, without_day
from sherlock_tools.core import limits
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import Words, count, did_you_mean, quoted
from sherlock_tools.story.facts import Deed, Fault, Stay, Story
from sherlock_tools.story.times import NoTime, Time, clock, minute_of_day, read_date, read_time, spelt
from sherlock_tools.story.travel import Atlas

# A claim or an entry of the timeline counts once for each person in it.
LIMITS = {"cast": 200, "places": 500, "times": 5000, "crimes": 50, "timeline": 20_000, "claims": 20_000}
_MOST_FAULTS = 200
_ONE_OF = {"cast": "member of the cast", "places": "place", "times": "time", "crimes": "crime"}


def read_story(case: Case) -> Story:
    """It refuses nothing: what is wrong is noted in the story's `faults`."""
    if faults := list(_past_limits(case)):
        return Story(case, None, Atlas({}, {}), {}, {}, [], faults)
    return _Reader(case).story()


def _past_limits(case: Case) -> Iterator[Fault]:
    sizes = {section: len(getattr(case, section)) for section in SECTIONS}
    sizes["timeline"] = sum(len(as_list(event.who)) for event in case.timeline)
    sizes["claims"] = sum(len(as_list(claim.who)) for card in case.cards for claim in card.claims)
    for section, size in sizes.items():
        if size > LIMITS[section]:
            cause = (
                f"With {size:,} entries under {quoted(section)}, the story is past the limit of {LIMITS[section]:,}."
            )
            key = ("cards" if section == "claims" else section,)
            yield Fault("limit-exceeded", key, cause, "Keep those that the solution rests on.")


class _Reader:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.faults: list[Fault] = []
        self.ids = {section: {fold(id): id for id in getattr(case, section)} for section in SECTIONS}
        self.begins: date | None = None
        # None for a time that has a fault.
        self.times: dict[str, Time | None] = {}

    def story(self) -> Story:
        case = self.case
        self.check_ids()
        try:
            self.begins = read_date(case.begins) if case.begins else None
        except NoTime as fault:
            self.faults.append(Fault("invalid-time", ("begins",), *fault.args))
            self.begins = date.min
        self.times = {fold(id): self.named_time(id) for id in case.times}
        lineages = {fold(id): self.lineage(id) for id in case.places}
        atlas = Atlas(lineages, self.distances(lineages))
        events = [stay for at, event in enumerate(case.timeline) for stay in self.stays(event, ("timeline", at))]
        claims: list[Stay] = []
        for position, card in enumerate(case.cards):
            for at, claim in enumerate(card.claims):
                claims += self.stays(claim, ("cards", position, "claims", at), card.number)
        deeds = [deed for id, crime in case.crimes.items() if (deed := self.deed(id, crime))]
        return Story(case, self.begins, atlas, self.by_person(events), self.by_person(claims), deeds, self.faults)

    def by_person(self, stays: list[Stay]) -> dict[str, list[Stay]]:
        lanes: dict[str, list[Stay]] = {who: [] for who in self.case.people}
        for stay in sorted(stays, key=lambda stay: (stay.start, stay.end)):
            lanes[stay.who].append(stay)
        return lanes

    def check_ids(self) -> None:
        first: dict[str, str] = {}
        for section in SECTIONS:
            for id in getattr(self.case, section):
                if not id or stray_character(id):
                    cure = "Use letters, digits, - and _, with no spaces."
                    self.faults.append(Fault("invalid-id", (section, id), f"{quoted(id)} cannot be an id.", cure))
                elif section == "times" and minute_of_day(id) is not None:
                    cause = f"{quoted(id)} reads as a time itself, so it cannot be the id of one."
                    self.faults.append(Fault("invalid-id", (section, id), cause, "Name it for what happens then."))
                if (other := first.setdefault(fold(id), section)) != section:
                    cause = f"{quoted(id)} is already the id of a {_ONE_OF[other]}."
                    cure = "Cast, places, times and crimes share one set of ids. Rename one of the two."
                    self.faults.append(Fault("duplicate-id", (section, id), cause, cure))

    def known(self, section: str, name: str, key: KeyPath) -> str | None:
        """The folded id, if the section has it. A draft's blank is no fault."""
        id = fold(name)
        if id in self.ids[section]:
            return id
        if name and len(self.faults) < _MOST_FAULTS:
            cure = did_you_mean(name, self.ids[section].values(), f"Add it under {quoted(section)}.")
            for other, written in self.ids[section].items():
                if fold(self.case.name_of(other) or "") == id:
                    cure = f"Use the id, {quoted(written)}, not the name."
            if other_section := next((each for each in SECTIONS if id in self.ids[each]), None):
                cure = f"That is the id of a {_ONE_OF[other_section]}. Name a {_ONE_OF[section]} here."
            if "," in name and section == "cast":
                cure = f"Put several people in brackets: [{name}]."
            self.faults.append(
                Fault(
                    "unknown-name",
                    key,
                    *no_such(f"a {_ONE_OF[section]}", f"There is no {_ONE_OF[section]} {quoted(name)}.", cure),
                )
            )
        return None

    def people(self, names: str | list[str] | None, key: KeyPath) -> list[str]:
        if isinstance(names, str):
            found = [self.known("cast", names, key)]
        else:
            found = [self.known("cast", name, (*key, at)) for at, name in enumerate(names or ())]
        return [who for who in dict.fromkeys(found) if who]

    def named_time(self, id: str) -> Time | None:
        text = self.case.time_behind(id)
        if fold(text) in self.ids["times"] and minute_of_day(text) is None:
            cause = f"{quoted(id)} leads from one id to another, and never to a time."
            self.faults.append(Fault("invalid-time", ("times", id), cause, 'Give it a time such as "21:40".'))
            return None
        return self.typed_time(text, ("times", id))

    def time(self, text: str, key: KeyPath, day: int = 1) -> Time | None:
        id = fold(text)
        return self.times[id] if id in self.times else self.typed_time(text, key, day)

    def typed_time(self, text: str, key: KeyPath, day: int = 1) -> Time | None:
        try:
            return read_time(text, self.begins, day) if text else None
        except NoTime as fault:
            if len(self.faults) < _MOST_FAULTS:
                cause, cure = fault.args
                self.faults.append(Fault("invalid-time", key, cause, did_you_mean(text, self.case.times, cure)))
            return None

    def span(self, entry: Event | Claim | Crime, key: KeyPath) -> tuple[int, int] | None:
        start = self.time(entry.start, (*key, "from"))
        end = self.time(entry.to, (*key, "to"), start.day if start else 1) if entry.to else start
        if not start or not end:
            return None
        if end.total >= start.total:
            return start.total, end.total
        to = entry.to or ""
        is_named = fold(to) in self.times
        day = start.day + (end.minute < start.minute)
        later = quoted(f"day {day} {clock(end.minute) if is_named else without_day(to)}")
        cause = f"This ends at {spelt(end.total)}, before it begins at {spelt(start.total)}."
        cure = f"If it ends on {'the next' if day > start.day else 'the same'} day, write {later}"
        cure += f" for the time {quoted(to)}." if is_named else "."
        self.faults.append(Fault("invalid-time", (*key, "to"), cause, cure))
        return None

    def lineage(self, id: str) -> tuple[str, ...]:
        trail, key = [fold(id)], ("places", id, "within")
        outer = self.known("places", self.case.locations[fold(id)].within or "", key)
        while outer in self.case.locations and outer not in trail and len(trail) <= limits.NESTING:
            trail.append(outer)
            outer = fold(self.case.locations[outer].within or "")
        if outer == trail[0]:
            cause = f"{quoted(id)} lies within itself: {' within '.join([*trail, outer])}."
            self.faults.append(
                Fault(
                    "invalid-place",
                    key,
                    cause,
                    Words('Take "within" off the outermost place.', "Let the outermost place lie within no other."),
                )
            )
        elif len(trail) > limits.NESTING:
            cause = f"Places lie more than {limits.NESTING} deep within each other, the limit."
            self.faults.append(Fault("limit-exceeded", key, cause, "Leave out those where nothing happens."))
        return tuple(reversed(trail))

    def distances(self, lineages: dict[str, tuple[str, ...]]) -> dict[tuple[str, str], int]:
        stated = {}
        for origin, location in self.case.locations.items():
            for name, minutes in location.minutes_to.items():
                key = ("places", self.ids["places"][origin], "minutes_to", name)
                if not (goal := self.known("places", name, key)):
                    continue
                if goal != origin and fold(location.within or "") == fold(self.case.locations[goal].within or ""):
                    stated[origin, goal] = minutes
                    continue
                pairs = zip(lineages[origin], lineages[goal], strict=False)
                cure = next(
                    (f"State the minutes from {quoted(a)} to {quoted(b)} instead." for a, b in pairs if a != b),
                    "Remove it: it takes no time to reach a place that one is in.",
                )
                cause = Words(
                    f'{quoted(origin)} and {quoted(name)} are not two places with the same "within".',
                    "These two do not lie within the same place.",
                )
                self.faults.append(Fault("invalid-place", key, cause, cure))
        return stated

    def stays(self, entry: Event | Claim, key: KeyPath, card: int | None = None) -> list[Stay]:
        people, span = self.people(entry.who, (*key, "who")), self.span(entry, key)
        place = self.scene(entry, key)
        if not place or not span:
            return []
        manner = (bool(entry.not_at), entry.sometime, entry.lie) if isinstance(entry, Claim) else (False, False, False)
        return [Stay(who, place, *span, key, card, *manner) for who in people]

    def scene(self, entry: Event | Claim, key: KeyPath) -> str | None:
        if isinstance(entry, Event) or (entry.at and not entry.not_at):
            return self.known("places", entry.at or "", (*key, "at"))
        if entry.at:
            cause = 'A claim has "at" or "not_at", and this has both.'
            self.faults.append(Fault("invalid-value", (*key, "not_at"), cause, "Make it two claims."))
        elif entry.not_at:
            return self.known("places", entry.not_at, (*key, "not_at"))
        else:
            self.faults.append(
                Fault(
                    "missing-key",
                    (*key, "at"),
                    "This claim has no place.",
                    Words('Add "at" or "not_at".', "Choose one."),
                )
            )
        return None

    def deed(self, id: str, crime: Crime) -> Deed | None:
        key = ("crimes", id)
        place, span = self.known("places", crime.at, (*key, "at")), self.span(crime, key)
        by = self.people(crime.by, (*key, "by"))
        question = self.case.position_of_question(crime.question) if crime.question else None
        if crime.question and question is None:
            self.faults.append(
                Fault("unknown-question", (*key, "question"), *no_such_question(self.case, crime.question))
            )
        if not place or not span:
            return None
        start, end = span if crime.to else (span[0], span[0] + (crime.minutes or 0))
        minutes = crime.minutes or min(1, end - start)
        if minutes > end - start:
            cause = f"{quoted(id)} takes {count(minutes, 'minute')}, but its window lasts {end - start:,}."
            cure = Words(
                'Widen the window, or lower "minutes".' if end > start else 'Widen the window, or leave out "to".',
                "Give it more time, or fewer minutes.",
            )
            self.faults.append(Fault("invalid-time", (*key, "minutes"), cause, cure))
            return None
        options = [] if question is None else self.case.questions[question].choices
        suspects = {fold(option.key): at for at, option in enumerate(options) if fold(option.key) in self.case.people}
        return Deed(id, place, start, end, minutes, by, question, suspects)
