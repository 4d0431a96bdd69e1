"""The texts themselves, in whatever language they are read."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from sherlock_tools.case.kinds import PLAIN_KINDS
from sherlock_tools.case.markup import Markup, Table, parse
from sherlock_tools.case.misnamed import no_such_reference
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import field_labels, joined, option_keys, plain, texts
from sherlock_tools.core.findings import Finding, Rule
from sherlock_tools.core.phrases import Text, Words, count, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.references import UNKNOWN_REFERENCE

UNCLOSED_MARKUP = Rule(
    "unclosed-markup",
    "warning",
    "A `**`, `*`, `~~` or `[[` without its partner.",
    "It prints as typed, and words that were meant to be shareable are not.",
    failing="intro: The **tin is empty.",
    passing="intro: The **tin** is empty.",
)
DUPLICATE_OPTION = Rule(
    "duplicate-option",
    "warning",
    "Two options of one question with the same text.",
    "A team could tick the right words and still lose the points.",
    failing='questions:\n  - {id: who, text: "Who ate it?", options: {dog: The dog, cat: The dog}}',
    passing='questions:\n  - {id: who, text: "Who ate it?", options: {dog: The dog, cat: The cat}}',
)
PICTURE_IN_TEXT = Rule(
    "picture-in-text",
    "warning",
    "Markdown's way of showing a picture, which starts with `![`, in a text.",
    "It prints as typed, and the picture does not. A card's picture goes under `image`.",
    failing='intro: "The tin is empty. ![The house](pictures/house.svg)"',
    passing="intro: The tin is empty.",
)
DOUBTFUL_MARKUP = Rule(
    "doubtful-markup",
    "hint",
    "Stars inside a word, a backslash that will not print, a Markdown link, or a table with uneven rows.",
    "The text may not print as you meant it.",
    failing="intro: The b*st*rd ate it.",
    passing="intro: The b\\*st\\*rd ate it.",
)

_PICTURE = re.compile(r"(?<!\\)!\[[^\[\]\n]*\]\([^()\n./]*[./][^()\n]*\)")
_LINK = re.compile(r"(?<![\\!\[])\[[^\[\]\n]+\]\([^()\s./]*[./][^()\s]*\)")
# The second branch is the start of a network path, \\server\share. The last passes over the usual escapes.
_BACKSLASH = re.compile(r"(\\[!-)+-/:-@^-`{}]|\\\\\w+\\(?=\w))|\\.")
_BARE_DASHES = re.compile(r"(?m)^ *:?-{3,}:? *\|[-:| ]*$")


def check(file: CaseFile) -> Iterator[Finding]:
    """Finds markup that will not print as it was meant, and options that say the same."""
    cause: Text
    cure: Text
    case, named = file.case, file.names_are_read
    storied = file.places.damaged.isdisjoint([("cast",), ("places",), ("times",)])
    for key, text in chain(texts(case), field_labels(case)):
        if not any(sign in text for sign in "*~[|\\"):
            continue
        markup = parse(text)
        if markup.unclosed:
            cause = f"The marker in {quoted(markup.unclosed[0])} has no partner, and will print as typed."
            cure = Words(
                "Close it right against its words, as in **these words**. To print a star, write \\*.",
                "Take the sign out, or make the words bold.",
            )
            yield UNCLOSED_MARKUP.at(file.place(*key), cause, cure)
        if picture := _PICTURE.search(text):
            cause = f"{quoted(picture[0])} will print as typed, and no picture with it."
            cure = Words(
                'Put the path of the file under a card\'s "image", and what it shows under "alt".',
                "Drop the picture on the card instead.",
            )
            yield PICTURE_IN_TEXT.at(file.place(*key), cause, cure)
        # Where a # or a colon is markup, its escape is meant.
        is_escaped = key[0] == "cards" and key[2] == "text" and case.cards[int(key[1])].kind not in PLAIN_KINDS
        for cause, cure in _doubts(case, re.sub(r"\\([#:])", r"\1", text) if is_escaped else text, markup):
            yield DOUBTFUL_MARKUP.at(file.place(*key), cause, cure)
        names = (name for name in dict.fromkeys(markup.references) if (storied if name[:1] == "@" else named))
        for cause, cure in islice(filter(None, (no_such_reference(case, name) for name in names)), 20):
            yield UNKNOWN_REFERENCE.at(file.place(*key), cause, cure)
    for position, question in enumerate(case.questions):
        first: dict[str, str] = {}
        for option, (_, letter, text) in zip(option_keys(question), question.choices, strict=True):
            if (other := first.setdefault(fold(plain(case, text)), letter)) != letter:
                place = file.place("questions", position, "options", option)
                yield DUPLICATE_OPTION.at(
                    place, f"Options {other} and {letter} both say {quoted(text)}.", "Reword one."
                )


def _doubts(case: Case, text: str, markup: Markup) -> Iterator[tuple[str, str]]:
    if markup.inside_words:
        cause = f"The stars in {quoted(markup.inside_words[0])} set part of a word in a style, and will not print."
        yield cause, "To print a star, write \\*."
    if escape := next((found[1] for found in _BACKSLASH.finditer(text) if found[1]), None):
        yield f"The first backslash in {quoted(escape)} will not print.", "To print a backslash, write two."
    if link := _LINK.search(text):
        yield f"The link {quoted(link[0])} will print as typed, brackets and all.", "Write the words or the address."
    if _BARE_DASHES.search(text):
        yield "This table will print as typed, dashes and all.", "Start and end each of its rows with |."
    for table in (block for block in markup.blocks if isinstance(block, Table)):
        if uneven := next((row for row in table.rows if len(row) != len(table.rows[0])), None):
            words = " | ".join(joined(case, cell) for cell in uneven)
            cause = f"The row {quoted(words)} has {count(len(uneven), 'cell')}, and the first has {len(table.rows[0])}."
            yield cause, "Give each row as many cells, even empty ones. To print a | inside a cell, write \\|."
