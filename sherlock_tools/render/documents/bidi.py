"""The stretches of a passage that run against its direction, such as a Latin name in Hebrew.

The renderer sets each style apart and lines the pieces up in one direction. So it must be told of such a stretch.
"""

import re
import unicodedata
from collections.abc import Iterator

# A letter for each of Unicode's classes: left to right, right to left, digit, and what may stand within a number.
_CLASSES = {"L": "L", "R": "R", "AL": "R", "EN": "E", "AN": "E", "ES": "C", "CS": "C", "B": "\n"}
_NUMBER = r"E(?:C?E)*"
_AGAINST = {"rtl": re.compile(rf"(?:{_NUMBER})?L(?:[^R\n]*[LE])?|{_NUMBER}"), "ltr": re.compile(r"R(?:[^L\n]*[RE])?")}
_BRACKETS = {"(": ")", "[": "]"}


def direction_of(text: str) -> str:
    """That of its first letter."""
    return "rtl" if re.match(r"[^L]*R", _classes(text)) else "ltr"


def stretches(text: str, direction: str) -> Iterator[tuple[int, int]]:
    """Where each starts and ends. Spaces and signs between two of its words belong to it, as in Unicode's algorithm."""
    if direction == "ltr" and text.isascii():
        return
    for found in _AGAINST[direction].finditer(_classes(text)):
        start, end = found.span()
        for opening, closing in _BRACKETS.items():
            is_open = text.count(opening, start, end) > text.count(closing, start, end)
            if is_open and (rest := re.compile(rf"[^\w\n]{{0,3}}?\{closing}").match(text, end)):
                end = rest.end()
        yield start, end


def _classes(text: str) -> str:
    classes = ["N"]
    for name in map(unicodedata.bidirectional, text):
        classes.append(classes[-1] if name == "NSM" else _CLASSES.get(name, "N"))
    return "".join(classes[1:])
