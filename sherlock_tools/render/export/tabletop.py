"""A deck for Tabletop Simulator."""

import hashlib
import json
import re
from collections.abc import Generator, Iterator
from itertools import count, islice
from math import ceil, sqrt
from typing import Any
from urllib.parse import quote

from PIL import Image

from sherlock_tools.render.export.targets import DPI, File, Stack
from sherlock_tools.render.images import raster
from sherlock_tools.render.options import Size

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS = 10, 7, 4096
# Between two piles, in the table's units.
_APART = 3


def files(stacks: list[Stack], title: str, card: Size, base_url: str, credit: str) -> Iterator[File]:
    """Sheets of fronts and of backs, and the saved object that finds them under `base_url`. Each stack is a pile."""
    keys = count(1)
    piles: list[dict[str, Any]] = []
    for stack in stacks:
        pile = yield from _pile(stack, keys, title, card, base_url)
        pile["Transform"]["posX"] = _APART * len(piles)
        piles.append(pile | ({"Description": credit} if credit else {}))
    yield (
        "deck.json",
        json.dumps({"SaveName": title, "ObjectStates": piles}, indent=2, ensure_ascii=False).encode() + b"\n",
    )


def _pile(
    stack: Stack, keys: Iterator[int], title: str, card: Size, base_url: str
) -> Generator[File, None, dict[str, Any]]:
    """`keys` numbers the sheets of all piles."""
    deck = stack.numbers
    cells = min(len(deck), _MOST_COLUMNS * _MOST_ROWS)
    columns = min(_MOST_COLUMNS, max(2, ceil(sqrt(cells * card.height / card.width)), ceil(cells / _MOST_ROWS)))
    rows = max(2, ceil(cells / columns))
    dpi = min(DPI, 25.4 * (_MOST_PIXELS // columns) / card.width, 25.4 * (_MOST_PIXELS // rows) / card.height)
    images = raster.pictures(stack.pdf, dpi)
    sheets: dict[str, Any] = {}
    members = []
    for start, key in zip(range(0, len(deck), cells), keys, strict=False):
        sides: list[Image.Image] = []
        for position, image in enumerate(islice(images, 2 * cells)):
            if position < 2:
                sides.append(Image.new("RGB", (columns * image.width, rows * image.height)))
            row, column = divmod(position // 2, columns)
            sides[position % 2].paste(image, (column * image.width, row * image.height))
        names = [_name(f"{stem}-{key}", side) for stem, side in zip(("fronts", "backs"), sides, strict=True)]
        yield from ((name, raster.png(side, dpi, title)) for name, side in zip(names, sides, strict=True))
        front_url, back_url = (f"{base_url.rstrip('/')}/{quote(name)}" for name in names)
        sheet = {"FaceURL": front_url, "BackURL": back_url, "NumWidth": columns, "NumHeight": rows}
        # A card in another player's hand shows its own back, so no cell is set aside to hide it.
        sheets[str(key)] = sheet | {"BackIsHidden": True, "UniqueBack": True}
        for cell, number in enumerate(deck[start : start + cells]):
            # A name shows when the pointer rests on a card, so it tells no more than the back does.
            member = _thing("Card", f"{stack.name} {number}".strip())
            member |= {"CardID": 100 * key + cell, "SidewaysCard": number in stack.sideways}
            members.append(member | {"CustomDeck": {str(key): sheets[str(key)]}})
    pile: dict[str, Any] = {
        "DeckIDs": [member["CardID"] for member in members],
        "CustomDeck": sheets,
        "ContainedObjects": members,
    }
    # One card is no pile to the game.
    return (
        _thing("DeckCustom", f"{title}: {stack.name}".removesuffix(": ")) | pile
        if members[1:] or not stack.name
        else members[0]
    )


def left_over(names: list[str], written: list[str]) -> list[str]:
    """Of these files, the sheets of earlier exports."""
    return [
        name for name in names if re.fullmatch(r"(fronts|backs)-\d+(-[0-9a-f]{8})?\.png", name) and name not in written
    ]


def _name(stem: str, sheet: Image.Image) -> str:
    """The game keeps each sheet for ever by its address, so a changed sheet needs a new one."""
    return f"{stem}-{hashlib.sha256(sheet.tobytes()).hexdigest()[:8]}.png"


def _thing(kind: str, name: str) -> dict[str, Any]:
    face_down = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {"Name": kind, "Nickname": name, "Transform": face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}}
