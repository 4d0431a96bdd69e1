"""The start of a confined program: MEMORY SECONDS PATHS SCRIPT ARGUMENTS. It imports little, to start quickly."""

import os
import sys

# PR_SET_PDEATHSIG and SIGKILL, of Linux.
_WHEN_PARENT_ENDS, _KILL = 1, 9


def limit(memory: int, seconds: int | None = None) -> None:
    """Lowers this process's limits, on Linux."""
    if sys.platform == "linux":
        import resource

        for name, most in ((resource.RLIMIT_DATA, memory), (resource.RLIMIT_CPU, seconds), (resource.RLIMIT_CORE, 0)):
            soft, hard = resource.getrlimit(name)
            if most is not None and (soft == resource.RLIM_INFINITY or soft > most):
                resource.setrlimit(name, (most, hard))


if __name__ == "__main__":
    import runpy

    _, memory, seconds, paths, *sys.argv = sys.argv
    limit(int(memory), int(seconds))
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_WHEN_PARENT_ENDS, _KILL)
    elif sys.platform != "win32":
        import signal

        signal.alarm(4 * int(seconds))  # In case the program that would stop this one is killed first.
    sys.path += paths.split(os.pathsep)
    runpy.run_path(sys.argv[0], run_name="__main__")
