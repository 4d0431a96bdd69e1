"""The parts of a card that a case's own template leaves out."""

import html
import re
from collections.abc import Iterator
from typing import Any

from sherlock_tools.core.findings import Finding, KeyPath
from sherlock_tools.core.phrases import quoted
from sherlock_tools.core.print_rules import TEMPLATE_OMITS_PART
from sherlock_tools.files.case_file import CaseFile


def left_out(case_file: CaseFile, key: KeyPath, values: dict[str, Any], page: str) -> Iterator[Finding]:
    """`page` is what the template made of these values."""
    card, letters = values["card"], _letters(page)
    absent = {
        ("kind", '<div class="shape">'): values["object"] and not _has_shape(page),
        ("fields", "card.fields"): any(
            _letters(part) not in letters for each in card["fields"] for part in each.values()
        ),
        ("speaker", "card.portrait"): card["portrait"] and card["portrait"] not in page,
        ("speaker", "card.title"): card["title"] == card["speaker"] and _letters(card["title"]) not in letters,
        ("image", "card.pictures"): card["pictures"][1:] and any(each["url"] not in page for each in card["pictures"]),
        ("slice", "card.slice"): card["slice"] and card["slice"][-1] not in page,
        ("text", "card.text"): re.search('class="(turn|heading)', card["text"])
        and _letters(card["text"]) not in letters,
    }
    for (name, value), is_absent in absent.items():
        if is_absent:
            cause = f"The case's own card.html does not print all that card {card['number']} has under {quoted(name)}."
            cure = f"Use {value} in it, as the built-in card.html does."
            yield TEMPLATE_OMITS_PART.at(case_file.places.name(*key, name), cause, cure)


def _has_shape(page: str) -> bool:
    """Whether a front has the box that the style sheets draw a letter or a phone in."""
    return bool(re.search(r"""class=["']?[^"'<>]*\bshape\b""", page))


def _letters(markup: str) -> str:
    """A template may set words in other tags, or in capitals."""
    return re.sub(r"\W", "", html.unescape(re.sub(r"<[^<>]*>", "", str(markup)))).casefold()
