"""A playtest as it comes back from the game in one file. templates/web/game/record.js writes both of its forms."""

import base64
import re
import zlib
from collections.abc import Iterator
from typing import get_args

from sherlock_tools.case.model import LETTERS
from sherlock_tools.game.record import Record
from sherlock_tools.game.state import Action

# A mail program may break its lines, and quote them.
MESSAGE = re.compile(r"PLAYTEST\s*\[([^\]]*)\]?")
_ACTIONS: tuple[Action, ...] = get_args(Action)


def check_of(record: Record) -> str:
    """Of what was played. The writer may add notes."""
    lists = (record.deck, record.moves, record.seconds, record.reshuffle, record.revealed)
    answers = [f"{question}{option}" for question, option in record.answers.items()]
    facts = [record.code, record.id, record.players, *(",".join(map(str, each or ())) for each in (*lists, answers))]
    return f"c{zlib.crc32(';'.join(map(str, facts)).encode(errors='replace')):08x}"


def from_message(packed: str) -> Record:
    """What stands between the brackets. Raises ValueError if it is not as the page wrote it."""
    content = base64.b64decode(re.sub(r"[\s>\u00ad\u200b-\u200f]", "", packed) + "==")
    if len(content) < 5 or zlib.crc32(content[:-4]).to_bytes(4) != content[-4:]:
        raise ValueError
    code, id, date, (players,), deck, moves, seconds, reshuffle, revealed, answers, *remarks = _lists(content[:-4])
    played = {
        "deck": [str(card) for card in deck],
        "moves": [f"{_ACTIONS[move % 3]} {move // 3}" for move in moves],
        "seconds": seconds,
        "reshuffle": [str(card) for card in reshuffle] or None,
        "minutes": max(1, round(sum(seconds) / 60)),
    }
    chosen = dict(enumerate(LETTERS, start=1))
    return Record.model_validate(
        {"format": 1, "code": _text(code), "id": _text(id), "date": _text(date), "players": players}
        | (played if deck else {"revealed": [str(card) for card in revealed]})
        | {"answers": {str(number): chosen.get(option, "?") for number, option in enumerate(answers, 1) if option}}
        | {"card_notes": {str(card): _text(words) for card, *words in remarks}}
    )


def _lists(content: bytes) -> Iterator[list[int]]:
    """Each is its length and then its numbers. A number takes seven bits of a byte, and the eighth if more follow."""
    groups = re.findall(rb"[\x80-\xff]{0,3}[\x00-\x7f]", content)
    numbers = [sum((byte & 127) << 7 * at for at, byte in enumerate(group)) for group in groups]
    at = 0
    while at < len(numbers):
        yield numbers[at + 1 : (at := at + 1 + numbers[at])]


def _text(codes: list[int]) -> str:
    return " ".join(
        "".join(sign if sign.isprintable() or sign == "\u200d" else " " for sign in map(chr, codes)).split()
    )
