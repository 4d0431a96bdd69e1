from pathlib import Path
from typing import Any, get_args

import click

from sherlock_tools.cli import printing
from sherlock_tools.cli.shared import Run, case_argument, language_option, reporting
from sherlock_tools.reading.output import write_all
from sherlock_tools.render.options import Layout, Options


@click.command("build")
@case_argument
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="[default: build/<case folder>]")
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(["cards", "rulebook", "questionnaire", "solution", "sealed"]),
    help="Make just this document. Repeat it for several.",
)
@click.option("--sealed", is_flag=True, help="Put the questionnaire and the solution in one booklet, to print unseen.")
@printing.paper_option
@printing.card_option
@printing.bleed_option
@printing.cards_option
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    default="duplex",
    show_default=True,
    help="Backs behind the fronts, beside them to fold, no backs, or a page for each face.",
)
@printing.flip_option
@printing.offset_option
@language_option
@reporting("files")
def command(run: Run, case: Path, out: Path | None, language: str | None, **options: Any) -> None:
    """Make PDFs of the cards, rulebook, questionnaire and solution.

    \b
    Examples:
      sherlock-tools build my-case
      sherlock-tools build my-case --only cards --cards 3,7-9 --paper letter
    """
    case_file = run.open(case, language).file
    with printing.as_usage():
        files = printing.printed(run, case_file, Options(**options))
    folder = out or printing.default_folder(case_file, language)
    run.wrote(write_all((folder / name, content) for name, content in files.items()))
