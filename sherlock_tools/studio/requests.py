"""What the page may ask for beside changes, each by its address. They are given the session and the request's JSON."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.core.processes import cores
from sherlock_tools.files import snapshots
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.records import records_under
from sherlock_tools.game.record import Record
from sherlock_tools.job import Job, Written
from sherlock_tools.report import gather
from sherlock_tools.report.page import html
from sherlock_tools.services import publish, versions
from sherlock_tools.services.playtests import add_playtest
from sherlock_tools.services.simulate import Setup
from sherlock_tools.studio import trials
from sherlock_tools.studio.actions import art
from sherlock_tools.studio.outline import questionnaire
from sherlock_tools.studio.own_process import Work, in_own_process
from sherlock_tools.studio.session import Session
from sherlock_tools.trial import store

Handler = Callable[[Session, Job, dict[str, Any]], dict[str, Any]]

_KEEP = 0.5
_EXTRAS = ("box", "leaflet")


def _build(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    since = _version(job, asked) if asked.get("version") else None
    out = _out(session, job) / "reprint" if since else _out(session, job)
    options = replace(session.options, only=(asked["only"],)) if asked.get("only") in _EXTRAS else session.options
    return _make(session, job, partial(publish.build, options=options, out=out, since=since), out)


def _bundle(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    out = _out(session, job) / "bundle"
    if _file(job).case.draft:
        raise WrongUsage("Whoever got a draft would take it for the finished game. Mark it as finished first.")
    return _make(session, job, partial(publish.export, target="bundle", options=session.options, out=out), out)


def _packets(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    """A folder for each packet, so that no reader is sent the pictures of another."""
    if asked["packet"] not in store.PACKETS:
        raise WrongUsage("There is no such packet.")
    _confine_trials(session, job)
    out = _out(session, job) / "packets" / asked["packet"]
    return _make(session, job, partial(trials.write_packet, packet=asked["packet"], out=out), out)


def _packet(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    _confine_trials(session, job)
    return trials.hand_out(job, asked)


def _confine_trials(session: Session, job: Job) -> None:
    """A packet that is handed out is noted in that file, as a reply is."""
    session.editor.inside(store.path_of(_file(job)))


def _reply(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    _confine_trials(session, job)
    marked = trials.add_reply(job, asked)
    session.changed()
    return marked


def _take_back(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    _confine_trials(session, job)
    result = trials.take_back(job, asked)
    session.changed()
    return result


def _report(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    out = _out(session, job)
    return _make(session, job, partial(_write_report, out=out / "report.html"), out)


def _write_report(job: Job, out: Path) -> Written:
    report = gather.gather(job, records_under(_file(job)), _KEEP, Setup(), cores())
    return gather.save(job, report, html(report), out)


def _out(session: Session, job: Job) -> Path:
    folder = session.editor.folder / "build"
    return folder / _file(job).case.language if job.language else folder


def _make(session: Session, job: Job, work: Work, out: Path) -> dict[str, Any]:
    for path in (out, *out.rglob("*")):
        session.editor.inside(path)
    files, job.findings = in_own_process(work, job)
    job.stop_if_failed()
    names = {path.relative_to(session.editor.folder).as_posix(): path for path in files}
    session.made |= names
    return {"files": list(names), "folder": out.relative_to(session.editor.folder).as_posix()}


def _snapshot(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    session.editor.inside(snapshots.path_of(session.editor.folder, _file(job).case.version or "1"))
    job.language = None
    versions.snapshot(job)
    return {}


def _diff(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    diff = versions.diff(job, _version(job, asked))
    return {"reprint": diff.reprint, "changes": [change.message for change in diff.changes]}


def _questionnaire(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    file = _file(job)
    if asked.get("version"):
        file = snapshots.read_snapshot(file, snapshots.versions_of(file)[_version(job, asked)])
    return questionnaire(file.case)


def _playtest(session: Session, job: Job, asked: dict[str, Any]) -> dict[str, Any]:
    session.editor.inside(session.editor.folder / "games")
    [path] = add_playtest(job, Record.model_validate({**asked, "format": 1})).files
    return {"name": f"games/{path.name}"}


def _version(job: Job, asked: dict[str, Any]) -> str:
    """Only a snapshot's: to the services, anything else would be a path."""
    if asked.get("version") not in snapshots.versions_of(_file(job)):
        raise WrongUsage("That version has no snapshot any more.")
    return str(asked["version"])


def _file(job: Job) -> CaseFile:
    checked = job.load()
    if not (file := checked.in_language(job.language)):
        raise Refusal(*checked.findings)
    return file


HANDLERS: dict[str, Handler] = {
    "hello": lambda session, job, asked: {},
    "build": _build,
    "bundle": _bundle,
    "report": _report,
    "trials": lambda session, job, asked: trials.standing(job),
    "packet": _packet,
    "packets": _packets,
    "reply": _reply,
    "take-back": _take_back,
    "snapshot": _snapshot,
    "diff": _diff,
    "questionnaire": _questionnaire,
    "playtest": _playtest,
    "made": lambda session, job, asked: art.show_made(job, asked),
    "portraits": lambda session, job, asked: art.show_portraits(asked),
    "icons": lambda session, job, asked: art.show_icons(asked),
    "plan": lambda session, job, asked: art.show_plan(asked),
}
