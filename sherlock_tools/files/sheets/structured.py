"""Cells that hold a list or a mapping as one line of YAML."""

import re
from collections.abc import Callable

from sherlock_tools.case.names import stray_character
from sherlock_tools.core.findings import Fix, Place, Refusal, RenameColumn
from sherlock_tools.files.yaml.tree import Node, Unparsed, compose

# A spreadsheet program curls quotation marks as they are typed.
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')


def from_yaml(text: str, place: Place) -> Node | None:
    """The list or mapping in a cell, with the cell as the place of every part. None if it holds neither."""
    try:
        node = compose(text, place.file)
    except (Unparsed, Refusal):
        return None
    return _placed(node, place) if node and not node.is_scalar else None


def _placed(node: Node, place: Place) -> Node:
    if node.pairs is not None:
        return Node(place, pairs=[(_placed(key, place), _placed(value, place)) for key, value in node.pairs])
    if node.items is not None:
        return Node(place, items=[_placed(item, place) for item in node.items])
    return Node(place, node.text)


def _claims(text: str, place: Place) -> Node | None:
    """The brackets around the list may be left out, and so may the braces of a lone claim."""
    text = text.translate(_STRAIGHT)
    # In full brackets, one key is enough to tell: a draft's claim may have no more yet.
    enough = 1 if text.startswith("[{") else 2
    if text.startswith("{"):
        text = "[" + re.sub(r"\}\s*(?=\{)", "}, ", text) + "]"
    elif not text.startswith(("[", "-")):
        text = "[{" + text + "}]"
    node = from_yaml(text, place)
    if not node or node.items is None:
        return None
    keys = {key.text for item in node.items for key, value in item.pairs or () if value.text or value.items}
    return node if not node.items or len(keys & {"who", "at", "not_at", "from"}) >= enough else None


def _uncurled(text: str, before: str, after: str) -> str:
    """Curly quotes around a whole text are YAML's. Those within one are the writer's."""
    item = rf"""(?<=[{before}])( *)(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[“„]([^“”„]*)[”“])(?= *(?:{after}))"""
    return re.sub(item, lambda found: found[0] if found[2] is None else f'{found[1]}"{found[2]}"', text)


def _fields(text: str, place: Place) -> Node | None:
    """The braces may be left out, and then each field may have a line of its own."""
    text = _uncurled(text, r":{,", r"[,}:]|$") if text[0] == "{" else text
    attempts = (from_yaml(each, place) for each in (text, f"{{{text}}}"))
    node = next((each for each in attempts if each and each.pairs is not None), None)
    if not node or not all(label.text and value.is_scalar for label, value in node.pairs or ()):
        return None
    # A label without a colon is the end of a text that was split at its comma, and YAML drops what follows " #".
    is_whole = all(
        value.text or re.search(re.escape(label.text) + "[\"']? *:", text) for label, value in node.pairs or ()
    )
    kept = "".join(label.text + value.text for label, value in node.pairs or ())
    return node if is_whole and kept.count("#") >= text.count("#") else None


def _speaker(text: str, place: Place) -> Node | None:
    return None if stray_character(text) else Node(place, text)


def _slice(text: str, place: Place) -> Node | None:
    return Node(place, text) if re.fullmatch(r"(?i)\d+ +of +\d+", text) else None


def list_of_texts(text: str, place: Place) -> Node | None:
    """For a cell that holds one text, or a list of them in brackets. None if it is one text."""
    text = _uncurled(text, r"\[,", r"[,\]]")
    node = from_yaml(text, place) if text.startswith("[") else None
    return node if node and node.items and all(item.is_scalar for item in node.items) else None


# For each key, an example, and a reader that gives None for a cell that is no such value.
STRUCTURED: dict[str, tuple[str, Callable[[str, Place], Node | None]]] = {
    "claims": ('[{who: tom, at: pub, from: "18:00", to: "22:00"}]', _claims),
    "fields": ('{From: Ada Finch, Subject: "Tonight, at ten"}', _fields),
    "speaker": ('the id of someone under "cast"', _speaker),
    "hand": ('the id of someone under "cast", or typed', _speaker),
    "slice": ("1 of 2", _slice),
}


def as_own_column(key: str, is_certain: bool) -> Fix:
    """For a column of the writer's own notes that happens to bear a key's name."""
    return Fix("Keep this column for your own use", (RenameColumn(key, f"x-{key}"),), is_certain)
