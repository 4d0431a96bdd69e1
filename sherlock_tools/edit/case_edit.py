"""One edit of a case, which may reach several files. Nothing is written until all of it has worked."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sherlock_tools.case import mentions
from sherlock_tools.case.ids import ids_of
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import (
    Finding,
    KeyPath,
    Place,
    Refusal,
    RenameColumn,
    RenameKey,
    RetypeLine,
    SetValue,
    errors_in,
)
from sherlock_tools.core.phrases import Text
from sherlock_tools.edit.saved_text import SavedText
from sherlock_tools.edit.saving import Save
from sherlock_tools.edit.yaml_file import YamlFile, as_typed, value_at
from sherlock_tools.files import snapshots
from sherlock_tools.files.assets import Assets, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import case_file_at, read_case
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.history import pending
from sherlock_tools.files.history.log import in_each_history
from sherlock_tools.files.known_ids import known_ids
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.files.plain_text import tidy
from sherlock_tools.files.records import records_in
from sherlock_tools.files.schema import at, structure
from sherlock_tools.files.substance import made_from
from sherlock_tools.job import Job, Written
from sherlock_tools.lint.reporters import shown

if TYPE_CHECKING:
    from sherlock_tools.edit.sheets.deck_sheet import DeckSheet

_RENAMES_HEAD = b"# Ids that were changed, so that the figures of earlier playtests still find their cards.\n"


@dataclass(frozen=True)
class Edited(Written):
    """`diff` has the lines of what was changed or, in a dry run, of what would be. `new` are the files made."""

    diff: list[str]
    new: tuple[Path, ...] = ()

    KEYS = ("files", "diff")

    def as_json(self) -> dict[str, object]:
        """The files, and the difference that the edit makes to them."""
        return {**super().as_json(), "diff": "".join(f"{line}\n" for line in self.diff)}


class CaseEdit:
    """Key paths are those of the case, whether its cards are in its own file or in a spreadsheet."""

    def __init__(self, job: Job) -> None:
        self.job, self.path = job, case_file_at(job.case)
        self._assets = Assets((self.path.parent, *job.assets))
        self._before: dict[Path, bytes | None] = {}
        self._now: dict[Path, bytes | None] = {}
        self._file: CaseFile | None = None
        self._parsed: dict[Path, YamlFile] = {}
        self._ids: set[str] = set()
        # For the history, in the writer's words.
        self.what = "Changed the case"
        # Whether a record's names would mean something else afterwards.
        self.renumbers = False
        self._renamed: list[tuple[str, str]] = []
        pending.settle(self._assets)

    @property
    def file(self) -> CaseFile:
        """The case with the edit so far, in its own language."""
        if not self._file:
            findings: list[Finding] = []
            self.read(self.path)
            try:
                self._file = read_case(self.path, self.job.assets, findings, self.unsaved)
            except Refusal as refusal:
                raise Refusal(*findings, *refusal.findings) from None
            self._ids |= ids_of(self._file.case)
            if self._file.sheet:
                self.read(self._file.sheet)
        return self._file

    @property
    def case(self) -> Case:
        """The case of `file`."""
        return self.file.case

    @property
    def unsaved(self) -> dict[Path, bytes]:
        """For a Job that should see the edit so far."""
        return {path: content for path, content in self._now.items() if content is not None}

    def get(self, key: KeyPath) -> Any:
        """The value as it was typed, with every scalar a text; None if it is not there."""
        if key[:1] == ("cards",) and self._has_sheet:
            return value_at(_cards_of_sheet(self.file), key[1:])
        return self._yaml(self.path).get(key)

    def set(self, key: KeyPath, value: Any) -> None:
        """None removes the value. What should hold a new one is made too."""
        if self._is_in_sheet(key):
            return self._set_in_sheet(key, value)
        with self.changing(self.path) as file:
            if value is None:
                return file.remove(key)
            missing = next((key[:end] for end in range(1, len(key)) if file.get(key[:end]) is None), key)
            for part in reversed(key[len(missing) :]):
                value = [value] if isinstance(part, int) else {part: value}
            return file.set(missing, value, before=_keys_after(missing))

    def set_all(self, values: Mapping[KeyPath, Any], keys: Mapping[KeyPath, str] | None = None) -> None:
        """Sets values and renames keys, all by their key paths as they are now."""
        keys = keys or {}
        values = {
            key: value
            for key, value in values.items()
            if not (key[0] in ("ranks", "copyright") and self.file.is_inherited(key))
        }
        own_values = {key: self._spaced(key, value) for key, value in values.items() if not self._is_in_sheet(key)}
        own_keys = {key: name for key, name in keys.items() if not self._is_in_sheet(key)}
        for key in sorted(values.keys() - own_values.keys(), key=str):
            self._set_in_sheet(key, values[key])
        for key in sorted(keys.keys() - own_keys.keys(), key=str):
            pairs = self.get(key[:-1]).items()
            self._set_in_sheet(key[:-1], {keys[key] if name == key[-1] else name: value for name, value in pairs})
        with self.changing(self.path) as file:
            file.set_all(own_values, own_keys)

    def insert(self, key: KeyPath, value: Any) -> None:
        """A new item at this position of a list."""
        if self._is_in_sheet(key) and len(key) == 2:
            with self._changing_sheet() as sheet:
                sheet.insert(int(key[1]), value)
        elif self._is_in_sheet(key) or not self.get(key[:-1]):
            items = list(self.get(key[:-1]) or [])
            items.insert(int(key[-1]), value)
            self.set(key[:-1], items)
        else:
            with self.changing(self.path) as file:
                file.insert(key, value)

    def reorder(self, key: KeyPath, order: list[int]) -> None:
        """`order` is the new list, or mapping, as old positions."""
        if key == ("cards",) and self._has_sheet:
            with self._changing_sheet() as sheet:
                sheet.reorder(order)
        elif self._is_in_sheet(key):
            self.set(key, [self.get(key)[position] for position in order])
        else:
            with self.changing(self.path) as file:
                file.reorder(key, order)

    def apply(self, finding: Finding) -> None:
        """Makes a finding's fix."""
        edits = finding.fix.edits if finding.fix else ()
        values = {edit.key: edit.value for edit in edits if isinstance(edit, SetValue)}
        keys = {edit.key: edit.name for edit in edits if isinstance(edit, RenameKey)}
        if lines := [edit for edit in edits if isinstance(edit, RetypeLine)]:
            self._retype(finding, lines)
        elif edits and isinstance(edits[0], RenameColumn):
            with self._changing_sheet() as sheet:
                sheet.rename_column(*edits[0])
        elif finding.place.file.absolute() != self.path.absolute() and finding.place.file != self.file.sheet:
            with self.changing(finding.place.file) as file:
                file.set_all(values, keys)
        else:
            if finding.rule == "unknown-key" and finding.place.file != self.file.sheet:
                # A slip under an anchor is mended there, for all that use it.
                keys = {each: name for key, name in keys.items() for each in self._yaml(self.path).sharing(key)}
            self.set_all({key: value for key, value in values.items() if value is not None}, keys)
            for key in (key for key, value in values.items() if value is None):
                self.set(key, None)

    def read(self, path: Path) -> bytes | None:
        """One of the case's files, with the edit so far."""
        full = path.absolute()
        if full not in self._now:
            self._assets.stay_inside(path)
            unsaved = {name.absolute(): content for name, content in self.job.unsaved.items()}
            self._before[full] = self._now[full] = unsaved.get(full) or (read_bytes(path) if path.exists() else None)
        return self._now[full]

    def put_file(self, name: str | Path, content: bytes | None) -> None:
        """Makes, replaces or, given None, removes a file, named by its path from the case's folder."""
        self._put(self.path.parent / name, content)

    @contextmanager
    def changing(self, path: Path) -> Iterator[YamlFile]:
        """The case file or a translation, to change within the block."""
        file = self._yaml(path)
        try:
            yield file
        finally:
            del self._parsed[path.absolute()]
        self._put(path, file.content())
        self._parsed[path.absolute()] = file

    def changes(self) -> Changes:
        """Of the files that it has read."""
        changed = [path for path, content in self._now.items() if content != self._before[path]]
        return Changes(dict(self._before), {path: self._now[path] for path in changed})

    def save(self) -> Save:
        """The edit so far, ready to write."""
        save = Save(self.path, self._assets, self.changes(), self.what, self._ids, renumbers=self.renumbers)
        log = self.path.parent / snapshots.RENAMES
        if self._renamed and (
            snapshots.all_in(self.path.parent) or records_in(self._assets) or _has_printed(self.path)
        ):
            earlier = self._assets.read(log) if os.path.lexists(log) else None
            self._assets.stay_inside(log)
            lines = "".join(f"{old} -> {new}\n" for old, new in self._renamed)
            save.beside.put(log, earlier, (earlier or _RENAMES_HEAD) + lines.encode())
        return save

    def note_rename(self, old: str, new: str) -> None:
        """Of an id that a record can hold. The figures of earlier playtests then follow it."""
        self.renumbers = True
        self._renamed.append((old, new))

    def free_id(self, names: Iterable[str], own: str = "", mark: str = "") -> str:
        """The first that nothing has ever known, nor a proof names, or the part's `own`.

        The story's have the `mark` @.
        """
        named = {fold(name) for _, text in mentions.proofs(self.case) for name in re.findall(r"[^\s(),]+", text)}
        taken = (known_ids(self.file) | self._ids | named) - {mark + fold(own)}
        return next(name for name in names if mark + fold(name) not in taken)

    def go_on(self) -> bool:
        """Once it is written, makes it the start of the next edit, which spares reading the case again.

        False if a file has changed since: then the next edit must be a new one.
        """
        with suppress(OSError):
            if all((path.read_bytes() if path.exists() else None) == now for path, now in self._now.items()):
                self._before, self.renumbers, self._renamed = dict(self._now), False, []
                return True
        return False

    def refusal(self, key: KeyPath, cause: Text, cure: Text) -> Refusal:
        """To raise, about the value at this key path."""
        return Refusal(CANNOT_EDIT.at(self.file.places.name(*key), cause, cure))

    @property
    def _has_sheet(self) -> bool:
        cards = self._yaml(self.path).get(("cards",))
        return isinstance(cards, str) and bool(cards.strip())

    def _is_in_sheet(self, key: KeyPath) -> bool:
        return len(key) > 1 and key[0] == "cards" and self._has_sheet

    def _set_in_sheet(self, key: KeyPath, value: Any) -> None:
        position, cell = int(key[1]), None if len(key) < 3 else self.get(key[:3])
        with self._changing_sheet() as sheet:
            if len(key) > 2:
                sheet.set(position, str(key[2]), _with_value(cell, key[3:], value))
            elif value is None:
                sheet.delete(position)
            else:
                for name in {**value, **self.get(key)}:
                    sheet.set(position, name, value.get(name))

    @contextmanager
    def _changing_sheet(self) -> Iterator["DeckSheet"]:
        from sherlock_tools.edit.sheets.deck_sheet import DeckSheet  # Slow to load.

        path = self.file.sheet
        assert path
        if not Assets((self.path.parent,)).allows(path):
            cure = "Move it into the case's folder, or change it in a spreadsheet program."
            raise self.refusal(("cards",), "The spreadsheet is outside the case's folder, so it is left alone.", cure)
        sheet = DeckSheet(self.read(path) or b"", path, path.suffix.lower())
        yield sheet
        self._put(path, sheet.content())

    def _retype(self, finding: Finding, edits: list[RetypeLine]) -> None:
        path = finding.place.file
        saved = SavedText(self.read(path) or b"", path)
        lines = saved.text.split("\n")
        for number, old, new in edits:
            if tidy("".join(lines[number - 1 : number])) != old:
                raise Refusal(CANNOT_EDIT.at(finding.place, "This line has changed.", "Check the case again."))
            lines[number - 1] = new
        self._put(path, saved.with_text("\n".join(lines)))

    def _spaced(self, key: KeyPath, value: Any) -> Any:
        """With the space that was typed around the old text, which the model does not have."""
        old = self.get(key)
        if not (isinstance(value, str) and isinstance(old, str) and old.strip()):
            return value
        return old.replace(old.strip(), value)

    def _yaml(self, path: Path) -> YamlFile:
        if path.absolute() not in self._parsed:
            self._parsed[path.absolute()] = YamlFile(self.read(path) or b"", path)
        return self._parsed[path.absolute()]

    def _put(self, path: Path, content: bytes | None) -> None:
        if content != self.read(path):
            self._now[path.absolute()], self._file = content, None
            self._parsed.pop(path.absolute(), None)


