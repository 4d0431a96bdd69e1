from pathlib import Path
from typing import Annotated, Literal

from typer import Context, Option

from sherlock_tools.cli.options import (
    Format,
)
from sherlock_tools.cli.print_options import BackOffset, FlipEdge, Paper
from sherlock_tools.cli.run import running
from sherlock_tools.job import Written
from sherlock_tools.render.options import PAPERS, Options


def command(
    ctx: Context,
    out: Annotated[Path, Option(file_okay=False, metavar="FOLDER", help="Where to write.")] = Path("build"),
    paper: Paper = "a4",
    flip: FlipEdge = "long",
    back_offset: BackOffset = "0,0",
    language: Annotated[Literal["de", "en", "es"], Option(help="The language of the sheet.")] = "en",
    format: Format = "text",
) -> None:
    """Make a test sheet that lines up your printer's two sides.

    From it you read the --flip and --back-offset to give to `build`.

    \b
    Example:
      sherlock-tools calibrate --paper letter
    """
    with running(ctx, format=format, keys=Written.KEYS) as run:
        from sherlock_tools.services.publish import calibrate  # Slow to load, and --help loads every command.

        run.wrote(calibrate(Options(PAPERS[paper], flip=flip, back_offset=back_offset), language, out))
        run.lines.append("Print it on both sides of one sheet, at actual size, and follow the steps on it.")
