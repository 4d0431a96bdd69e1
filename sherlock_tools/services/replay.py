"""Checking and scoring recorded games."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sherlock_tools.case.logic import Logic
from sherlock_tools.core.findings import Finding, Refusal, errors_in, has_errors
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.decks import Decks
from sherlock_tools.files.records import find_records, records_under, replay_file, without_copies
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.replay import Replay
from sherlock_tools.job import Job
from sherlock_tools.lint.reporters import shown
from sherlock_tools.simulate import playtests
from sherlock_tools.simulate.statistics import Figures, figures


@dataclass(frozen=True)
class Replayed:
    """`unscored` has the first error of each other record. `is_one` tells that a single file was asked for."""

    # None while the case has faults.
    logic: Logic | None
    games: dict[Path, Replay]
    unscored: dict[Path, Finding]
    is_one: bool

    KEYS = ("outcome", "score", "correct", "irrelevant_revealed", "discards")

    @property
    def figures(self) -> Figures:
        """The same figures as a simulation has."""
        assert self.logic, "figures go by today's cards"
        return figures(self.logic, playtests.counted(self.logic, list(self.games.values())))

    def as_json(self) -> dict[str, object]:
        """What `replay --format json` prints: one game's ending, or a list of them."""
        if self.is_one:
            return next(({"code": game.record.code, **_ending(game.ending)} for game in self.games.values()), {})
        records = [
            {
                "file": shown(path),
                "players": game.players,
                "version": game.record.version,
                "code": game.record.code,
                **_ending(game.ending),
            }
            for path, game in self.games.items()
        ]
        unscored = [{"file": shown(path), "reason": found.cause} for path, found in self.unscored.items()]
        return {"records": records, "unscored": unscored, **(self.figures if self.games and self.logic else {})}


def replay(job: Job, records: Sequence[Path], file: CaseFile | None = None) -> Replayed:
    """`records` are files, or folders of them; with none, those under games/.

    Give `file` if the case is open already.
    """
    if not (file := file or job.load()):
        raise Refusal()
    if has_errors(job.findings):
        return _despite_faults(file, records)
    job.stop_if_failed()
    decks, games, unscored = Decks(file), {}, {}
    for path in find_records(records) if records else without_copies(records_under(file)):
        found: list[Finding] = []
        try:
            if not records:
                file.assets.stay_inside(path)
            if game := replay_file(decks, path, found):
                games[path] = game
        except Refusal as refusal:
            found += refusal.findings
        if path not in games:
            unscored[path] = errors_in(found)[0]
        job.findings += found
    return Replayed(file.logic, _each_once(games), unscored, _is_one(records))


def _despite_faults(file: CaseFile, records: Sequence[Path]) -> Replayed:
    """A game whose deck is kept has its score, whatever has become of the case."""
    paths = find_records(records) if records else filter(file.assets.allows, without_copies(records_under(file)))
    decks = Decks(file, is_sound=False)
    if not (games := {path: game for path in paths if (game := replay_file(decks, path, []))}):
        raise Refusal()
    return Replayed(None, _each_once(games), {}, _is_one(records))


def _each_once(games: dict[Path, Replay]) -> dict[Path, Replay]:
    """A player may send a game twice, the second time with more to say."""
    fullest = sorted(games, key=lambda path: len("".join(games[path].record.card_notes.values())))
    kept = {games[path].record.id or path: path for path in fullest}
    return {path: game for path, game in games.items() if kept[game.record.id or path] == path}


def _is_one(records: Sequence[Path]) -> bool:
    return len(records) == 1 and not records[0].is_dir()


def _ending(ending: Ending) -> dict[str, object]:
    return {
        "outcome": "failed" if ending.score is None else "scored",
        "score": ending.score,
        "correct": ending.correct,
        "irrelevant_revealed": ending.irrelevant_revealed,
        "discards": len(ending.discarded),
    }
