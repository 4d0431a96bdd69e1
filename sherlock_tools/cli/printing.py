"""What the commands that print share."""

import atexit
import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

import click

from sherlock_tools.cli.shared import Run, progress
from sherlock_tools.lint.rules.common import not_ignored
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render.options import CARDS, MOST_BLEED, PAPERS, Flip, Options, Size, Unprintable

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


def printed(run: Run, case_file: CaseFile, options: Options) -> dict[str, bytes]:
    # The renderer makes millions of objects. Looking for garbage among them, and again at exit, takes much of the time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    from sherlock_tools.render.build import build  # Slow to load, and --help loads every command.

    with progress("Laying out", 1000) as advance:
        files, warnings = build(case_file, options, lambda share: advance(round(1000 * share)))
    run.findings += not_ignored(case_file.case, warnings)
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
