from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Context, Option

from sherlock_tools.cli.options import (
    Assets,
    CasePath,
    Format,
    Language,
    Strict,
)
from sherlock_tools.cli.print_options import (
    BackOffset,
    Bleed,
    Card,
    Cards,
    FlipEdge,
    Paper,
    Thickness,
)
from sherlock_tools.cli.run import running
from sherlock_tools.files.cases import case_files_in
from sherlock_tools.render.options import PAPERS, THICKNESS, Booklets, Layout, Options, web_address
from sherlock_tools.services.publish import Published


class Document(StrEnum):
    CARDS = "cards"
    RULEBOOK = "rulebook"
    QUESTIONNAIRE = "questionnaire"
    SOLUTION = "solution"
    SEALED = "sealed"
    BOX = "box"
    LEAFLET = "leaflet"


def command(
    ctx: Context,
    case: CasePath,
    out: Annotated[
        Path | None,
        Option(file_okay=False, metavar="FOLDER", show_default="build/<case folder>", help="Where to write."),
    ] = None,
    only: Annotated[list[Document] | None, Option(help="Make just this document. Repeat it for several.")] = None,
    sealed: Annotated[
        bool, Option("--sealed", help="Put the questionnaire and the solution in one booklet, to print unseen.")
    ] = False,
    paper: Paper = "a4",
    booklets: Annotated[
        Booklets,
        Option(case_sensitive=False, help="Pages of the size of the paper, of A5, two to a side to fold, or cards."),
    ] = "full",
    card: Card = "poker",
    thickness: Thickness = THICKNESS,
    bleed: Bleed = 0.0,
    cards: Cards = None,
    since: Annotated[
        str | None, Option(metavar="OLD", help="Just the cards that changed since this version or copy.")
    ] = None,
    layout: Annotated[
        Layout, Option(help="Backs behind the fronts, beside them to fold, no backs, or a page for each face.")
    ] = "duplex",
    flip: FlipEdge = "long",
    back_offset: BackOffset = "0,0",
    base_url: Annotated[
        str, Option(metavar="URL", show_default=False, help="Where the game is on the web, for the rulebook's QR code.")
    ] = "",
    language: Language = None,
    assets: Assets = None,
    strict: Strict = False,
    format: Format = "text",
) -> None:
    """Make PDFs of the cards, rulebook, questionnaire and solution, or of a box.

    On a folder of cases, it builds each.

    \b
    Examples:
      sherlock-tools build my-case
      sherlock-tools build my-case --only cards --cards 3,7-9 --paper letter
      sherlock-tools build my-case --booklets cards
      sherlock-tools build my-case --only box
    """
    documents = tuple(each.value for each in only or ())
    options = Options(
        PAPERS[paper],
        card,
        bleed,
        layout,
        flip,
        back_offset,
        cards,
        documents,
        sealed,
        booklets,
        thickness,
    )
    with running(ctx, case, assets, language, strict, format, Published.KEYS) as run:
        options = replace(options, base_url=web_address(base_url))
        run.keeps_secrets = sealed or "sealed" in documents
        from sherlock_tools.services.publish import build, build_each  # Slow to load, and --help loads every command.

        written = (build_each if case.is_dir() and not case_files_in(case) else build)(run.job, options, out, since)
        run.wrote(written)
        if not written.files and not run.job.failed:
            run.lines.append(
                f"{'None of those cards' if cards else 'No card'} needs printing again, so nothing was written."
            )
