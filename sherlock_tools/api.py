"""The Python API. Each function returns what its command prints with `--format json`."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sherlock_tools.case.model import MOST_PLAYERS
from sherlock_tools.findings import Finding, Refusal, in_order
from sherlock_tools.lint import reporters, runner
from sherlock_tools.lint.rules.common import not_ignored
from sherlock_tools.lint.rules.fairness import figures_of
from sherlock_tools.reading.cases import find_cases
from sherlock_tools.reading.output import write_all
from sherlock_tools.reading.records import replay_file
from sherlock_tools.simulate.runs import Simulation
from sherlock_tools.simulate.statistics import figures
from sherlock_tools.simulate.teams import TEAMS

AnyPath = str | os.PathLike[str]
Result = dict[str, Any]


def lint_cases(
    path: AnyPath, *, layout: bool = False, language: str | None = None, assets: Iterable[AnyPath] = ()
) -> Result:
    """Checks every case at or under the path."""
    folders = [_existing(folder) for folder in assets]
    with _reporting() as (result, findings):
        for case in find_cases([_existing(path)]):
            findings += runner.lint_case(case, folders, language, layout)
    return result


def analyze_case(case: AnyPath, *, keep: float = 0.5, assets: Iterable[AnyPath] = ()) -> Result:
    """Works out the role of each card, the proofs of each question, and the best score."""
    if not 0 <= keep <= 1:
        raise ValueError("keep must be from 0 to 1")
    with _reporting("best_score", "cards", "questions") as (result, findings):
        opened = _open(case, assets, None, findings)
        result |= opened.analysis.as_json(figures_of(opened.file, opened.analysis, keep, findings))
    return result


def build_case(case: AnyPath, out: AnyPath, *, language: str | None = None, assets: Iterable[AnyPath] = ()) -> Result:
    """Writes the four PDFs, with the command's default options, into the folder `out`."""
    from sherlock_tools.render.build import build
    from sherlock_tools.render.options import Options

    with _reporting("files") as (result, findings):
        file = _open(case, assets, language, findings).file
        built = build(file, Options())
        findings += not_ignored(file.case, built.findings)
        written = write_all((Path(out, name), content) for name, content in built.files.items())
        result["files"] = [reporters.shown(path) for path in written]
    return result


def replay_game(case: AnyPath, record: AnyPath, *, assets: Iterable[AnyPath] = ()) -> Result:
    """Checks and scores one game record."""
    with _reporting("outcome", "score", "correct", "irrelevant_revealed", "discards") as (result, findings):
        if replay := replay_file(_open(case, assets, None, findings).file.logic, _existing(record), findings):
            result |= replay.ending.as_json()
    return result


def simulate_games(
    case: AnyPath,
    *,
    players: int = 3,
    games: int = 1000,
    seed: int = 0,
    team: str = "typical",
    recall: float = 0.5,
    assets: Iterable[AnyPath] = (),
) -> Result:
    """Plays many games, on one core."""
    if not (1 <= players <= MOST_PLAYERS and games >= 1 and team in TEAMS and 0 <= recall <= 1):
        raise ValueError(f"players must be 1 to 8, games at least 1, recall 0 to 1, and team one of {list(TEAMS)}")
    with _reporting("games", "fail_rate", "mean_score") as (result, findings):
        opened = _open(case, assets, None, findings)
        counts = Simulation.of(opened.file, opened.analysis, team, players, seed, recall).run(games)
        result |= {"team": team, "players": players, "seed": seed, "recall": recall} | figures(
            opened.file.logic, counts
        )
    return result


def _existing(path: AnyPath) -> Path:
    Path(path).stat()
    return Path(path)


def _open(case: AnyPath, assets: Iterable[AnyPath], language: str | None, findings: list[Finding]) -> runner.OpenCase:
    opened = runner.open_case(_existing(case), [_existing(folder) for folder in assets], language)
    findings += opened.findings
    return opened


@contextmanager
def _reporting(*keys: str) -> Iterator[tuple[Result, list[Finding]]]:
    result: Result = dict.fromkeys(("findings", *keys))
    findings: list[Finding] = []
    try:
        yield result, findings
    except Refusal as refusal:
        findings += refusal.findings
    result["findings"] = reporters.as_json(in_order(findings))
