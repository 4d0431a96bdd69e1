"""The Python API. Each function returns what its command prints with `--format json`."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, Protocol

from sherlock_tools.core.findings import in_order
from sherlock_tools.job import Job
from sherlock_tools.lint import reporters
from sherlock_tools.services.analyze import Analyzed, analyze
from sherlock_tools.services.lint import lint
from sherlock_tools.services.replay import Replayed, replay
from sherlock_tools.services.simulate import Setup, Simulated, simulate

AnyPath = str | os.PathLike[str]
Json = dict[str, Any]


class _Result(Protocol):
    def as_json(self) -> dict[str, object]: ...


def lint_cases(
    path: AnyPath,
    *,
    layout: bool = False,
    language: str | None = None,
    assets: Iterable[AnyPath] = (),
    schemas: Iterable[AnyPath] = (),
) -> Json:
    """Checks every case at or under the path. `schemas` are files of house rules."""
    job = _job(path, language, assets)
    lint(job, [job.case], layout=layout, schemas=[_existing(schema) for schema in schemas])
    return {"findings": reporters.as_json(in_order(job.findings))}


def analyze_case(
    case: AnyPath, *, keep: float = 0.5, language: str | None = None, assets: Iterable[AnyPath] = ()
) -> Json:
    """Works out the role of each card, the proofs of each question, and the best score."""
    if not 0 <= keep <= 1:
        raise ValueError("keep must be from 0 to 1")
    return _run(_job(case, language, assets), Analyzed.KEYS, lambda job: analyze(job, keep))


def build_case(
    case: AnyPath,
    out: AnyPath,
    *,
    language: str | None = None,
    assets: Iterable[AnyPath] = (),
    only: Iterable[str] = (),
    paper: str = "a4",
) -> Json:
    """Writes the four PDFs, or `only` those named, such as "box", into the folder `out`."""
    from sherlock_tools.render.options import DOCUMENTS, PAPERS, Options, Unprintable
    from sherlock_tools.services.publish import Published, build  # Slow to load.

    documents = (only,) if isinstance(only, str) else tuple(only)
    if paper not in PAPERS or not set(documents) <= set(DOCUMENTS):
        raise ValueError(f"paper must be one of {', '.join(PAPERS)}, and only must be among {', '.join(DOCUMENTS)}")
    options = Options(PAPERS[paper], only=documents)
    try:
        return _run(_job(case, language, assets), Published.KEYS, lambda job: build(job, options, Path(out)))
    except Unprintable as unprintable:
        raise ValueError(str(unprintable)) from None


def replay_game(case: AnyPath, record: AnyPath, *, language: str | None = None, assets: Iterable[AnyPath] = ()) -> Json:
    """Checks and scores one game record."""
    return _run(_job(case, language, assets), Replayed.KEYS, lambda job: replay(job, [_existing(record)]))


def simulate_games(
    case: AnyPath,
    *,
    players: int = 3,
    games: int = 1000,
    seed: int = 0,
    team: str = "typical",
    recall: float = 0.5,
    language: str | None = None,
    assets: Iterable[AnyPath] = (),
) -> Json:
    """Plays many games, on one core."""
    setup = Setup(team, players, seed, recall, games)
    return _run(_job(case, language, assets), Simulated.KEYS, lambda job: simulate(job, setup))


def _existing(path: AnyPath) -> Path:
    Path(path).stat()
    return Path(path)


def _job(case: AnyPath, language: str | None, assets: Iterable[AnyPath]) -> Job:
    return Job(_existing(case), tuple(map(_existing, assets)), language)


def _run(job: Job, keys: Sequence[str], service: Callable[[Job], _Result]) -> Json:
    data: Json = dict.fromkeys(keys)
    with job.noting_refusal():
        data |= service(job).as_json()
    return {"findings": reporters.as_json(in_order(job.findings)), **data}
