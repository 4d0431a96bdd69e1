"""Making the PDFs or the report while the writer types on."""

from collections.abc import Callable
from pathlib import Path

from sherlock_tools.core.findings import Finding
from sherlock_tools.core.processes import worker_pool
from sherlock_tools.job import Job, Written

# A function that another process can import.
Work = Callable[[Job], Written]


def in_own_process(work: Work, job: Job) -> tuple[list[Path], list[Finding]]:
    """In a process of its own: the renderer cannot serve two threads, and the cards must follow the typing."""
    with worker_pool(1, method="spawn") as pool:
        return pool.submit(_made, work, job).result()


def _made(work: Work, job: Job) -> tuple[list[Path], list[Finding]]:
    with job.noting_refusal():
        return work(job).files, job.findings
    return [], job.findings
