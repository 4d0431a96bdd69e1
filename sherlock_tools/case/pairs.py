"""Which cards, questions and options of an earlier version of a case are which of today's."""

import difflib
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import typed_on

Item = TypeVar("Item")

_MOST_COMPARED = 60


def matching_cards(old: Case, new: Case) -> dict[int, int]:
    """Old numbers to new ones: by id and, for the rest, by their words, and then by number if neither has an id."""

    def words(card: Card) -> str:
        return " ".join(filter(None, (*typed_on(card), card.framed, *card.images)))

    pairs = _paired(old.deck, new.deck, lambda card: fold(card.id or ""), words)
    for at, card in enumerate(old.deck):
        is_free = at not in pairs and at not in pairs.values() and at < len(new.deck)
        if is_free and not card.id and not new.deck[at].id:
            pairs[at] = at
    return {old.deck[one].number: new.deck[other].number for one, other in pairs.items()}


def matching_questions(old: Case, new: Case) -> dict[int, int]:
    """Old positions to new ones: by id, and then by their words."""
    return _paired(old.questions, new.questions, lambda question: fold(question.id), lambda question: question.text)


def matching_options(old: Question, new: Question) -> dict[int, int]:
    """Old positions to new ones: by key, where that is more than a letter, then by their words, and then by place."""
    pairs = _paired(
        old.choices, new.choices, lambda option: fold(option.key) * (len(option.key) > 1), lambda option: option.text
    )
    places = range(min(len(old.choices), len(new.choices)))
    lettered = [at for at in places if len(old.choices[at].key) == len(new.choices[at].key) == 1]
    return pairs | {at: at for at in lettered if at not in pairs and at not in pairs.values()}


def _paired(
    old: Sequence[Item], new: Sequence[Item], name: Callable[[Item], Hashable], words: Callable[[Item], str]
) -> dict[int, int]:
    pairs: dict[int, int] = {}
    free = dict(enumerate(new))
    # Of equal texts, the one that stayed in its place comes first.
    ways: list[Callable[[int, Item], Hashable]] = [
        lambda at, item: name(item),
        lambda at, item: words(item) and (at, words(item)),
        lambda at, item: words(item),
    ]
    for way in ways:
        waiting = {way(at, item): at for at, item in reversed(free.items())}
        for at, item in enumerate(old):
            if at not in pairs and way(at, item) and way(at, item) in waiting:
                pairs[at] = waiting.pop(way(at, item))
                del free[pairs[at]]
    for at in [at for at in range(len(old)) if at not in pairs][:_MOST_COMPARED]:
        # Two different ids are two different things, however alike their words.
        texts = {words(item)[:300]: other for other, item in free.items() if not (name(item) and name(old[at]))}
        if close := difflib.get_close_matches(words(old[at])[:300], list(texts)[:_MOST_COMPARED], n=1, cutoff=0.7):
            pairs[at] = texts[close[0]]
            del free[pairs[at]]
    return pairs
