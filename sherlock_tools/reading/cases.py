"""Finding case files, and reading one with its spreadsheet."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from sherlock_tools.case.model import Case
from sherlock_tools.findings import Finding, Place, Refusal, Rule
from sherlock_tools.phrases import listed
from sherlock_tools.reading.assets import OUTSIDE_FOLDER, Assets, names_in
from sherlock_tools.reading.document import Document
from sherlock_tools.reading.source import CaseFile

SEVERAL_CASE_FILES = Rule(
    "several-case-files",
    "error",
    "A folder with more than one of `case.yaml`, `case.yml` and `case.json`.",
    "You could be editing one and printing the other.",
    failing="# file: case.yml\nformat: 1",
    passing="# file: old-draft.yml\nformat: 1",
)

CASE_NAMES = ("case.yaml", "case.yml", "case.json")
DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_NEVER_SEARCHED = ("node_modules", "site-packages", "__pycache__")


class NothingThere(FileNotFoundError):
    """A path that does not lead to what the command needs."""


def case_files_in(folder: Path) -> list[Path]:
    found = (folder / name for name in names_in(folder) if name.lower() in CASE_NAMES and not (folder / name).is_dir())
    return sorted(found, key=lambda path: (CASE_NAMES.index(path.name.lower()), path))


def find_cases(paths: Sequence[Path]) -> list[Path]:
    """Every case at or under the paths, once. A picture, spreadsheet or translation stands for its case."""
    cases: dict[Path, Path] = {}
    for path in paths:
        if not (found := _cases_at(path)):
            raise NothingThere(f"There is no case.yaml at or under {path}. `sherlock-tools new NAME` starts a case.")
        cases |= {(case.parent if case.name in CASE_NAMES else case).resolve(): case for case in found}
    return list(cases.values())


def _cases_at(path: Path) -> list[Path]:
    if not path.is_dir():
        if path.suffix.lower() in DOCUMENT_SUFFIXES and not is_translation(path):
            return [path]
        return [folder for folder in path.absolute().parents if case_files_in(folder)][:1]
    cases = []
    for folder, folders, files in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in _NEVER_SEARCHED)
        if any(name.lower() in CASE_NAMES for name in files):
            cases.append(Path(folder))
    return cases


def is_translation(path: Path) -> bool:
    parts = path.name.lower().split(".")
    return len(parts) == 3 and parts[0] == "case" and parts[2] == "yaml" and len(parts[1].partition("-")[0]) in (2, 3)


def read_case(path: Path, assets: Iterable[Path], findings: list[Finding]) -> CaseFile:
    """`path` is a case file, or a folder that holds one."""
    if path.is_dir():
        if not (files := case_files_in(path)):
            raise NothingThere(f"There is no case.yaml in the folder {path}. `sherlock-tools new NAME` starts a case.")
        path, *others = files
        if others:
            cause = f"This folder also holds {listed(other.name for other in others)}."
            raise Refusal(SEVERAL_CASE_FILES.at(Place(path), cause, "Keep one, and rename the rest."))
    folders = Assets((path.parent, *assets))
    stay_inside(path, folders)
    document = Document.read(path, findings)
    cards = document.root.get("cards")
    if cards and cards.is_scalar and cards.text.strip():
        from sherlock_tools.reading.sheets import read_cards  # Most cases have none, and lint must start quickly.

        rows = read_cards(cards, folders, findings)
        document.root.pairs = [(key, rows if value is cards else value) for key, value in document.root.pairs or ()]
    case, places = document.into(Case)
    return CaseFile(case, path, places, folders)


def stay_inside(path: Path, assets: Assets) -> None:
    """Findings quote what they read, so a link must not lead to some other file of the machine."""
    if not assets.allows(path):
        cure = "Put the file itself here, or allow the folder that holds it with --assets."
        raise Refusal(OUTSIDE_FOLDER.at(Place(path), "This is a link to a file outside the case's folder.", cure))
