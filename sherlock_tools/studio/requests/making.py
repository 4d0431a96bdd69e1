"""The requests that take long: PDFs, exports, the report and simulations."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from sherlock_tools.case.texts import label, plain
from sherlock_tools.core.findings import Finding, Refusal, WrongUsage
from sherlock_tools.core.processes import cores, worker_pool
from sherlock_tools.files import snapshots
from sherlock_tools.files.cases import TRIALS_NAME
from sherlock_tools.job import Job, Written
from sherlock_tools.render.options import PAPERS, Booklets, Layout, Options, web_address
from sherlock_tools.report import gather
from sherlock_tools.report.page import html
from sherlock_tools.services import publish, trials
from sherlock_tools.services.simulate import Setup, simulate
from sherlock_tools.studio.requests.common import Json, inside, loaded, version_of
from sherlock_tools.table.one_file import export_web
from sherlock_tools.trial.store import PacketName

Result = TypeVar("Result")
Export = Literal["png", "game-crafter", "makeplayingcards", "tabletop-simulator", "bundle"]

_KEEP = 0.5


class Making:
    """`made` has what the page has built, by its path from the case's folder. No other file is served."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self.made: dict[str, Path] = {}

    def make(
        self,
        job: Job,
        what: Literal["pdfs", "box", "leaflet", "report", "web"] | Export,
        paper: Literal["a4", "letter"] | None = None,
        layout: Layout = "duplex",
        version: str = "",
        booklets: Booklets = "full",
        address: str = "",
    ) -> Json:
        """With a `version`, only the cards that have changed since."""
        out, options = _out(job), replace(self._options, paper=PAPERS[paper] if paper else self._options.paper)
        if what == "report":
            return self._make(job, partial(_write_report, out=out / "report.html"), out)
        if what == "web":
            inside(job, snapshots.FOLDER)
            return self._make(job, partial(export_web, out=out / what), out / what)
        if what in ("pdfs", "box", "leaflet"):
            since, only = version_of(job, version) if version else None, () if what == "pdfs" else (what,)
            out = out / "reprint" if since else out
            options = replace(options, only=only, layout=layout, booklets=booklets, base_url=web_address(address))
            return self._make(job, partial(publish.build, options=options, out=out, since=since), out)
        if loaded(job).case.draft:
            raise WrongUsage("Whoever got a draft would take it for the finished game. Mark it as finished first.")
        return self._make(job, partial(publish.export, target=what, options=options, out=out / what), out / what)

    def packets(self, job: Job, packet: PacketName) -> Json:
        """A folder for each packet, so that no reader is sent the pictures of another."""
        inside(job, TRIALS_NAME)
        out = _out(job) / "packets" / packet
        return self._make(job, partial(_write_packet, packet=packet, out=out), out)

    def simulate(self, job: Job, players: Annotated[int, Field(ge=1, le=8)]) -> Json:
        """The figures of a thousand games."""
        return _in_a_worker(partial(_simulate, players=players), job)

    def _make(self, job: Job, work: Callable[[Job], Written], out: Path) -> Json:
        for path in (out, *out.rglob("*")):
            inside(job, path.relative_to(job.folder))
        names = {path.relative_to(job.folder).as_posix(): path for path in _in_a_worker(work, job).files}
        self.made |= names
        return {"files": list(names), "folder": out.relative_to(job.folder).as_posix()}


def _out(job: Job) -> Path:
    return job.folder / "build" / (loaded(job).case.language if job.language else "")


def _in_a_worker(work: Callable[[Job], Result], job: Job) -> Result:
    """The renderer cannot serve two threads, and the cards must follow the typing."""
    with worker_pool(1, method="spawn") as pool:
        result, job.findings = pool.submit(_done, work, job).result()
    if result is None or job.failed:
        raise Refusal()
    return result


def _done(work: Callable[[Job], Result], job: Job) -> tuple[Result | None, list[Finding]]:
    with job.noting_refusal():
        return work(job), job.findings
    return None, job.findings


def _write_report(job: Job, out: Path) -> Written:
    report = gather.gather(job, (), _KEEP, Setup(), cores())
    return gather.save(job, report, html(report), out)


def _write_packet(job: Job, packet: PacketName, out: Path) -> Written:
    return Written(trials.write_packets(job, out, [packet]).files)


def _simulate(job: Job, players: int) -> Json:
    simulated = simulate(job, Setup(players=players))
    case, figures = simulated.file.case, simulated.figures
    questions = zip(case.questions, figures["questions"], strict=True)
    return {
        **figures,
        "best": simulated.file.analysis.rules.top_score,
        "questions": [{"words": plain(case, question.text), "solved": each["solved"]} for question, each in questions],
        "cards": [{"words": label(case, each["number"]), **each} for each in figures["cards"]],
    }
