import atexit
import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import click

from sherlock_tools.cli.shared import Run, case_argument, language_option, progress, reporting
from sherlock_tools.lint.rules.common import ignored
from sherlock_tools.reading.output import write_all
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render.options import CARDS, MOST_BLEED, PAPERS, Flip, Layout, Options, Size, Unprintable

_NUMBER = r"\s*(\d{1,4}(?:\.\d*)?|\.\d+)\s*"
_SIGNED = rf"\s*([-+]?){_NUMBER}"
_SMALLEST_CARD, _LARGEST_CARD = 40, 300


def _card(ctx: click.Context, param: click.Parameter, value: str) -> Size:
    if value.lower() in CARDS:
        return CARDS[value.lower()]
    sides = (
        [float(side) for side in size.groups()] if (size := re.fullmatch(f"{_NUMBER}[xX×]{_NUMBER}", value)) else [0]
    )
    if not all(_SMALLEST_CARD <= side <= _LARGEST_CARD for side in sides):
        raise click.BadParameter(
            f"give {', '.join(CARDS)}, or a width and height of {_SMALLEST_CARD} to {_LARGEST_CARD} mm, as in 63x88."
        )
    return Size(*sides)


def _bleed(ctx: click.Context, param: click.Parameter, value: float) -> float:
    if not 0 <= value <= MOST_BLEED:
        raise click.BadParameter(f"give 0 to {MOST_BLEED} millimetres.")
    return value


def _offset(ctx: click.Context, param: click.Parameter, value: str) -> tuple[float, float]:
    if not (found := re.fullmatch(f"{_SIGNED},{_SIGNED}", value)):
        raise click.BadParameter("give two numbers of millimetres, with a point for decimals, as in 1.5,-2.")
    return float(found[1] + found[2]), float(found[3] + found[4])


def _numbers(ctx: click.Context, param: click.Parameter, value: str | None) -> frozenset[int] | None:
    if value is None:
        return None
    numbers: set[int] = set()
    for part in value.split(","):
        found = re.fullmatch(r"\s*(\d{1,4})\s*(?:[-–]\s*(\d{1,4})\s*)?", part)
        if not found or not (run := range(int(found[1]), int(found[2] or found[1]) + 1)):
            raise click.BadParameter("give card numbers and ranges, as in 3,7-9.")
        numbers.update(run)
    return frozenset(numbers)


card_option = click.option(
    "--card",
    default="poker",
    callback=_card,
    metavar="SIZE",
    help="poker (63x88, the default), bridge, tarot, or WxH in mm.",
)
bleed_option = click.option(
    "--bleed", default=0.0, callback=_bleed, metavar="MM", help="Extend each card's background this far past its edge."
)
cards_option = click.option("--cards", callback=_numbers, metavar="LIST", help="Just these cards, as in 3,7-9.")
paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    callback=lambda ctx, param, value: PAPERS[value],
    help="The size of the sheets.",
)
flip_option = click.option(
    "--flip",
    type=click.Choice(get_args(Flip)),
    default="long",
    show_default=True,
    help="The edge over which your printer turns the sheet.",
)
offset_option = click.option(
    "--back-offset",
    default="0,0",
    callback=_offset,
    metavar="X,Y",
    help="Move duplex backs right and down by these millimetres. calibrate measures them.",
)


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
@paper_option
@card_option
@bleed_option
@cards_option
@click.option(
    "--layout",
    type=click.Choice(get_args(Layout)),
    default="duplex",
    show_default=True,
    help="Backs behind the fronts, beside them to fold, no backs, or a page for each face.",
)
@flip_option
@offset_option
@language_option
@reporting("files")
def command(run: Run, case: Path, out: Path | None, language: str | None, **options: Any) -> None:
    """Print a case: its cards, rulebook, questionnaire and solution, as PDFs.

    \b
    Examples:
      sherlock-tools build my-case
      sherlock-tools build my-case --only cards --cards 3,7-9 --paper letter
    """
    case_file = run.open(case, language).file
    with as_usage():
        files = printed(run, case_file, Options(**options))
    folder = out or default_folder(case_file, language)
    run.wrote(write_all((folder / name, content) for name, content in files.items()))


def printed(run: Run, case_file: CaseFile, options: Options) -> dict[str, bytes]:
    # The renderer makes millions of objects. Looking for garbage among them, and again at exit, takes much of the time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from sherlock_tools.render.build import build  # Slow to load, and --help loads every command.

    with progress("Laying out", 1000) as advance:
        files, warnings = build(case_file, options, lambda share: advance(round(1000 * share)))
    run.findings += [found for found in warnings if not ignored(case_file.case, found.rule, found.place.key)]
    run.stop_if_failed()
    return files


def default_folder(case_file: CaseFile, language: str | None) -> Path:
    """A translation gets a folder of its own, so that it does not replace the original."""
    name = case_file.folder.resolve().name
    return Path("build", f"{name}-{case_file.case.language}" if language else name)


@contextmanager
def as_usage() -> Iterator[None]:
    try:
        yield
    except Unprintable as reason:
        raise click.UsageError(str(reason)) from None
