"""Which cards, questions and options of an earlier version of a case are which of today's."""

import difflib
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import typed_on

_MOST_COMPARED, _LONGEST_COMPARED = 60, 300


class Item(NamedTuple):
    """Its id, folded, and its words. Either may be empty."""

    id: str
    words: str


def matching_cards(old: Case, new: Case) -> dict[int, int]:
    """Old numbers to new ones."""

    def item(card: Card) -> Item:
        return Item(fold(card.id or ""), " ".join(filter(None, (*typed_on(card), card.framed, *card.images))))

    pairs = _paired_through(old.renames, [*map(item, old.deck)], [*map(item, new.deck)])
    return {old.deck[one].number: new.deck[other].number for one, other in pairs.items()}


def matching_questions(old: Case, new: Case) -> dict[int, int]:
    """Old positions to new ones."""
    before, after = ([Item(fold(each.id), each.text) for each in case.questions] for case in (old, new))
    return _paired_through(old.renames, before, after)


def matching_options(old: Question, new: Question, renames: Mapping[str, list[str]]) -> dict[int, int]:
    """Old positions to new ones. A key of one letter is only a place."""
    before, after = ([Item(fold(key) * (len(key) > 1), text) for key, _, text in each.choices] for each in (old, new))
    return _paired_through(renames, before, after)


def _paired_through(renames: Mapping[str, list[str]], old: list[Item], new: list[Item]) -> dict[int, int]:
    """An id that is gone may have been changed, and more than once."""
    then, now = {item.id for item in old}, {item.id for item in new}

    def today(id: str) -> str:
        later = [id]
        for each in later:
            later += [other for other in renames.get(each, ()) if other not in later]
        return id if id in now else next((each for each in later if each in now and each not in then), id)

    return paired([item._replace(id=today(item.id)) for item in old], new)


def paired(old: Sequence[Item | None], new: Sequence[Item], by_place: bool = True) -> dict[int, int]:
    """Old positions to new ones. The surest signs count first: id, equal words, like words, and then the place."""
    pairs: dict[int, int] = {}
    known, free = {at: item for at, item in enumerate(old) if item}, dict(enumerate(new))

    def pair(at: int, other: int) -> None:
        pairs[at] = other
        del known[at], free[other]

    def pair_by(sign: Callable[[int, Item], Hashable]) -> None:
        waiting = defaultdict(list)
        for at, item in free.items():
            waiting[sign(at, item)].append(at)
        for at, item in list(known.items()):
            if (own := sign(at, item)) and waiting[own]:
                pair(at, waiting[own].pop(0))

    pair_by(lambda at, item: item.id)
    pair_by(lambda at, item: (item.words or (by_place and not item.id)) and (at, item.words))
    pair_by(lambda at, item: item.words)
    for at, item in list(known.items())[:_MOST_COMPARED]:
        # Two different ids are two different things, however alike their words.
        texts = {each.words[:_LONGEST_COMPARED]: other for other, each in free.items() if not (each.id and item.id)}
        if close := difflib.get_close_matches(item.words[:_LONGEST_COMPARED], list(texts)[:_MOST_COMPARED], 1, 0.7):
            pair(at, texts[close[0]])
    pair_by(lambda at, item: by_place and not item.id and (at,))
    return pairs
