"""The `ignore` lists themselves."""

from collections.abc import Iterator

from sherlock_tools.core.findings import DECLARED, Finding, KeyPath, Rule
from sherlock_tools.core.phrases import did_you_mean, quoted
from sherlock_tools.files.case_file import CaseFile

INVALID_IGNORE = Rule(
    "invalid-ignore",
    "warning",
    "An `ignore` that names no rule, or names an error.",
    "It silences nothing: errors cannot be ignored.",
    failing="ignore: [no-prof]",
    passing="ignore: [no-proof]",
)


def check(file: CaseFile) -> Iterator[Finding]:
    """Finds each name that silences nothing."""
    lists: list[tuple[KeyPath, list[str]]] = [((), file.case.ignore)]
    for section in ("cards", "deductions", "questions"):
        lists += [((section, at), item.ignore) for at, item in enumerate(getattr(file.case, section)) if item.ignore]
    for key, names in lists:
        for position, name in enumerate(names):
            place = file.place(*key, "ignore", position)
            if name not in DECLARED:
                cure = did_you_mean(name, DECLARED, "`sherlock-tools explain` lists the rules.")
                yield INVALID_IGNORE.at(place, f"There is no rule {quoted(name)}.", cure)
            elif name == "draft":
                yield INVALID_IGNORE.at(place, 'The warning "draft" cannot be ignored.', "Remove it.")
            elif DECLARED[name].severity == "error":
                yield INVALID_IGNORE.at(
                    place, f"{quoted(name)} is an error, and errors cannot be ignored.", "Remove it."
                )
