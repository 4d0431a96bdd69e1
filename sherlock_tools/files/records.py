"""Finding game records, and replaying one from its file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sherlock_tools.core.findings import Finding, Refusal, has_errors
from sherlock_tools.core.phrases import Words, did_you_mean
from sherlock_tools.files import copies
from sherlock_tools.files.assets import Assets, names_in, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import CASE_NAMES, DOCUMENT_SUFFIXES, NothingThere, is_translation
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.document import Document, Typed
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.game.record import Record
from sherlock_tools.game.replay import INVALID_RECORD, Replay, Replayer, what_was_played
from sherlock_tools.game.returned import check_of


def find_records(paths: Iterable[Path]) -> list[Path]:
    """The files named, and the YAML and JSON files in the folders named. Each comes once, whatever it is called."""
    records = []
    for path in paths:
        if not path.is_dir():
            records.append(path)
            continue
        inside = [other for other in sorted(path.iterdir()) if _may_be_record(other)]
        if not inside:
            raise NothingThere(f"There is no game record (.yaml, .yml or .json) in {path}.")
        for record in inside:
            Assets((path,)).stay_inside(record)
        records += inside
    once: dict[object, Path] = {}
    for record in records:
        once.setdefault(_identity(record), record)
    return without_copies(list(once.values()))


def without_copies(records: list[Path]) -> list[Path]:
    """A second copy of a record, such as a program that syncs folders leaves, is no second game."""
    kept: set[Path] = set()
    namesakes: dict[Path, list[Path]] = {}
    for path in sorted(records, key=lambda path: len(path.name)):
        names = [path, *(each.path for each in copies.originals(path))]
        if not any(is_same_game(path, other) for name in names for other in namesakes.get(name, ())):
            kept.add(path)
            for name in names:
                namesakes.setdefault(name, []).append(path)
    return [path for path in records if path in kept]


def is_same_game(one: Path, other: Path) -> bool:
    """Whether two records say the same. Only one of them may have been given its deck's code."""
    try:
        first, second = (read_record(read_bytes(path), path, []).value for path in (one, other))
    except Refusal:
        return False
    return first.model_dump(exclude={"code"}) == second.model_dump(exclude={"code"})


def _identity(path: Path) -> object:
    """The same for a file's every name: relative, absolute, linked, or in other letter case."""
    with suppress(OSError):
        if (status := path.stat()).st_ino:
            return status.st_dev, status.st_ino
    return path.resolve()


def _may_be_record(path: Path) -> bool:
    of_the_case = path.name.lower() in CASE_NAMES or is_translation(path)
    return path.suffix.lower() in DOCUMENT_SUFFIXES and not of_the_case and not path.name.startswith(".")


def read_record(content: bytes, path: Path, findings: list[Finding]) -> Typed[Record]:
    """Refuses one that cannot be read without a guess."""
    typed = Document.parse(content, path, findings).into(Record)
    if typed.places.damaged:
        is_told = all(typed.places.intact(key) for key in ("deck", "moves", "revealed"))
        raise Refusal(*(what_was_played(typed.value, typed.places.value) if is_told else ()))
    return typed


def replay_file(decks: Decks, path: Path, findings: list[Finding], *, to_the_end: bool = True) -> Replay | None:
    """None if the record has errors.

    They, and its warnings, go to `findings`. The replay's record has its deck's code.
    """
    own: list[Finding] = []
    replay = None
    try:
        typed = read_record(read_bytes(path), path, own)
        record = typed.value
        if record.check and record.check != check_of(record):
            cause = "This record has been changed or damaged since the game was saved, so its score cannot be trusted."
            cure = 'Ask the player for it again. If you have corrected it yourself, delete its "check".'
            raise Refusal(
                INVALID_RECORD.at(typed.places.value("check"), cause, Words(cure, "Ask the player for it again."))
            )
        if not (played := decks.played(record)):
            cause = f"No deck of this case has the code {record.code}."
            cure = "Check it against the questionnaire, or copy the folder versions/ from where the game was saved."
            close = did_you_mean(record.code or "", [deck.code for deck in decks.known()], cure)
            raise Refusal(INVALID_RECORD.at(typed.places.value("code"), cause, close))
        # A snapshot is the very deck that was played, whichever version the record names.
        if played is not decks.file and not (record.code and record.version):
            record = record.model_copy(update={"version": played.case.version})
        require_playable(played)
        replay = Replayer(played.logic, record, typed.places.value, own).run(to_the_end=to_the_end)
        replay.record.code = played.code
    except Refusal as refusal:
        own += refusal.findings
    findings += own
    return None if has_errors(own) else replay


def records_under(file: CaseFile) -> list[Path]:
    """Those in the case's own folder games/."""
    return records_in(file.assets)


def records_in(assets: Assets) -> list[Path]:
    """The same, however deep, and behind links to folders too. It takes no case that can be read."""
    own = assets.folders[0]
    tops = [own / name for name in names_in(own) if name.lower() == "games"]
    records, seen = [], set()
    for top in tops:
        for folder, folders, names in os.walk(top, followlinks=True):
            real = Path(folder).resolve()
            # A link may lead in a circle, or back up to the case and its other files.
            if real in seen or own.resolve().is_relative_to(real):
                folders.clear()
                continue
            seen.add(real)
            # Of a folder outside the case, the first level is enough for an edit to be refused.
            folders[:] = sorted(name for name in folders if name[0] != "." and assets.allows(real))
            records += [path for name in names if _may_be_record(path := Path(folder, name)) and path.is_file()]
    return sorted(records)
