"""A solo game that is saved after every move."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit.record_text import continued, record_text
from sherlock_tools.files import translations
from sherlock_tools.files.assets import read_bytes
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.output import write_all
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.files.records import replay_file
from sherlock_tools.game.record import Record, record_of
from sherlock_tools.game.replay import CANNOT_PLAY, RECORD_OUTDATED
from sherlock_tools.game.session import Session
from sherlock_tools.game.state import Game, shuffler
from sherlock_tools.job import Job
from sherlock_tools.services.playtests import keep_deck
from sherlock_tools.services.simulate import check_deal

_NO_PEEKING = "A saved game. It lists the draw pile, so do not read on before you have finished."


@dataclass
class SavedGame:
    """A solo game, and the record at `path` that keeps it."""

    file: CaseFile
    path: Path
    session: Session
    resumed: bool
    _saved: Record = field(init=False)

    def __post_init__(self) -> None:
        self._saved = self._record()

    def save(self) -> None:
        """Adds what was played since the last save to the file as it is now, so that its player's notes stay."""
        record = self._record()
        if self.path.exists():
            content = continued(read_bytes(self.path), self.path, record, self._saved)
        else:
            content = record_text(record.model_copy(update={"title": _title(self.file)}), _NO_PEEKING)
        write_all([(self.path, content)])
        self._saved = record

    def _record(self) -> Record:
        session = self.session
        record = record_of(self.file.case, self.file.code, session.game, session.answers)
        # A record that answers every question counts as handed in, unless it says otherwise.
        record.handed_in = False if session.phase == "questions" and not session.unanswered else None
        return record


def _title(file: CaseFile) -> str:
    """In the case's own language, so that a game can go on in another."""
    return str(file.as_written()["title"])


def solo_game(job: Job, record: Path | None, seed: int | None) -> SavedGame:
    """The game in the record if that is there, and otherwise a new one."""
    try:
        # Findings quote the proof, so a player is never shown them.
        file = job.afresh().open()
    except Refusal:
        cause = "The case has faults, or is not in that language, so it cannot be played."
        cure = "`sherlock-tools lint` lists them, and may spoil the case."
        raise Refusal(CANNOT_PLAY.at(Place(job.case), cause, cure)) from None
    require_playable(file, words=True)
    check_deal(file, 1)
    random = Random(seed)
    path = record or Path(f"{file.folder.resolve().name}-game.yaml")
    if not path.exists():
        session = Session.dealt(file.logic, Game.shuffled(file.analysis.rules, 1, random))
        saved = SavedGame(file, path, session, resumed=False)
        saved.save()
        keep_deck(job, file)
        return saved
    findings: list[Finding] = []
    decks = Decks(file)
    replay = replay_file(decks, path, findings, to_the_end=False)
    if not replay or not replay.game or replay.players != 1:
        cause = "This file is no solo game of this case, so it cannot be resumed."
        cure = "Name another file with --record. `sherlock-tools replay` tells what is wrong, and may spoil the case."
        raise Refusal(CANNOT_PLAY.at(Place(path), cause, cure))
    file = _in_language(decks.played(replay.record) or file, job.language)
    if replay.record.title not in (None, _title(file)):
        cause = f"This is a saved game of another case, {quoted(replay.record.title)}."
        cure = 'Name another file with --record or, if only the title has changed, delete the line "title".'
        raise Refusal(CANNOT_PLAY.at(Place(path), cause, cure))
    if any(found.rule == RECORD_OUTDATED.id for found in findings):
        cause = "This game was saved with other cards, tags or answers than the case has now."
        cure = 'Name another file with --record or, to go on all the same, delete the line "fingerprint".'
        raise Refusal(CANNOT_PLAY.at(Place(path), cause, cure))
    job.findings += findings
    replay.game.shuffle = shuffler(random)
    handed_in = replay.record.handed_in is not False
    session = Session.resumed(file.logic, replay.game, replay.ending.answers, handed_in=handed_in)
    return SavedGame(file, path, session, resumed=True)


def _in_language(deck: CaseFile, language: str | None) -> CaseFile:
    """A game goes on with the deck that was dealt, which is kept with the translations that it had."""
    with suppress(Refusal):
        if not deck.original and (path := translations.choose(deck, language)):
            return translations.apply(deck, translations.read_translation(deck, path, []))
    return deck
