from pathlib import Path
from typing import Annotated

from typer import BadParameter, Context, Option

from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Format,
    Games,
    Keep,
    Language,
    Players,
    Recall,
    Seed,
    Strict,
    Team,
)
from sherlock_tools.cli.run import running
from sherlock_tools.core.processes import cores
from sherlock_tools.job import Written
from sherlock_tools.report.gather import gather, save
from sherlock_tools.services.simulate import Setup


def _html_file(value: Path | None) -> Path | None:
    # A browser opens nothing else, and a slip of the hand must not replace the case.
    if value and value.suffix.lower() not in (".html", ".htm"):
        raise BadParameter("give the name of a file that ends in .html.")
    return value


def command(
    ctx: Context,
    case: CasePath,
    out: Annotated[
        Path | None,
        Option(
            dir_okay=False,
            callback=_html_file,
            metavar="FILE",
            show_default="build/<case folder>/report.html",
            help="Where to write.",
        ),
    ] = None,
    records: Annotated[
        list[Path] | None,
        Option(
            exists=True,
            readable=False,
            metavar="PATH",
            show_default="the case's folder games",
            help="A playtest's record, or a folder of them. Repeatable.",
        ),
    ] = None,
    keep: Keep = 0.5,
    players: Players = 3,
    games: Games = 1000,
    seed: Seed = 0,
    team: Team = "typical",
    recall: Recall = 0.5,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Write one web page with the findings, the proof and the games. It spoils the case.

    \b
    Examples:
      sherlock-tools report my-case
      sherlock-tools report my-case --players 4
    """
    with running(ctx, case, assets, language, strict, format, Written.KEYS) as run:
        from sherlock_tools.report.page import html  # Slow to load, and --help loads every command.

        report = gather(run.job, records or (), keep, Setup(team, players, seed, recall, games), cores())
        reported = save(run.job, report, html(report), out)
        run.wrote(reported)
        if reported.not_simulated:
            run.lines.append(f"It has no simulated games. {reported.not_simulated.message}")
