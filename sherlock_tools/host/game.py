"""A hosted game: who sits where, what they do, and how long they take. Every change is saved before it is shown."""

import datetime
import re
import secrets
import time
from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

from pydantic import BaseModel, Field

from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import write_all
from sherlock_tools.game.record import Record, card_name, record_of
from sherlock_tools.game.rules import Rules
from sherlock_tools.game.session import Observation, Phase, Session
from sherlock_tools.game.state import Action, Game
from sherlock_tools.host.folder import TableFolder
from sherlock_tools.job import Job
from sherlock_tools.services import playtests
from sherlock_tools.table.page import LONGEST_NAME

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef\ufeff\ufffe\uffff]+")


class NotNow(Exception):
    """A request that does not fit the table as it is. `phrase` names the wording that explains it, if one is owed."""

    def __init__(self, phrase: str = "") -> None:
        super().__init__(phrase)
        self.phrase = phrase


class Seat(BaseModel):
    """Without a secret it is free, though it may hold cards."""

    name: str = ""
    secret: str | None = None


class State(BaseModel):
    """All that a restart must bring back."""

    players_secret: str = Field(default_factory=lambda: secrets.token_urlsafe(16))
    designer_secret: str = Field(default_factory=lambda: secrets.token_urlsafe(16))
    port: int = 0
    # The seats that there were before the deal.
    asked_for: int = 0
    language: str | None = None
    seed: int | None = None
    # It counts the changes, so that a page can tell a newer view from an older.
    sequence: int = 0
    seats: list[Seat] = Field(default_factory=list)
    # The game so far. None before the deal.
    record: Record | None = None
    phase: Phase = "choosing"
    # The seats that want to go on to the next phase.
    agreed: set[int] = Field(default_factory=set)
    # Seconds since the deal, without those in which nobody was hosting: now, and as each turn began.
    clock: float = 0
    turns_began: list[float] = Field(default_factory=list)
    # By card number, and then by the name of who made them.
    remarks: dict[int, dict[str, str]] = Field(default_factory=dict)
    recorded: Path | None = None
    # The seats that the team went on without, each with the phase that it still sees.
    behind: dict[int, Phase] = Field(default_factory=dict)

    @property
    def is_finished(self) -> bool:
        """Whether the game is recorded, and nobody may still want to open its solution."""
        return bool(self.recorded) and self.phase == "solution" and not self.behind


