"""The numbers of the game. The engine plays by them and the rulebook prints them."""

from collections.abc import Iterable
from dataclasses import dataclass

from sherlock_tools.case.model import MOST_PLAYERS, USUAL_POINTS, Case, Players
from sherlock_tools.core.phrases import count, listed


@dataclass(frozen=True)
class Rules:
    """The usual numbers, but for those that a case can change."""

    cards: int
    min_discards: int
    solo_reshuffle_at: int
    # What each question's right answer earns.
    worth: tuple[int, ...]
    hand: int = 3
    crowd_from: int = 6
    crowd_hand: int = 2
    solo_hand: int = 6
    penalty_per_card: int = 1

    @classmethod
    def of(cls, case: Case) -> "Rules":
        """The rules for this case's deck, with the numbers that it changes."""
        chosen = case.rules
        reshuffle_at = chosen.min_discards if chosen.solo_reshuffle_at is None else chosen.solo_reshuffle_at
        return cls(len(case.cards), chosen.min_discards, reshuffle_at, tuple(each.points for each in case.questions))

    @property
    def top_score(self) -> int:
        """With every answer right, and no irrelevant card revealed."""
        return sum(self.worth)

    @property
    def varies(self) -> bool:
        """Whether some answers earn more than others."""
        return len(set(self.worth)) > 1

    @property
    def points_per_answer(self) -> int:
        """The commonest, if it `varies`."""
        return max(self.worth, key=self.worth.count, default=USUAL_POINTS)

    @property
    def pile(self) -> int:
        """The draw pile before the deal: all but the start card."""
        return self.cards - 1

    @property
    def most_revealed(self) -> int:
        """How many cards of the pile a team can reveal, and still discard enough."""
        return self.pile - self.min_discards

    @property
    def has_legal_ending(self) -> bool:
        """Whether the pile holds as many cards as must be discarded."""
        return self.most_revealed >= 0

    @property
    def player_counts(self) -> list[int]:
        """Those that the deck can be dealt to."""
        return [number for number in range(1, MOST_PLAYERS + 1) if self.can_deal(number)]

    def players(self, case: Case) -> Players:
        """As the case says or, where it does not, all that the deck can be dealt to."""
        counts, given = self.player_counts or [1], case.players or Players()
        most = next(number for number in range(counts[0], MOST_PLAYERS + 1) if number + 1 not in counts)
        bounds = {"min": min(counts[0], given.max), "max": max(most, given.min)}
        return given.model_copy(update=bounds | given.model_dump(exclude_unset=True))

    def hand_size(self, players: int) -> int:
        """How many cards each of so many players holds."""
        return self.solo_hand if players == 1 else self.crowd_hand if players >= self.crowd_from else self.hand

    def can_deal(self, players: int) -> bool:
        """Whether the pile holds a full hand for each of so many players."""
        return players * self.hand_size(players) <= self.pile

    def cannot_deal(self, players: int) -> tuple[str, str]:
        """The cause and the cure."""
        able = self.player_counts
        return (
            f"Dealing to {count(players, 'player')} takes {players * self.hand_size(players)} cards, "
            f"and the case has {self.pile} besides the start card.",
            f"It can be dealt to {listed(able, 'or')} players." if able else "Add cards.",
        )

    def score(self, right: Iterable[int], irrelevant_revealed: int) -> int:
        """The points for the questions at these positions, less those for the irrelevant cards revealed."""
        return sum(self.worth[question] for question in right) - self.penalty_per_card * irrelevant_revealed
