from pathlib import Path

import click

from sherlock_tools.cli.shared import EXISTING, Run, language_option, progress, reporting
from sherlock_tools.lint.reporters import summary
from sherlock_tools.lint.runner import lint_cases
from sherlock_tools.parallel import cores
from sherlock_tools.phrases import count
from sherlock_tools.reading.cases import find_cases

_LONG_RUN = 20


@click.command("lint")
@click.argument("paths", nargs=-1, type=EXISTING)
@click.option("--layout", is_flag=True, help="Also check that everything fits and prints, as `build` does.")
@language_option
@reporting(formats=("text", "json", "github", "sarif"))
def command(run: Run, paths: tuple[Path, ...], layout: bool, language: str | None) -> None:
    """Find the faults of every case at or under PATHS.

    PATHS is the current folder unless given. Translations are checked too.

    \b
    Examples:
      sherlock-tools lint my-case
      sherlock-tools lint --strict --layout --format github
    """
    cases = find_cases(paths or [Path()])
    with progress("Checking", len(cases), hidden=len(cases) < _LONG_RUN and not layout) as advance:
        for findings in lint_cases(cases, run.assets, language, layout, cores()):
            run.findings += findings
            advance(1)
    run.lines.append(f"Checked {count(len(cases), 'case')}: {summary(run.findings) or 'nothing to mend'}.")
    if run.findings:
        run.lines.append(f"For more on a finding, run: sherlock-tools explain {run.findings[0].rule}")
