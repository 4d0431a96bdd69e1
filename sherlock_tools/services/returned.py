"""Taking in the playtests that players send back from the game in one file."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.core.findings import Refusal, WrongUsage, errors_in
from sherlock_tools.core.phrases import on_page
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.records import read_record, records_in
from sherlock_tools.game.record import Record, card_name
from sherlock_tools.game.returned import MESSAGE, check_of, from_message
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import add_playtest, change_notes

_DAMAGED = "That playtest has been cut short or changed on its way. Ask the player to send it again."


class Received(NamedTuple):
    new: int
    known: int


def receive(job: Job, text: str) -> Received:
    """`text` is a message with any number of playtests in it, or a saved one. A known one adds only its remarks."""
    records, new = _records(text), 0
    for record in records:
        try:
            if known := _known(job, record):
                _add_remarks(job, *known, record)
            else:
                add_playtest(job, record)
                new += 1
        except Refusal as refusal:
            faults = [
                found for found in errors_in(refusal.findings) if found.rule in ("invalid-record", "illegal-move")
            ]
            if not faults:
                raise
            raise WrongUsage(f"That playtest is no game of this deck. {on_page(faults[0].problem)}") from None
    return Received(new, len(records) - new)


def _records(text: str) -> list[Record]:
    try:
        if not text.lstrip("\ufeff \r\n").startswith("{"):
            records = [from_message(packed) for packed in MESSAGE.findall(text)]
        elif (record := read_record(text.encode(), Path("playtest.json"), []).value).check == check_of(record):
            records = [record]
        else:
            raise ValueError
    except (ValueError, Refusal):
        raise WrongUsage(_DAMAGED) from None
    if not records:
        raise WrongUsage("There is no playtest in that. One begins with PLAYTEST[ and ends with ].")
    return records


def _known(job: Job, record: Record) -> tuple[Path, Record] | None:
    for path in records_in(job.folders):
        with suppress(Refusal):
            if record.id and (other := read_record(job.folders.read(path), path, []).value).id == record.id:
                return path, other
    return None


def _add_remarks(job: Job, path: Path, known: Record, record: Record) -> None:
    """What the writer has noted on a card stays."""
    if not (file := job.afresh().load()) or not (played := Decks(file).played(known)):
        return
    names = {card.number: name for name in known.card_notes if (card := played.case.card(name))}
    notes = {}
    for given, remark in record.card_notes.items():
        if card := played.case.card(given):
            name = names.get(card.number, card_name(card))
            if remark not in (old := known.card_notes.get(name, "")):
                notes[name] = remark if old in remark else f"{old}\n{remark}"
    if notes:
        change_notes(job, path, known, notes)
