"""Findings for people, for programs and for GitHub."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import SEVERITIES, Finding, Refusal
from sherlock_tools.core.phrases import column_name, count, listed
from sherlock_tools.files.assets import Assets, read_bytes
from sherlock_tools.files.cases import DOCUMENT_SUFFIXES, SHEET_SUFFIXES
from sherlock_tools.files.plain_text import decode

# Control characters, and those that reverse the direction of what follows.
_STEERING = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_EXCERPT_WIDTH = 110


def harmless(text: str) -> str:
    """Text that cannot steer a terminal, or pass for a command to a CI runner that reads the log."""
    text = _STEERING.sub(lambda found: " " if found[0] == "\t" else f"<U+{ord(found[0]):04X}>", text)
    return re.sub(r"##(?=(?:vso|teamcity)?\[)", "## ", re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1: ", text))


def shown(path: Path) -> str:
    """A path from the working directory."""
    try:
        return Path(os.path.relpath(path)).as_posix()
    except ValueError:  # On another drive.
        return path.as_posix()


def as_json(findings: list[Finding]) -> list[dict[str, Any]]:
    """The findings as `--format json` prints them."""
    return [
        {
            "rule": found.rule,
            "severity": found.severity,
            "message": found.message,
            "file": shown(found.place.file),
            "line": found.place.line,
            "column": found.place.column,
        }
        for found in findings
    ]


def dumps(data: object) -> str:
    """JSON in ASCII, which survives every code page."""
    return json.dumps(data, indent=2).replace("##", "#\\u0023")


def summary(findings: list[Finding]) -> str:
    """'1 error and 2 hints', or nothing if there are no findings."""
    tally = Counter(found.severity for found in findings)
    return listed(count(tally[severity], severity) for severity in SEVERITIES if tally[severity])


def as_text(findings: list[Finding]) -> Iterator[tuple[str, str]]:
    """Lines, each with its part: a severity, `source` or `text`."""
    path, lines = None, []
    for found in findings:
        place = found.place
        if place.file != path:
            path, lines = place.file, source_lines(place.file)
        yield found.severity, _heading(found)
        # A part that a draft has not begun has no line to show.
        is_unbegun = found.rule == "to-do" and len(place.key) == 1
        if not is_unbegun and place.line <= len(lines) and (line := lines[place.line - 1]).strip():
            start = max(0, place.column - _EXCERPT_WIDTH + 20)
            yield "source", f"{place.line:5} | {line[start : start + _EXCERPT_WIDTH]}"
            yield "source", f"      | {' ' * _width(line[start : place.column - 1].ljust(place.column - 1 - start))}^"
        elif path.suffix.lower() in SHEET_SUFFIXES and place.line > 1:
            yield "source", f"      | row {place.line}, column {column_name(place.column)}"
        cure, *corrected = found.cure.split("\n")
        yield "text", f"  {found.cause}"
        yield "text", f"  {cure}"
        yield from (("source", f"      | {line}") for line in corrected)
        yield "text", ""


def _heading(found: Finding) -> str:
    place = found.place
    return f"{shown(place.file)}:{place.line}:{place.column}: {found.severity} [{found.rule}]".replace("\n", " ")


def _width(text: str) -> int:
    """In a terminal's columns, of which a Chinese letter takes two."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(harmless(text))


def source_lines(path: Path) -> list[str]:
    """Those of a file that a finding may quote, and otherwise none."""
    # A link may lead out of the case, and what is there must not be shown.
    inside = Assets((path.parent,)).allows(path)
    if inside and path.suffix.lower() in (*DOCUMENT_SUFFIXES, ".css", ".html"):
        with suppress(Refusal):
            return decode(read_bytes(path), path, []).split("\n")
    return []


def as_github(findings: list[Finding]) -> Iterator[str]:
    """A workflow command for each finding, which GitHub shows as an annotation."""

    def data(text: str) -> str:
        return harmless(text).replace("%", "%25").replace("\n", "%0A")

    for found in findings:
        level = "notice" if found.severity == "hint" else found.severity
        file = data(shown(found.place.file)).replace(":", "%3A").replace(",", "%2C")
        where = f"file={file},line={found.place.line},col={found.place.column}"
        yield f"::{level} {where},title={found.rule}::{data(found.message)}"
    # GitHub shows ten annotations of a kind for a step, and its log has their messages without their places.
    for found in findings:
        yield harmless(f"{_heading(found)} {' '.join(found.message.split())}")
