"""The cases that one server has open and, where it was started on a folder, those that it could open."""

import os
import re
import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sherlock_tools.case.texts import as_label
from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.core.installation import CASES
from sherlock_tools.edit.importing.adding import read_upload
from sherlock_tools.files import translations
from sherlock_tools.files.assets import Assets, names_in
from sherlock_tools.files.cases import case_files_in, read_case
from sherlock_tools.files.output import names_to_try
from sherlock_tools.job import Job
from sherlock_tools.render.options import Options
from sherlock_tools.services.new import copy_case, new_case
from sherlock_tools.studio.requests.index import show_split
from sherlock_tools.studio.session import Session, name_of

Json = dict[str, Any]

# In an address, it stands for a case's own language.
OWN = "own"
# Below those that systems hand out by themselves.
_PORTS = range(20000, 30000)
_LONGEST_NAME = 50


class Shelf:
    """`job` names one case, which is then the `first`, or with `has_many` a folder of them."""

    def __init__(self, job: Job, options: Options, *, has_many: bool = False, only_looks: bool = False) -> None:
        self.job, self.options, self.has_many, self.only_looks = job, options, has_many, only_looks
        self.secret, self.name = secrets.token_urlsafe(18), name_of(job.case, job.language)
        self.first = None if has_many else Session(job, options, only_looks=only_looks)
        self._sessions = {(name_of(job.case), job.language or OWN): self.first} if self.first else {}
        self._lock = threading.Lock()
        self.requests: dict[str, Callable[..., Json]] = {
            "hello": lambda job: {},
            "cases": self._show,
            "split": show_split,
            "new-case": self._new,
            "copy-case": self._copy,
        }

    @property
    def usual_port(self) -> int:
        """The same at every start, since a browser keeps unsaved typing under the port of its page."""
        return _PORTS[int(self.name, 16) % len(_PORTS)]

    def session(self, case: str, language: str) -> Session | None:
        """Of the case with this name, which is opened when it is first asked for."""
        with self._lock:
            if (case, language) not in self._sessions and not self.only_looks:
                path = next((path for path in self._cases() if name_of(path) == case), None)
                if path and (language == OWN or language in _languages(path, self.job)):
                    job = self.job.afresh(case=path, language=None if language == OWN else language)
                    self._sessions[case, language] = session = Session(job, self.options)
                    session.start()
            return self._sessions.get((case, language))

    def picture(self, name: str) -> bytes:
        """Of any case that is open."""
        return next(filter(None, (session.painter.picture(name) for session in list(self._sessions.values()))), b"")

    def close(self) -> None:
        """Before the program ends."""
        for session in list(self._sessions.values()):
            session.close()

    def _cases(self) -> list[Path]:
        top = self.job.case
        if not self.has_many:
            return [top]
        folders = [top, *_folders_in(top), *(_folders_in(top / "cases") if not case_files_in(top / "cases") else ())]
        return [folder for folder in folders if Assets((top,)).allows(folder) and case_files_in(folder)]

    def _show(self, job: Job) -> Json:
        shipped = [_described(folder, job) for folder in _folders_in(CASES) if case_files_in(folder)]
        own = sorted(self._cases(), key=_changed_at, reverse=True)
        return {
            "folder": job.case.resolve().name,
            "cases": [_described(folder, job) for folder in own],
            "shipped": shipped,
        }

    def _new(self, job: Job, title: str, value: bytes | None = None, name: str = "") -> Json:
        """`value` is the content of a file called `name`, to make the cards of."""
        split = None if value is None else read_upload(value, name, [])
        folder = self._free_folder(title)
        new_case(folder, draft=True, split=split, title=title)
        return {"name": name_of(folder), "told": split.told if split else []}

    def _copy(self, job: Job, folder: str) -> Json:
        if folder not in (each.name for each in _folders_in(CASES)):
            raise WrongUsage("No such case comes with the tool.")
        copy_case(CASES / folder, copy := self._free_folder(folder))
        return {"name": name_of(copy)}

    def _free_folder(self, title: str) -> Path:
        if not (stem := "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", title.lower())))[:_LONGEST_NAME].strip("-")):
            raise WrongUsage("Give the case a title first. You can change it later.")
        taken = {name.casefold() for name in (*names_in(self.job.case), "build", "games", "pictures", "versions")}
        return self.job.case / next(name for name in names_to_try(stem) if name.casefold() not in taken)


def _folders_in(top: Path) -> list[Path]:
    return [top / name for name in names_in(top) if name[0] != "." and os.path.isdir(top / name)]  # noqa: PTH112 (it never raises)


def _languages(path: Path, job: Job) -> list[str]:
    with suppress(Refusal, OSError):
        return list(translations.beside(read_case(path, job.assets, [])))
    return []


def _changed_at(folder: Path) -> float:
    with suppress(OSError, IndexError):
        return case_files_in(folder)[0].stat().st_mtime
    return 0


def _described(folder: Path, job: Job) -> Json:
    told = {"name": name_of(folder), "folder": folder.resolve().name, "time": _changed_at(folder)}
    with suppress(Refusal, OSError):
        case = read_case(folder, job.assets, []).case
        return told | {"title": as_label(case, case.title), "cards": len(case.cards), "isDraft": case.draft}
    return told
