"""Measuring whole processes, on Linux or macOS."""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).absolute().parent.parent


# -P, so that the working directory cannot supply another tree.
_PROGRAM = [f"PYTHONPATH={ROOT}", sys.executable, "-P", "-m", "sherlock_tools"]
SHERLOCK = ["env", f"XDG_CACHE_HOME={os.devnull}", *_PROGRAM]  # Nothing can be kept there.
# Every program runs from compiled modules, as after `pip install`. A first round, not counted, compiles them.
_COMPILED = tempfile.TemporaryDirectory()
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPYCACHEPREFIX"] = _COMPILED.name
subprocess.run([*SHERLOCK, "--help"], capture_output=True, check=True)
# A child inherits its parent's peak of memory, so a small process of its own starts it.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
figures = time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss
open(sys.argv[1], "w").write(" ".join(map(str, figures)))
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    """Of one run, with all its workers."""

    seconds: float
    cpu: float
    # The peak of the largest single process.
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:6.2f} s ({self.cpu:6.2f} s of CPU) {self.megabytes:4.0f} MB"

    def against(self, other: "Cost") -> str:
        """As shares of another's."""
        return f"{self.seconds / other.seconds:.2f} of its time, {self.cpu / other.cpu:.2f} of its CPU"


def with_cache(folder: Path) -> list[str]:
    """The tool, with its cache in this folder."""
    return ["env", f"XDG_CACHE_HOME={folder}", *_PROGRAM]


def measure(command: list, folder: os.PathLike | None = None, status: int = 0) -> tuple[Cost, str]:
    """What the command cost, and what it printed."""
    with tempfile.NamedTemporaryFile("r") as figures:
        launch = [sys.executable, "-S", "-c", _LAUNCHER, figures.name, *map(str, command)]
        done = subprocess.run(launch, cwd=folder, capture_output=True, text=True, check=False)
        if done.returncode != status:
            sys.exit(f"{command} ended with status {done.returncode}:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        seconds, cpu, peak = map(float, figures.read().split())
    return Cost(seconds, cpu, peak / (2**20 if sys.platform == "darwin" else 2**10)), done.stdout


def medians(commands: list[list], runs: int, folder: os.PathLike | None = None) -> list[Cost]:
    """The commands take turns, so that a busy moment costs them alike."""
    rounds = [[measure(command, folder)[0] for command in commands] for _ in range(runs + 1)][1:]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def compare(
    title: str, arguments: list, runs: int, peers: dict[str, list] | None = None, folder: os.PathLike | None = None
) -> None:
    """Prints what the tool costs with these arguments, beside other programs."""
    others = peers or {}
    today, *costs = medians([[*SHERLOCK, *arguments], *others.values()], runs, folder)
    print(f"{title}\n  {'today':18}{today}")
    for name, cost in zip(others, costs, strict=True):
        print(f"  {name:18}{cost}; today takes {today.against(cost)}", flush=True)
