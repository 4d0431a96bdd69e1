"""Second copies of a case's files, which the tool does not read."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from sherlock_tools.case.named_files import pictures
from sherlock_tools.core.findings import Finding, Place, Rule
from sherlock_tools.files import copies, translations
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import TRIALS_NAME
from sherlock_tools.files.records import is_same_game, records_under

CONFLICT_COPY = Rule(
    "conflict-copy",
    "warning",
    "A file named as Dropbox, OneDrive, iCloud, Syncthing or a browser names a second copy of one of the case's files.",
    "It may hold work from another computer, or from a co-author, which the case lacks.",
    failing="# file: case (conflicted copy).yaml\nformat: 1",
    passing="# file: old-draft.yaml\nformat: 1",
)


def check(file: CaseFile) -> Iterator[Finding]:
    """A file that the case itself names is no copy, whatever it is called."""
    named = (name for name in (file.case.look.css, *(name for _, name in pictures(file.case))) if name)
    art = {path for name in named if file.assets.allows(path := file.folder / name)}
    documents = {file.path, file.sheet or file.path, file.folder / TRIALS_NAME, *translations.beside(file).values()}
    own = documents | art
    for folder in {path.parent for path in own}:
        for path in (folder / name for name in names_in(folder) if folder / name not in own):
            if original := next((each for each in copies.originals(path) if each.path in own), None):
                cure = f"Take what you want of it into {original.path.name}, and then delete it."
                yield _found(
                    path, original.path, "and is not read", cure, original.is_sure or original.path in documents
                )
    records = records_under(file)
    for path in records:
        if original := next((each for each in copies.originals(path) if each.path in records), None):
            if all(map(file.assets.allows, (path, original.path))) and is_same_game(path, original.path):
                yield _found(path, original.path, "and holds the same game, which counts once", "Delete it.", True)
            else:
                cure = "If it is the same game, keep one of the two. If not, give it another name."
                yield _found(path, original.path, "but differs, so both count", cure, original.is_sure)


def _found(path: Path, original: Path, outcome: str, cure: str, is_sure: bool) -> Finding:
    found = CONFLICT_COPY.at(
        Place(path), f"{path.name} is named like a second copy of {original.name}, {outcome}.", cure
    )
    return found if is_sure else replace(found, severity="hint")
