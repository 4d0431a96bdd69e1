"""What each page is told. A seat's view is made of its observation, and so holds nothing else of the case."""

import hashlib
from collections.abc import Collection, Iterable

from sherlock_tools.case.card_words import shareable
from sherlock_tools.case.model import START_CARD
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.session import Observation, Session
from sherlock_tools.host.game import HostedGame
from sherlock_tools.table import content
from sherlock_tools.table.content import Json


def picture_key(secret: str) -> str:
    """For the addresses of one seat's pictures. Whoever is passed such an address does not get the seat."""
    return hashlib.sha256(f"pictures of {secret}".encode()).hexdigest()[:32]


class Views:
    """`present` are the seats that are connected now. Fields named `html` are escaped; all others are text."""

    def __init__(self, table: HostedGame) -> None:
        self.table, self.case = table, table.file.case
        self._cards, self._questions = content.cards(table.file), content.questions(self.case)
        self._solution = content.solution(table.file)
        self._shareable = {card.number: shareable(self.case, card) for card in self.case.cards}

    def of_player(self, secret: str, present: Collection[int]) -> Json:
        """For a page that holds no seat, only who is here."""
        seat, session = self.table.seat_of(secret), self.table.session
        view = {**self._common(present), "you": seat}
        if seat is None or not session:
            return view
        seen, name = self.table.seen_by(seat), self.table.state.seats[seat].name

        def cards(numbers: Iterable[int]) -> list[Json]:
            remarks = self.table.state.remarks
            return [self._card(each, secret) | {"remark": remarks.get(each, {}).get(name, "")} for each in numbers]

        view["game"] = self._game(session, seen) | {
            "hand": cards(seen.hand),
            "table": cards(seen.table),
            "others": cards(sorted(seen.readable.difference(seen.hand, seen.table))),
            "isBehind": seat in self.table.state.behind,
            "shareable": [[self._shareable[number] for number in hand] for hand in seen.overheard],
        }
        return view

    def of_designer(self, present: Collection[int]) -> Json:
        """Everything."""
        table, session = self.table, self.table.session
        view = self._common(present) | {
            "canDeal": table.can_deal,
            "trouble": table.trouble,
            "recorded": table.state.recorded and f"games/{table.state.recorded.name}",
        }
        if not session:
            return view
        game, players = session.game, len(session.game.hands)

        def cards(numbers: Iterable[int]) -> list[Json]:
            secret, irrelevant = table.state.designer_secret, self.case.irrelevant
            return [
                self._card(each, secret) | {"remark": table.notes_on(each), "irrelevant": each in irrelevant}
                for each in numbers
            ]

        view["game"] = self._game(session, session.seen_by(0)) | {
            "hands": [cards(hand) for hand in game.hands],
            "table": cards([START_CARD, *game.revealed]),
            "discarded": cards(game.discarded),
            "setAside": cards(game.held),
            "right": [goal.right for goal in session.logic.goals],
            "moves": [
                {"player": (game.first + turn) % players, "action": action, "card": card, "seconds": seconds}
                for turn, ((action, card), seconds) in enumerate(zip(game.moves, table.seconds, strict=True))
            ],
        }
        return view

    def _common(self, present: Collection[int]) -> Json:
        state = self.table.state
        seats = [
            {"name": seat.name, "free": not seat.secret, "present": at in present, "agreed": at in state.agreed}
            for at, seat in enumerate(state.seats)
        ]
        return {"type": "view", "sequence": state.sequence, "seats": seats, "game": None}

    def _game(self, session: Session, seen: Observation) -> Json:
        game, ending, last = session.game, seen.ending, None
        if game.moves:
            action, card = game.moves[-1]
            last = {
                "player": (game.player - 1) % len(game.hands),
                "action": action,
                "card": card if card in seen.table else None,
            }
        return {
            "phase": seen.phase,
            "turn": len(game.moves),
            "onTurn": seen.on_turn,
            "last": last,
            "toDraw": seen.to_draw,
            "discards": seen.discards,
            "held": seen.held,
            "mayHold": seen.may_hold,
            "cameBack": len(game.reshuffled or ()),
            "answers": seen.answers or {},
            "questions": [] if seen.answers is None else self._questions,
            "solution": ending and self._solution | _outcome(ending),
        }

    def _card(self, number: int, secret: str) -> Json:
        return self._cards[number] | {"picture": f"cards/{picture_key(secret)}/{number}.webp"}


def _outcome(ending: Ending) -> Json:
    return {"score": ending.score, "correct": ending.correct, "irrelevantRevealed": ending.irrelevant_revealed}
