"""Noticing that another program has saved an older copy of a file over what was written in the page."""

from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.core.findings import Refusal
from sherlock_tools.core.phrases import shortened
from sherlock_tools.files.cases import DOCUMENT_SUFFIXES, SHEET_SUFFIXES
from sherlock_tools.files.changes import as_lines
from sherlock_tools.files.history.log import ELSEWHERE, History
from sherlock_tools.studio.merge import merged_lines, merged_words

_MOST_COMPARED = 300


class Loss(NamedTuple):
    """The other program had read the file as it was at `base`, and the page has since made it `ours`."""

    name: str
    base: bytes
    ours: bytes
    # Some of those that are gone.
    words: str

    def mended(self, now: bytes | None) -> bytes | None:
        """With the work of both. None if they changed the same words."""
        if now is None or b"\0" in self.base + self.ours + now:
            return None
        if merged := merged_lines(self.base, self.ours, now):
            return merged
        by_words = merged_words(*(each.decode("latin-1") for each in (self.base, self.ours, now)))
        return None if by_words is None else by_words.encode("latin-1")


def losses(history: History, last_own: int, latest: int) -> list[Loss]:
    """Of the work up to the one entry, in the files as the other left them."""
    documents = (name for name in history.names if Path(name).suffix.lower() in (*DOCUMENT_SUFFIXES, *SHEET_SUFFIXES))
    return [loss for name in documents if (loss := _loss(history, name, last_own, latest))]


def _loss(history: History, name: str, last_own: int, latest: int) -> Loss | None:
    now, ours = history.content(name, latest), history.content(name, last_own)
    if not (now and ours) or now == ours or not (words := _words(now, name)):
        return None
    pairs, nearest, base, own_work = Counter(pairwise(words)), None, ours, False
    # The earlier state that is most like the file is the one that the other program had open.
    for entry in history.changes_of(name, last_own, _MOST_COMPARED):
        content = history.content(name, entry) or b""
        other = Counter(pairwise(_words(content, name)))
        distance = (pairs - other).total() + (other - pairs).total()
        if nearest is None or (distance < nearest and own_work):
            nearest, base = distance, content
        own_work = own_work or bool((noted := history.entry(entry)) and noted.what != ELSEWHERE)
    if base == ours:
        return None
    known = Counter(words) | Counter(_words(base, name))
    gone = Counter(_words(ours, name)) - known
    return Loss(name, base, ours, shortened(" ".join(word for word in gone if not word.endswith(":")), 80))


def _words(content: bytes, name: str) -> list[str]:
    try:
        return " ".join(as_lines(content, Path(name))).split()
    except Refusal:
        return []
