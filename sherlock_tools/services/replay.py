"""Checking and scoring recorded games."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sherlock_tools.case.logic import Logic
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.records import Versions, find_records, replay_file
from sherlock_tools.game.ending import Ending
from sherlock_tools.game.replay import Replay
from sherlock_tools.job import Job
from sherlock_tools.lint.reporters import shown
from sherlock_tools.simulate import playtests
from sherlock_tools.simulate.statistics import Figures, figures


@dataclass(frozen=True)
class Replayed:
    """The records that have no errors. `is_one` tells that a single file was asked for."""

    logic: Logic
    games: dict[Path, Replay]
    is_one: bool

    KEYS = ("outcome", "score", "correct", "irrelevant_revealed", "discards")

    @property
    def figures(self) -> Figures:
        """The same figures as a simulation has."""
        return figures(self.logic, playtests.counted(self.logic, list(self.games.values())))

    def as_json(self) -> dict[str, object]:
        """What `replay --format json` prints: one game's ending, or a list of them."""
        if not self.games:
            return {}
        if self.is_one:
            return _ending(next(iter(self.games.values())).ending)
        records = [
            {"file": shown(path), "players": game.players, "version": game.record.version, **_ending(game.ending)}
            for path, game in self.games.items()
        ]
        return {"records": records, **self.figures}


def replay(job: Job, records: Sequence[Path], file: CaseFile | None = None) -> Replayed:
    """`records` are files, or folders of them. Give `file` if the case is open already."""
    file = file or job.open()
    versions = Versions(file)
    games = {path: game for path in find_records(records) if (game := replay_file(versions, path, job.findings))}
    return Replayed(file.logic, games, is_one=len(records) == 1 and not records[0].is_dir())


def _ending(ending: Ending) -> dict[str, object]:
    return {
        "outcome": "failed" if ending.score is None else "scored",
        "score": ending.score,
        "correct": ending.correct,
        "irrelevant_revealed": ending.irrelevant_revealed,
        "discards": len(ending.discarded),
    }