@contextmanager
def editing(job: Job, dry_run: bool = False) -> Iterator[CaseEdit]:
    """For a command: an edit of a case that has no errors, and that must have none afterwards."""
    before = job.afresh(strict=False)
    with before.noting_refusal():
        before.open()
    if before.failed:
        raise Refusal(*before.findings)
    edit = CaseEdit(job)
    yield edit
    after = job.afresh(unsaved=edit.unsaved)
    with after.noting_refusal():
        after.open()
    if faults := errors_in(after.findings):
        # Their lines are those of a file that was never written.
        cause = f"This edit would bring an error, so nothing was changed. {faults[0].cause}"
        raise Refusal(CANNOT_EDIT.at(Place(faults[0].place.file), cause, faults[0].cure))
    job.findings += before.findings if dry_run else after.findings
    job.stop_if_failed()


def finish(edit: CaseEdit, dry_run: bool = False) -> Edited:
    """Writes the edit or, in a dry run, only tells what it is."""
    save = edit.save()
    with suppress(Refusal):
        save.watched = made_from(edit.file)
    changes = save.with_ties() if dry_run else save.write(edit.job.findings)
    diff = list(changes.diff({path: shown(path) for path in changes.after}))
    new = tuple(Path(shown(path)) for path in changes.after if changes.before[path] is None)
    return Edited([] if dry_run else [Path(shown(path)) for path in changes.after], diff, new)


