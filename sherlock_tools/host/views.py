"""What each page is told. A seat's view is made of its observation, and so holds nothing else of the case."""

import hashlib
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from markupsafe import Markup

from sherlock_tools.case.card_words import Labels, says, shareable
from sherlock_tools.case.model import START_CARD
from sherlock_tools.files import wording
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.session import Session
from sherlock_tools.host.game import HostedGame
from sherlock_tools.render.documents import prose

Json = dict[str, Any]


def picture_key(secret: str) -> str:
    """For the addresses of one seat's pictures. Whoever is passed such an address does not get the seat."""
    return hashlib.sha256(f"pictures of {secret}".encode()).hexdigest()[:32]


def _paragraphs(text: str) -> Markup:
    return Markup().join(Markup("<p>{}</p>").format(line) for line in text.splitlines())


class Views:
    """`present` are the seats that are connected now. Fields named `html` are escaped; all others are text."""

    def __init__(self, table: HostedGame) -> None:
        self.table, self.case = table, table.file.case
        words = wording.of(table.file)
        labels = Labels(*(words.say(f"table_card_{part}") for part in Labels._fields))
        self._spoken = {card.number: _paragraphs(says(self.case, card, labels=labels)) for card in self.case.cards}
        self._shareable = {card.number: shareable(self.case, card) for card in self.case.cards}

    def of_player(self, secret: str, present: Collection[int]) -> Json:
        """For a page that holds no seat, only who is here."""
        seat, session = self.table.seat_of(secret), self.table.session
        view = {**self._common(present), "you": seat}
        if seat is None or not session:
            return view
        seen, name = session.seen_by(seat), self.table.state.seats[seat].name

        def cards(numbers: Iterable[int]) -> list[Json]:
            remarks = self.table.state.remarks
            return [self._card(each, secret) | {"remark": remarks.get(each, {}).get(name, "")} for each in numbers]

        view["game"] = self._game(session, seat) | {
            "hand": cards(seen.hand),
            "table": cards(seen.table),
            "others": cards(sorted(seen.readable.difference(seen.hand, seen.table))),
            "joined": self._joined(seen.table),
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

        view["game"] = self._game(session, 0) | {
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

    def _game(self, session: Session, seat: int) -> Json:
        seen, game, last = session.seen_by(seat), session.game, None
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
            "answers": seen.answers or {},
            "questions": [] if seen.answers is None else self._questions,
            "solution": seen.ending and self._solution(seen.ending),
        }

    def _card(self, number: int, secret: str) -> Json:
        return {
            "number": number,
            "picture": f"cards/{picture_key(secret)}/{number}.webp",
            "landscape": self.case.deck[number - 1].landscape,
            "html": self._spoken[number],
        }

    def _joined(self, table: list[int]) -> list[list[int]]:
        """The slices of one picture that lie next to each other, from the left, as players would lay them."""
        cards = (self.case.deck[number - 1] for number in table)
        rows: list[list[int]] = []
        before = None
        for images, parts, part, number in sorted(
            (card.images, card.part[1], card.part[0], card.number) for card in cards if card.part
        ):
            if before != (images, parts, part - 1):
                rows.append([])
            rows[-1].append(number)
            before = images, parts, part
        return [row for row in rows if len(row) > 1]

    @cached_property
    def _questions(self) -> list[Json]:
        return [
            {
                "html": prose.line(self.case, question.text),
                "points": question.points if self.table.rules.varies else None,
                "options": [
                    {"letter": option.letter, "html": prose.line(self.case, option.text)} for option in question.choices
                ],
            }
            for question in self.case.questions
        ]

    def _solution(self, ending: Ending) -> Json:
        case, logic = self.case, self.table.file.logic
        rank = None if ending.score is None else case.rank_for(ending.score)
        return {
            "score": ending.score,
            "correct": ending.correct,
            "irrelevantRevealed": ending.irrelevant_revealed,
            "rank": rank and {"title": {"html": prose.line(case, rank.title)}, "html": prose.blocks(case, rank.text)},
            "html": prose.blocks(case, case.solution.story),
            "answers": [
                {
                    "right": goal.right,
                    "html": prose.blocks(case, goal.answer.because),
                    "cards": logic.cards_behind(*goal.expressions),
                }
                for goal in logic.goals
            ],
            "cards": {
                card.number: {"irrelevant": card.number in case.irrelevant, "html": prose.blocks(case, card.because)}
                for card in case.deck
            },
        }
