from pathlib import Path

import click

from sherlock_tools.cli.printing import default_folder
from sherlock_tools.cli.shared import EXISTING, Run, case_argument, keep_option, language_option, progress, reporting
from sherlock_tools.cli.simulate import simulation_options
from sherlock_tools.findings import Finding, Refusal
from sherlock_tools.lint.rules.fairness import figures_of
from sherlock_tools.parallel import cores
from sherlock_tools.reading.output import write_all
from sherlock_tools.reading.records import find_records, replay_file
from sherlock_tools.simulate.counts import Counts
from sherlock_tools.simulate.runs import Simulation


def _html_file(ctx: click.Context, param: click.Parameter, value: Path | None) -> Path | None:
    # A browser opens nothing else, and a slip of the hand must not replace the case.
    if value and value.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("give the name of a file that ends in .html.")
    return value


@click.command("report")
@case_argument
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_html_file,
    help="[default: build/<case folder>/report.html]",
)
@click.option("--records", type=EXISTING, multiple=True, help="A playtest's record, or a folder of them. Repeatable.")
@keep_option
@simulation_options
@language_option
@reporting("files")
def command(
    run: Run,
    case: Path,
    out: Path | None,
    records: tuple[Path, ...],
    keep: float,
    players: int,
    games: int,
    seed: int,
    team: str,
    recall: float,
    language: str | None,
) -> None:
    """Write one web page with the findings, the proof and the games. It spoils the case.

    \b
    Examples:
      sherlock-tools report my-case
      sherlock-tools report my-case --records my-case/games --players 4
    """
    from sherlock_tools.studio.report import Report  # Slow to load, and --help loads every command.

    opened = run.open(case, language, hints=True)
    file, analysis = opened.file, opened.analysis
    played = {path: replay for path in find_records(records) if (replay := replay_file(file.logic, path, run.findings))}
    figures = figures_of(file, analysis, keep, run.findings)
    run.stop_if_failed()
    simulated: tuple[Simulation, Counts] | Finding
    try:
        simulation = Simulation.of(file, analysis, team, players, seed, recall)
        with progress("Playing", games) as advance:
            simulated = simulation, simulation.run(games, cores(), advance)
    except Refusal as refusal:
        simulated = refusal.findings[0]
    html = Report(file, analysis, run.findings, keep, figures, simulated, played).html()
    run.wrote(write_all([(out or default_folder(file, language) / "report.html", html)]))
    run.data["simulated"] = not isinstance(simulated, Finding)
    if isinstance(simulated, Finding):
        run.lines.append(f"It has no simulated games. {simulated.message}")
