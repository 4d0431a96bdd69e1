"""Setting a table for a case, or bringing back the game that was under way at it."""

import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

from sherlock_tools.case.model import Players
from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.phrases import Words
from sherlock_tools.files import snapshots
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.history.states import note_found
from sherlock_tools.files.readiness import require_playable
from sherlock_tools.game.replay import CANNOT_PLAY, Replayer
from sherlock_tools.game.rules import Rules
from sherlock_tools.game.session import Session
from sherlock_tools.game.state import shuffler
from sherlock_tools.host.folder import TableFolder, table_folder
from sherlock_tools.host.game import HostedGame, Seat, State
from sherlock_tools.job import Job
from sherlock_tools.services.simulate import check_deal
from sherlock_tools.table import content

USUAL_PLAYERS = 3
# A poker card is then 744 pixels wide, which is sharp across a phone's screen.
_DPI, _QUALITY = 300, 88
# In seconds: how long a decided game waits for those who have not opened its solution.
_AN_EVENING = 4 * 3600
_START_ANEW = Words("To give it up and start another, add --new.", "Go on with it, or give it up.")


@contextmanager
def open_table(
    job: Job, players: int | None, seed: int | None, *, port: int = 0, new: bool = False
) -> Iterator[HostedGame]:
    """The game that was under way unless `new`, or else a new one. One that all have seen to its end is forgotten.

    Cards that print badly are shown as they are, and their findings join the job's as warnings.
    """

    def fits(saved: State) -> bool:
        return players in (None, saved.asked_for, len(saved.seats)) and job.language in (None, saved.language)

    def distance(folder: TableFolder) -> tuple[bool, ...]:
        """Several tables may have been left. The one that is meant has the least."""
        with suppress(Refusal):
            if saved := _saved(job, folder):
                return False, not fits(saved), port not in (0, saved.port), not saved.record
        return (True,)

    with table_folder(job.case, distance) as folder, tempfile.TemporaryDirectory(prefix="sherlock-tools-") as scratch:
        saved = None if new else _saved(job, folder)
        if saved and saved.recorded and not fits(saved):
            saved = None
        if saved and saved.record:
            table = _resumed(job, folder, saved, Path(scratch))
            if not fits(saved):
                cause = "A game of this case is under way, with other players or in another language than you ask."
                cure = Words(
                    f"To go on with it, leave out --players and --language. {_START_ANEW}", _START_ANEW.on_page
                )
                raise Refusal(CANNOT_PLAY.at(Place(job.case), cause, cure))
        else:
            table = _set(job, folder, saved or State(), players, seed)
        try:
            yield table
        finally:
            if table.state.is_finished and not table.trouble:
                folder.clear()


def _saved(job: Job, folder: TableFolder) -> State | None:
    try:
        state = State.model_validate_json(folder.state.read_bytes())
    except FileNotFoundError:
        return None
    except ValueError:
        raise _damaged(job) from None
    is_stale = state.recorded and time.time() - folder.state.stat().st_mtime > _AN_EVENING
    return None if state.is_finished or is_stale else state


def _set(job: Job, folder: TableFolder, state: State, players: int | None, seed: int | None) -> HostedGame:
    """Before the deal nothing is under way, so the case is read anew. Addresses stay, and those who have come."""
    file = job.open()
    come = [seat for seat in state.seats if seat.secret]
    players = players or (len(state.seats) if come else _usual_players(file))
    require_playable(file, words=True)
    check_deal(file, players)
    note_found(file.path, file, job.findings)
    folder.fill(snapshots.packed(file), _pictures(job, file))
    state.seats = (come + [Seat() for _ in range(players)])[:players]
    state.asked_for, state.language, state.seed = players, job.language, seed
    table = HostedGame(job, file, folder, state, None)
    if not table.free_seats:
        table.deal()
    return table


def _usual_players(file: CaseFile) -> int:
    """The nearest to three that the case is meant for, and has the cards for."""
    meant, able = file.case.players or Players(), Rules.of(file.case).player_counts or [USUAL_PLAYERS]
    return min(able, key=lambda number: (not meant.min <= number <= meant.max, abs(number - USUAL_PLAYERS)))


def _pictures(job: Job, file: CaseFile) -> dict[int, bytes]:
    pictures, findings = content.pictures(job, file, _DPI, _QUALITY)
    job.note(file, (replace(found, severity="warning") for found in findings if found.severity == "error"))
    return pictures


def _resumed(job: Job, folder: TableFolder, state: State, scratch: Path) -> HostedGame:
    """Today's case is not read at all: it may have changed, or be broken."""
    assert state.record, "a game is under way"
    findings: list[Finding] = []
    try:
        with zipfile.ZipFile(folder.case) as archive:
            archive.extractall(scratch)
        if not (file := Job(scratch, job.assets, state.language).load()):
            raise Refusal()
        replay = Replayer(file.logic, state.record, lambda *key: Place(folder.state), findings).run(to_the_end=False)
        if findings or not replay.game:
            raise Refusal()
        replay.game.shuffle = shuffler(Random(state.seed))
        session = Session(file.logic, replay.game, state.phase, replay.ending.answers)
        return HostedGame(job, file, folder, state, session)
    except (Refusal, OSError, zipfile.BadZipFile):
        raise _damaged(job) from None


def _damaged(job: Job) -> Refusal:
    cause = "A game of this case was under way, but what was saved of it is damaged."
    return Refusal(CANNOT_PLAY.at(Place(job.case), cause, _START_ANEW))
