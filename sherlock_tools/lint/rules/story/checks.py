"""Running the checks of a story."""

from collections import Counter
from collections.abc import Iterable, Iterator

from sherlock_tools.case.story import SECTIONS
from sherlock_tools.core.findings import DECLARED, Finding
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.lint.rules.common import ignored
from sherlock_tools.lint.rules.story import alibis, consistency, names, times_in_text
from sherlock_tools.proof.analysis import Analysis
from sherlock_tools.story.facts import Fault

# One wrong distance can break thousands of claims, and the first of them tell enough.
_MOST_OF_A_RULE = 100


def check(file: CaseFile, analysis: Analysis | None, hints: bool) -> Iterator[Finding]:
    """The story's faults or, if it has none, what its arithmetic finds. `analysis` is of a sound proof, or None."""
    story, places = file.story, file.places
    is_whole = all(places.intact(section) for section in (*SECTIONS, "begins", "timeline"))
    is_whole = is_whole and all(places.intact("cards", None, key) for key in ("claims", "number"))
    lost_section = any((section,) in places.damaged for section in (*SECTIONS, "begins"))
    faults = [_finding(file, fault) for fault in story.faults if not lost_section or fault.kind == "limit-exceeded"]
    yield from faults
    if not is_whole or any(found.severity == "error" and found.rule != "unknown-question" for found in faults):
        return
    yield from _first(file, alibis.check(file, analysis))
    yield from _first(file, consistency.check(file))
    if hints:
        yield from _first(file, consistency.hidden_lies(file))
        yield from _first(file, names.absent_suspects(file))
        yield from check_words(file)


def check_words(file: CaseFile) -> Iterator[Finding]:
    """The hints that hold the texts against the story, in whatever language they are read."""
    yield from _first(file, times_in_text.check(file))
    yield from _first(file, names.misspelt(file))


def _finding(file: CaseFile, fault: Fault) -> Finding:
    rule = DECLARED["to-do" if file.case.draft and fault.kind == "missing-key" else fault.kind]
    is_in_key = (len(fault.key) <= 2 and fault.kind != "invalid-time") or fault.key[-2:-1] == ("minutes_to",)
    return rule.at(file.places.name(*fault.key) if is_in_key else file.place(*fault.key), fault.cause, fault.cure)


def _first(file: CaseFile, findings: Iterable[Finding]) -> Iterator[Finding]:
    counts = Counter[str]()
    for found in findings:
        if not ignored(file.case, found.rule, found.place.key):
            counts[found.rule] += 1
            if counts[found.rule] <= _MOST_OF_A_RULE:
                yield found
