"""Starting a new case."""

import os
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.importing.split import Split
from sherlock_tools.files.cases import case_files_in, read_case
from sherlock_tools.files.history.states import note_found
from sherlock_tools.files.output import CANNOT_WRITE, write_all
from sherlock_tools.files.starter import ci_files, starter_files
from sherlock_tools.job import Job, Written


def new_case(
    folder: Path,
    *,
    spreadsheet: bool = False,
    ci: bool = False,
    draft: bool = False,
    split: Split | None = None,
    title: str = "",
) -> Written:
    """Writes the starter case into the folder or, given a `split`, a draft of that.

    Refuses rather than replace any file.
    """
    name = title or (split and split.title) or folder.resolve().name
    contents = starter_files(name, spreadsheet=spreadsheet and not split, draft=draft or bool(split))
    if split and not case_files_in(folder):
        contents |= _with_cards(folder, contents["case.yaml"], split, spreadsheet)
    return _write(folder, contents, ci)


def copy_case(source: Path, folder: Path) -> Written:
    """One that comes with the tool, to change or to learn from."""
    paths = {path.relative_to(source): path for path in sorted(source.rglob("*")) if path.is_file()}
    own = {name.as_posix(): path for name, path in paths.items() if name.parts[0] not in (".history", "build")}
    return _write(folder, {".gitignore": b"build/\n"} | {name: path.read_bytes() for name, path in own.items()}, False)


def _with_cards(folder: Path, case: bytes, split: Split, spreadsheet: bool) -> dict[str, bytes]:
    from sherlock_tools.edit.convert import convert  # Slow to load.
    from sherlock_tools.edit.importing.adding import add_split

    edit = CaseEdit(Job(folder / "case.yaml", unsaved={folder / "case.yaml": case}))
    add_split(edit, split)
    if spreadsheet:
        convert(edit, "csv")
    _ = edit.file  # What could not be read is refused here, before it is written.
    return {
        path.relative_to(folder.absolute()).as_posix(): content
        for path, content in edit.changes().after.items()
        if content
    }


def _write(folder: Path, contents: dict[str, bytes], ci: bool) -> Written:
    files = {folder / path: content for path, content in contents.items()}
    if os.path.lexists(folder / ".gitignore"):
        del files[folder / ".gitignore"]
    if ci:
        # GitHub and pre-commit look only at the root. What is there already serves this case too.
        root = _repository(folder)
        files |= {root / path: content for path, content in ci_files().items() if not os.path.lexists(root / path)}
    if taken := [*case_files_in(folder), *filter(os.path.lexists, files)]:
        cause = "This file is already there, so nothing was written."
        raise Refusal(CANNOT_WRITE.at(Place(taken[0]), cause, "Choose another name for the new case."))
    written = write_all(files.items())
    file = read_case(folder, (), [])
    note_found(file.path, file, [], "Started the case")
    return Written(written)


def _repository(folder: Path) -> Path:
    """The root of the git repository that holds the folder, or else the folder."""
    full = folder.resolve()
    root = next((each for each in (full, *full.parents) if (each / ".git").exists()), full)
    return folder if root == full else Path(os.path.relpath(root))
