"""What has been drawn and laid out, in the user's cache folder. It only saves time: any trouble with it is a miss."""

import hashlib
import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import PIL
import platformdirs
import resvg_py

from sherlock_tools.core.installation import TEMPLATES

MOST_BYTES = 300 * 2**20
_DIGEST, _LENGTH = 32, 8


def name(*sources: object) -> str:
    """For what is made of these sources by this installation. Each is bytes, or has a repr that tells all of it."""
    parts = (each if isinstance(each, bytes) else ascii(each).encode() for each in (_installation(), *sources))
    return hashlib.sha256(_joined(*parts)).hexdigest()


def read(name: str) -> list[bytes] | None:
    """The parts that were kept under this name."""
    with suppress(OSError):
        path = _folder() / name
        content = path.read_bytes()
        if content[:_DIGEST] == _digest(name, content[_DIGEST:]):
            path.touch()
            return list(_split(content[_DIGEST:]))
    return None


def write(name: str, *parts: bytes) -> None:
    """Keeps them, and forgets what has gone unused for longest if there is then too much."""
    content = _joined(*parts)
    with suppress(OSError):
        unfinished = _folder() / secrets.token_hex(8)
        unfinished.write_bytes(_digest(name, content) + content)
        unfinished.replace(unfinished.with_name(name))
        if int(name[:1], 16) == 0 or len(content) > MOST_BYTES / 100:  # Now and then: it takes a look at every file.
            _trim(unfinished.parent)


def _folder() -> Path:
    """Private, since it holds solutions."""
    folder = platformdirs.user_cache_path("sherlock-tools", appauthor=False) / "print"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    if os.name != "nt" and folder.stat().st_uid != os.getuid():
        raise PermissionError
    folder.chmod(0o700)
    return folder


def _trim(folder: Path) -> None:
    entries = sorted(((each.stat(), each.path) for each in os.scandir(folder)), key=lambda each: -each[0].st_mtime_ns)
    room = MOST_BYTES
    for status, path in entries:
        room -= status.st_size
        if room < 0:
            Path(path).unlink(missing_ok=True)


@cache
def _installation() -> str:
    """Changes with our code, templates and fonts, and with the libraries that draw."""
    tops = (Path(__file__).parent, TEMPLATES, Path(resvg_py.__file__).parent)
    paths = sorted(path for top in tops for path in top.rglob("*.*") if path.suffix != ".pyc")
    stamps = [(path, status.st_mtime_ns, status.st_size) for path in paths if (status := path.stat())]
    return hashlib.sha256(ascii((PIL.__version__, stamps)).encode()).hexdigest()


def _digest(name: str, content: bytes) -> bytes:
    return hashlib.sha256(name.encode() + content).digest()


def _joined(*parts: bytes) -> bytes:
    return b"".join(len(part).to_bytes(_LENGTH) + part for part in parts)


def _split(content: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(content):
        end = start + _LENGTH + int.from_bytes(content[start : start + _LENGTH])
        yield content[start + _LENGTH : end]
        start = end
