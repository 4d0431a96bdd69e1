"""What an edit does to files: to show, to write, or to take back."""

import difflib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files.output import CANNOT_WRITE, write_all
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.yaml.tree import Node


@dataclass(frozen=True)
class Changes:
    """The content of each file that changes, before and after. None stands for a file that is not there."""

    before: dict[Path, bytes | None]
    after: dict[Path, bytes | None]

    def write(self) -> list[Path]:
        """All or nothing. Raises ChangedMeanwhile if a file is no longer as it was."""
        for path, content in self.before.items():
            # Replacing a file takes no leave to write in it, but whoever made it read-only meant it to stay.
            if content is not None and path.exists() and not os.access(path, os.W_OK):
                cause = "This file is read-only. Nothing was changed."
                raise Refusal(CANNOT_WRITE.at(Place(path), cause, "Allow changes to it, and try again."))
        return write_all(self.after.items(), expecting=self.before)

    def reversed(self) -> "Changes":
        """The changes that undo these."""
        return Changes(self.after, self.before)

    def diff(self, names: dict[Path, str]) -> Iterator[str]:
        """The lines of a unified diff, with each file under this name. A workbook shows as its cards."""
        for path, after in self.after.items():
            before = self.before[path]
            old, new = ("/dev/null" if content is None else names[path] for content in (before, after))
            yield from difflib.unified_diff(_lines(before, path), _lines(after, path), old, new, lineterm="")


def _lines(content: bytes | None, path: Path) -> list[str]:
    if not content:
        return []
    if path.suffix.lower() not in (".xlsx", ".ods"):
        return decode(content, path, []).removesuffix("\n").split("\n")
    from sherlock_tools.files.sheets.cards import read_cards

    lines = []
    for card in read_cards(content, path, path.suffix.lower(), []):
        for key, cell in card.pairs or ():
            lines += [f"{key.text}: {line}" for line in _said(cell).splitlines()]
    return lines


def _said(cell: Node) -> str:
    if cell.pairs is not None:
        return "{" + ", ".join(f"{key.text}: {_said(value)}" for key, value in cell.pairs) + "}"
    return cell.text if cell.items is None else f"[{', '.join(map(_said, cell.items))}]"
