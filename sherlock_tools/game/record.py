"""A game record, format 1. This model generates the published schema."""

import json
from typing import Literal

from pydantic import Field

from sherlock_tools.case.base import Filled, Model
from sherlock_tools.case.model import LETTERS, Case, PlayerCount
from sherlock_tools.game.state import Game


class Record(Model):
    """One game: every move of it, or a tally of the cards revealed. Cards go by number or id."""

    format: Literal[1]
    """Always 1: the version of the file format."""
    version: str | None = None
    """The version of the case that was played."""
    players: PlayerCount
    """How many people played."""
    deck: list[Filled] | None = None
    """Every card but card 1, top first, before the deal."""
    first: PlayerCount = 1
    """The player who moved first."""
    moves: list[Filled] | None = None
    """The moves in order: `reveal 9`, `discard 2` or, alone, `hold 4`."""
    reshuffle: list[Filled] | None = None
    """Alone: the held cards after their shuffle, top first."""
    revealed: list[Filled] | None = None
    """For a tally, in place of deck and moves: the cards revealed. All the others were discarded."""
    answers: dict[str, str] = Field(default_factory=dict)
    """For each question (by id or number), the key or letter of the option chosen. One left out scores nothing."""


def record_of(case: Case, game: Game, answers: dict[int, int]) -> str:
    """The game so far, as the text of a record."""
    lines = ["format: 1", *([f"version: {json.dumps(case.version, ensure_ascii=False)}"] if case.version else [])]
    lines += [f"players: {len(game.hands)}", f"deck: {list(game.deck)}", f"first: {game.first + 1}"]
    lines += ["moves:" if game.moves else "moves: []", *(f"  - {action} {card}" for action, card in game.moves)]
    if game.reshuffled:
        lines.append(f"reshuffle: {game.reshuffled}")
    if answers:
        lines.append("answers:")
        lines += [f"  {case.questions[question].id}: {LETTERS[option]}" for question, option in answers.items()]
    return "\n".join(lines) + "\n"
