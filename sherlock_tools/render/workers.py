"""Running the press on several cores, in processes whose time and memory are limited."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from sherlock_tools.findings import Refusal
from sherlock_tools.parallel import cores
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render import complaints
from sherlock_tools.render.options import Progress
from sherlock_tools.render.press import Booklet, Face, Press, Pressed, weasyprint
from sherlock_tools.render.rules import CANNOT_PRINT

Job = Sequence[Face] | Booklet

_MOST_WORKERS = 4
_MOST_MEMORY = 4 * 2**30
# A job may take this many seconds of processor time, and one more for each 2,000 characters of its HTML.
_SECONDS = 60

_press: Press


def run(case_file: CaseFile, new_press: Callable[[], Press], jobs: list[Job], progress: Progress) -> list[Pressed]:
    """The results are the same with any number of cores."""
    require_pango(case_file)
    # Forking spares each worker the loading of WeasyPrint, but is safe only on Linux, and without threads.
    if sys.platform != "linux" or Press.has_run or threading.active_count() > 1:
        press, results = new_press(), []
        for job in jobs:
            results.append(press.run(job))
            progress(1 / len(jobs))
        return results
    workers = min(_MOST_WORKERS, len(jobs), cores())
    with tempfile.TemporaryDirectory(prefix="sherlock-tools-") as scratch:
        pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), _start, (new_press, scratch))
        try:
            futures = [pool.submit(_work, job) for job in jobs]
            for _ in as_completed(futures):
                progress(1 / len(jobs))
            return [future.result() for future in futures]
        except BrokenProcessPool:
            raise Refusal(complaints.failure(case_file, "it crashed, or ran out of time or memory")) from None
        finally:
            pool.shutdown(cancel_futures=True)


def require_pango(case_file: CaseFile) -> None:
    try:
        weasyprint()
    except OSError as failure:
        raise Refusal(CANNOT_PRINT.at(case_file.place(), f"{failure}.", "")) from None


def _start(new_press: Callable[[], Press], scratch: str) -> None:
    global _press
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # On Ctrl-C, end at once and leave the talking to the parent.
    gc.freeze()  # What came from the parent is never garbage.
    tempfile.tempdir = scratch  # A worker ends without tidying up.
    if sys.platform == "linux":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or soft > _MOST_MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, hard))
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _press = new_press()


def _end_with_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(job: Job) -> Pressed:
    characters = len(job.html) if isinstance(job, Booklet) else sum(len(face.html) for face in job)
    if sys.platform == "linux":
        signal.setitimer(signal.ITIMER_PROF, _SECONDS + characters / 2000)  # Its signal ends the process.
    pressed = _press.run(job)
    gc.collect()
    return pressed
