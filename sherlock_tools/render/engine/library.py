"""Loading WeasyPrint, with the right Pango and none of this computer's fonts, and only when something is printed."""

import contextlib
import errno
import io
import os
import re
import sys
import tempfile
import warnings
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from sherlock_tools.files.handwriting import FONTS

CONDA_ROUTE = (
    'install Miniforge, run "conda env create -f environment.yml" in the folder that you downloaded this tool to, '
    'and then "conda activate sherlock-tools"'
)
_NO_PANGO = (
    f"Printing needs the Pango library, which was not found. On any system you can {CONDA_ROUTE}. "
    'Or install it on Debian or Ubuntu with "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0", '
    'on macOS with "brew install pango", on Windows from MSYS2 with "pacman -S mingw-w64-ucrt-x86_64-pango"'
)


@cache
def weasyprint() -> Any:
    """The module. Raises an OSError that tells how to install Pango, if that is missing."""
    # It prints advice of its own when Pango is missing, and warns that our font configuration is empty.
    quiet, unwarned = contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore")
    with only_our_fonts(), _finding_libraries(), quiet, unwarned:
        try:
            import weasyprint
        except OSError as failure:
            raise OSError(_NO_PANGO) from failure
    return weasyprint


def versions() -> tuple[object, ...]:
    """Of all that lays out text and writes PDFs."""
    ffi = weasyprint().text.ffi
    libraries = (weasyprint(), *map(sys.modules.get, ("pydyf", "tinycss2", "cssselect2", "fontTools", "tinyhtml5")))
    harfbuzz = sum(ffi.harfbuzz.hb_version_atleast(major, minor, 0) for major in range(30) for minor in range(10))
    compiled = ffi.pango.pango_version(), harfbuzz, bool(ffi.harfbuzz_subset)
    return *compiled, *(getattr(each, "__version__", None) for each in libraries)


def conda_libraries(prefix: Path) -> Path | None:
    """The folder of libraries of the conda environment at `prefix`, if it is one and it has Pango."""
    if not any(prefix.glob("conda-meta/pango-[0-9]*.json")):
        return None
    on_windows = prefix / "Library" / "bin"
    return on_windows if on_windows.is_dir() else prefix / "lib"


def library_in(folder: Path, name: str) -> str | None:
    """The file for one of the names by which WeasyPrint asks for a library."""
    paths = (folder / name, folder / f"{name}.dll")
    return next((str(path) for path in paths if path.is_file()), None)


@contextlib.contextmanager
def _finding_libraries() -> Iterator[None]:
    """WeasyPrint tries each library by its names on all systems, and has ctypes search for each that does not open.

    That search could mix conda's libraries with those of Homebrew or MSYS2. On Linux it starts three programs for each
    wrong name, which takes a tenth of a build's time, and the right name needs no search.
    """
    import ctypes.util

    search, conda = ctypes.util.find_library, conda_libraries(Path(sys.base_prefix))

    def find(name: str) -> str | None:
        if not re.search("gobject|pango|harfbuzz|fontconfig", name):
            return search(name)
        if conda:
            return library_in(conda, name)
        return None if sys.platform == "linux" else search(name)

    ctypes.util.find_library = find
    try:
        # On Windows, the libraries that these need in turn are looked for there.
        with environment("WEASYPRINT_DLL_DIRECTORIES", str(conda)) if conda else contextlib.nullcontext():
            yield
    finally:
        ctypes.util.find_library = search


def folder_for_fonts() -> Path:
    """The temporary folder, unless its path has an accent that Windows spells otherwise than UTF-8 does.

    WeasyPrint names a font's file to Fontconfig once in each spelling. If they differ, the font is dropped in silence.
    """
    usual, encoding = tempfile.gettempdir(), weasyprint().text.fonts.PREFERRED_ENCODING
    for folder in filter(None, (usual, os.environ.get("PROGRAMDATA"), os.environ.get("PUBLIC"), "/tmp")):
        is_alike = folder.encode(encoding, "replace") == folder.encode(errors="ignore")
        if is_alike and os.access(folder, os.W_OK):
            return Path(folder)
    raise OSError(errno.EILSEQ, "fonts cannot be loaded from a temporary folder with an accent in its path", usual)


def only_our_fonts() -> contextlib.AbstractContextManager[None]:
    """Hides this computer's fonts, to which Pango would fall back without a word."""
    return environment("FONTCONFIG_FILE", str(FONTS / "fonts.conf"))


@contextlib.contextmanager
def environment(name: str, value: str) -> Iterator[None]:
    """Sets a variable of the environment for the length of a block."""
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before
