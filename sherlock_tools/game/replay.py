"""Playing a record through the engine, and finding where it breaks the rules."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, get_args

from sherlock_tools.case.logic import Logic
from sherlock_tools.case.misnamed import no_such_card, no_such_option, no_such_question
from sherlock_tools.case.model import START_CARD, Case
from sherlock_tools.case.names import as_number
from sherlock_tools.core.findings import Finding, Place, Refusal, Rule
from sherlock_tools.core.phrases import Text, cards, count, quoted
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.record import Record, fingerprint
from sherlock_tools.game.rules import Rules
from sherlock_tools.game.state import Action, Game, IllegalMove, Move, View

_EXAMPLE = "# run: replay . game.yaml\n# file: game.yaml\nformat: 1\n"
_LONGER = f"{_EXAMPLE.replace(' . ', ' marrow ')}players: 1\ndeck: {list(range(2, 15))}\n"
_ALL_MOVES = ",\n  ".join(
    ", ".join(f"{action} {card}" for card in row)
    for action, row in (("discard", range(2, 8)), ("reveal", range(8, 15)))
)

INVALID_RECORD = Rule(
    "invalid-record",
    "error",
    "A record whose deck, tally or answers do not fit the case.",
    "Its score would be that of a game that nobody played.",
    failing=f"{_EXAMPLE}players: 1\nrevealed: [crumbs, 2]",
    passing=f"{_EXAMPLE}players: 1\nrevealed: [crumbs, 3]",
)
ILLEGAL_MOVE = Rule(
    "illegal-move",
    "error",
    "A move that the rules do not allow, or moves that stop before the game does.",
    "Everything after it would be told wrongly.",
    failing=f"{_LONGER}moves: [reveal 14]",
    passing=f"{_LONGER}moves: [{_ALL_MOVES}]",
)
VERSION_MISMATCH = Rule(
    "version-mismatch",
    "warning",
    "A record of another version of the case.",
    "Cards or answers may have changed since, so the score may not be what the team got.",
    failing=f'version: "2"\n{_EXAMPLE}version: "1"\nplayers: 1\nrevealed: [2]',
    passing=f'version: "2"\n{_EXAMPLE}version: "2"\nplayers: 1\nrevealed: [2]',
)
RECORD_OUTDATED = Rule(
    "record-outdated",
    "warning",
    "A record whose fingerprint no longer fits the case: tags, answers, rules or the order of cards have changed.",
    "It is scored by the case as it is now, so the score may not be what the team got.",
    failing=f"{_EXAMPLE}fingerprint: s000000000000000\nplayers: 1\nrevealed: [2]",
    passing=f"{_EXAMPLE}players: 1\nrevealed: [2]",
)
CANNOT_PLAY = Rule(
    "cannot-play",
    "error",
    "A game that cannot be played as asked: too few cards, an unfinished draft, or a saved game that does not fit.",
    "Any figures would be those of another game.",
    failing="# run: simulate marrow --players 8",
    passing="# run: simulate marrow --players 4",
)


class Turn(NamedTuple):
    player: int
    view: View
    action: Action
    card: int
    drawn: int | None
    reshuffled: bool


@dataclass(frozen=True)
class Replay:
    """`logic` is that of the version that was played. A tally has no `game`, and no turns."""

    logic: Logic
    record: Record
    game: Game | None
    turns: list[Turn]
    ending: Ending

    @property
    def players(self) -> int:
        """How many played."""
        return self.record.players


def parse_move(case: Case, text: str) -> Move:
    """A move as a record writes it, such as "reveal 4"."""
    words = text.split()
    actions: tuple[Action, ...] = get_args(Action)
    action = next((action for action in actions if words and words[0].lower() == action), None)
    if action is None or len(words) != 2:
        raise IllegalMove(f"{quoted(text)} is no move.", 'Write "reveal", "discard" or "hold", and then one card.')
    if not (card := case.card(words[1])):
        raise IllegalMove(*map(str, no_such_card(case, words[1])))
    return action, card.number


def what_was_played(record: Record, place: Callable[..., Place]) -> Iterator[Finding]:
    """Finds a record that has neither a tally nor a whole account of the moves."""
    absent = [f'"{key}"' for key in ("deck", "moves") if getattr(record, key) is None]
    if record.revealed is None and len(absent) == 2:
        cause = 'This record does not say which cards were revealed: it has no "revealed", and no "deck" and "moves".'
        yield INVALID_RECORD.at(place(), cause, 'List the cards that ended face up, as in "revealed: [2, 5, 9]".')
    elif record.revealed is None and absent:
        cure = 'Give "deck" and "moves" or, for a game at a real table, "revealed".'
        yield INVALID_RECORD.at(place(), f"This record has no {absent[0]}.", cure)


def fits(logic: Logic, record: Record) -> bool:
    """Whether the record names only what this case has, and keeps to its rules."""
    try:
        Replayer(logic, record, lambda *key: Place(Path(), key=key), []).run(to_the_end=False)
    except Refusal:
        return False
    return True


class Replayer:
    """`place` gives the place of a key path in the record. Warnings go to `findings`."""

    def __init__(self, logic: Logic, record: Record, place: Callable[..., Place], findings: list[Finding]) -> None:
        self.logic, self.case, self.rules = logic, logic.case, Rules.of(logic.case)
        self.record, self.place, self.findings = record, place, findings
        self.faults: list[Finding] = []
        self.move = 0

    def run(self, *, to_the_end: bool = True) -> Replay:
        """Refuses a record that breaks the rules. Unless `to_the_end`, the game may be under way."""
        record, case = self.record, self.case
        self.faults += what_was_played(record, self.place)
        self._stop_at_faults()
        if record.version and record.version != case.version and not record.code:
            now = f"is version {quoted(case.version)}" if case.version else "states no version"
            cause = f"This game was played with version {quoted(record.version)}, but the case {now}."
            self.findings.append(VERSION_MISMATCH.at(self.place("version"), cause, "Check that it still applies."))
        if record.fingerprint and record.fingerprint != fingerprint(case, record):
            cause = "Since this game, the case's cards, tags, answers or rules have changed, so its score may be wrong."
            cure = 'Replay it against the case as it was or, if it still applies, delete its "fingerprint".'
            self.findings.append(RECORD_OUTDATED.at(self.place("fingerprint"), cause, cure))
        answers = self._answers()
        for name in record.card_notes:
            if not case.card(name):
                self._fault(self.place("card_notes", name), *no_such_card(case, name))
        turns: list[Turn] = []
        game = None if record.revealed is not None else self._play(turns, to_the_end)
        revealed = game.revealed if game else self._tally()
        self._stop_at_faults()
        discarded = game.discarded if game else self._all_but(revealed)
        return Replay(self.logic, record, game, turns, Ending.of(self.logic, self.rules, revealed, discarded, answers))

    def _fault(self, place: Place, cause: Text, cure: Text) -> None:
        self.faults.append(INVALID_RECORD.at(place, cause, cure))

    def _stop_at_faults(self) -> None:
        if self.faults:
            raise Refusal(*self.faults)

    def _all_but(self, numbers: list[int]) -> list[int]:
        return sorted(set(range(START_CARD + 1, self.rules.cards + 1)).difference(numbers))

    def _answers(self) -> dict[int, int]:
        answers = {}
        for name, chosen in self.record.answers.items():
            place, number = self.place("answers", name), as_number(name) or 0
            position = number - 1 if 0 < number <= len(self.case.questions) else self.case.position_of_question(name)
            if position is None:
                self._fault(place, *no_such_question(self.case, name))
            elif position in answers:
                self._fault(place, f"Question {position + 1} is answered twice.", "Keep one of the two.")
            elif (option := self.case.questions[position].position_of(chosen)) is not None:
                answers[position] = option
            elif chosen:
                self._fault(place, *no_such_option(self.case.questions[position], chosen))
        return answers

    def _cards(self, key: str) -> list[int]:
        numbers: dict[int, None] = {}
        for position, name in enumerate(getattr(self.record, key) or ()):
            card, place = self.case.card(name), self.place(key, position)
            if not card:
                self._fault(place, *no_such_card(self.case, name))
            elif card.number in numbers:
                self._fault(place, f"Card {card.number} is listed twice.", "List it once.")
            elif card.number == START_CARD and key != "revealed":
                self._fault(place, "Card 1 lies face up from the start, and is in no pile.", "Leave it out.")
            else:
                numbers[card.number] = None
        return [number for number in numbers if number != START_CARD]

    def _tally(self) -> list[int]:
        for key in sorted(self.record.model_fields_set & {"deck", "first", "moves", "seconds", "reshuffle"}):
            cause = f'A record with "revealed" is a tally, and a tally has no "{key}".'
            self._fault(self.place(key), cause, "Keep either the tally or the moves.")
        return self._cards("revealed")

    def _deal(self) -> Game:
        record = self.record
        if not self.rules.can_deal(record.players):
            self._fault(self.place("players"), *self.rules.cannot_deal(record.players))
        if record.first > record.players:
            self._fault(self.place("first"), f"There is no player {record.first}.", f"Use 1 to {record.players}.")
        earlier = len(self.faults)
        deck = self._cards("deck")
        if len(self.faults) == earlier and (absent := self._all_but(deck)):
            self._fault(self.place("deck"), f"The deck lacks {cards(absent)}.", "List every card but card 1.")
        if any(fault.place.key[:1] != ("answers",) for fault in self.faults):
            self._stop_at_faults()
        return Game(self.rules, record.players, deck, record.first - 1, self._reshuffle)

    def _reshuffle(self, held: list[int]) -> list[int]:
        order = self._cards("reshuffle")
        if sorted(order) != sorted(held):
            written = self.record.reshuffle is not None
            cause = f"The reshuffle comes after move {self.move + 1}, with {cards(held)} on the temporary pile."
            cure = 'List just those under "reshuffle", top first.'
            self._fault(self.place("reshuffle") if written else self.place("moves", self.move), cause, cure)
            self._stop_at_faults()
        return order

    def _play(self, turns: list[Turn], to_the_end: bool) -> Game:
        game = self._deal()
        for position, text in enumerate(self.record.moves or ()):
            self.move, player, view = position, game.player, game.view()
            try:
                move = parse_move(self.case, text)
                drawn = game.play(*move)
            except IllegalMove as illegal:
                fault = ILLEGAL_MOVE.at(self.place("moves", self.move), illegal.cause, illegal.cure)
                raise Refusal(*self.faults, fault) from None
            turns.append(Turn(player, view, *move, drawn, view.may_hold and not game.may_hold))
        if to_the_end and not game.over:
            hand = cards(game.hands[game.player])
            cause = f"The moves stop before the game does: player {game.player + 1} still holds {hand}."
            place = self.place("moves", len(turns) - 1)
            raise Refusal(*self.faults, ILLEGAL_MOVE.at(place, cause, "Add moves until every hand is empty."))
        if self.record.seconds is not None and len(self.record.seconds) != len(turns):
            cause = f"There are {count(len(self.record.seconds), 'time')} for {count(len(turns), 'move')}."
            self._fault(self.place("seconds"), cause, 'Give one for each move, or remove "seconds".')
        if self.record.reshuffle and game.reshuffled is None:
            self._fault(self.place("reshuffle"), "No reshuffle happens in this game.", 'Remove "reshuffle".')
        elif self.record.reshuffle and len(game.reshuffled or ()) < 2:
            self._reshuffle(game.reshuffled or [])
        return game
