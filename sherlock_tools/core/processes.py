"""Starting other processes: workers for our own code, and confined programs for what a case supplies.

None of them outlives this process.
"""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from sherlock_tools.core import confined

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Result = TypeVar("Result")

# Takes a label and an amount of work. What it yields is called with each amount done.
Progress = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

# In a worker of `in_parallel`: its work, which is sent once and not with every job.
_work: Callable[[Any], Any]


class Limits(NamedTuple):
    """Only Linux can limit more than the `seconds` on the clock."""

    seconds: float
    processor_seconds: int
    memory: int


def cores() -> int:
    """How many workers are worth starting."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)


def in_parallel(work: Callable[[Item], Result], jobs: Iterable[Item], workers: int) -> Iterator[Result]:
    """The results in the order of the jobs. Only a few are under way at once, so memory stays flat."""
    if workers < 2:
        yield from map(work, jobs)
        return
    pending: deque[Future[Result]] = deque()
    with worker_pool(workers, _take_on, work) as pool:
        for job in jobs:
            pending.append(pool.submit(_do, job))
            if len(pending) > 2 * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@contextmanager
def worker_pool(
    workers: int, prepare: Callable[..., None] | None = None, *arguments: object, method: str | None = None
) -> Iterator["ProcessPoolExecutor"]:
    """Processes that each begin with `prepare(*arguments)`, and that do not outlive this one, however it ends."""
    # Slow to load, and most commands need no workers.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context(method), _start, (prepare, arguments))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def start_process(work: Callable[..., None], *arguments: object) -> "BaseProcess":
    """One that works until it is stopped, or until this one ends."""
    from multiprocessing import get_context

    process = get_context("spawn").Process(target=_start, args=(work, arguments))
    process.start()
    return process


def run_confined(
    script: str,
    libraries: Iterable[ModuleType],
    given: bytes,
    limits: Limits,
    *arguments: str,
    folder: str | None = None,
) -> bytes | None:
    """What the script printed, or None if it failed or outran its limits. It can import only these libraries."""
    import subprocess

    paths = os.pathsep.join(str(Path(each.__path__[0]).parent) for each in libraries)
    command = [sys.executable, "-I", "-S", confined.__file__, str(limits.memory), str(limits.processor_seconds), paths]
    try:
        done = subprocess.run(
            [*command, script, *arguments], input=given, capture_output=True, cwd=folder, timeout=limits.seconds
        )
    except subprocess.TimeoutExpired:
        return None
    return None if done.returncode else done.stdout


def _start(prepare: Callable[..., None] | None, arguments: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; only the parent should answer it.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if prepare:
        prepare(*arguments)


def _end_with_parent() -> None:
    """A parent that is killed cannot tell its workers to stop."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _take_on(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work


def _do(job: Any) -> Any:
    return _work(job)
