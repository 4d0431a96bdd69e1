"""Starting a new case."""

import os
from pathlib import Path

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files.cases import case_files_in, read_case
from sherlock_tools.files.history.states import note_found
from sherlock_tools.files.output import CANNOT_WRITE, write_all
from sherlock_tools.files.starter import ci_files, starter_files
from sherlock_tools.job import Written


def new_case(folder: Path, *, spreadsheet: bool = False, ci: bool = False, draft: bool = False) -> Written:
    """Writes the starter case into the folder. Refuses rather than replace any file."""
    contents = starter_files(folder.resolve().name, spreadsheet=spreadsheet, draft=draft)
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
