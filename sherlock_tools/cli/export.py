import re
from pathlib import Path
from typing import Any

import click

from sherlock_tools.cli.printing import as_usage, bleed_option, card_option, cards_option, default_folder, printed
from sherlock_tools.cli.shared import Run, case_argument, language_option, progress, reporting
from sherlock_tools.phrases import count, listed
from sherlock_tools.reading.assets import names_in
from sherlock_tools.reading.output import write_all
from sherlock_tools.render.options import Options


@click.command("export")
@case_argument
@click.option(
    "--to",
    type=click.Choice(["png", "game-crafter", "makeplayingcards", "tabletop-simulator"]),
    default="png",
    show_default=True,
    help="Plain pictures at 300 dpi, pictures in a print shop's size, or a virtual deck.",
)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="[default: build/<case folder>/<to>]")
@click.option(
    "--base-url", metavar="URL", help="Where Tabletop Simulator will find the sheets, if not on this computer."
)
@card_option
@bleed_option
@cards_option
@language_option
@reporting("files")
def command(
    run: Run, case: Path, to: str, out: Path | None, base_url: str | None, language: str | None, **chosen: Any
) -> None:
    """Save the cards for a print shop or a virtual table.

    \b
    Examples:
      sherlock-tools export my-case --to game-crafter
      sherlock-tools export my-case --to tabletop-simulator --base-url https://example.org/my-case
    """
    from sherlock_tools.render import export  # Slow to load, and --help loads every command.

    if base_url and to != "tabletop-simulator":
        raise click.UsageError("--base-url is only for --to tabletop-simulator.")
    case_file = run.open(case, language).file
    with as_usage():
        options = export.options_for(to, Options(**chosen))
        pdf = printed(run, case_file, options)["cards.pdf"]
    deck, folder = options.deck(case_file.case), out or default_folder(case_file, language) / to
    if to == "tabletop-simulator":
        files = export.tabletop(pdf, case_file.case, deck, options.card, base_url or folder.resolve().as_uri())
        run.wrote(write_all((folder / name, content) for name, content in files))
        return
    with progress("Drawing", 2 * len(deck)) as advance:
        run.wrote(write_all((folder / name, content) for name, content in export.faces(pdf, deck, advance)))
    run.lines = [f"Wrote {count(2 * len(deck), 'picture')} in {folder}"]
    faces = (re.fullmatch(r"(\d+)-(front|back)\.png", name) for name in names_in(folder))
    if stale := [face[0] for face in faces if face and not case_file.case.card(int(face[1]))]:
        run.lines.append(f"That folder also holds {listed(stale)}, of cards that the case no longer has. Delete them.")
