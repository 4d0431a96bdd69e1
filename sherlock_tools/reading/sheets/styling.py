"""Bold, italic and struck words of a cell, written as markup."""

import re
from collections.abc import Iterable
from itertools import groupby

from sherlock_tools.case.markup import Span, parse


def as_markup(spans: Iterable[Span]) -> str | None:
    """None if markup cannot say it: a style that changes inside a word beside stars of the writer's own, say."""
    runs = [
        Span("".join(span.text for span in alike), *style) for style, alike in groupby(spans, key=lambda span: span[1:])
    ]
    typed = "".join(run.text for run in runs)
    bold = {word for run in runs if run.bold for word in re.findall(r"\w+", run.text)}
    # Markers that touch punctuation do not always count as markers; the second try keeps them against letters.
    for core in (r"[^\s|](?:[^\n|]*[^\s|])?", r"(?:\[\[)?\w(?:[^\n|]*\w)?(?:\]\])?"):
        text = "".join(_marked(run, core) for run in runs)
        before, after = parse(typed), parse(text)
        if after.plain == before.plain and all(word in " ".join(after.starred) for word in bold):
            return text
    return None


def _marked(run: Span, core: str) -> str:
    # Words that are both bold and starred need no second pair of stars.
    opening = "~~" * run.struck + "*" * run.italic + "**" * (run.bold and "**" not in run.text)
    return re.sub(core, lambda words: opening + words[0] + opening[::-1], run.text) if opening else run.text
