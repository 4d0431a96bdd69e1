"""The deck that a record belongs to. Each deck that was played is kept under versions/, as a snapshot is."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.files import snapshots
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import read_case
from sherlock_tools.files.history import states
from sherlock_tools.files.history.log import History, in_each_history
from sherlock_tools.files.output import names_to_try
from sherlock_tools.game.record import Record, card_name, fingerprint, option_name
from sherlock_tools.game.replay import fits


class Known(NamedTuple):
    """A deck that may lie on someone's table. `time` is when it was last built, if this history saw that."""

    code: str
    version: str
    time: float | None


class Decks:
    """A case, and the decks that it has been.

    Each is read only when it is needed, and the case only if it `is_sound`.
    """

    def __init__(self, file: CaseFile, *, is_sound: bool = True) -> None:
        self._today = [file] if is_sound else []
        self.file, self._versions = file, snapshots.versions_of(file)
        self._kept = snapshots.decks_of(file)
        self._read: dict[Path, CaseFile] = {}

    def played(self, record: Record) -> CaseFile | None:
        """The one that its code, else its fingerprint, else its version names; or else today's case.

        None if it has a code that names no deck, and no fingerprint that vouches for another.
        """
        if record.code and (decks := self.with_code(record.code)):
            # Their cards print alike, and differ in their ids.
            return max(decks, key=lambda deck: (_has_fingerprint(deck, record), fits(deck.logic, record)))
        if record.fingerprint:
            fitting = (deck for deck in self._likeliest(record) if _has_fingerprint(deck, record))
            return next(fitting, None if record.code else next(iter(self._today), None))
        if record.code:
            return None
        if record.version in self._versions:
            return self._snapshot(self._versions[record.version])
        return next(iter(self._today), None)

    def chosen(self, code: str | None) -> CaseFile:
        """The one whose code the writer gave or, with none, today's case."""
        if not (deck := next(iter(self.with_code(code)), None) if code else self.file):
            raise WrongUsage(f"No deck of this case has the code {code}.")
        return deck

    def with_code(self, code: str) -> list[CaseFile]:
        """Those that are kept or, with none, today's case, a snapshot, or one that history saw built."""
        code = code.upper()
        if kept := [self._snapshot(path, code) for path in self._kept.get(code, ())]:
            # Today's case may be in another language, or have a better proof.
            return [self.file if self._today and _is_same(deck, self.file) else deck for deck in kept]
        if self._today and code == self.file.code:
            return [self.file]
        return [deck for deck in self._snapshots() if deck.code == code][:1] or self._printed(code)

    def known(self) -> list[Known]:
        """Those that were built, the latest first, and then the others that are kept."""
        printed = [each for some in in_each_history(self.file.path, lambda history: history.printed) for each in some]
        known: dict[str, Known] = {}
        for each in sorted(printed, key=lambda each: -each.time):
            known.setdefault(each.code, Known(each.code, each.version, each.time))
        for deck in self._snapshots():
            time = known[deck.code].time if deck.code in known else None
            known[deck.code] = Known(deck.code, deck.case.version or "", time)
        return [*known.values(), *(Known(code, "", None) for code in self._kept if code not in known)]

    def is_kept(self, deck: CaseFile) -> bool:
        """Whether it stays what it is, however the case changes."""
        return any(deck is self._read.get(path) for path in self._versions.values()) or not self.place_for(deck)

    def place_for(self, deck: CaseFile) -> Path | None:
        """Where its zip must go. None if it has one."""
        paths = self._kept.get(deck.code, [])
        for path in paths:
            with suppress(Refusal):
                if _is_same(self._snapshot(path, deck.code), deck):
                    return None
        names = names_to_try(f"deck-{deck.code}", ".zip")
        return next(path for name in names if (path := self.file.folder / snapshots.FOLDER / name) not in paths)

    def is_ambiguous(self, deck: CaseFile, record: Record) -> bool:
        """Whether a kept deck has the same code, and gives the record's ids to other cards."""
        own = fingerprint(deck.case, record)
        for path in self._kept.get(deck.code, ()):
            with suppress(Refusal):
                if (
                    fits((other := self._snapshot(path, deck.code)).logic, record)
                    and fingerprint(other.case, record) != own
                ):
                    return True
        return False

    def _likeliest(self, record: Record) -> Iterator[CaseFile]:
        if record.version in self._versions:
            yield self._snapshot(self._versions[record.version])
        elif record.version and record.version == self.file.case.version:
            yield from self._today
        yield from (self._snapshot(path) for path in reversed(self._versions.values()))
        yield from self._today
        for code, paths in self._kept.items():
            with suppress(Refusal):
                yield from (self._snapshot(path, code) for path in paths)

    def _snapshots(self) -> Iterator[CaseFile]:
        for path in reversed(self._versions.values()):
            with suppress(Refusal):
                yield self._snapshot(path)

    def _snapshot(self, path: Path, code: str = "") -> CaseFile:
        if path not in self._read:
            self._read[path] = snapshots.read_snapshot(self.file, path)
        if code:  # It may lack a picture that lay under --assets.
            self._read[path].code = code
        return self._read[path]

    def _printed(self, code: str) -> list[CaseFile]:
        def state(history: History) -> list[tuple[states.State, bytes | None]]:
            return [
                (states.State("", each.time, history.state(each.entry)), each.series)
                for each in history.printed
                if each.code == code
            ]

        decks = []
        for each in (each for some in in_each_history(self.file.path, state) for each in some):
            with suppress(Refusal):
                decks.append(read_case(states.unpacked(self.file, *each), self.file.assets.folders[1:], []))
                decks[-1].code = code
                decks[-1].case.renames.update(snapshots.renames(self.file))
        return decks


def _has_fingerprint(deck: CaseFile, record: Record) -> bool:
    return record.fingerprint == fingerprint(deck.case, record)


def _is_same(one: CaseFile, other: CaseFile) -> bool:
    return one.code == other.code and _names(one.case) == _names(other.case)


def _names(case: Case) -> list[object]:
    """All that a record can name."""
    options = [[each.id, *(option_name(each, at) for at in range(len(each.choices)))] for each in case.questions]
    return [*map(card_name, case.deck), *options]
