import errno
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.output import names_to_try, write_all

FAILURES = [
    OSError(errno.ENOSPC, "No space left on device"),
    PermissionError(errno.EACCES, "In use"),
    KeyboardInterrupt(),
]


@pytest.mark.parametrize("failure", FAILURES, ids=["full-disk", "locked", "ctrl-c"])
@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")], ids=["writing", "replacing"])
def test_a_failure_at_the_third_file_leaves_all_as_it_was(tmp_path, monkeypatch, failure, owner, step):
    earlier = {"a.pdf": b"old a", "c.pdf": b"old c"}
    for name, content in earlier.items():
        (tmp_path / name).write_bytes(content)
    real, calls = getattr(owner, step), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == 3 or (len(calls) > 3 and calls[-1] == calls[2]):
            raise failure
        return real(*arguments)

    monkeypatch.setattr(owner, step, failing)
    with pytest.raises(Refusal if isinstance(failure, OSError) else KeyboardInterrupt) as raised:
        write_all((tmp_path / f"{name}.pdf", b"new") for name in "abc")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == earlier
    assert not isinstance(failure, OSError) or f"c.pdf:1: This file cannot be written: {failure.strerror}" in str(
        raised.value
    )


def test_links_and_modes_stay_and_a_link_to_another_sort_of_file_is_refused(tmp_path):
    for name in ("real.pdf", "hard.pdf", "profile"):
        (tmp_path / name).write_bytes(b"old")
    (tmp_path / "real.pdf").chmod(0o640)
    (tmp_path / "link.pdf").symlink_to("real.pdf")
    (tmp_path / "twin.pdf").hardlink_to(tmp_path / "hard.pdf")
    (tmp_path / "trick.pdf").symlink_to("profile")
    write_all((tmp_path / name, b"new") for name in ("link.pdf", "twin.pdf"))
    with pytest.raises(Refusal):
        write_all([(tmp_path / "trick.pdf", b"new")])
    assert [path.name for path in tmp_path.iterdir() if path.read_bytes() == b"old" and not path.is_symlink()] == [
        "profile"
    ]
    assert ((tmp_path / "link.pdf").is_symlink(), (tmp_path / "real.pdf").stat().st_mode & 0o777) == (True, 0o640)


def test_what_a_killed_run_left_is_removed_but_not_that_of_a_run_under_way(tmp_path):
    killed = "yield Path('a.pdf'), b'a'; os.kill(os.getpid(), 9)"
    program = (
        f"import os\nfrom pathlib import Path\nfrom {write_all.__module__} import write_all\ndef files(): {killed}"
    )
    subprocess.run([sys.executable, "-c", f"{program}\nwrite_all(files())"], cwd=tmp_path, check=False)
    assert len(list(tmp_path.glob(".unfinished-*"))) == 1

    def slowly():
        yield tmp_path / "b.pdf", b"b"
        write_all([(tmp_path / "c.pdf", b"c")])

    write_all(slowly())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.pdf", "c.pdf"]


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_written(tmp_path, monkeypatch):
    real, refusals = Path.replace, [PermissionError(errno.EACCES, "In use")] * 3

    def held(*arguments):
        if refusals:
            raise refusals.pop()
        return real(*arguments)

    monkeypatch.setattr(Path, "replace", held)
    write_all([(tmp_path / "case.yaml", b"new")])
    assert ((tmp_path / "case.yaml").read_bytes(), refusals) == (b"new", [])


def test_on_windows_a_file_is_not_made_in_a_folder_of_mode_700(tmp_path, monkeypatch):
    """There, a file would keep that folder's access rights."""
    real, modes = os.mkdir, []
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), real(path, mode)))
    monkeypatch.setattr("sherlock_tools.core.scratch.sys", SimpleNamespace(platform="win32"))
    write_all([(tmp_path / "case.yaml", b"new")])
    assert modes
    assert 0o700 not in modes


@pytest.mark.parametrize(("stem", "first"), [("con", "con-2.png"), ("Aux", "Aux-2.png"), ("cone", "cone.png")])
def test_no_new_file_has_a_name_that_windows_keeps(stem, first):
    assert next(names_to_try(stem, ".png")) == first
