"""Entering, opening, correcting and deleting playtests. Each goes by its path from the case's folder."""

from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.phrases import on_page
from sherlock_tools.files.assets import Assets
from sherlock_tools.files.changes import Changes
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.history import pending
from sherlock_tools.files.output import names_to_try
from sherlock_tools.files.records import read_record, records_in
from sherlock_tools.game.record import Record, card_name, option_name
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import add_playtest, correct_playtest
from sherlock_tools.services.replay import replay
from sherlock_tools.services.returned import receive
from sherlock_tools.studio.outline import questionnaire
from sherlock_tools.studio.requests.common import Json, inside, loaded, require_records_inside

# A playtest cannot be played again, so one that is deleted is only put where nothing looks for records.
_DELETED = "games/.deleted"


def show_deck(job: Job, code: str = "") -> Json:
    """For the form: the deck with this code, or else today's, and the others that there are."""
    decks = Decks(loaded(job))
    played = decks.chosen(code)
    return questionnaire(played.case) | {"today": decks.file.code, "decks": [deck._asdict() for deck in decks.known()]}


def show_all(job: Job) -> Json:
    """Each with its score or, failing that, the reason why it has none."""
    rows = {
        path: {"name": _name(job, path), "trouble": "It is scored once the case's errors are mended."}
        for path in records_in(job.folders)
    }
    games: dict[Path, Json] = {}
    with job.noting_refusal():
        replayed = replay(job, ())
        games |= {path: {"trouble": on_page(found.problem)} for path, found in replayed.unscored.items()}
        for path, game in replayed.games.items():
            games[path] = game.record.model_dump(include={"code", "date", "players"}) | {
                "score": game.ending.score,
                "trouble": "",
            }
        if replayed.logic:
            games |= {path: {"trouble": "It is a second copy of another."} for path in rows.keys() - games.keys()}
    return {"playtests": [row | games.get(path, {}) for path, row in rows.items()]}


def show_one(job: Job, name: str) -> Json:
    """As the form has it. What its deck lacks is left out."""
    path = _path(job, name)
    record, decks = read_record(job.folders.read(path), path, job.findings).value, Decks(loaded(job))
    case = (played := decks.played(record) or decks.file).case
    answers = {}
    for given, chosen in record.answers.items():
        position = int(given) - 1 if given.isdecimal() else case.position_of_question(given)
        question = case.questions[position] if position in range(len(case.questions)) and position is not None else None
        if question and (option := question.position_of(chosen)) is not None:
            answers[question.id] = option_name(question, option)
    moves = [move.split() for move in record.moves or ()]
    revealed = record.revealed or [move[-1] for move in moves if move[0].lower() == "reveal"]
    return record.model_dump(include={"players", "date", "minutes", "notes"}) | {
        "deck": played.code,
        "revealed": [card_name(card) for each in revealed if (card := case.card(each))],
        "answers": answers,
        "card_notes": {card_name(card): note for each, note in record.card_notes.items() if (card := case.card(each))},
        "hasMoves": bool(moves),
    }


def save(job: Job, name: str = "", **values: Any) -> Json:
    """A new record or, given its `name`, a correction."""
    require_records_inside(job)
    record = Record.model_validate({**values, "format": 1})
    if not (record.revealed or record.answers):
        raise WrongUsage("Nothing is filled in yet. Tick the cards that the team revealed, and their answers.")
    [path] = (correct_playtest(job, _path(job, name), record) if name else add_playtest(job, record)).files
    return {"name": _name(job, path)}


def take_in(job: Job, text: str) -> Json:
    """What a player has sent back from the game in one file."""
    require_records_inside(job)
    return receive(job, text)._asdict()


def delete(job: Job, name: str) -> Json:
    """Tells where it is `kept`."""
    path = _path(job, name)
    return {"kept": _move(job, path, inside(job, _DELETED), path.name).name}


def undelete(job: Job, kept: str, name: str) -> Json:
    """Under its `name`, if that is still free."""
    path = inside(job, Path(_DELETED, Path(kept).name))
    if not (path.is_file() and name.lower().startswith("games/")):
        raise WrongUsage("That playtest is not among the deleted ones.")
    return {"name": _name(job, _move(job, path, inside(job, "games"), Path(name).with_suffix(path.suffix).name))}


def _move(job: Job, path: Path, folder: Path, name: str) -> Path:
    target = next(
        folder / each for each in names_to_try(Path(name).stem, Path(name).suffix) if not (folder / each).exists()
    )
    content = path.read_bytes()
    pending.commit(Assets((job.folder,)), Changes({target: None, path: content}, {target: content, path: None}))
    return target


def _name(job: Job, path: Path) -> str:
    return path.relative_to(job.folder).as_posix()


def _path(job: Job, name: str) -> Path:
    if name not in (_name(job, path) for path in records_in(job.folders)):
        raise WrongUsage("That playtest is no longer there.")
    return inside(job, name)
