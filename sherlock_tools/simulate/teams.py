"""The simulated teams. For one game, a team is a function from a player's view to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from sherlock_tools.game.rules import Rules
from sherlock_tools.game.state import Move, View
from sherlock_tools.simulate.links import Links

Policy = Callable[[View], Move]
Hunch = Callable[[int, View], float]

# The typical team's assumptions. None is fitted to people; docs/playtesting.md says what each means.
DOUBT = 4.0
LINK = 0.25
OVERHEARD = 0.5
CONTEXT = 0.03
PRESSURE = 1.0
UNSURE = 0.6


@dataclass(frozen=True)
class Table:
    """What stays the same from game to game. Only the oracle and the making of hunches may look at the last two."""

    rules: Rules
    links: Links
    irrelevant: frozenset[int]
    best: frozenset[int]


def oracle(table: Table, random: Random) -> Policy:
    return lambda view: ("reveal" if view.hand[0] in table.best else "discard", view.hand[0])


def coin(table: Table, random: Random) -> Policy:
    return lambda view: ("reveal" if random.random() < 0.5 else "discard", view.hand[0])


def discard_all(table: Table, random: Random) -> Policy:
    return lambda view: ("discard", view.hand[0])


def typical(table: Table, random: Random) -> Policy:
    return by_hunch(table.rules, _hunch(table, random))


def _hunch(table: Table, random: Random) -> Hunch:
    """+1 for a relevant card and -1 for the others, plus an error that shrinks as connected cards come to light."""
    links, speaking, irrelevant = table.links.of, table.links.speaking, table.irrelevant
    errors = [random.gauss(0, DOUBT) for _ in links]

    def hunch(card: int, view: View) -> float:
        linked, read = links[card], view.read
        light = (linked & read).bit_count() + OVERHEARD * (linked & view.heard & speaking).bit_count()
        return (-1 if card in irrelevant else 1) + errors[card] / (1 + LINK * light + CONTEXT * read.bit_count())

    return hunch


def by_hunch(rules: Rules, hunch: Hunch) -> Policy:
    """Plays the card that it is surest of, and leans toward discarding while discards are owed."""

    def move(view: View) -> Move:
        hunches = sorted([(hunch(card, view), card) for card in view.hand])
        (low, worst), (high, best) = hunches[0], hunches[-1]
        # Held cards come back only if enough of the others are discarded.
        to_come_back = max(rules.min_discards, rules.solo_reshuffle_at) - view.discards
        owed = to_come_back if view.held else rules.min_discards - view.discards
        if owed >= view.unplayed:
            return "discard", worst
        if view.may_hold and view.unplayed > max(to_come_back, len(view.hand)):
            sureness, doubtful = min((abs(feeling), card) for feeling, card in hunches)
            if sureness < UNSURE:
                return "hold", doubtful
        lean = PRESSURE * owed / view.unplayed if owed > 0 else 0
        return ("reveal", best) if high - lean >= lean - low else ("discard", worst)

    return move


TEAMS: dict[str, Callable[[Table, Random], Policy]] = {
    "typical": typical,
    "oracle": oracle,
    "coin": coin,
    "discard-all": discard_all,
}
