"""Running the renderer on several cores, in processes whose time and memory are limited."""

import gc
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.core.processes import cores, worker_pool
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render.engine import diagnostics
from sherlock_tools.render.engine.library import weasyprint
from sherlock_tools.render.engine.renderer import Booklet, Face, Rendered, Renderer
from sherlock_tools.render.options import Progress

Task = Sequence[Face] | Booklet

_MOST_WORKERS = 4
_MOST_MEMORY = 4 * 2**30
# A job may take this many seconds of processor time, and one more for each 2,000 characters of its HTML.
_SECONDS = 60

_renderer: Renderer


def run(
    case_file: CaseFile, new_renderer: Callable[[], Renderer], jobs: list[Task], progress: Progress
) -> list[Rendered]:
    """The results are the same with any number of cores."""
    require_pango(case_file.place())
    with diagnostics.blaming_the_computer(case_file.place()):
        # Forking spares each worker the loading of WeasyPrint, but is safe only on Linux, and without threads.
        if sys.platform == "linux" and not Renderer.has_run and threading.active_count() == 1:
            try:
                return _in_workers(new_renderer, jobs, progress)
            except BrokenProcessPool:
                raise Refusal(diagnostics.failure(case_file, "it crashed, or ran out of time or memory")) from None
        renderer, results = new_renderer(), []
        for job in jobs:
            results.append(renderer.run(job))
            progress(1 / len(jobs))
        return results


def require_pango(place: Place) -> None:
    """Refuses, at this place, if the library that lays out text is not installed."""
    try:
        weasyprint()
    except OSError as failure:
        raise Refusal(CANNOT_PRINT.at(place, f"{failure}.", "")) from None


def _in_workers(new_renderer: Callable[[], Renderer], jobs: list[Task], progress: Progress) -> list[Rendered]:
    workers = min(_MOST_WORKERS, len(jobs), cores())
    with (
        tempfile.TemporaryDirectory(prefix=diagnostics.SCRATCH) as scratch,
        worker_pool(workers, _start, new_renderer, scratch, method="fork") as pool,
    ):
        futures = [pool.submit(_work, job) for job in jobs]
        for future in as_completed(futures):
            future.result()  # After a refusal, the other jobs are of no use.
            progress(1 / len(jobs))
        return [future.result() for future in futures]


def _start(new_renderer: Callable[[], Renderer], scratch: str) -> None:
    global _renderer
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A job can be long. On Ctrl-C, end at once and in silence.
    tempfile.tempdir = scratch  # A worker ends without tidying up.
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > _MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, hard))
    _renderer = new_renderer()


def _work(job: Task) -> Rendered:
    gc.collect()  # What the last job left.
    characters = len(job.html) if isinstance(job, Booklet) else sum(len(face.html) for face in job)
    if sys.platform == "linux":
        signal.setitimer(signal.ITIMER_PROF, _SECONDS + characters / 2000)  # Its signal ends the process.
    return _renderer.run(job)
