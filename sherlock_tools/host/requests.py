"""What a page may ask, and what comes of it. Anything else ends the connection."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from sherlock_tools.game.state import Action
from sherlock_tools.host.game import HostedGame, NotNow
from sherlock_tools.table.page import LONGEST_NAME, LONGEST_REMARK


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Ping(_Request):
    do: Literal["ping"]


class Join(_Request):
    do: Literal["join"]
    name: Annotated[str, Field(max_length=LONGEST_NAME)]
    seat: int | None = None


class Leave(_Request):
    do: Literal["leave"]


class Start(_Request):
    do: Literal["start"]
    first: int


class Move(_Request):
    do: Action
    turn: int
    card: int


class Answer(_Request):
    do: Literal["answer"]
    question: int
    option: int


class Agree(_Request):
    do: Literal["agree"]
    phase: str
    answers: dict[int, int]
    without: frozenset[int] = frozenset()


class Withdraw(_Request):
    do: Literal["withdraw"]


class Remark(_Request):
    do: Literal["remark"]
    card: int
    text: Annotated[str, Field(max_length=LONGEST_REMARK)]


class Deal(_Request):
    do: Literal["deal"]


class Free(_Request):
    do: Literal["free"]
    seat: int


Request = Ping | Join | Leave | Start | Move | Answer | Agree | Withdraw | Remark | Deal | Free
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])


def by_player(table: HostedGame, secret: str, request: Request, present: Collection[int]) -> None:
    """`secret` is the one that this page made up. It holds a seat once it has joined."""
    match request, table.seat_of(secret):
        case Join(), None:
            table.join(secret, request.name, request.seat)
        case Leave(), int(seat):
            table.leave(seat)
        case Start(), int():
            table.start(request.first)
        case Move(), int(seat):
            table.move(seat, request.turn, request.do, request.card)
        case Answer(), int(seat):
            table.answer(seat, request.question, request.option)
        case Agree(), int(seat):
            table.agree(seat, request.phase, request.answers, request.without.difference(present))
        case Withdraw(), int(seat):
            table.withdraw(seat)
        case Remark(), int(seat):
            table.remark(seat, request.card, request.text)
        case _:
            raise NotNow


def by_designer(table: HostedGame, request: Request) -> None:
    """The designer looks after the seats, and has no say in the game."""
    match request:
        case Deal():
            table.deal()
        case Free():
            table.free(request.seat)
        case _:
            raise NotNow
