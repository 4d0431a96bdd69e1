"""Before a case changes, each record that would change with it is tied to the deck as it is."""

import os
import re
from contextlib import suppress
from pathlib import Path

from sherlock_tools.core.findings import Finding, Place, Refusal, has_errors
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import snapshots
from sherlock_tools.files.assets import Assets, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import read_case
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.files.readiness import can_score
from sherlock_tools.files.records import read_record, records_in
from sherlock_tools.game.record import Record, fingerprint
from sherlock_tools.game.replay import fits

# Records that need nothing, by their contents and the zips beside them. `write` asks at every key.
_tied: set[tuple[Path, bytes, tuple[Path, ...]]] = set()


def ties(case: Path, assets: Assets, *, renumbers: bool) -> Changes:
    """The zips and codes to write. An edit that `renumbers` is refused beside a record that cannot be read."""
    changes, decks = Changes({}, {}), None
    zips = tuple(snapshots.all_in(case.parent))
    for path in records_in(assets):
        content = _content(path)
        if not content.strip() or (path, content, zips) in _tied:
            continue
        record = _record(path, content, assets, renumbers)
        if not record:
            continue
        decks = decks or _decks(case, assets)
        deck = _deck_of(decks, record)
        if decks and deck and not _tie(decks, deck, path, content, record, changes):
            _tied.add((path, content, zips))
        elif not deck and renumbers and not (record.code or record.fingerprint):
            cause = (
                "This record cannot be scored while the case has a fault, or lacks a tag or an answer. "
                "After this change it would name the wrong cards, so nothing was changed."
            )
            raise Refusal(
                CANNOT_EDIT.at(Place(path), cause, "Mend the case first, or move the record out of that folder.")
            )
    return changes


def _deck_of(decks: Decks | None, record: Record) -> CaseFile | None:
    """None if it has none that is sound, and so has no score that could move."""
    with suppress(Refusal):
        return decks.played(record) if decks else None
    return None


def _tie(decks: Decks, deck: CaseFile, path: Path, content: bytes, record: Record, changes: Changes) -> bool:
    """False if it is tied already."""
    if decks.is_kept(deck) and (record.code or deck is not decks.file):
        return False
    # One that fits no deck may wait for its own to come back.
    if record.fingerprint not in (None, fingerprint(deck.case, record)) and not fits(deck.logic, record):
        return True
    is_ambiguous = not record.fingerprint and decks.is_ambiguous(deck, record)
    if (zip := decks.place_for(deck)) and zip.absolute() not in changes.after:
        decks.file.assets.stay_inside(zip)
        changes.put(zip, None, snapshots.packed(deck, only_named=True))
    if not record.code or is_ambiguous:
        if not (decks.file.assets.allows(path) and os.access(path, os.W_OK)):
            why = "is read-only" if decks.file.assets.allows(path) else "lies outside the case's folder"
            cause = (
                f"This record must be given its deck's code before the case changes, and it {why}. Nothing was changed."
            )
            raise Refusal(CANNOT_EDIT.at(Place(path), cause, "Put a copy that can be changed in its place."))
        file = YamlFile(content, path)
        file.set(("code",), deck.code, before=["fingerprint", "players"])
        if is_ambiguous:
            file.set(("fingerprint",), fingerprint(deck.case, record), before=["players"])
        changes.put(path, content, file.content())
    return True


def _decks(case: Path, assets: Assets) -> Decks | None:
    findings: list[Finding] = []
    try:
        file = read_case(case, assets.folders[1:], findings)
    except Refusal:
        return None
    return Decks(file, is_sound=not has_errors(findings) and file.names_are_clear and can_score(file))


def _content(path: Path) -> bytes:
    try:
        return read_bytes(path)
    except Refusal:
        return b"\0"


def _record(path: Path, content: bytes, assets: Assets, renumbers: bool) -> Record | None:
    findings: list[Finding] = []
    try:
        record = read_record(content, path, findings).value
        if not has_errors(findings):
            return record
    except Refusal as refusal:
        findings += refusal.findings
    if not renumbers or re.search(rb"(?m)^code:", content):
        return None
    assets.stay_inside(path)
    cause = "This record cannot be read, and once it was mended it would name the wrong cards. Nothing was changed."
    raise Refusal(*findings, CANNOT_EDIT.at(Place(path), cause, "Mend it, or move it out of that folder."))
