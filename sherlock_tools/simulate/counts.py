"""Counting what happened in games, simulated or real. Its size does not grow with their number."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields

from sherlock_tools.case.logic import Logic
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.replay import Replay
from sherlock_tools.simulate.knowledge import Knowledge, by_card
from sherlock_tools.simulate.links import Links


@dataclass
class Counts:
    """Questions and options go by position, and are counted in scored games only."""

    # None counts the failed games.
    scores: Counter[int | None] = field(default_factory=Counter)
    revealed: Counter[int] = field(default_factory=Counter)
    discarded: Counter[int] = field(default_factory=Counter)
    # By (card, whether the choice was blind).
    choices: Counter[tuple[int, bool | None]] = field(default_factory=Counter)
    # By (question, option chosen, whether the cards known solved it).
    answers: Counter[tuple[int, int, bool]] = field(default_factory=Counter)
    # By (question, the discarded card that would have solved it), where it was not answered rightly.
    lost_by: Counter[tuple[int, int]] = field(default_factory=Counter)

    def add(self, other: "Counts") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    @classmethod
    def of(
        cls, endings: Sequence[Ending], choices: Iterable[tuple[int, bool | None]], knowledge: Knowledge
    ) -> "Counts":
        counts = cls(Counter(ending.score for ending in endings), choices=Counter(choices))
        counts.revealed.update(card for ending in endings for card in ending.revealed)
        discarded = by_card([ending.discarded for ending in endings])
        counts.discarded.update({card: games.bit_count() for card, games in discarded.items()})
        scored = [(game, ending.answers) for game, ending in enumerate(endings) if ending.score is not None]
        lost = []
        for question, (goal, solved) in enumerate(zip(knowledge.logic.goals, knowledge.solved, strict=True)):
            counts.answers.update(
                (question, each[question], bool(solved >> game & 1)) for game, each in scored if question in each
            )
            lost.append(sum(1 << game for game, each in scored if each.get(question) != goal.right))
        for card, question, games in knowledge.with_one_more():
            if blamed := (games & discarded[card] & lost[question]).bit_count():
                counts.lost_by[question, card] = blamed
        return counts

    @classmethod
    def of_replays(cls, logic: Logic, replays: Sequence[Replay]) -> "Counts":
        """What people remembered is not on record, so "solved" means solved by the cards on the table."""
        links, endings = Links(logic), [replay.ending for replay in replays]
        turns = (turn for replay in replays for turn in replay.turns if turn.action != "hold")
        choices = ((turn.card, links.blind(turn.card, turn.view)) for turn in turns)
        return cls.of(endings, choices, Knowledge(logic, [ending.revealed for ending in endings]))
