"""Running the command that the user names as a reader. However it ends, nothing that it started is left running."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO

from sherlock_tools.core.limits import MEGABYTE
from sherlock_tools.core.phrases import quoted

MOST_BYTES = MEGABYTE
_GLANCE = 0.05


class ReaderFailed(Exception):
    """`cause` completes "The reader ..."."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(cause)
        self.cause, self.cure = cause, cure


def ask(command: str, packet: str, seconds: float, stop: threading.Event) -> bytes:
    """What the command prints, given the packet on its standard input. Setting `stop` ends it early."""
    # A file, so that a reader who never reads it blocks nobody.
    with tempfile.TemporaryFile() as given:
        given.write(packet.encode())
        given.seek(0)
        process = _start(command, given)
    assert process.stdout and process.stderr
    reply, errors = _Drain(process.stdout, keeps_end=False), _Drain(process.stderr, keeps_end=True)
    deadline, waited = time.monotonic() + seconds, f"{seconds:g} second{'s' * (seconds != 1)}"
    guard = _guard(process)
    try:
        while process.poll() is None and len(reply.content) <= MOST_BYTES:
            if stop.wait(_GLANCE):
                raise ReaderFailed("was stopped.", "")
            if time.monotonic() > deadline:
                raise ReaderFailed(f"had not finished after {waited}.", "Allow it more with --timeout.")
    finally:
        _end(process)
        if guard:
            guard.kill()
            guard.communicate()
    reply.join(2)
    errors.join(1)
    if len(reply.content) > MOST_BYTES:
        raise ReaderFailed("printed more than 1 MB, and was stopped.", "Name a command that prints just its reply.")
    if process.returncode:
        last = errors.content.decode(errors="replace").strip().splitlines()[-1:]
        said = f" It said: {quoted(last[0], 300)}" if last else ""
        raise ReaderFailed(f"failed, with status {process.returncode}.{said}", "Try the command by itself.")
    return bytes(reply.content)


class _Drain(threading.Thread):
    """Empties a pipe, so that its writer never waits, and keeps no more than its start or its end."""

    def __init__(self, pipe: IO[bytes], keeps_end: bool) -> None:
        super().__init__(daemon=True)
        self.pipe, self.keeps_end, self.content = pipe, keeps_end, bytearray()
        self.start()

    def run(self) -> None:
        with self.pipe:
            while len(self.content) <= MOST_BYTES and (chunk := self.pipe.read(65536)):
                self.content += chunk
                if self.keeps_end:
                    del self.content[:-4096]


def _start(command: str, given: IO[bytes]) -> "subprocess.Popen[bytes]":
    """Through the shell, as the user would type it, and in a group of its own, so that all of it can be ended."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    try:
        return subprocess.Popen(
            command,
            shell=True,
            bufsize=0,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # On Windows, a reader written in Python would take the packet for the local code page.
            env={"PYTHONUTF8": "1", **os.environ},
            start_new_session=sys.platform != "win32",
            creationflags=flags,
        )
    except (OSError, ValueError) as failure:
        raise ReaderFailed(f"could not be started: {failure}.", "Try the command by itself.") from None


def _guard(process: "subprocess.Popen[bytes]") -> "subprocess.Popen[bytes] | None":
    """Ends the reader's group if this program is killed, which closes the guard's input."""
    if sys.platform == "win32":
        return None
    script = f"read -r line; kill -s KILL -- -{process.pid}"
    return subprocess.Popen(["sh", "-c", script], stdin=subprocess.PIPE, start_new_session=True)


def _end(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    process.kill()
    process.wait()
