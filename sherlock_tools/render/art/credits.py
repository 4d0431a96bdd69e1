"""The credit that the licence of the icons asks for. It names no icon, since that could give a clue away."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from sherlock_tools.case.model import Case
from sherlock_tools.case.named_files import pictures
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Refusal
from sherlock_tools.core.limits import PICTURE_BYTES
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.phrasebook import Wording
from sherlock_tools.files.picture_notes import made_from

SITE = "game-icons.net"
_SOURCE = f"{SITE} · CC\xa0BY\xa03.0 (creativecommons.org/licenses/by/3.0)"
_LINK = re.compile(rb"""(?:href=|src=|url\(|@import\s)\s*["']?([^"'()<>\n]{1,300}\.(?:svg|css))["')]""", re.IGNORECASE)


def credit(file: CaseFile, wording: Wording) -> str:
    """One line, or nothing if the case prints no icon."""
    authors = {
        note["author"] for note in map(made_from, _drawings(file)) if note.get("kind") == "icon" and "author" in note
    }
    return f"{wording.say('icons_by')} {', '.join(sorted(authors))} · {_SOURCE}" if authors else ""


def _drawings(file: CaseFile) -> Iterator[bytes]:
    """Those that the case names, and those that its drawings, its CSS and its templates lead to."""
    look, place = file.case.look, file.place()
    paths: list[Path] = []

    def add(name: str, *, folder: bool = False) -> None:
        with suppress(Refusal):  # Lint and the renderer tell of it.
            path = file.assets.find(name, place, folder=folder)
            found = [path / each for each in names_in(path)] if folder else [path]
            paths.extend(each.resolve() for each in found if file.assets.allows(each) and each.resolve() not in paths)

    for name in [*_printed(file.case), *filter(None, [look.css])]:
        add(name)
    if look.templates:
        add(look.templates, folder=True)
    for path in paths:
        with suppress(OSError):
            if (
                path.suffix.lower() in (".svg", ".css", ".html")
                and path.is_file()
                and path.stat().st_size < PICTURE_BYTES
            ):
                content = path.read_bytes()
                yield content
                for link in _LINK.findall(content):
                    # A template's links start from the case's folder.
                    start = file.folder.resolve() if path.suffix.lower() == ".html" else path.parent
                    add(os.path.relpath(start / unquote(link.decode(errors="replace")), file.folder.resolve()))


def _printed(case: Case) -> list[str]:
    """A portrait is printed only where its person speaks, unless the case has templates of its own."""
    speakers = {fold(card.speaker or "") for card in case.cards}
    return [
        name for key, name in pictures(case) if key[0] != "cast" or fold(str(key[1])) in speakers or case.look.templates
    ]
