"""The SVG file around a picture. It notes what the picture was made from, so that it can be changed or credited."""

import hashlib
import re
from typing import NamedTuple

from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.files import picture_notes

SOURCES = TEMPLATES / "pictures"
INK = "#1f1c1a"
_SEAL = re.compile(r"<!-- (\w{16}) -->\s*\Z")


class Drawing(NamedTuple):
    """Shapes within `box` (left, top, width, height). `made_from` always has a "kind"."""

    shapes: str
    box: tuple[float, float, float, float]
    made_from: dict[str, str]

    @property
    def view_box(self) -> str:
        """Its box, as the attribute of SVG."""
        return " ".join(f"{side:g}" for side in self.box)

    @property
    def svg(self) -> str:
        """The whole file."""
        text = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{self.view_box}">\n'
            f"{picture_notes.element(self.made_from)}\n{self.shapes}\n</svg>\n"
        )
        return f"{text}<!-- {_seal(text)} -->\n"


def is_untouched(content: bytes) -> bool:
    """Whether the file is as it was made, so that making it anew loses no work."""
    text = content.decode(errors="replace").replace("\r\n", "\n")
    found = _SEAL.search(text)
    return bool(found and found[1] == _seal(text[: found.start()]))


def _seal(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
