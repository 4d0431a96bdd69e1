"""The note in an SVG file of what the picture was made from."""

import html
import json
import re

_NOTE = re.compile(r"<(?:\w+:)?desc\b[^>]*>\s*Made with sherlock-tools from (\{[^<]*\})\s*<")


def element(made_from: dict[str, str]) -> str:
    """The note as a description, which drawing programs keep."""
    return f"<desc>Made with sherlock-tools from {html.escape(json.dumps(made_from), quote=False)}</desc>"


def made_from(content: bytes) -> dict[str, str]:
    """What a file notes of its making, even after a drawing program has saved it. Empty for any other file."""
    found = _NOTE.search(content.decode(errors="replace"))
    try:
        note = json.loads(html.unescape(found[1])) if found else {}
    except (ValueError, RecursionError):
        return {}
    return {key: value for key, value in note.items() if isinstance(value, str)}
