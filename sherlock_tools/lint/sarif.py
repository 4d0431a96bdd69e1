"""Findings as SARIF 2.1.0, for code scanning."""

import hashlib
import re
from collections import Counter
from functools import cache
from typing import Any
from urllib.parse import quote

from sherlock_tools.core.findings import Finding, Place
from sherlock_tools.core.installation import VERSION
from sherlock_tools.lint.checks import RULES
from sherlock_tools.lint.reporters import shown, source_lines

_LEVELS = {"error": "error", "warning": "warning", "hint": "note"}


def as_sarif(findings: list[Finding]) -> dict[str, Any]:
    """The whole log, with the rules that it names."""
    rules = [
        {
            "id": rule.id,
            "shortDescription": {"text": rule.finds},
            "fullDescription": {"text": f"{rule.finds} {rule.why}"},
            "help": {"text": f"{rule.why} For examples, run: sherlock-tools explain {rule.id}"},
            "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        }
        for rule in (RULES[name] for name in sorted({found.rule for found in findings}))
    ]
    results, lines_of, seen = [], cache(source_lines), Counter[str]()
    for found in findings:
        place = found.place
        line = "".join(lines_of(place.file)[place.line - 1 : place.line])
        uri = quote(shown(place.file), errors="surrogateescape")
        # Numbers are left out, so that a finding stays the same one when lines or cards are added above it.
        identity = "\n".join([found.rule, uri, line.strip(), re.sub(r"\d+", "", found.cause)])
        digest = hashlib.sha256(identity.encode(errors="replace")).hexdigest()[:16]
        seen[digest] += 1
        results.append(
            {
                "ruleId": found.rule,
                "level": _LEVELS[found.severity],
                "message": {"text": _as_text(found.message)},
                "locations": [{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": _region(place, line)}}],
                # Not primaryLocationLineHash, which GitHub works out by itself, and warns if ours differs.
                "partialFingerprints": {"finding/v1": f"{digest}:{seen[digest]}"},
            }
        )
    driver = {"name": "sherlock-tools", "version": VERSION, "rules": rules}
    return {
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}],
    }


def _region(place: Place, line: str) -> dict[str, int]:
    """Where no end is known, it is that of the line, or of the cell."""
    end = (place.end_line, place.end_column)
    if end <= (place.line, place.column):
        end = (place.line, max(len(line), place.column) + 1)
    return {"startLine": place.line, "startColumn": place.column, "endLine": end[0], "endColumn": end[1]}


def _as_text(text: str) -> str:
    """SARIF reads {0} as a placeholder, and [text](target) as a link."""
    return re.sub(r"[{}]", r"\g<0>\g<0>", text).replace("](", "] (")
