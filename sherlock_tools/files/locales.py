"""What CLDR knows of a language, through Babel, which is slow to load."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel import Locale

_CLDR_ORDER = ("zero", "one", "two", "few", "many", "other")
# Every plural form that a count of cards or points can take is met by then.
_COUNTS = range(120)


@cache
def locale(language: str) -> "Locale | None":
    """The nearest that CLDR has. Plain English is British, as the tool's own wording is."""
    from babel import Locale, UnknownLocaleError

    parts = ["en", "GB"] if language.lower() == "en" else language.split("-")
    for length in range(len(parts), 0, -1):
        try:
            return Locale.parse("_".join(parts[:length]))
        except (UnknownLocaleError, ValueError):
            continue
    return None


def direction(language: str) -> str:
    """ "rtl" or "ltr", by the script that a language tag names or implies."""
    from babel.core import get_global

    first, *rest = language.lower().split("-")
    first = get_global("language_aliases").get(first, first)
    likely = get_global("likely_subtags")
    script = next((part for part in (*rest[:1], *likely.get(first, "").split("_")) if len(part) == 4), "Latn")
    known = locale(likely.get(f"und_{script.title()}", "en").replace("_", "-"))
    return known.text_direction if known else "ltr"


@cache
def plural_forms(language: str) -> dict[str, list[int]]:
    """CLDR's names for the forms that whole numbers take, in its order, each with the numbers that take it."""
    known = locale(language)
    form_of = {number: known.plural_form(number) if known else "one" if number == 1 else "other" for number in _COUNTS}
    forms = {name: [number for number in _COUNTS if form_of[number] == name] for name in _CLDR_ORDER}
    return {name: numbers for name, numbers in forms.items() if numbers}


def orders_of_forms(language: str) -> list[list[str]]:
    """The ways to list a noun's forms: those of whole numbers, or with those of fractions and millions too."""
    known = locale(language)
    every = [name for name in _CLDR_ORDER if known and (name in known.plural_form.tags or name == "other")]
    return [list(plural_forms(language)), every]


def plural(language: str, number: int, forms: Sequence[str]) -> str:
    """Two forms serve in any language: one for 1, and one for the rest."""
    known = locale(language)
    for order in orders_of_forms(language):
        if known and len(order) == len(forms) and (name := known.plural_form(number)) in order:
            return forms[order.index(name)]
    return forms[0 if number == 1 else -1]
