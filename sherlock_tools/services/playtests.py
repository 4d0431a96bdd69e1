"""Adding a playtest to a case's records."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sherlock_tools.core.findings import Refusal, has_errors
from sherlock_tools.edit.record_text import record_text
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import snapshots
from sherlock_tools.files.assets import read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.history import pending
from sherlock_tools.files.history.folder import locked
from sherlock_tools.files.output import names_to_try
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.files.records import read_record, records_in
from sherlock_tools.game.record import Record, card_name, fingerprint, option_name
from sherlock_tools.game.replay import Replayer
from sherlock_tools.job import Job, Written


def add_playtest(job: Job, record: Record) -> Written:
    """Checks the record against the deck that its code names, or else today's, and writes it into games/."""
    record, played = _checked(job, record, _free_path(job.folder, record))
    return Written([_add(job, record, played, lambda: snapshots.packed(played, only_named=True))])


def correct_playtest(job: Job, path: Path, values: Record) -> Written:
    """Changes what differs, and leaves the rest of the file. A game whose moves were recorded keeps those."""
    content = job.folders.read(path)
    old = read_record(content, path, []).value
    keys = [
        "code",
        "date",
        "minutes",
        "notes",
        "answers",
        "card_notes",
        *(() if old.moves else ("players", "revealed")),
    ]
    new, played = _checked(job, old.model_copy(update=values.model_dump(include=set(keys))), path)
    file = YamlFile(content, path)
    for key in (*keys, "fingerprint", "check"):
        if (value := getattr(new, key)) != getattr(old, key):
            value = [int(each) if each.isdecimal() else each for each in value] if key == "revealed" else value or None
            file.remove((key,)) if value is None else file.set((key,), value)
    with locked(job.folder, job.findings):
        deck = _deck_to_keep(job, played, lambda: snapshots.packed(played, only_named=True)) or Changes({}, {})
        pending.commit(job.folders, deck | Changes({path: content}, {path: file.content()}))
    return Written([path])


def _checked(job: Job, record: Record, path: Path) -> tuple[Record, CaseFile]:
    """With the names that survive a new order, and with its deck."""
    loading = job.afresh()
    # A sheet that comes back can be entered while the case is in pieces.
    file = loading.load() if record.code else None
    decks = Decks(file or job.open(), is_sound=not has_errors(loading.findings))
    played = decks.chosen(record.code)
    require_playable(played)
    case = played.case
    record = record.model_copy(
        update={"version": case.version, "code": played.code, "fingerprint": None, "check": None}
    )
    typed = read_record(record_text(record), path, job.findings)
    ending = Replayer(played.logic, typed.value, typed.places.value, job.findings).run().ending
    if job.failed:
        raise Refusal()
    names: dict[str, object] = {
        "answers": {case.questions[at].id: option_name(case.questions[at], to) for at, to in ending.answers.items()},
        "card_notes": {card_name(card): note for name, note in record.card_notes.items() if (card := case.card(name))},
    }
    if record.revealed is not None:
        names["revealed"] = [card_name(case.deck[number - 1]) for number in ending.revealed]
    record = record.model_copy(update=names)
    record.fingerprint = fingerprint(case, record)
    return record, played


def add_game(job: Job, played: CaseFile, zip: Path, record: Record) -> Path:
    """Writes the record of a game that the engine ran, even if the case has been edited or broken since the deal.

    `zip` holds the case that was `played`.
    """
    return _add(job, record, played, zip.read_bytes)


def keep_deck(job: Job, file: CaseFile) -> None:
    """For a record that is saved elsewhere. Where the case's folder cannot be written, its fingerprint must do."""
    with suppress(Refusal), locked(job.folder, []):
        if changes := _deck_to_keep(job, file, lambda: snapshots.packed(file, only_named=True)):
            pending.commit(job.folders, changes)


def _add(job: Job, record: Record, played: CaseFile, packed: Callable[[], bytes]) -> Path:
    with locked(job.folder, job.findings):
        changes, path = _deck_to_keep(job, played, packed) or Changes({}, {}), _free_path(job.folder, record)
        job.folders.stay_inside(path)
        changes.put(path, None, record_text(record))
        pending.commit(job.folders, changes)
    return path


def _deck_to_keep(job: Job, played: CaseFile, packed: Callable[[], bytes]) -> Changes | None:
    # Today's case may be broken, or gone, so the one that was played stands in its place.
    here = replace(played, path=job.folder / played.path.name, assets=job.folders)
    if not (zip := Decks(here).place_for(played)):
        return None
    here.assets.stay_inside(zip)
    return Changes({zip: None}, {zip: packed()})


def change_notes(job: Job, path: Path, game: Record, notes: Mapping[str, str]) -> Path | None:
    """Sets the notes on these cards in the record of this game. An empty one is removed, and all else stays.

    Gives where the record is now, since it may have been renamed; None if it is gone.
    """
    with locked(job.folder, job.findings):
        candidates = [path] if path.exists() else _records_of(job, game)
        for path in candidates[:1]:
            content = read_bytes(path)
            file = YamlFile(content, path)
            written = {**(file.get(("card_notes",)) or {}), **notes}
            file.set(("card_notes",), {name: note for name, note in written.items() if note})
            pending.commit(job.folders, Changes({path: content}, {path: file.content()}))
    return next(iter(candidates), None)


def _records_of(job: Job, game: Record) -> list[Path]:
    found = []
    for path in records_in(job.folders):
        with suppress(Refusal):
            record = read_record(job.folders.read(path), path, []).value
            found += [path] * ((record.code, record.deck, record.moves) == (game.code, game.deck, game.moves))
    return found


def _free_path(folder: Path, record: Record) -> Path:
    paths = (folder / "games" / name for name in names_to_try(record.date or "playtest", ".yaml"))
    return next(path for path in paths if not path.exists() and not path.is_symlink())
