"""A case, held against the snapshot of its own version."""

import re
from collections.abc import Container, Iterator
from dataclasses import replace

from sherlock_tools.core.findings import Finding, Fix, Refusal, Rule, SetValue
from sherlock_tools.core.phrases import Words, quoted
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.snapshots import read_snapshot, versions_of
from sherlock_tools.files.substance import substance

VERSION_NOT_RAISED = Rule(
    "version-not-raised",
    "warning",
    "A case that has changed since the snapshot of its `version`.",
    "Two different decks would bear one version, and a filled-in questionnaire could not say which was played.",
    failing='# run: lint with-snapshot-of-1\nversion: "1"\nintro: The jar is empty.',
    passing='# run: lint with-snapshot-of-1\nversion: "2"\nintro: The jar is empty.',
)


def check(file: CaseFile) -> Iterator[Finding]:
    """Comments and notes may change without a new version."""
    version = file.case.version
    if not version or not (snapshot := versions_of(file).get(version)):
        return
    try:
        is_same = substance(read_snapshot(file, snapshot)) == substance(file)
    except Refusal as refusal:
        # The case itself is sound, and can still be printed.
        yield from (replace(found, rule=VERSION_NOT_RAISED.id, severity="warning") for found in refusal.findings)
        return
    if not is_same:
        cause = f"The case has changed since the snapshot of version {quoted(version)}."
        cure = Words('Raise "version". `sherlock-tools diff` tells what has changed.', "Give it a new version.")
        raised = _next_version(version, versions_of(file))
        fix = Fix(f"Make this version {raised}", (SetValue(("version",), raised),))
        yield VERSION_NOT_RAISED.at(file.place("version"), cause, cure, fix)


def _next_version(version: str, taken: Container[str]) -> str:
    """With its last number raised: 1.9 becomes 1.10, and "draft" becomes "draft 2"."""
    while version in taken:
        number = re.search(r"[0-9]{1,9}(?=[^0-9]*$)", version)
        version = (
            f"{version[: number.start()]}{int(number[0]) + 1}{version[number.end() :]}" if number else f"{version} 2"
        )
    return version
