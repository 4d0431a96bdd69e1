"""The simulated teams. For one game, a team is a function from a player's view to a move."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random

from sherlock_tools.game.rules import Rules
from sherlock_tools.game.state import Move, View
from sherlock_tools.simulate.links import Links

Policy = Callable[[View], Move]

# The typical team's assumptions. None is fitted to people; docs/checks.md says what each means.
DOUBT = 4.0
LINK = 0.25
OVERHEARD = 0.5
CONTEXT = 0.03
PRESSURE = 1.0
UNSURE = 0.6


@dataclass(frozen=True)
class Seats:
    """What stays the same from game to game. Only the oracle and the making of hunches may look at the last two."""

    rules: Rules
    links: Links
    # By number: +1 for a relevant card, and -1 for another.
    truths: list[float]
    best: frozenset[int]


def oracle(table: Seats, random: Random) -> Policy:
    """Knows the solution, and reveals just the cards of the best score."""
    return lambda view: ("reveal" if view.hand[0] in table.best else "discard", view.hand[0])


def coin(table: Seats, random: Random) -> Policy:
    """Tosses a coin for each card."""
    return lambda view: ("reveal" if random.random() < 0.5 else "discard", view.hand[0])


def discard_all(table: Seats, random: Random) -> Policy:
    """Reveals nothing, and so scores by memory and guessing alone."""
    return lambda view: ("discard", view.hand[0])


def typical(table: Seats, random: Random) -> Policy:
    """Plays the card that it is surest of, and leans toward discarding while discards are owed.

    Its hunch is the truth about a card, plus an error that shrinks as linked cards come to light.
    """
    links, speaking, truths = table.links.of, table.links.speaking, table.truths
    errors = _errors(random, len(links))
    by_reading, by_hearing = _light(len(links))
    min_discards = table.rules.min_discards
    # Held cards come back only if enough of the others are discarded.
    discards_to_come_back = max(min_discards, table.rules.solo_reshuffle_at)

    # Half of a simulation's time is spent here, so it is one loop that calls nothing of ours.
    def move(view: View) -> Move:
        read, overheard, may_hold = view.read, view.heard & speaking, view.may_hold
        context = CONTEXT * read.bit_count()
        low = doubt = math.inf
        high = -math.inf
        for card in view.hand:
            linked = links[card]
            light = by_reading[(linked & read).bit_count()] + by_hearing[(linked & overheard).bit_count()]
            hunch = truths[card] + errors[card] / (light + context)
            if hunch < low:
                low, worst = hunch, card
            if hunch > high:
                high, best = hunch, card
            if may_hold and abs(hunch) < doubt:
                doubt, doubtful = abs(hunch), card
        owed = (discards_to_come_back if view.held else min_discards) - view.discards
        if owed >= view.unplayed:
            return "discard", worst
        if doubt < UNSURE and view.unplayed > max(discards_to_come_back - view.discards, len(view.hand)):
            return "hold", doubtful
        lean = PRESSURE * owed / view.unplayed if owed > 0 else 0.0
        return ("reveal", best) if high - lean >= lean - low else ("discard", worst)

    return move


def _errors(random: Random, cards: int) -> list[float]:
    """Normally distributed, two at a time. These are the numbers that `random.gauss` gives, in half its time."""
    errors: list[float] = []
    for _ in range(0, cards, 2):
        angle, radius = random.random() * math.tau, math.sqrt(-2.0 * math.log(1.0 - random.random()))
        errors += math.cos(angle) * radius * DOUBT, math.sin(angle) * radius * DOUBT
    return errors


@cache
def _light(cards: int) -> tuple[list[float], list[float]]:
    """What divides an error, by the number of linked cards that were read, and by the number that were overheard."""
    return [1 + LINK * read for read in range(cards)], [LINK * OVERHEARD * heard for heard in range(cards)]


TEAMS: dict[str, Callable[[Seats, Random], Policy]] = {
    "typical": typical,
    "oracle": oracle,
    "coin": coin,
    "discard-all": discard_all,
}
