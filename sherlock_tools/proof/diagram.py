"""A binary decision diagram for functions that more cards never make false.

It is our own because it must stop after a number of steps, and count minimal sets; docs/figures.md compares libraries.
"""

import sys
from collections.abc import Collection, Iterable

FALSE, TRUE = 0, 1
_BOTTOM = sys.maxsize
# Recursion goes a few calls deep for each card. Calls from Python to Python do not use the C stack.
sys.setrecursionlimit(max(sys.getrecursionlimit(), 6000))


class OverBudget(Exception):
    pass


class Diagram:
    """Nodes are numbers, and a node's children have lower numbers than it. A card's level is its place in `cards`."""

    def __init__(self, cards: Iterable[int]) -> None:
        self.cards = list(cards)
        self.steps_left = 0
        # (level, without the card, with the card)
        self.nodes: list[tuple[int, int, int]] = [(_BOTTOM, FALSE, FALSE), (_BOTTOM, TRUE, TRUE)]
        self._levels = {card: level for level, card in enumerate(self.cards)}
        self._unique: dict[tuple[int, int, int], int] = {}
        self._joined: tuple[dict[int, int], dict[int, int]] = ({}, {})

    def step(self, steps: int = 1) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise OverBudget

    def node(self, level: int, low: int, high: int) -> int:
        triple = (level, low, high)
        found = self._unique.get(triple)
        if found is None:
            found = self._unique[triple] = len(self.nodes)
            self.nodes.append(triple)
        return found

    def forget(self, first: int) -> None:
        """Frees the nodes from this one on."""
        for triple in self.nodes[first:]:
            del self._unique[triple]
        del self.nodes[first:]
        self._joined = ({}, {})

    def card(self, number: int) -> int:
        return self.node(self._levels[number], FALSE, TRUE)

    def at_least(self, least: int, operands: list[int]) -> int:
        # From the lowest level up, so that each join adds nodes on top and does not rebuild what is below.
        operands = sorted(operands, key=lambda operand: self.nodes[operand][0], reverse=True)
        reached = [TRUE] + [FALSE] * least
        for seen, operand in enumerate(operands, start=1):
            for wanted in range(min(seen, least), max(0, least - 1 - len(operands) + seen), -1):
                reached[wanted] = self.join(TRUE, reached[wanted], self.join(FALSE, operand, reached[wanted - 1]))
        return reached[least]

    def join(self, absorbing: int, left: int, right: int) -> int:
        """`or` if TRUE absorbs, `and` if FALSE does."""
        if left > right:
            left, right = right, left
        if left <= TRUE:
            return left if left == absorbing else right
        if left == right:
            return left
        done, pair = self._joined[absorbing], left << 32 | right
        found = done.get(pair)
        if found is None:
            self.step()
            level, left_low, left_high = self.nodes[left]
            right_level, right_low, right_high = self.nodes[right]
            if level < right_level:
                right_low = right_high = right
            elif right_level < level:
                level, left_low, left_high = right_level, left, left
            low, high = self.join(absorbing, left_low, right_low), self.join(absorbing, left_high, right_high)
            found = done[pair] = low if low == high else self.node(level, low, high)
        return found

    def under(self, root: int) -> list[int]:
        """The inner nodes from this one down, children first."""
        seen, pending = {FALSE, TRUE}, [root]
        while pending:
            if (node := pending.pop()) not in seen:
                seen.add(node)
                pending += self.nodes[node][1:]
        return sorted(seen)[2:]

    def support(self, root: int) -> set[int]:
        """The cards that it depends on. As more cards never hurt, these are just the cards of its minimal sets."""
        return {self.cards[self.nodes[node][0]] for node in self.under(root)}

    def holds(self, node: int, without: Collection[int]) -> bool:
        while node > TRUE:
            level, low, high = self.nodes[node]
            node = low if self.cards[level] in without else high
        return node == TRUE

    def chance(self, root: int, keep: float) -> tuple[float, dict[int, float]]:
        """The probability that it holds; and for each card, how much higher that is with the card than without."""
        inner = self.under(root)
        holding = {FALSE: 0.0, TRUE: 1.0}
        for node in inner:
            _, low, high = self.nodes[node]
            holding[node] = (1 - keep) * holding[low] + keep * holding[high]
        reaching = dict.fromkeys(holding, 0.0) | {root: 1.0}
        weight: dict[int, float] = {}
        for node in reversed(inner):
            level, low, high = self.nodes[node]
            card = self.cards[level]
            weight[card] = weight.get(card, 0.0) + reaching[node] * (holding[high] - holding[low])
            reaching[low] += (1 - keep) * reaching[node]
            reaching[high] += keep * reaching[node]
        return holding[root], weight

    def smallest(self, root: int, but_not: int = FALSE) -> list[int] | None:
        """A smallest set of cards for which `root` holds and `but_not` does not."""
        done: dict[tuple[int, int], int | None] = {}

        def search(wanted: int, unwanted: int) -> int | None:
            """The set as a bit mask of levels."""
            if wanted in (FALSE, unwanted) or unwanted == TRUE:
                return None
            if wanted == TRUE:
                return 0
            if (wanted, unwanted) not in done:
                self.step(unwanted != FALSE)
                level = min(self.nodes[wanted][0], self.nodes[unwanted][0])
                lows, highs = zip(self.split(wanted, level), self.split(unwanted, level), strict=True)
                low, high = search(*lows), search(*highs)
                if high is not None and (low is None or high.bit_count() < low.bit_count()):
                    low = high | 1 << level
                done[wanted, unwanted] = low
            return done[wanted, unwanted]

        levels = search(root, but_not)
        return None if levels is None else sorted(card for level, card in enumerate(self.cards) if levels >> level & 1)

    def split(self, node: int, level: int) -> tuple[int, int]:
        own, low, high = self.nodes[node]
        return (low, high) if own == level else (node, node)

    def count_minimal_sets(self, root: int) -> int:
        """Builds the family of minimal sets as a zero-suppressed diagram, where a skipped card is an absent one."""
        family = Diagram(self.cards)
        sets = family.nodes
        differences: dict[int, int] = {}

        def minus(kept: int, removed: int) -> int:
            if kept in (FALSE, removed):
                return FALSE
            level, low, high = sets[kept]
            while sets[removed][0] < level:
                removed = sets[removed][1]
            if removed == FALSE or kept == removed:
                return FALSE if removed else kept
            pair = kept << 32 | removed
            found = differences.get(pair)
            if found is None:
                self.step()
                other_level, other_low, other_high = sets[removed]
                low, high = (
                    (minus(low, other_low), minus(high, other_high))
                    if level == other_level
                    else (minus(low, removed), high)
                )
                found = differences[pair] = family.node(level, low, high) if high else low
            return found

        minimal = {FALSE: FALSE, TRUE: TRUE}
        for node in self.under(root):
            level, low, high = self.nodes[node]
            # A set that does without the card is not minimal with it.
            minimal[node] = family.node(level, minimal[low], minus(minimal[high], minimal[low]))
        counts = [0, 1]
        for _, low, high in sets[2:]:
            counts.append(counts[low] + counts[high])
        return counts[minimal[root]]