class HostedGame:
    """`job` is about the case as it is today, and `file` is the case as it is played. Keep it to one thread.

    A step that does not fit raises NotNow or IllegalMove, and changes nothing.
    """

    def __init__(self, job: Job, file: CaseFile, folder: TableFolder, state: State, session: Session | None) -> None:
        self.job, self.file, self.folder, self.state, self.session = job, file, folder, state, session
        self.rules = Rules.of(file.case)
        self.pictures = {card.number: folder.picture(card.number).read_bytes() for card in file.case.cards}
        # Why the last save failed. The game goes on from memory, and each change tries again.
        self.trouble = ""
        self._dealt_at = time.monotonic() - state.clock
        self._unrecorded_remarks: set[int] = set()

    def seat_of(self, secret: str) -> int | None:
        """The seat that this secret holds, if any."""
        owners = (at for at, seat in enumerate(self.state.seats) if seat.secret and is_same(seat.secret, secret))
        return next(owners, None)

    @property
    def free_seats(self) -> list[int]:
        """Those that a newcomer can take."""
        return [at for at, seat in enumerate(self.state.seats) if not seat.secret]

    @property
    def seconds(self) -> list[int]:
        """How long each move took."""
        return [round(end - start) for start, end in pairwise(self.state.turns_began)]

    def seen_by(self, seat: int) -> Observation:
        """What this seat may know, and has chosen to."""
        session = self._under_way()
        return replace(session, phase=self.state.behind.get(seat, session.phase)).seen_by(seat)

    def join(self, secret: str, name: str, seat: int | None) -> None:
        """Gives a newcomer a free seat. Where several hold cards, they say which. The last brings on the deal."""
        name = _plain(name)[:LONGEST_NAME]
        if self.seat_of(secret) is not None or not self.free_seats or not name:
            raise NotNow
        if any(seat.secret and fold(seat.name) == fold(name) for seat in self.state.seats):
            raise NotNow("table_name_taken")
        if seat is None and not (self.session and self.free_seats[1:]):
            seat = self.free_seats[0]
        if seat is None or seat not in self.free_seats:
            raise NotNow("table_which_seat")
        self.state.seats[seat] = Seat(name=name, secret=secret)
        if self.session or self.free_seats:
            self.save()
        else:
            self.deal()

    def free(self, seat: int) -> None:
        """The designer gives this seat, with its cards, to the next newcomer."""
        if not 0 <= seat < len(self.state.seats):
            raise NotNow
        self.state.seats[seat] = Seat(name=self.state.seats[seat].name if self.session else "")
        self.state.agreed.discard(seat)
        self.save()

    def leave(self, seat: int) -> None:
        """Its player may give it up only before the deal."""
        if self.session:
            raise NotNow
        self.free(seat)

    @property
    def can_deal(self) -> bool:
        """Whether the game could begin with those who have come."""
        come = len(self.state.seats) - len(self.free_seats)
        return not self.session and come in self.rules.player_counts

    def deal(self) -> None:
        """Deals to those who have come. The free seats go."""
        if not self.can_deal:
            raise NotNow
        state = self.state
        state.seats = [seat for seat in state.seats if seat.secret]
        self.session = Session.dealt(self.file.logic, Game.shuffled(self.rules, len(state.seats), Random(state.seed)))
        self._dealt_at = time.monotonic()
        state.turns_began = [0]
        self.save()

    def start(self, first: int) -> None:
        """Any player may say who the team has chosen."""
        self._under_way().start(first)
        self.state.turns_began = [self._now()]
        self.save()

    def move(self, seat: int, turn: int, action: Action, card: int) -> None:
        """`turn` is the number of moves that the player had seen, so that a second tap is no second move."""
        session = self._under_way()
        if turn != len(session.game.moves):
            raise NotNow
        session.move(seat, action, card)
        self.state.turns_began.append(self._now())
        self.save()

    def answer(self, seat: int, question: int, option: int) -> None:
        """Any player may change an answer. Then all must agree anew."""
        session = self._under_way()
        if seat in self.state.behind:
            raise NotNow
        before = session.answers.get(question)
        session.answer(question, option)
        if option != before:
            self.state.agreed.clear()
        self.save()

    def agree(self, seat: int, phase: str, answers: dict[int, int], without: Collection[int]) -> None:
        """The player saw this phase and these answers, and wants to go on.

        That happens once every seat does, but for those that are away and that the player chose to go `without`.
        """
        session, seen, state = self._under_way(), self.seen_by(seat), self.state
        if phase not in ("review", "questions", "failed") or (phase, answers) != (seen.phase, seen.answers or {}):
            raise NotNow
        if seat in state.behind:
            if (state.behind.pop(seat), session.phase) == ("review", "solution"):
                state.behind[seat] = "questions"
            return self.save()
        state.agreed.add(seat)
        missing = set(range(len(state.seats))) - state.agreed
        if missing.issubset(without):
            state.behind = dict.fromkeys(missing, session.phase) | state.behind
            state.agreed.clear()
            session.go_on()
        return self.save()

    def withdraw(self, seat: int) -> None:
        """The player wants to wait after all."""
        self.state.agreed.discard(seat)
        self.save()

    def remark(self, seat: int, card: int, text: str) -> None:
        """For the designer alone. It replaces this player's earlier remark on the card."""
        if card not in self.seen_by(seat).readable:
            raise NotNow
        self.state.remarks.setdefault(card, {})[self.state.seats[seat].name] = _plain(text)
        self._unrecorded_remarks.add(card)
        self.save()

    def notes_on(self, card: int) -> str:
        """Each player's remark, on a line of its own."""
        return "\n".join(f"{name}: {text}" for name, text in self.state.remarks.get(card, {}).items() if text)

    def save(self) -> None:
        """Keeps the game and, once it is decided, its record. A failure is told in `trouble`."""
        state, session, self.trouble = self.state, self.session, ""
        state.sequence += 1
        if session:
            state.record = record_of(self.file.case, self.file.code, session.game, session.answers)
            state.phase, state.clock = session.phase, self._now()
        for write in (self._write_record, self._write_state):
            try:
                write()
            except Refusal as refusal:
                self.trouble = str(refusal)

    def _write_state(self) -> None:
        write_all([(self.folder.state, self.state.model_dump_json(exclude_none=True).encode())])

    def _write_record(self) -> None:
        state, session = self.state, self.session
        if not session or not session.is_decided or not state.record:
            return
        deck = self.file.case.deck
        if state.recorded and self._unrecorded_remarks:
            changed = {card_name(deck[card - 1]): self.notes_on(card) for card in self._unrecorded_remarks}
            state.recorded = playtests.change_notes(self.job, state.recorded, state.record, changed)
        if not state.recorded:
            more = {
                "seconds": self.seconds,
                "date": datetime.date.today().isoformat(),
                "minutes": max(1, round(state.clock / 60)),
                "card_notes": {card_name(card): notes for card in deck if (notes := self.notes_on(card.number))},
            }
            record = state.record.model_copy(update=more)
            state.recorded = playtests.add_game(self.job, self.file, self.folder.case, record).absolute()
        self._unrecorded_remarks.clear()

    def _under_way(self) -> Session:
        if not self.session:
            raise NotNow
        return self.session

    def _now(self) -> float:
        return time.monotonic() - self._dealt_at


def is_same(secret: str, guess: str) -> bool:
    """In a time that tells nothing of the secret."""
    return secrets.compare_digest(secret.encode(), guess.encode(errors="replace"))


def _plain(text: str) -> str:
    """On one line, without what a record cannot hold, or what reverses the direction of the words around it."""
    return _BLANKS.sub(" ", text).strip()
