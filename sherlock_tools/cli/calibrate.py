from pathlib import Path
from typing import Any

import click

from sherlock_tools.cli.printing import flip_option, offset_option, paper_option
from sherlock_tools.cli.shared import Run, reporting
from sherlock_tools.reading.output import write_all
from sherlock_tools.render.options import Options
from sherlock_tools.render.wording import languages


@click.command("calibrate")
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default="build", help="[default: build]")
@paper_option
@flip_option
@offset_option
@click.option("--language", type=click.Choice(languages()), default="en", help="The language of the sheet.")
@reporting("files", reads_case=False)
def command(run: Run, out: Path, language: str, **options: Any) -> None:
    """Make a test sheet that lines up your printer's two sides.

    From it you read the --flip and --back-offset to give to `build`.

    \b
    Example:
      sherlock-tools calibrate --paper letter
    """
    from sherlock_tools.render.calibrate import sheet  # Slow to load, and --help loads every command.

    run.wrote(write_all([(out / "calibrate.pdf", sheet(Options(**options), language))]))
    run.lines.append("Print it on both sides of one sheet, at actual size, and follow the steps on it.")
