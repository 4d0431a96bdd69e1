"""Weekdays that do not fit their dates, in English, Spanish and German."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from sherlock_tools.case.names import base_language
from sherlock_tools.core.findings import Finding, KeyPath, Rule
from sherlock_tools.core.phrases import quoted
from sherlock_tools.files.case_file import CaseFile

WRONG_WEEKDAY = Rule(
    "wrong-weekday",
    "hint",
    "A weekday that does not fit the date beside it. A date without a year is taken to be near `begins`.",
    "A player who works it out will take it for a forgery.",
    failing="intro: The tin was found empty on Monday 9 March 1928.",
    passing="intro: The tin was found empty on Friday 9 March 1928.",
)

WEEKDAYS = {
    "en": ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"],
    "es": ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"],
    "de": ["montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"],
}
MONTHS = {
    "en": "january february march april may june july august september october november december",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "de": "januar februar märz april mai juni juli august september oktober november dezember",
}
# Before this year, many countries kept another calendar.
_GREGORIAN = 1753
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:,? (?:del? )?(?P<year>\d{4})\b(?![:.]\d))?"
_DATES = (
    rf"(?:the |den |dem |der )?{_DAY} (?:of |de )?(?P<month>\w+){_YEAR}",
    rf"(?P<month>\w+) (?:the )?{_DAY}\b(?![:.]\d){_YEAR}",
    r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
    r"(?:den |dem |der )?(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?P<year>\d{4})\b",
)


def weekdays_in(text: str, language: str) -> dict[str, int]:
    """The weekdays that a text names, as it spells them. Monday is 0."""
    names = WEEKDAYS.get(base_language(language), [])
    return {word: names.index(word.lower()) for word in re.findall(r"\w+", text) if word.lower() in names}


def check(file: CaseFile, printed: Mapping[KeyPath, str]) -> Iterator[Finding]:
    """`printed` holds the case's texts without their markup."""
    language = base_language(file.case.language)
    if language not in WEEKDAYS:
        return
    names, months = WEEKDAYS[language], MONTHS[language].split()
    for key, text in printed.items():
        lowered = text.lower()
        for at, name in enumerate(names):
            for weekday in re.finditer(rf"\b{name},? (?=.{{0,14}}\d)", lowered) if name in lowered else ():
                for found in filter(None, (re.compile(form).match(lowered, weekday.end()) for form in _DATES)):
                    day = _date(found, months, file.case.begins)
                    if day and day.weekday() != at:
                        real = WEEKDAYS["en"][day.weekday()].capitalize()
                        cause = f"The text says {quoted(text[weekday.start() : found.end()])}, but {day} is a {real}."
                        yield WRONG_WEEKDAY.at(file.place(*key), cause, "Change the weekday or the date.")


def _date(found: re.Match[str], months: list[str], begins: str | None) -> date | None:
    try:
        if found["month"].isdecimal() and " " not in found[0][-8:] and found["year"]:
            month = int(found["month"])
        else:
            month = ([name[:3] for name in months] if len(found["month"]) == 3 else months).index(found["month"]) + 1
        if found["year"]:
            day = date(int(found["year"]), month, int(found["day"]))
        else:
            first = date.fromisoformat(begins or "")
            # In a story that begins on 30 December, "2 January" is next year's.
            day = date(first.year + round((first.month - month) / 12), month, int(found["day"]))
    except ValueError:
        return None
    return day if day.year >= _GREGORIAN else None
