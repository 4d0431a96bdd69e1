"""From a file's bytes to text, however it was saved."""

import re
import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from sherlock_tools.core.findings import Finding, Place, Refusal, Rule

UNREADABLE_FILE = Rule(
    "unreadable-file",
    "error",
    "A file that cannot be opened, is empty or damaged, or is not the sort of file that its name says.",
    "Nothing in it can be checked or printed.",
    failing="cards: cards.xlsx\n# file: cards.xlsx\nThis is no workbook.",
    passing="cards: cards.xlsx",
)
ENCODING_GUESSED = Rule(
    "encoding-guessed",
    "warning",
    "A file that is not Unicode, and was read as Windows-1252.",
    "If the guess is wrong, accents and quotation marks print as other letters.",
    failing="cards: saved-as-ansi.csv",
    passing="cards: saved-as-utf-8.csv",
)
CONTROL_CHARACTER = Rule(
    "control-character",
    "error",
    "An invisible control character in a text.",
    "It cannot be printed, and usually comes from a bad copy and paste.",
    failing="cards: with-a-bell.csv",
    passing="cards: saved-as-utf-8.csv",
)

CONTROL = re.compile(r"[\x00-\x08\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# How JSON escapes an emoji. An escaped backslash matches too, so that what follows it is not taken for an escape.
SURROGATE_PAIR = re.compile(r"\\\\|\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
# Word's Shift+Enter, and Unicode's own line and paragraph separators.
SOFT_BREAK = re.compile(r"[\x0b\x85\u2028\u2029]")

_NARROW = ["utf_8", "cp1252"]
# Nearly any bytes can be read as these. A text that is one has a zero in each of its spaces and line ends.
_WIDE = [*_NARROW, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_SAVE_AGAIN = "Save it as plain text, with the encoding UTF-8."


def unreadable(path: Path, cause: str, cure: str) -> Refusal:
    """The refusal of a file that cannot be read at all."""
    return Refusal(UNREADABLE_FILE.at(Place(path), cause, cure))


def decode(content: bytes, path: Path, findings: list[Finding]) -> str:
    """The text, with composed accents and one sort of line end. `path` only names the file in findings."""
    if content.startswith((b"PK\x03\x04", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"%PDF-")):
        raise unreadable(path, "This is a word processor's or spreadsheet's own file, not plain text.", _SAVE_AGAIN)
    return tidy(content.decode(encoding_of(content, path, findings)))


def tidy(text: str) -> str:
    """The text with plain line ends, composed accents and no byte order mark."""
    return unicodedata.normalize("NFC", text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n"))


def place_after(path: Path, before: str) -> Place:
    """The line and column that follow this beginning of a file's text."""
    return Place(path, before.count("\n") + 1, len(before) - before.rfind("\n"))


def control_character(place: Place, character: str) -> Finding:
    """The finding for a character that no text may hold."""
    cause = f"There is an invisible control character here (U+{ord(character):04X})."
    return CONTROL_CHARACTER.at(place, cause, "Delete it, or type the words around it again.")


def encoding_of(content: bytes, path: Path, findings: list[Finding]) -> str:
    """The name of a codec that reads all of it."""
    # With a lower threshold, a plan or a table of signs would not count as text.
    matches = from_bytes(
        content, cp_isolation=_WIDE if b"\0" in content else _NARROW, threshold=99, preemptive_behaviour=False
    )
    best = matches.best()
    if best and best.encoding != "cp1252":
        return best.encoding
    # The library ranks by how likely the words look, and so takes a short text with rare letters for Windows-1252.
    if any("utf_8" in match.could_be_from_charset for match in matches):
        return "utf_8"
    as_utf8 = content.decode(errors="replace")
    place = place_after(path, tidy(as_utf8.partition("\ufffd")[0]))
    # Read as Windows-1252, a UTF-8 file with a damaged letter would have all its other accents changed.
    if not best or len(re.findall("[^\0-\x7f\ufffd]", as_utf8)) > as_utf8.count("\ufffd"):
        cause = "The character here is damaged, or saved in an encoding that I cannot tell."
        raise Refusal(UNREADABLE_FILE.at(place, cause, f"Type it again. {_SAVE_AGAIN}"))
    cause = "This file is not saved as UTF-8, so I guessed that it is Windows-1252 (Western European)."
    findings.append(ENCODING_GUESSED.at(place, cause, "Check the accents, and save it again as UTF-8."))
    return best.encoding
