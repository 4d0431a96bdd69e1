from typing import Annotated, Literal

from typer import Argument, echo

from sherlock_tools.core.installation import SCHEMAS


def command(
    name: Annotated[
        Literal["case", "record", "translation", "series"], Argument(metavar="SORT", help="The sort of file.")
    ] = "case",
) -> None:
    """Print the JSON schema of a case, a game record, a translation or a series.

    \b
    Example:
      sherlock-tools schema case > my-case/case.schema.json
    """
    echo((SCHEMAS / f"{name}.schema.json").read_bytes(), nl=False)
