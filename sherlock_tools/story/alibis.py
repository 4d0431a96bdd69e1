"""Whether the cards that rule a suspect out really leave them no time.

There may be millions of minimal sets of cards, so none are listed. A set leaves a gap just if it has no card that
reaches into some one slot of the window, and a slot need only be tried where the window starts or a cut ends.
"""

from collections.abc import Collection

from sherlock_tools.case.model import START_CARD
from sherlock_tools.proof.diagram import FALSE, TRUE, Diagram
from sherlock_tools.story.facts import Deed
from sherlock_tools.story.opportunity import Cut


def leaky_proof(deed: Deed, cuts: list[Cut], diagram: Diagram, root: int, budget: Diagram) -> list[int] | None:
    """A minimal set for `root` that, with card 1, has a cut near the window and leaves a gap. `budget` pays for it."""
    usable = diagram.support(root) | {START_CARD}
    cuts = [cut for cut in cuts if cut.stay.card in usable and cut.is_near(deed)]
    cutting = {cut.stay.card for cut in cuts}
    ends = {cut.end for cut in cuts if deed.start <= cut.end <= deed.end - deed.minutes}
    slots = sorted({deed.start, *ends}) if cuts else []
    tried = None
    for start in slots:
        budget.step(len(cuts))
        blocking = {cut.stay.card for cut in cuts if cut.takes_from(start, start + deed.minutes)}
        if START_CARD in blocking or blocking == tried:
            continue
        tried = blocking
        rest = Diagram(diagram.cards)
        open_root = _given(diagram, root, rest, budget, without=blocking)
        if START_CARD in cutting and open_root != FALSE:
            return rest.smallest(open_root)
        # Every card that it still depends on is in one of its minimal sets.
        if card := min((card for card in rest.support(open_root) if card in cutting), default=None):
            with_it = _given(rest, open_root, rest, budget, known=card)
            without_it = _given(rest, open_root, rest, budget, without={card})
            rest.steps_left = budget.steps_left
            return sorted([card, *(rest.smallest(with_it, but_not=without_it) or ())])
    return None


def _given(
    source: Diagram, root: int, target: Diagram, budget: Diagram, without: Collection[int | None] = (), known: int = 0
) -> int:
    """What is left of a function once some cards are lost or one is known, as a node of `target`."""
    inner = source.under(root)
    budget.step(len(inner))
    copies = {FALSE: FALSE, TRUE: TRUE}
    for node in inner:
        level = source.levels[node]
        low, high = (copies[child] for child in source.split(node, level))
        if source.cards[level] in without or low == high:
            copies[node] = low
        else:
            copies[node] = high if source.cards[level] == known else target.node(level, low, high)
    return copies[root]
