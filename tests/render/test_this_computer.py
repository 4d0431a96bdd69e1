"""What is wrong with the computer is not blamed on the case; and the API leaves the caller's process as it was."""

import errno
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from sherlock_tools.render.engine import library
from tests.conftest import DATA, as_json
from tests.render.printed import case, faces, letters, refusal, text
from tests.render.test_style import FILES


@pytest.mark.parametrize(("owner", "name"), [(Path, "write_bytes"), (os, "mkdir")])
def test_a_full_temporary_folder_is_named(tmp_path, monkeypatch, owner, name):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    folder = case(tmp_path)
    library.weasyprint()
    monkeypatch.setattr(owner, name, full)
    (found,) = refusal(folder)
    assert f'temporary folder ("{tempfile.gettempdir()}") is full' in found.cause
    assert "CSS" not in found.message


def test_a_library_that_weasyprint_lacks_is_named_and_fails_no_strict_build(tmp_path, monkeypatch):
    monkeypatch.setattr(library.weasyprint().pdf.fonts, "harfbuzz_subset", None)
    result = as_json("build", DATA / "marrow", "--only", "cards", "--strict", "--out", tmp_path)
    (found,) = result.json["findings"]
    assert (result.status, found["rule"]) == (0, "cannot-print")
    assert "This computer lacks HarfBuzz-Subset" in found["message"]


@pytest.mark.parametrize(
    ("file", "asked"),
    [("Library/bin/pango-1.0-0.dll", "pango-1.0-0"), ("lib/libpango-1.0.dylib", "libpango-1.0.dylib")],
)
def test_the_pango_of_a_conda_environment_is_found_as_windows_and_macos_lay_it_out(tmp_path, file, asked):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).touch()
    assert library.conda_libraries(tmp_path) is None
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "conda-meta" / "pango-1.56.4-h0.json").touch()
    assert library.library_in(library.conda_libraries(tmp_path), asked) == str(tmp_path / file)


_CALLER = """
import ctypes.util, gc, os, random, signal, sys, tempfile
def state():
    handlers = [signal.getsignal(each) for each in (signal.SIGINT, signal.SIGTERM)]
    return [sys.getrecursionlimit(), gc.get_threshold(), gc.get_freeze_count(), dict(os.environ), handlers,
            tempfile.gettempdir(), os.getcwd(), random.getstate(), ctypes.util.find_library]
before = state()
import sherlock_tools
sherlock_tools.analyze_case(sys.argv[1])
sherlock_tools.simulate_games(sys.argv[1], games=10)
sherlock_tools.build_case(sys.argv[1], out=sys.argv[2])
assert state() == before
"""


def test_the_api_leaves_the_process_as_it_was(tmp_path):
    subprocess.run([sys.executable, "-c", _CALLER, DATA / "marrow", tmp_path], check=True)


_WITHOUT_HARFBUZZ_SUBSET = """
import sys, sherlock_tools
from sherlock_tools.render.engine.library import weasyprint
weasyprint().pdf.fonts.harfbuzz_subset = None
sherlock_tools.build_case(sys.argv[1], out=sys.argv[2])
from fontTools.subset import main
from fontTools.varLib.instancer import AxisLimits
"""


def test_the_parts_of_fonttools_that_load_late_serve_weasyprint_and_the_caller(tmp_path):
    subprocess.run([sys.executable, "-c", _WITHOUT_HARFBUZZ_SUBSET, case(tmp_path, "Crumbs"), tmp_path], check=True)
    assert "Crumbs" in text((tmp_path / "cards.pdf").read_bytes())


def test_own_fonts_print_from_a_temporary_folder_with_an_accent_as_on_windows(tmp_path, monkeypatch):
    (tmp_path / "José").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "José"))
    monkeypatch.setattr(library.weasyprint().text.fonts, "PREFERRED_ENCODING", "cp1252")
    folder = case(tmp_path / "case", "a", files=FILES, look={"fonts": {"text": list(FILES)}})
    assert {letter.text: letter.font for letter in letters(faces(folder))}["a"] == "own-text"


def test_a_build_without_fork_leaves_nothing_in_the_temporary_folder(tmp_path):
    script = "from sherlock_tools.render.engine.renderer import Renderer; Renderer.has_run = True\n"
    script += "from sherlock_tools.cli import main; main()"
    (tmp_path / "temp").mkdir()
    line = [sys.executable, "-c", script, "build", case(tmp_path / "case"), "--out", tmp_path / "out"]
    subprocess.run(line, env=os.environ | {"TMPDIR": str(tmp_path / "temp")}, check=True, capture_output=True)
    assert list((tmp_path / "temp").iterdir()) == []
