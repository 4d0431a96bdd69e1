"""The small turns of English that messages share."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar


@dataclass(frozen=True)
class Words:
    """A part of a message. The file's reader knows keys and ids; a writer on the page knows fields and numbers."""

    in_file: str
    on_page: str

    def __str__(self) -> str:
        return self.in_file


Text = str | Words
Otherwise = TypeVar("Otherwise", bound=Text)


def on_page(text: Text) -> str:
    """As the page of `write` says it."""
    return text.on_page if isinstance(text, Words) else text


def filled(template: str, *parts: Text) -> Words:
    """The template with a part in place of each {}."""
    return Words(template.format(*map(str, parts)), template.format(*map(on_page, parts)))


def listed_words(parts: Sequence[Text], last: str = "and") -> Words:
    """As `listed`. The page has less room."""
    return Words(listed(parts, last), listed(map(on_page, parts), last, most=4))


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 card', or '1,200 cards'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], last: str = "and", most: int = 12) -> str:
    """'a, b and c'. Past `most` items, the rest are only counted."""
    words = [str(item) for item in items]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def cards(numbers: Iterable[int], most: int = 20) -> str:
    """'card 4', 'cards 4, 7 and 9', or 'no card'."""
    numbers = sorted(numbers)
    return f"card{'s' if len(numbers) > 1 else ''} {listed(numbers, most=most)}" if numbers else "no card"


def shortened(text: str, longest: int) -> str:
    """The text, cut to at most this length with dots at its end."""
    return text if len(text) <= longest else f"{text[: longest - 3]}..."


def quoted(text: object, longest: int = 60) -> str:
    """A user's text for a message: on one line, shortened, in quotation marks."""
    return f'"{shortened(" ".join(str(text).split()), longest)}"'


def capitalized(words: str) -> str:
    """With a capital at the start. Unlike str.capitalize, it leaves the rest alone."""
    return words[:1].upper() + words[1:]


def column_name(number: int) -> str:
    """A spreadsheet's name for a column: A, B, ... AA."""
    return column_name((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number else ""


def near_miss(typed: str, known: Iterable[str]) -> str | None:
    """The known name that is most like the typed one, if any is like it."""
    # Only the first names are searched, so that thousands of misses among thousands of names stay quick.
    by_folded = {name.casefold(): name for name in islice(known, 300) if len(name) <= 80}
    close = difflib.get_close_matches(typed[:80].casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[close[0]] if close else None


def did_you_mean(typed: str, known: Iterable[str], otherwise: Otherwise) -> str | Otherwise:
    """A cure that offers the near miss, or `otherwise` if there is none."""
    close = near_miss(typed, known)
    return f"Did you mean {quoted(close)}?" if close else otherwise


def is_slip_of(typed: str, meant: str) -> bool:
    """Whether they differ by no more than one slip of the hand, in a word long enough to leave no doubt."""
    return (
        len(meant) > 3
        and difflib.SequenceMatcher(None, typed.casefold(), meant.casefold()).ratio() >= 0.8
        and abs(len(typed) - len(meant)) <= 1
    )
