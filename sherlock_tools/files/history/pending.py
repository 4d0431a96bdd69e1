"""Changing several files of a case so that a kill at any moment leaves all of the change, or none.

The new contents wait in .history/pending, beside copies of the old. Once the plan stands there, the change counts as
made, and whoever next reads the case finishes it. A new content that is gone from there has been put in its place.
"""

import hashlib
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.files import output
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history.folder import NAME, is_real, locked, name_of, own_file

# The plan's name tells which way to go.
_FORWARD, _BACK = "forward.json", "back.json"


class _Planned(NamedTuple):
    """Digests of a file's contents. An empty one stands for no file."""

    name: str
    before: str
    after: str


class _Move(NamedTuple):
    plan: _Planned
    target: Path
    old: Path
    new: Path

    @property
    def is_made(self) -> bool:
        return not (self.new if self.plan.after else self.target).exists()

    @property
    def holds(self) -> str:
        return _digest(output.content_of(self.target))

    def may_be_replaced(self, expected: str, by: Path) -> bool:
        """Not if someone has changed the file since. One with several names is written in place, and may be cut off."""
        is_in_place = self.target.exists() and by.exists() and output.is_written_in_place(self.target, by)
        return self.holds == expected or (is_in_place and by.read_bytes().startswith(self.target.read_bytes()))


def commit(assets: Assets, changes: Changes) -> None:
    """Raises ChangedMeanwhile if a file that was read is no longer as it was. Any failure leaves all as it was."""
    folder = assets.folders[0]
    stage = folder / NAME / "pending"
    with locked(folder, []):
        if settle(assets):
            cause = "An earlier change was cut off, and cannot be finished. Nothing was changed."
            raise Refusal(
                output.CANNOT_WRITE.at(Place(folder), cause, "Close other programs that hold the case's files.")
            )
        changes.require_writable()
        plan = [
            _Planned(name_of(folder, path), _digest(changes.before[path]), _digest(content))
            for path, content in changes.after.items()
        ]
        moves = _moves(stage, plan, list(changes.after))
        path = next(iter(changes.after), stage)
        # One file is replaced in one step, so its plan need not outlast a cut in the power.
        write: Callable[[Path, bytes], object] = output.write_durably if len(moves) > 1 else Path.write_bytes
        try:
            shutil.rmtree(stage, ignore_errors=True)
            stage.mkdir()
            for path, move in zip(changes.after, moves, strict=True):
                if (new := changes.after[path]) is not None:
                    output.write_durably(move.new, new)
                if (old := changes.before[path]) is not None:
                    write(move.old, old)
            write(stage / "plan", _plans().dump_json(plan))
            output.require_unchanged(changes.before)
            (stage / "plan").replace(stage / _FORWARD)
            for path, move in zip(changes.after, moves, strict=True):  # noqa: B007 (a failure names the path)
                _make(move)
        except BaseException as failure:
            with suppress(OSError):  # Then the plan stays, for the next command.
                _go_back(stage, moves)
            if isinstance(failure, OSError):
                raise Refusal(output.cannot_write(path, failure)) from failure
            raise
        _clear(stage)


def settle(assets: Assets) -> Mapping[Path, bytes]:
    """Ends a change that was cut off. Where nothing can be written, gives what to read in place of the disk."""
    folder = assets.folders[0]
    stage = folder / NAME / "pending"
    with suppress(OSError):
        if not _planned(assets, stage):
            return {}
        with suppress(Refusal, OSError), locked(folder, []):
            moves = _planned(assets, stage)
            if _goes_forward(stage, moves):
                for move in (move for move in moves if not move.is_made):
                    _make(move)
                _clear(stage)
            else:
                _go_back(stage, moves)
            return {}
        moves = _planned(assets, stage)
        goes_forward = _goes_forward(stage, moves)
        copies = {move.target.absolute(): move.new if goes_forward else move.old for move in moves}
        return {target: copy.read_bytes() for target, copy in copies.items() if copy.exists()}
    return {}


def _planned(assets: Assets, stage: Path) -> list[_Move]:
    """None of a plan that is not the tool's own."""
    written = [stage / name for name in (_BACK, _FORWARD) if (stage / name).is_file()]
    if not (written and is_real(stage.parent) and is_real(stage)) or any(each.is_symlink() for each in stage.iterdir()):
        return []
    with suppress(ValueError, Refusal):
        plan = _plans().validate_json(written[0].read_bytes())
        return _moves(stage, plan, [path for each in plan if (path := own_file(assets, each.name))])
    return []


def _moves(stage: Path, plan: list[_Planned], paths: list[Path]) -> list[_Move]:
    return [
        _Move(each, output.behind_link(path) if each.after else path, stage / f"{at}.old", stage / f"{at}.new")
        for at, (each, path) in enumerate(zip(plan, paths, strict=True))
    ]


def _goes_forward(stage: Path, moves: list[_Move]) -> bool:
    """Not over what someone has saved since the kill."""
    waiting = (move for move in moves if not move.is_made)
    return (stage / _FORWARD).exists() and all(move.may_be_replaced(move.plan.before, move.new) for move in waiting)


def _make(move: _Move) -> None:
    move.target.parent.mkdir(parents=True, exist_ok=True)
    output.put_patiently(move.new, move.target)


def _go_back(stage: Path, moves: list[_Move]) -> None:
    if (stage / _FORWARD).exists():
        (stage / _FORWARD).replace(stage / _BACK)
    for move in moves if (stage / _BACK).exists() else ():
        is_ours = move.may_be_replaced(move.plan.after, move.old) or move.may_be_replaced(move.plan.after, move.new)
        if is_ours and move.holds != move.plan.before and (move.old.exists() or not move.plan.before):
            output.put_patiently(move.old, move.target)
    _clear(stage)


def _clear(stage: Path) -> None:
    """The plan goes first, since without it the rest means nothing."""
    for name in (_FORWARD, _BACK):
        with suppress(OSError):
            (stage / name).unlink()
    shutil.rmtree(stage, ignore_errors=True)


def _digest(content: bytes | None) -> str:
    return "" if content is None else hashlib.sha256(content).hexdigest()


@cache
def _plans() -> TypeAdapter[list[_Planned]]:
    return TypeAdapter(list[_Planned])
