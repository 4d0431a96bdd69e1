"""Adding a playtest to a case's records."""

from collections.abc import Mapping
from pathlib import Path

from sherlock_tools.case.model import START_CARD
from sherlock_tools.case.pairs import matching_cards, matching_options
from sherlock_tools.core.findings import Refusal
from sherlock_tools.edit.record_text import record_text
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import snapshots
from sherlock_tools.files.assets import Assets, read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.output import names_to_try, write_all
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.files.records import Versions, read_record
from sherlock_tools.game.record import Record, card_name, fingerprint, option_name
from sherlock_tools.game.replay import Replayer
from sherlock_tools.game.state import Game
from sherlock_tools.job import Job, Written


def add_playtest(job: Job, record: Record) -> Written:
    """Checks the record against the version that it names, or else today's, and writes it as a new file in games/."""
    file = job.open()
    played = Versions(file).played(record.model_copy(update={"fingerprint": None}))
    require_playable(played)
    case, path = played.case, _free_path(file.folder, record)
    file.assets.stay_inside(path)
    record = record.model_copy(update={"version": record.version or case.version, "fingerprint": None})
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
    return Written(write_all([(path, record_text(record))], expecting={path: None}))


def add_game(job: Job, played: CaseFile, snapshot: Path, record: Record) -> Path:
    """Writes the record of a game that the engine ran, even if the case has been edited or broken since the deal.

    If today's case would tell the game otherwise, `snapshot`, a zip of the one that was `played`, is kept with it.
    """
    folder = job.folder
    path = _free_path(folder, record)
    files = {}
    if not _still_fits(job, played, record):
        version = f"{record.version or ''} played {path.stem}".strip()
        record = record.model_copy(update={"version": version})
        files[snapshots.path_of(folder, version)] = read_bytes(snapshot)
    files[path] = record_text(record)
    for each in files:
        Assets((folder, *job.assets)).stay_inside(each)
    write_all(files.items(), expecting=dict.fromkeys(files))
    return path


def change_notes(path: Path, game: Game, notes: Mapping[int, str]) -> None:
    """Sets the notes on these cards in the record of this game. An empty one is removed, and all else stays."""
    if not notes:
        return
    content = read_bytes(path)
    file, deck = YamlFile(content, path), read_record(content, path, []).value.deck or ()
    # An edit may have renamed or renumbered the cards, but it leaves each at its place in the deck.
    names = dict(zip(game.deck, deck, strict=False))
    written = dict(file.get(("card_notes",)) or {})
    start = next((name for name in written if name not in deck), str(START_CARD))
    written |= {names.get(number, start): note for number, note in notes.items()}
    file.set(("card_notes",), {name: note for name, note in written.items() if note})
    write_all([(path, file.content())], expecting={path: content})


def _still_fits(job: Job, played: CaseFile, record: Record) -> bool:
    """Whether each name in the record means today what it meant in the game."""
    try:
        today = job.afresh(strict=False).open()
    except (OSError, Refusal):
        return False
    old, new = played.case, today.case
    if new.version != old.version or fingerprint(new, record) != record.fingerprint:
        return False
    numbers = matching_cards(old, new)
    if any(new.card(card_name(card)) is not new.card(numbers.get(card.number, 0)) for card in old.deck):
        return False
    for question in old.questions:
        now = new.questions[new.position_of_question(question.id) or 0]
        places = matching_options(question, now)
        named = (now.position_of(option_name(question, at)) for at in range(len(question.choices)))
        if any(place is None or place != places.get(at) for at, place in enumerate(named)):
            return False
    return True


def _free_path(folder: Path, record: Record) -> Path:
    paths = (folder / "games" / name for name in names_to_try(record.date or "playtest", ".yaml"))
    return next(path for path in paths if not path.exists() and not path.is_symlink())
