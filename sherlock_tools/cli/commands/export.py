from pathlib import Path
from typing import Annotated, Literal

from typer import Context, Option

from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Format,
    Language,
    Strict,
)
from sherlock_tools.cli.print_options import Bleed, Card, Cards, Thickness
from sherlock_tools.cli.run import running
from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.phrases import count, listed
from sherlock_tools.render.options import THICKNESS, Options
from sherlock_tools.services.publish import Published


def command(
    ctx: Context,
    case: CasePath,
    to: Annotated[
        Literal["png", "game-crafter", "makeplayingcards", "tabletop-simulator", "bundle", "web"],
        Option(
            help="Pictures at 300 dpi or in a print shop's size, a virtual deck, a zip to give away, or a web page."
        ),
    ] = "png",
    out: Annotated[
        Path | None,
        Option(file_okay=False, metavar="FOLDER", show_default="build/<case folder>/<to>", help="Where to write."),
    ] = None,
    base_url: Annotated[
        str | None,
        Option(metavar="URL", help="Where Tabletop Simulator will find the sheets, if not on this computer."),
    ] = None,
    only: Annotated[
        Literal["cards"] | None, Option(help="Just the clues, without the rules, questions and solution.")
    ] = None,
    card: Card = "poker",
    bleed: Bleed = 0.0,
    cards: Cards = None,
    thickness: Thickness = THICKNESS,
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Save the cards for a print shop or a virtual table, or the whole game as a zip or a web page.

    \b
    Examples:
      sherlock-tools export my-case --to game-crafter
      sherlock-tools export my-case --to bundle
      sherlock-tools export my-case --to web
      sherlock-tools export my-case --to tabletop-simulator --base-url https://example.org/my-case
    """
    with running(ctx, case, assets, language, strict, format, Published.KEYS) as run:
        from sherlock_tools.services.publish import export  # Slow to load, and --help loads every command.
        from sherlock_tools.table.one_file import export_web

        options = Options(card=card, bleed=bleed, cards=cards, only=(only,) if only else (), thickness=thickness)
        if to == "web" and (base_url or options != Options()):
            raise WrongUsage("A web page holds the whole game as it is, so --to web takes no option for the cards.")
        exported = export_web(run.job, out) if to == "web" else export(run.job, to, options, out, base_url)
        run.wrote(exported)
        if to not in ("tabletop-simulator", "bundle", "web"):
            run.lines = [f"Wrote {count(len(exported.files), 'picture')} in {exported.folder}"]
        if exported.left_over:
            names = listed(exported.left_over)
            run.lines.append(f"That folder also holds {names}, which the case no longer needs. Delete them.")
