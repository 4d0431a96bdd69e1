"""Running the renderer on several cores, in processes whose time and memory are limited."""

import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import as_completed
from concurrent.futures.process import BrokenProcessPool

from sherlock_tools.core.confined import limit
from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.core.processes import cores, worker_pool
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render import cache
from sherlock_tools.render.engine import diagnostics
from sherlock_tools.render.engine.kept import Names
from sherlock_tools.render.engine.library import weasyprint
from sherlock_tools.render.engine.renderer import Renderer
from sherlock_tools.render.engine.tasks import Booklet, Rendered, Task
from sherlock_tools.render.images.pictures import Pictures
from sherlock_tools.render.options import Progress

_MOST_WORKERS = 4
_MOST_MEMORY = 4 * 2**30
# A task may take this many seconds of processor time, and one more for each 2,000 characters of its HTML.
_SECONDS = 60

_renderer: Renderer


def run(
    case_file: CaseFile, pictures: Pictures, new_renderer: Callable[[], Renderer], tasks: list[Task], progress: Progress
) -> list[Rendered]:
    """The results are the same with any number of cores, and whatever was kept from earlier runs."""
    require_pango(case_file.place())
    names = Names(case_file, pictures)
    results = {at: Rendered(kept[0], []) for at, task in enumerate(tasks) if (kept := cache.read(names.of(task)))}
    due = [at for at in range(len(tasks)) if at not in results]
    progress(len(results) / max(1, len(tasks)))
    made = (
        _laid_out(case_file, new_renderer, [tasks[at] for at in due], lambda: progress(1 / len(tasks))) if due else []
    )
    for at, rendered in zip(due, made, strict=True):
        results[at] = rendered
        if names.may_keep(rendered):
            cache.write(names.of(tasks[at]), rendered.pdf)
    return [results[at] for at in range(len(tasks))]


def _laid_out(
    case_file: CaseFile, new_renderer: Callable[[], Renderer], tasks: list[Task], advance: Callable[[], None]
) -> list[Rendered]:
    with diagnostics.blaming_the_computer(case_file.place()):
        # Forking spares each worker the loading of WeasyPrint, but is safe only on Linux, and without threads.
        if sys.platform == "linux" and not Renderer.has_run and threading.active_count() == 1:
            try:
                return _in_workers(new_renderer, tasks, advance)
            except BrokenProcessPool:
                raise Refusal(diagnostics.failure(case_file, "it crashed, or ran out of time or memory")) from None
        renderer, results = new_renderer(), []
        for task in tasks:
            results.append(renderer.run(task))
            advance()
        return results


def require_pango(place: Place) -> None:
    """Refuses, at this place, if the library that lays out text is not installed."""
    try:
        weasyprint()
    except OSError as failure:
        raise Refusal(CANNOT_PRINT.at(place, f"{failure}.", "")) from None


def _in_workers(new_renderer: Callable[[], Renderer], tasks: list[Task], advance: Callable[[], None]) -> list[Rendered]:
    workers = min(_MOST_WORKERS, len(tasks), cores())
    with (
        tempfile.TemporaryDirectory(prefix=diagnostics.SCRATCH) as scratch,
        worker_pool(workers, _start, new_renderer, scratch, method="fork") as pool,
    ):
        futures = [pool.submit(_work, task) for task in tasks]
        for future in as_completed(futures):
            future.result()  # After a refusal, the other tasks are of no use.
            advance()
        return [future.result() for future in futures]


def _start(new_renderer: Callable[[], Renderer], scratch: str) -> None:
    global _renderer
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A task can be long. On Ctrl-C, end at once and in silence.
    tempfile.tempdir = scratch  # A worker ends without tidying up.
    limit(_MOST_MEMORY)
    _renderer = new_renderer()


def _work(task: Task) -> Rendered:
    characters = len(task.html) if isinstance(task, Booklet) else sum(len(face.html) for face in task)
    if sys.platform == "linux":
        signal.setitimer(signal.ITIMER_PROF, _SECONDS + characters / 2000)  # Its signal ends the process.
    return _renderer.run(task)
