"""When someone could have been at the scene of a crime."""

from collections.abc import Iterable
from typing import NamedTuple

from sherlock_tools.case.names import fold
from sherlock_tools.story.facts import Deed, Stay, Story
from sherlock_tools.story.travel import Atlas

Gap = tuple[int, int]

_NEAR = 12 * 60


class Cut(NamedTuple):
    """The time in which a stay keeps someone from a place. They can be there at its very ends."""

    start: int
    end: int
    stay: Stay

    def reaches(self, start: int, end: int) -> bool:
        """Whether it takes something from this time, or at least cuts it in two."""
        return self.start < end and self.end > start

    def takes_from(self, start: int, end: int) -> bool:
        """Whether it bears on a crime in this time. For an instant, the stay's own ends count too."""
        return self.reaches(start, end) or (start == end and self.stay.start <= start <= self.stay.end)

    def is_near(self, deed: Deed) -> bool:
        """Whether a writer can have meant it as an alibi for this crime."""
        is_close = self.stay.start <= deed.end + _NEAR and self.stay.end >= deed.start - _NEAR
        return is_close or self.reaches(deed.start, deed.end)


class Opportunity(NamedTuple):
    """`who` is an id as the cast spells it. Without gaps, they cannot have done it."""

    deed: Deed
    who: str
    gaps: list[Gap]


def cuts(atlas: Atlas, place: str, stays: Iterable[Stay]) -> list[Cut]:
    """What keeps someone from a place, in order of time. Lies and vague claims keep nobody from anywhere."""
    found = []
    for stay in stays:
        if stay.lie or stay.sometime:
            continue
        if stay.absent:
            if atlas.holds(stay.place, place):
                found.append(Cut(stay.start, stay.end, stay))
        elif ways := atlas.ways(place, stay.place):
            found.append(Cut(stay.start - ways[0], stay.end + ways[1], stay))
    return sorted(found, key=lambda cut: (cut.start, cut.end))


def pieces(start: int, end: int, ordered: Iterable[Cut], least: int) -> list[Gap]:
    """What the cuts leave of a time, in pieces of at least so many minutes."""
    left = []
    for cut in ordered:
        if cut.start >= end:
            break
        if cut.start - start >= least:
            left.append((start, cut.start))
        start = max(start, cut.end)
    return [*left, (start, end)] if end - start >= least else left


def gaps(deed: Deed, ordered: Iterable[Cut]) -> list[Gap]:
    """The pieces of a crime's window that are long enough for it."""
    if deed.minutes:
        return pieces(deed.start, deed.end, ordered, deed.minutes)
    return [] if any(cut.takes_from(deed.start, deed.end) for cut in ordered) else [(deed.start, deed.end)]


def opportunities(story: Story) -> list[Opportunity]:
    """For each crime and then each member of the cast, in the file's order, by all that the cards truly claim."""
    return [
        Opportunity(deed, who, gaps(deed, cuts(story.atlas, deed.place, story.claims[fold(who)])))
        for deed in story.deeds
        for who in story.case.cast
    ]
