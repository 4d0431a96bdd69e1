"""The words of the rulebook, the printed labels and the pages. templates/web/shared/phrases.js fills them alike.

A phrase takes a case's markup. `{cards}` stands for a value, and `{cards|card|cards}` for a number with its noun, in
each of the language's plural forms.
"""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Literal

from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.phrases import capitalized
from sherlock_tools.files import locales
from sherlock_tools.files.document import Document

if TYPE_CHECKING:
    from babel import Locale

FOLDER = TEMPLATES / "wording"
PLACEHOLDER = re.compile(r"\{(\w+)((?:\|[^{}|]*)*)\}")
# CLDR has these for most languages, so no wording needs them. A case's own may have them, with these placeholders.
OPTIONAL = {
    "why_and": "{first} {last}",
    "why_or": "{first} {last}",
    "story_date": "{weekday} {day} {month} {year}",
    "weekdays": "",
    "months": "",
}
# Nothing prints these. A wording that was saved with them is still sound.
RETIRED = (
    "box_contents",
    "why_step",
    "why_answer",
    "why_or_from",
    "why_not",
    "why_or_with",
    "why_more",
    "why_a_card",
    "why_cards",
    "why_with",
    "why_some_of",
)


@dataclass(frozen=True)
class Wording:
    """The phrases for one language."""

    # English, if the case's own language has no wording.
    language: str
    phrases: dict[str, str]

    def filled(self, **values: object) -> dict[str, str]:
        """Every phrase, with those of its placeholders filled in that `values` has."""
        return {name: self.say(name, **values) for name in self.phrases}

    def say(self, name: str, /, **values: object) -> str:
        """The phrase of this name, filled in."""
        return self.fill(self.phrases[name], **values)

    def fill(self, phrase: str, /, **values: object) -> str:
        """A phrase with these values in place of its names in braces."""

        def filling(found: re.Match[str]) -> str:
            value = values.get(found[1], found[0])
            if not (found[2] and isinstance(value, int)):
                return str(value)
            return f"{self.figure(value)}\xa0{locales.plural(self.language, value, found[2].split('|')[1:])}"

        return PLACEHOLDER.sub(filling, phrase)

    def figure(self, number: float, decimals: int = 0) -> str:
        """A number as the language writes it."""
        from babel.numbers import format_decimal

        return format_decimal(number, f"#,##0.{'0' * decimals}".rstrip("."), self._locale)

    def listed(self, items: Sequence[str], joint: Literal["and", "or"] = "and") -> str:
        """As in "4, 7 and 9"."""
        from babel.lists import format_list

        if len(items) > 1 and f"why_{joint}" in self.phrases:
            return self.say(f"why_{joint}", first=", ".join(items[:-1]), last=items[-1])
        return format_list(items, "or" if joint == "or" else "standard", self._locale)

    def date(self, day: datetime.date) -> str:
        """In full, with its weekday."""
        from babel.dates import format_date

        if self.phrases.keys().isdisjoint(("story_date", "weekdays", "months")):
            return capitalized(format_date(day, "full", self._locale))
        weekday = self._own_name("weekdays", day.weekday()) or format_date(day, "EEEE", self._locale)
        month = self._own_name("months", day.month - 1) or format_date(day, "MMMM", self._locale)
        phrase = self.phrases.get("story_date", OPTIONAL["story_date"])
        return capitalized(self.fill(phrase, weekday=weekday, day=day.day, month=month, year=day.year))

    def _own_name(self, phrase: str, position: int) -> str:
        return "".join(self.phrases.get(phrase, "").split(",")[position : position + 1]).strip()

    @property
    def _locale(self) -> "Locale | None":
        return locales.locale(self.language) or locales.locale("en")


def languages() -> list[str]:
    """The tags of the languages whose wording is built in."""
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


@cache
def built_in(language: str) -> Wording:
    """The wording that comes with the tool, in one of `languages()`."""
    path = FOLDER / f"{language}.yaml"
    pairs = Document.parse(path.read_bytes(), path, []).root.pairs or ()
    return Wording(language, {name.text: phrase.text.strip() for name, phrase in pairs})
