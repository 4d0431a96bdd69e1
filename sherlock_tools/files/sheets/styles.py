"""The styles of a cell as a card can print them: markup, and raised or lowered signs."""

import re
from collections.abc import Iterable
from itertools import groupby

from sherlock_tools.case.markup import Span, parse
from sherlock_tools.core.phrases import quoted
from sherlock_tools.files.sheets.grid import Run

_LEVEL = "0123456789+-−=()"
_SHIFTED = {1: str.maketrans(_LEVEL + "n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"), -1: str.maketrans(_LEVEL, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")}
# Spreadsheet programs raise the ends of 1st and 2e unasked, and they mean the same on the line.
_ORDINAL = re.compile(r"st|nd|rd|th|e|er|re|ère|ème|o|a|º|ª|°|™|®")
# They underline addresses unasked, too.
_ADDRESS = re.compile(r"(https?://|www\.)\S+|[^\s@]+@\S+")


def printable(runs: Iterable[Run]) -> tuple[list[Span], list[tuple[str, str]]]:
    """The runs in the styles that a card has, and for each style that it lacks, what is lost and the cure."""
    spans, lost = [], []
    for run in runs:
        text, words = run.text, run.text.strip()
        if run.raised and all(ord(sign) in _SHIFTED[run.raised] for sign in "".join(words.split())):
            text = text.translate(_SHIFTED[run.raised])
        elif run.raised and not _ORDINAL.fullmatch(words):
            how = "raised" if run.raised > 0 else "lowered"
            lost.append((f"{quoted(words)} is {how}, and will print on the line", "Write it another way."))
        if run.underlined and words and not (run.bold or _ADDRESS.fullmatch(words)):
            cure = "To let players read the words aloud, make them bold. Otherwise remove the line, or use italics."
            lost.append((f"{quoted(words)} is underlined, and will print without its line", cure))
        spans.append(Span(text, run.bold, run.italic, run.struck))
    return spans, lost


def as_markup(spans: Iterable[Span]) -> str | None:
    """None if markup cannot say it: a style that changes inside a word beside stars of the writer's own, say."""
    runs = [
        Span("".join(span.text for span in alike), *style) for style, alike in groupby(spans, key=lambda span: span[1:])
    ]
    texts = ["", *(run.text for run in runs), ""]
    marked = "".join(_marked(run, texts[at][-1:], texts[at + 2][:1]) for at, run in enumerate(runs))
    after = parse(marked)
    shared, starred = set(re.findall(r"\w+", " ".join(after.starred))), "".join(after.starred)
    kept = all(word in shared or word in starred for run in runs if run.bold for word in re.findall(r"\w+", run.text))
    return marked if kept and after.plain == parse("".join(texts)).plain else None


def _marked(run: Span, before: str, after: str) -> str:
    # Words that are both bold and starred need no second pair of stars.
    opening = "~~" * run.struck + "*" * run.italic + "**" * (run.bold and "**" not in run.text)
    # Between a letter and punctuation a marker does not count, so there it keeps to the words.
    hemmed_in = (before.isalnum() and not run.text[:1].isspace()) or (after.isalnum() and not run.text[-1:].isspace())
    core = r"(?:\[\[)?\w(?:[^\n|]*\w)?(?:\]\])?" if hemmed_in else r"[^\s|](?:[^\n|]*[^\s|])?"
    edges = before + run.text[:1] + run.text[-1:] + after
    if len(edges) == 4 and edges.isalnum() and not parse(f"{before}**{run.text}**{after}").starred:
        core = r"(?:\[\[)?\w(?:[^\s|]*\w)?(?:\]\])?"  # Stars from inside one word to inside another print as stars.
    return re.sub(core, lambda words: opening + words[0] + opening[::-1], run.text) if opening else run.text