def _has_printed(case: Path) -> bool:
    return any(in_each_history(case, lambda history: history.printed))


def _cards_of_sheet(file: CaseFile) -> list[dict[str, Any]]:
    """With the space around their texts: someone may be about to type the next word."""
    cards: list[dict[str, Any]] = as_typed(file.as_written()["cards"] if file.case.cards else [])
    for card, row in zip(cards, (file.rows and file.rows.items) or (), strict=False):
        card |= {key.text: cell.text for key, cell in row.pairs or () if cell.text.strip() == card.get(key.text)}
    return cards


def _keys_after(key: KeyPath) -> list[str]:
    """Those that follow it in the model, so that a new key lands where a reader would look for it."""
    names = list(at(structure(Case), key[:-1]).get("properties", ()))
    return names[names.index(str(key[-1])) + 1 :] if key[-1] in names else []


def _with_value(holder: Any, key: KeyPath, value: Any) -> Any:
    """A copy of a cell's list or mapping, with the value set or removed."""
    if not key:
        return value
    if isinstance(key[0], int):
        items = [holder] if isinstance(holder, str) else list(holder or [])
        inner = _with_value(value_at(items, key[:1]), key[1:], value)
        items[key[0] : key[0] + 1] = [] if inner is None else [inner]
        return items or None
    pairs = {**(holder or {}), key[0]: _with_value(value_at(holder, key[:1]), key[1:], value)}
    return {name: inner for name, inner in pairs.items() if inner is not None} or None
