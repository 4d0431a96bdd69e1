"""What the requests share."""

from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import Place, Refusal, WrongUsage
from sherlock_tools.files import snapshots
from sherlock_tools.files.assets import OUTSIDE_FOLDER, Assets
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.job import Job

Json = dict[str, Any]


def inside(job: Job, name: str | Path) -> Path:
    """The path of this name. Refuses one that leads out of the case's folder, even into one named with --assets."""
    if not Assets((job.folder,)).allows(path := job.folder / name):
        cause = f"{path.name} lies outside the case's folder, so nothing is written there."
        raise Refusal(OUTSIDE_FOLDER.at(Place(path), cause, "Put the thing itself in the place of the link."))
    return path


def require_records_inside(job: Job) -> None:
    """A playtest writes its record, and keeps its deck."""
    for folder in ("games", snapshots.FOLDER):
        inside(job, folder)


def loaded(job: Job) -> CaseFile:
    """However faulty, if it can be read."""
    loading = job.afresh()
    if not (file := loading.load()):
        raise Refusal(*loading.findings)
    return file


def version_of(job: Job, version: str) -> str:
    """Only a snapshot's: to the services, anything else would be a path."""
    if version not in snapshots.versions_of(loaded(job)):
        raise WrongUsage("That version has no snapshot any more.")
    return version
