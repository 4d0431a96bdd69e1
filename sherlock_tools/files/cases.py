"""Finding case files, and reading one with its spreadsheet."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import Finding, Place, Refusal, Rule
from sherlock_tools.core.phrases import listed, quoted
from sherlock_tools.files.assets import Assets, names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.document import Document
from sherlock_tools.files.history import pending
from sherlock_tools.files.plain_text import UNREADABLE_FILE, tidy
from sherlock_tools.files.series import SERIES_NAME, read_series, series_above
from sherlock_tools.files.validation import INVALID_VALUE
from sherlock_tools.files.yaml.tree import Node

SEVERAL_CASE_FILES = Rule(
    "several-case-files",
    "error",
    "A folder with more than one of `case.yaml`, `case.yml` and `case.json`.",
    "You could be editing one and printing the other.",
    failing="# file: case.yml\nformat: 1",
    passing="# file: old-draft.yml\nformat: 1",
)
FOLDER_SKIPPED = Rule(
    "folder-skipped",
    "warning",
    "A folder that `lint` could not search: one that you may not read, or a link to thousands of others.",
    "A case in it could be broken, and the run would still pass.",
    failing="# run: lint linked-to-thousands",
    passing="# run: lint .",
)

CASE_NAMES = ("case.yaml", "case.yml", "case.json")
TRIALS_NAME = "trials.yaml"
DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json")
SHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")
_MOST_LINKED_FOLDERS = 2000
_NEVER_SEARCHED = ("node_modules", "site-packages", "__pycache__")


class NothingThere(FileNotFoundError):
    """A path that does not lead to what the command needs."""


def case_files_in(folder: Path) -> list[Path]:
    """The files in this folder that bear a case's name, the preferred one first."""
    found = (folder / name for name in names_in(folder) if name.lower() in CASE_NAMES and not (folder / name).is_dir())
    return sorted(found, key=lambda path: (CASE_NAMES.index(path.name.lower()), path))


def find_cases(paths: Sequence[Path], findings: list[Finding]) -> list[Path]:
    """Every case at or under the paths, once. A picture, sheet, translation or series stands for its cases."""
    cases: dict[Path, Path] = {}
    for path in paths:
        skipped: list[Finding] = []
        path = path.parent if path.name.lower() == SERIES_NAME and path.is_file() else path
        found = list(_cases_under(path, skipped)) if path.is_dir() else _case_of(path)
        if not found and not any(each.severity == "warning" for each in skipped):
            raise NothingThere(f"There is no case.yaml at or under {path}. `sherlock-tools new NAME` starts a case.")
        # With no case checked at all, the run must not pass.
        findings += skipped if found else [replace(each, rule=UNREADABLE_FILE.id, severity="error") for each in skipped]
        for case in found:
            cases.setdefault((case.parent if case.name in CASE_NAMES else case).resolve(), case)
    return list(cases.values())


def _case_of(file: Path) -> list[Path]:
    is_trials = file.name == TRIALS_NAME and case_files_in(file.parent)
    if file.suffix.lower() in DOCUMENT_SUFFIXES and not is_translation(file) and not is_trials:
        return [file]
    return [folder for folder in file.absolute().parents if case_files_in(folder)][:1]


def _cases_under(top: Path, skipped: list[Finding]) -> Iterator[Path]:
    """Links are followed last, so that a case goes by its real name where it has one."""
    seen: set[str] = set()
    starts, room = [top], _MOST_LINKED_FOLDERS

    def cannot_enter(failure: OSError) -> None:
        cause = f"This folder cannot be entered: {failure.strerror}. Any case in it was not checked."
        skipped.append(FOLDER_SKIPPED.at(Place(Path(failure.filename)), cause, "See that you may read it."))

    for start in starts:
        for folder, folders, files in os.walk(start, onerror=cannot_enter):
            is_new = os.path.realpath(folder) not in seen
            seen.add(os.path.realpath(folder))
            room -= start is not top
            if room < 0:
                cause = "This link leads to too many folders to search. Any case in the rest was not checked."
                skipped.append(FOLDER_SKIPPED.at(Place(start), cause, "Name the folders that hold your cases."))
                break
            folders[:] = sorted(name for name in folders if is_new and name[0] != "." and name not in _NEVER_SEARCHED)
            starts += [Path(folder, name) for name in folders if Path(folder, name).is_symlink()]
            if is_new and any(name.lower() in CASE_NAMES for name in files):
                yield Path(folder)
            for link in (Path(folder, name) for name in files if is_new and "." not in name):
                if not os.path.exists(link):  # noqa: PTH110 (Path.exists raises where it may not look)
                    cause = "This link leads nowhere. If it stood for a case, that was not checked."
                    found = FOLDER_SKIPPED.at(Place(link), cause, "Mend the link, or remove it.")
                    skipped.append(replace(found, severity="hint"))


def is_translation(path: Path) -> bool:
    """Whether the file is named like case.es.yaml."""
    parts = path.name.lower().split(".")
    return len(parts) == 3 and parts[0] == "case" and parts[2] == "yaml" and len(parts[1].partition("-")[0]) in (2, 3)


def read_case(
    path: Path, assets: Iterable[Path], findings: list[Finding], unsaved: Mapping[Path, bytes] | None = None
) -> CaseFile:
    """`path` is a case file, or a folder that holds one. What is in `unsaved` is read in place of the disk."""
    path = case_file_at(path)
    above = series_above(path.parent)
    series = read_series(above, path.parent, findings) if above else None
    folders = Assets((path.parent, *([above.parent] if above else []), *assets))
    unsaved = {**pending.settle(folders), **{name.absolute(): content for name, content in (unsaved or {}).items()}}
    folders = replace(folders, unsaved=unsaved)
    document = Document.parse(folders.read(path), path, findings)
    cards = document.root.get("cards")
    sheet = rows = None
    if cards and cards.is_scalar and cards.text.strip():
        sheet, rows = _read_sheet(cards, folders, findings)
        document.root.pairs = [(key, rows if value is cards else value) for key, value in document.root.pairs or ()]
    typed = document.into(Case, series.layer if series else None)
    return CaseFile(typed.value, path, typed.places, folders, typed.as_written, sheet, typed.own_keys, rows, series)


def case_file_at(path: Path) -> Path:
    """The file itself, or the one case file of a folder."""
    if not path.is_dir():
        return path
    if not (files := case_files_in(path)):
        raise NothingThere(f"There is no case.yaml in the folder {path}. `sherlock-tools new NAME` starts a case.")
    if len(files) > 1:
        cause = f"This folder also holds {listed(other.name for other in files[1:])}."
        raise Refusal(SEVERAL_CASE_FILES.at(Place(files[0]), cause, "Keep one, and rename the rest."))
    return files[0]


def _read_sheet(named: Node, assets: Assets, findings: list[Finding]) -> tuple[Path, Node]:
    """`named` is the value of `cards` in the case file."""
    from sherlock_tools.files.sheets.cards import read_cards  # Most cases have none, and lint starts quickly.

    name = tidy(named.text).strip()
    if Path(name).suffix.lower() not in SHEET_SUFFIXES:
        cure = "It takes a list of cards, or the name of a .csv, .tsv, .xlsx or .ods file."
        raise Refusal(INVALID_VALUE.at(named.place, f'"cards" cannot be {quoted(name)}.', cure))
    path = assets.find(name, named.place)
    cards = read_cards(assets.read(path), path, path.suffix.lower(), findings)
    return path, Node(named.place, items=cards)
