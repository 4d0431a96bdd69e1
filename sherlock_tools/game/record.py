"""A game record, format 1. This model generates the published schema."""

import hashlib
import json
from typing import Annotated, Literal

from pydantic import Field

from sherlock_tools.case.base import Filled, Model
from sherlock_tools.case.model import START_CARD, USUAL_POINTS, Card, Case, PlayerCount, Question
from sherlock_tools.case.names import fold
from sherlock_tools.game.rules import Rules
from sherlock_tools.game.state import Game

# Of a deck's code. None is easily taken for another, in print or by hand, and they spell no word.
CODE_LETTERS = "CDFHJKMNPRTVWXY"
CODE_SIGNS = f"{CODE_LETTERS}3479"

_DATE = r"^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])$"


class Record(Model):
    """One game: every move of it, or a tally of the cards revealed. Cards go by number or id."""

    format: Literal[1]
    """Always 1: the version of the file format."""
    version: str | None = None
    """The version of the case that was played."""
    title: str | None = None
    """The title of the case that was played."""
    code: Annotated[str, Field(pattern="^[A-Za-z0-9]{4,6}$", title="a deck's code, such as K7M3XP")] | None = None
    """The code of the deck that was played, as it is printed on the questionnaire."""
    fingerprint: str | None = None
    """Written by the tool, to notice when the case has changed in a way that could change this game's score."""
    id: str | None = None
    """Written by the game in one file. Records with the same id are one game."""
    check: str | None = None
    """Written by the game in one file, to notice when the record of what was played has been changed."""
    players: PlayerCount
    """How many people played."""
    deck: list[Filled] | None = None
    """Every card but card 1, top first, before the deal."""
    first: PlayerCount = 1
    """The player who moved first."""
    moves: list[Filled] | None = None
    """The moves in order: `reveal 9`, `discard 2` or, alone, `hold 4`."""
    seconds: list[Annotated[int, Field(ge=0)]] | None = None
    """For each move, how long it took."""
    reshuffle: list[Filled] | None = None
    """Alone: the held cards after their shuffle, top first."""
    revealed: list[Filled] | None = None
    """For a tally, in place of deck and moves: the cards revealed. All the others were discarded."""
    answers: dict[str, str] = Field(default_factory=dict)
    """For each question (by id or number), the key or letter of the option chosen. One left out scores nothing."""
    handed_in: bool | None = None
    """Written by `play`, as false, while every question has an answer that can still be changed."""
    date: Annotated[str, Field(pattern=_DATE, title="a date such as 2025-03-14")] | None = None
    """The day of the game, as year-month-day."""
    minutes: Annotated[int, Field(ge=1)] | None = None
    """How long the game took."""
    notes: str | None = None
    """What you noticed about the game as a whole."""
    card_notes: dict[str, str] = Field(default_factory=dict)
    """For each card (by id or number), what you noticed about it."""


def record_of(case: Case, code: str, game: Game, answers: dict[int, int]) -> Record:
    """The game so far. Cards go by id and options by key where they have one, since those survive a reordering."""

    def name(number: int) -> str:
        return card_name(case.deck[number - 1])

    questions = case.questions
    record = Record(
        format=1,
        version=case.version,
        code=code,
        players=len(game.hands),
        deck=list(map(name, game.deck)),
        first=game.first + 1,
        moves=[f"{action} {name(card)}" for action, card in game.moves],
        reshuffle=list(map(name, game.reshuffled)) if game.reshuffled else None,
        answers={questions[at].id: option_name(questions[at], option) for at, option in answers.items()},
    )
    return record.model_copy(update={"fingerprint": fingerprint(case, record)})


def card_name(card: Card) -> str:
    """How a record names it."""
    return card.id or str(card.number)


def option_name(question: Question, position: int) -> str:
    """How a record names it."""
    option = question.choices[position]
    return option.key if isinstance(question.options, dict) else option.letter


def fingerprint(case: Case, record: Record) -> str:
    """A digest of all that the record's score depends on. Rewording a card, or moving one with an id, keeps it."""
    named = {fold(name): case.card(name) for name in (*(record.deck or ()), *(record.revealed or ()))}
    tags = {name: card and (card.number == START_CARD, card.number in case.irrelevant) for name, card in named.items()}
    right = {}
    for question in case.questions:
        answer = case.answer_to(question)
        position = question.position_of(answer.answer) if answer else None
        right[fold(question.id)] = None if position is None else fold(question.choices[position].key)
    rules = Rules.of(case)
    facts = [tags, right, rules.cards, rules.min_discards, rules.solo_reshuffle_at if record.players == 1 else None]
    if points := {fold(each.id): each.points for each in case.questions if each.points != USUAL_POINTS}:
        facts.append(points)
    # The letter keeps other readers of YAML from taking it for a number.
    return "s" + hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:15]
