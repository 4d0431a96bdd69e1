"""Finding a case's series, and laying its values under the case's own."""

import os
import posixpath
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from sherlock_tools.case.base import as_list
from sherlock_tools.case.series import Series
from sherlock_tools.core.findings import Finding, KeyPath
from sherlock_tools.files.assets import Assets, names_in
from sherlock_tools.files.document import Document, Layer
from sherlock_tools.files.places import Places

SERIES_NAME = "series.yaml"
_INHERITED = ("publisher", "logo", "copyright", "players", "rules", "ranks", "look")
_PATHS = (("logo",), ("look", "back"), ("look", "css"), ("look", "templates"), ("look", "fonts"))


@dataclass(frozen=True)
class SeriesFile:
    """`up` leads from the case's folder to the series', as in "../.."."""

    series: Series
    path: Path
    content: bytes
    places: Places
    up: str
    # What it gives to the case, with its paths from the case's folder.
    layer: Layer

    @property
    def schemas(self) -> Iterator[tuple[KeyPath, str]]:
        """Each with its key path here, and its path from the case's folder."""
        names = self.series.schemas if self.places.intact("schemas") else None
        for at, name in enumerate(as_list(names)):
            yield ("schemas", at) if isinstance(names, list) else ("schemas",), _from_case(name, self.up)


def series_above(folder: Path) -> Path | None:
    """The nearest, no higher than a repository's root or the user's home."""
    here, home = Path(os.path.realpath(folder)), os.path.realpath(os.path.expanduser("~"))  # noqa: PTH111 (it never raises)
    # Anyone may write into the temporary folder, and snapshots are unpacked there.
    shared = os.path.realpath(tempfile.gettempdir())
    for below, above in zip((here, *here.parents), here.parents, strict=False):
        if os.path.lexists(below / ".git") or str(below) == home or str(above) == shared:
            break
        if found := [name for name in names_in(above) if name.lower() == SERIES_NAME]:
            return _as_near(above, folder) / found[0]
    return None


def read_series(path: Path, folder: Path, findings: list[Finding]) -> SeriesFile:
    """For the case in this folder. A faulty value is reported, and left out."""
    content = Assets((path.parent,)).read(path)
    typed = Document.parse(content, path, findings).into(Series)
    up = Path(os.path.relpath(os.path.realpath(path.parent), os.path.realpath(folder))).as_posix()

    def sound(value: Any, key: KeyPath) -> Any:
        if isinstance(value, dict) and key not in typed.places.damaged:
            inner = {name: sound(each, (*key, name)) for name, each in value.items()}
            return {name: each for name, each in inner.items() if each is not None}
        if any(damaged[: len(key)] == key for damaged in typed.places.damaged):
            return None
        if any(key[: len(start)] == start for start in _PATHS):
            return [_from_case(name, up) for name in value] if isinstance(value, list) else _from_case(value, up)
        return value

    given = sound({name: value for name, value in typed.data.items() if name in _INHERITED}, ())
    return SeriesFile(typed.value, path, content, typed.places, up, Layer(given or {}, typed.places))


def _from_case(name: str | None, up: str) -> Any:
    """One that is no relative path stays, to be refused as it was typed."""
    is_relative = name and not (PureWindowsPath(name).anchor or "://" in name)
    return posixpath.join(up, name.replace("\\", "/")) if name and is_relative else name


def _as_near(path: Path, folder: Path) -> Path:
    """From the current folder, if the case was named so, since findings show it."""
    try:
        return path if folder.is_absolute() else Path(os.path.relpath(path))
    except ValueError:  # On another drive.
        return path
