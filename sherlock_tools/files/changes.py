"""What an edit does to files."""

import difflib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files.output import CANNOT_WRITE
from sherlock_tools.files.plain_text import decode
from sherlock_tools.files.yaml.tree import Node

_SHOWN = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods", ".txt", ".svg")


@dataclass(frozen=True)
class Changes:
    """`before` has each file that was read, and `after` each that changes. None stands for one that is not there."""

    before: dict[Path, bytes | None]
    after: dict[Path, bytes | None]

    def __or__(self, other: "Changes") -> "Changes":
        return Changes(self.before | other.before, self.after | other.after)

    def put(self, path: Path, before: bytes | None, after: bytes | None) -> None:
        """Takes in one more file."""
        self.before[path.absolute()] = before
        if after != before:
            self.after[path.absolute()] = after

    def require_writable(self) -> None:
        """Refuses a file that is read-only, or that a spreadsheet program has open."""
        for path in filter(Path.exists, self.after):
            # Replacing a file takes no leave to write in it, but whoever made it read-only meant it to stay.
            if not os.access(path, os.W_OK):
                cause = "This file is read-only. Nothing was changed."
                raise Refusal(CANNOT_WRITE.at(Place(path), cause, "Allow changes to it, and try again."))
            # Excel's, and LibreOffice's.
            for lock in filter(os.path.lexists, map(path.with_name, (f"~${path.name}", f".~lock.{path.name}#"))):
                cause = (
                    f"{path.name} is open in a spreadsheet program, whose next save would undo this change. "
                    "Nothing was changed."
                )
                raise Refusal(
                    CANNOT_WRITE.at(Place(path), cause, f"Close it there. If it is closed, delete {lock.name}.")
                )

    def diff(self, names: dict[Path, str]) -> Iterator[str]:
        """The lines of a unified diff, with each file under this name. A workbook shows as its cards."""
        for path, after in self.after.items():
            if path.suffix.lower() not in _SHOWN:
                continue
            before = self.before[path]
            old, new = ("/dev/null" if content is None else names[path] for content in (before, after))
            yield from difflib.unified_diff(as_lines(before, path), as_lines(after, path), old, new, lineterm="")


def as_lines(content: bytes | None, path: Path) -> list[str]:
    """Of a text file, or of the cards of a workbook."""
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
