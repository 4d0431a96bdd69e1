"""What the page may ask for beside changes, each by its address. They take a fresh job, and their own parameters."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Literal

from sherlock_tools.core.findings import Finding, Refusal, WrongUsage
from sherlock_tools.core.processes import cores, worker_pool
from sherlock_tools.files import snapshots
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.decks import Decks
from sherlock_tools.game.record import Record
from sherlock_tools.job import Job, Written
from sherlock_tools.render.options import Options
from sherlock_tools.report import gather
from sherlock_tools.report.page import html
from sherlock_tools.services import history, publish, trials, versions
from sherlock_tools.services.playtests import add_playtest
from sherlock_tools.services.simulate import Setup
from sherlock_tools.studio.actions import art
from sherlock_tools.studio.editor import Editor
from sherlock_tools.studio.outline import questionnaire
from sherlock_tools.trial import store
from sherlock_tools.trial.store import PacketName

_KEEP = 0.5
# A function that another process can import.
Work = Callable[[Job], Written]
Json = dict[str, Any]


class Requests:
    """`made` has what the page has built, by name. No other file is served."""

    def __init__(self, editor: Editor, options: Options, changed: Callable[[], None]) -> None:
        self._editor, self._options, self._changed = editor, options, changed
        self.made: dict[str, Path] = {}
        self.by_name: dict[str, Callable[..., Json]] = {
            "hello": lambda job: {},
            "build": self.build,
            "bundle": self.bundle,
            "report": self.report,
            "trials": self.standing,
            "packet": self.packet,
            "packets": self.packets,
            "reply": self.reply,
            "take-back": self.take_back,
            "snapshot": self.snapshot,
            "diff": self.diff,
            "questionnaire": self.questionnaire,
            "playtest": self.playtest,
            "history": self.history,
            "made": art.show_made,
            "portraits": art.show_portraits,
            "icons": art.show_icons,
            "plan": art.show_plan,
        }

    def build(self, job: Job, version: str = "", only: Literal["box", "leaflet"] | None = None) -> Json:
        """With a `version`, only the cards that have changed since."""
        since = _version(job, version) if version else None
        out = self._out(job) / "reprint" if since else self._out(job)
        options = replace(self._options, only=(only,)) if only else self._options
        return self._make(job, partial(publish.build, options=options, out=out, since=since), out)

    def bundle(self, job: Job) -> Json:
        """The zip to give away."""
        out = self._out(job) / "bundle"
        if _file(job).case.draft:
            raise WrongUsage("Whoever got a draft would take it for the finished game. Mark it as finished first.")
        return self._make(job, partial(publish.export, target="bundle", options=self._options, out=out), out)

    def report(self, job: Job) -> Json:
        """With the case's playtests."""
        return self._make(job, partial(_write_report, out=self._out(job) / "report.html"), self._out(job))

    def standing(self, job: Job) -> Json:
        """The `trials` of the command's JSON."""
        return {"trials": trials.standing(job).as_json()["trials"]}

    def packet(self, job: Job, packet: PacketName) -> Json:
        """Its text, to copy."""
        return {"text": trials.hand_out(self._for_trials(job), packet).text}

    def packets(self, job: Job, packet: PacketName) -> Json:
        """A folder for each packet, so that no reader is sent the pictures of another."""
        out = self._out(self._for_trials(job)) / "packets" / packet
        return self._make(job, partial(_write_packet, packet=packet, out=out), out)

    def reply(self, job: Job, packet: PacketName, reply: str, another: bool = False) -> Json:
        """How it was marked."""
        [marked] = trials.add_reply(self._for_trials(job), packet, reply, another_reader=another).marked
        self._changed()
        return vars(marked)

    def take_back(self, job: Job, id: str) -> Json:
        """Removes a reading."""
        trials.take_back(self._for_trials(job), id)
        self._changed()
        return {}

    def snapshot(self, job: Job) -> Json:
        """Keeps the case under its version."""
        self._editor.inside(snapshots.path_of(self._editor.folder, _file(job).case.version or "1"))
        job.language = None
        versions.snapshot(job)
        return {}

    def diff(self, job: Job, version: str) -> Json:
        """What has changed since a snapshot."""
        diff = versions.diff(job, _version(job, version))
        return {"reprint": diff.reprint, "changes": [change.message for change in diff.changes]}

    def questionnaire(self, job: Job, code: str = "") -> Json:
        """For the form of a playtest: the deck with this code, or else today's, and the others that there are."""
        decks = Decks(_file(job))
        if not (played := next(iter(decks.with_code(code)), None) if code else decks.file):
            raise WrongUsage(f"No deck of this case has the code {code}.")
        known = [deck._asdict() for deck in decks.known()]
        return questionnaire(played.case) | {"today": decks.file.code, "decks": known}

    def history(self, job: Job, most: int) -> Json:
        """The latest entries, without those that more typing followed."""
        entries = [entry.as_json() for entry in history.entries(job, most + 1000).entries if not entry.is_halfway]
        return {"entries": entries[:most], "hasMore": len(entries) > most}

    def playtest(self, job: Job, **record: Any) -> Json:
        """Keeps a record."""
        for folder in ("games", snapshots.FOLDER):
            self._editor.inside(self._editor.folder / folder)
        [path] = add_playtest(job, Record.model_validate({**record, "format": 1})).files
        return {"name": f"games/{path.name}"}

    def _for_trials(self, job: Job) -> Job:
        """A packet that is handed out is noted in that file, as a reply is."""
        self._editor.inside(store.path_of(_file(job)))
        return job

    def _out(self, job: Job) -> Path:
        folder = self._editor.folder / "build"
        return folder / _file(job).case.language if job.language else folder

    def _make(self, job: Job, work: Work, out: Path) -> Json:
        """In a worker: the renderer cannot serve two threads, and the cards must follow the typing."""
        for path in (out, *out.rglob("*")):
            self._editor.inside(path)
        with worker_pool(1, method="spawn") as pool:
            files, job.findings = pool.submit(_made, work, job).result()
        job.stop_if_failed()
        names = {path.relative_to(self._editor.folder).as_posix(): path for path in files}
        self.made |= names
        return {"files": list(names), "folder": out.relative_to(self._editor.folder).as_posix()}


def _made(work: Work, job: Job) -> tuple[list[Path], list[Finding]]:
    with job.noting_refusal():
        return work(job).files, job.findings
    return [], job.findings


def _write_report(job: Job, out: Path) -> Written:
    report = gather.gather(job, (), _KEEP, Setup(), cores())
    return gather.save(job, report, html(report), out)


def _write_packet(job: Job, packet: PacketName, out: Path) -> Written:
    return Written(trials.write_packets(job, out, [packet]).files)


def _version(job: Job, version: str) -> str:
    """Only a snapshot's: to the services, anything else would be a path."""
    if version not in snapshots.versions_of(_file(job)):
        raise WrongUsage("That version has no snapshot any more.")
    return version


def _file(job: Job) -> CaseFile:
    loading = job.afresh()
    if not (file := loading.load()):
        raise Refusal(*loading.findings)
    return file
