"""Which cards to give up, when some that matter must be discarded, so that the fewest points are lost."""

from collections.abc import Sequence

from sherlock_tools.proof.diagram import FALSE, TRUE, Diagram

# A question's diagram, its root there, and its points.
Proof = tuple[Diagram, int, int]
# The points lost, and the cards given up.
Discards = tuple[int, tuple[int, ...]]
_State = tuple[tuple[tuple[int, int], ...], int]


def greedy(functions: Sequence[Proof], cards: set[int], wanted: int) -> Discards:
    """Nearly always loses nothing, which needs no further proof."""
    alive = [(diagram, root, diagram.support(root), points) for diagram, root, points in functions]
    given: set[int] = set()

    def lost_without(card: int) -> list[tuple[Diagram, int, frozenset[int], int]]:
        without = given | {card}
        return [each for each in alive if card in each[2] and not each[0].holds(each[1], without)]

    # What a card costs only grows as others go, so one pass in order of first cost is a fair guess.
    order = sorted(cards, key=lambda card: (len(lost_without(card)), sum(card in each[2] for each in alive), card))
    for allowed in (0, 1, len(alive)):
        for card in order:
            if len(given) < wanted and card not in given and len(lost := lost_without(card)) <= allowed:
                given.add(card)
                alive = [each for each in alive if each not in lost]
    return sum(each[2] for each in functions) - sum(each[3] for each in alive), tuple(sorted(given))


def exact(diagram: Diagram, roots: list[tuple[int, int]], cards: set[int], wanted: int, to_beat: Discards) -> Discards:
    """Decides card by card. Choices that leave the open questions in the same state are merged.

    Each root, and each node on the way, goes with its question's points.
    """
    states: dict[_State, Discards] = {((), 0): (0, ())}
    for level, card in enumerate(diagram.cards):
        if card not in cards:
            continue
        opening = tuple(root for root in roots if diagram.levels[root[0]] == level)
        following: dict[_State, Discards] = {}
        for (still_open, size), (lost, given) in states.items():
            diagram.step(4 + len(still_open))
            branches = [(diagram.split(node, level), points) for node, points in still_open + opening]
            for kept in (True, False) if size < wanted else (True,):
                after = sorted((branch[kept], points) for branch, points in branches)
                choice = (
                    lost + sum(points for node, points in after if node == FALSE),
                    given if kept else (*given, card),
                )
                state = (tuple(each for each in after if each[0] > TRUE), len(choice[1]))
                if choice[0] < following.get(state, to_beat)[0]:
                    following[state] = choice
        states = following
    return states.get(((), wanted), to_beat)
