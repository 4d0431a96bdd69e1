"""The times and weekdays that a card's text gives, held against those of its claims."""

import re
from collections import defaultdict
from collections.abc import Iterator

from sherlock_tools.case.texts import on_card
from sherlock_tools.core.findings import Finding, Place
from sherlock_tools.core.phrases import Words, listed, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.dates import WEEKDAYS, weekdays_in
from sherlock_tools.lint.rules.story.rules import CLAIM_DIFFERS_FROM_TEXT
from sherlock_tools.story.facts import Stay
from sherlock_tools.story.times import CLOCK, DAY_MINUTES, clock, day_of, minute_of_day

_HALF_DAY = DAY_MINUTES // 2
# Until then, "Saturday night" may still be said of Sunday.
_DAWN = 6 * 60
_NAMES = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_HOURS = {name: hour for hour, name in enumerate(_NAMES, start=1)} | {"noon": 12, "midday": 12, "midnight": 12}
_MINUTES = {"five": 5, "ten": 10, "quarter": 15, "fifteen": 15, "twenty": 20, "twenty-five": 25, "half": 30}
_MINUTES |= {"thirty": 30, "forty": 40, "forty-five": 45, "fifty": 50}
_HOUR, _MINUTE = "|".join(_HOURS), "|".join(sorted(_MINUTES, key=len, reverse=True))
# Not a sum of money, a measure or a part of a date.
_IN_DIGITS = re.compile(rf"(?<![\w£$€.:/]){CLOCK.pattern}(?![.:/]?\d|(?!h\b)\w| ?(?:[%€£$]|k?[gm]\b))", re.IGNORECASE)
_BEFORE_SUM_OR_DATE = re.compile(r"\b(?:paid|pays?|costs?|spent|owes?|price|total|vom|den|(?<!\d )am):? $", re.I)
_WHOLE_HOUR = re.compile(r"(?<![\w.:])(?<!past )([0-9]{1,2}) (?:o['’]clock|Uhr)\b(?! \d)")
_IN_WORDS = re.compile(
    rf"\b(?:(?<!from )(?P<by>{_MINUTE})(?: minutes)? (?P<way>past|to) (?P<of>{_HOUR})"
    rf"|(?P<hour>{_HOUR})(?:[ -](?P<minute>{_MINUTE})|(?P<sure> o['’]clock))?)\b",
    re.IGNORECASE,
)
# A bare number is an hour only between such words as these: "until ten, when", but not "until ten people came".
_BEFORE_HOUR = re.compile(r"\b(?:at|until|till|from|since|by|before|after|to|between|and) $", re.IGNORECASE)
_AFTER_HOUR = re.compile(r"$|[^\w\s-]| (?:until|till|to|and|when|that|last|this|in the|at night|on|I|he|she|we|they)\b")


def check(file: CaseFile) -> Iterator[Finding]:
    """A card may leave a claim's time unsaid, or give more times. It is only suspect when it does both."""
    by_card: dict[int, list[Stay]] = defaultdict(list)
    for claims in file.story.claims.values():
        for claim in claims:
            by_card[int(claim.key[1])].append(claim)
    for position, claims in sorted(by_card.items()):
        text = " ".join(on_card(file.case, file.case.cards[position]))
        yield from _clocks(file, claims, text)
        yield from _weekdays(file, claims, text)


def _clocks(file: CaseFile, claims: list[Stay], text: str) -> Iterator[Finding]:
    said = dict(_in_digits(text))
    if file.case.language.lower().startswith("en"):
        said |= _in_words(text)
    claimed = {time % DAY_MINUTES for claim in claims for time in (claim.start, claim.end)}
    spare = [words for words, readings in said.items() if readings.isdisjoint(claimed)]
    given = set[int]().union(*said.values())
    if spare and (unsaid := sorted(claimed - given)):
        # The nearest is the one that was most likely changed.
        time = min(unsaid, key=lambda time: min(abs(time - other) for words in spare for other in said[words]))
        others = listed(map(quoted, spare), most=4)
        cause = f"A claim of card {claims[0].card} says {clock(time)}, but its text says {others}."
        cure = Words(
            'Make them agree. A time under "times", printed with [[@its-id]], cannot drift.',
            "Make them agree. A named time that the text mentions cannot drift.",
        )
        yield CLAIM_DIFFERS_FROM_TEXT.at(_place(file, claims[0]), cause, cure)


def _place(file: CaseFile, claim: Stay) -> Place:
    """The text, since each translation has its own."""
    return file.place(*claim.key[:2], "text")


def _either_half(minute: int) -> set[int]:
    return {minute % _HALF_DAY, minute % _HALF_DAY + _HALF_DAY}


def _in_digits(text: str) -> Iterator[tuple[str, set[int]]]:
    """Each time as it is written, with the minutes of the day that it may mean."""
    for found in _IN_DIGITS.finditer(text):
        if "." in found[0][:3] and _BEFORE_SUM_OR_DATE.search(text[max(0, found.start() - 10) : found.start()]):
            continue
        if (minute := minute_of_day(found[0])) is not None:
            is_sure = found["half"] or int(found["hour"]) > 12
            yield found[0].rstrip("."), {minute % DAY_MINUTES} if is_sure else _either_half(minute)
    for found in _WHOLE_HOUR.finditer(text):
        hour = int(found[1])
        yield found[0], {hour * 60 % DAY_MINUTES} if hour > 12 else _either_half(hour * 60)


def _in_words(text: str) -> Iterator[tuple[str, set[int]]]:
    for found in _IN_WORDS.finditer(text):
        if found["way"]:
            offset = _MINUTES[found["by"].lower()] * (1 if found["way"].lower() == "past" else -1)
            yield found[0], _either_half(_HOURS[found["of"].lower()] * 60 + offset)
            continue
        is_led = _BEFORE_HOUR.search(text[max(0, found.start() - 10) : found.start()])
        if found["sure"] or (is_led and _AFTER_HOUR.match(text, found.end())):
            minute = _MINUTES.get((found["minute"] or "").lower(), 0)
            yield found[0], _either_half(_HOURS[found["hour"].lower()] * 60 + minute)


def _weekdays(file: CaseFile, claims: list[Stay], text: str) -> Iterator[Finding]:
    begins = file.story.begins
    if not begins or not (said := weekdays_in(text, file.case.language)):
        return

    def weekdays(first: int, last: int) -> list[int]:
        return [(begins.weekday() + day - 1) % 7 for day in range(day_of(first), day_of(last) + 1)[:7]]

    claimed = {weekday for claim in claims for weekday in weekdays(claim.start - _DAWN, claim.end)}
    if claimed.isdisjoint(said.values()):
        claim = claims[0]
        weekday = WEEKDAYS["en"][weekdays(claim.start, claim.start)[0]].capitalize()
        cause = f"A claim of card {claim.card} is on a {weekday}, but its text says {listed(said)}."
        yield CLAIM_DIFFERS_FROM_TEXT.at(
            _place(file, claim),
            cause,
            Words('Make them agree, or change "begins".', "Make them agree, or change the date of day 1."),
        )
