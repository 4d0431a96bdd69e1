"""Tells: ways to guess a card's tag without reading it."""

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence

from sherlock_tools.case.model import START_CARD, Card, Case
from sherlock_tools.case.texts import plain, starred
from sherlock_tools.core.findings import Finding, Rule
from sherlock_tools.core.phrases import listed
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import cards_of, heeded


def _tagged(tags: str) -> str:
    lines = [f"{{text: A **clue**., relevant: {'yes' if tag == 'y' else 'no'}}}" for tag in tags]
    cards = "\n  - ".join(["cards:", "{text: The tin was full at noon.}", *lines])
    return f"{cards}\nsolution: {{story: Rex ate it., answers: {{who: {{answer: dog}}}}}}"


TELL = Rule(
    "tell",
    "hint",
    "A card's number, length, kind, picture or count of bold words predicts its tag better than chance explains.",
    "Players who notice can sort the cards without thinking about the mystery.",
    failing=_tagged("ynynynynynyn"),
    passing=_tagged("yynynnyynnyn"),
)

# For each of eight families of tests, so that at most about one deck in 25 with shuffled tags gets a hint.
_BY_CHANCE = 0.005
_EXACT_UP_TO = 60

# The value of each card; what to say if relevant cards have the higher values; and what if the lower.
_Feature = tuple[Sequence[int], str, str]


def check(file: CaseFile) -> Iterator[Finding]:
    """Looks for anything but their meaning that tells relevant cards from irrelevant ones."""
    tagged = [
        (key, card) for key, card in cards_of(file.case) if card.number != START_CARD and card.relevant is not None
    ]
    _, cards = heeded(file.case, TELL, tagged)
    relevant = [bool(card.relevant) for card in cards]
    if len(set(relevant)) < 2:
        return
    tells = []
    for family in _features(file.case, cards):
        chance, tell = min(_test(feature, relevant) for feature in family)
        if chance * len(family) < _BY_CHANCE:
            tells.append(tell)
    if tells:
        cause = f"The tags can be guessed without reading: {listed(tells)}."
        yield TELL.at(file.places.name("cards"), cause, "Reorder or rewrite some cards, so that both sorts look alike.")


def _features(case: Case, cards: list[Card]) -> Iterator[list[_Feature]]:
    def amount(values: list[int], more: str, less: str) -> list[_Feature]:
        return [(values, f"relevant cards {more}", f"relevant cards {less}")]

    def trait(values: list[bool], which: str) -> _Feature:
        return values, f"{which} tend to be relevant", f"{which} tend to be irrelevant"

    texts = ["\n".join([*card.fields.values(), card.text or ""]) for card in cards]
    yield amount([card.number for card in cards], "have higher numbers", "have lower numbers")
    yield amount([len(plain(case, text)) for text in texts], "are longer", "are shorter")
    yield amount(
        [len(" ".join(starred(case, text)).split()) for text in texts], "have more bold words", "have fewer bold words"
    )
    yield [trait([card.number % 2 == 0 for card in cards], "cards with even numbers")]
    for step in (3, 4):
        series = {first % step: f"{first}, {first + step}, {first + 2 * step}..." for first in range(2, 2 + step)}
        yield [
            trait([card.number % step == rest for card in cards], f"cards {which}") for rest, which in series.items()
        ]
    yield [trait([bool(card.image) for card in cards], "cards with a picture")]
    kinds = sorted({card.kind for card in cards})
    yield [
        trait([card.kind == kind for card in cards], f'cards of the kind "{kind}"') for kind in kinds[len(kinds) == 2 :]
    ]


def _test(feature: _Feature, relevant: list[bool]) -> tuple[float, str]:
    """A two-sided rank-sum test: how often shuffled tags would line up with the feature at least this well."""
    values, if_higher, if_lower = feature
    ordered, total, chosen = sorted(values), len(values), sum(relevant)
    # Twice the rank, less its mean, so that ties stay whole numbers and the ranks add up to 0.
    ranks = [bisect_left(ordered, value) + bisect_right(ordered, value) - total for value in values]
    observed = sum(rank for rank, tag in zip(ranks, relevant, strict=True) if tag)
    spread = math.sqrt(sum(rank * rank for rank in ranks) * chosen * (total - chosen) / (total * (total - 1)))
    chance = math.erfc(abs(observed) / spread / math.sqrt(2)) if spread else 1.0
    if chance < 0.05 and total <= _EXACT_UP_TO:
        fewer = min(chosen, total - chosen)
        sums = [Counter([0]), *(Counter[int]() for _ in range(fewer))]
        for rank in ranks:
            for size in range(fewer, 0, -1):
                sums[size].update({reached + rank: ways for reached, ways in sums[size - 1].items()})
        chance = sum(ways for reached, ways in sums[-1].items() if abs(reached) >= abs(observed)) / sums[-1].total()
    return chance, if_higher if observed > 0 else if_lower
