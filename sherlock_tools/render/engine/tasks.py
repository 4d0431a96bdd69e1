"""What the renderer is given, and what it gives back."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from sherlock_tools.core.findings import Finding, KeyPath
from sherlock_tools.render.options import Size

SMALLEST_TYPE = 8.0


class Fit(NamedTuple):
    """The size of a face's type in points, and in millimetres the height of its picture and of what is left over."""

    type_size: float
    picture: float = 0
    spare: float = 0


class Face(NamedTuple):
    """One side of a card. `key` leads to the text that is to blame if it overflows."""

    number: int
    key: KeyPath
    classes: str
    language: str
    size: Size
    bleed: float
    usual_type: float
    smallest_type: float = SMALLEST_TYPE
    # The height that its pictures want, the least that they need, and their width over their height if that is fixed.
    picture: float = 0
    least_picture: float = 0
    shape: float = 0
    # Whether short text grows and is spread out, to fill the card.
    grows: bool = False
    # The words left out of a text that is too long even to measure.
    cut: int = 0
    html: str = ""
    # More of its style, as in ";--foot:url(…)".
    variables: str = ""
    # Whether it gets the mark of a draft, as fronts do.
    is_draft: bool = False
    # The arrangement to take if this one does not fit even in its smallest type.
    plainer: "Face | None" = None

    def anywhere(self) -> "Face":
        """Without its place in the file, which changes nothing that prints."""
        return self._replace(key=(), plainer=self.plainer and self.plainer.anywhere())


class Booklet(NamedTuple):
    """A document that flows over pages of one size."""

    name: str
    html: str
    page: Size
    # The sizes of its text to try, as shares of the usual one, until it fits on one page. Failing that, the first.
    scales: tuple[float, ...] = (1,)
    # The name of one more style sheet, which comes between the theme and the case's own.
    style: str = ""
    # What follows that style sheet.
    css: str = ""
    # Whether it is a part of a sheet, such as a side of the box. Then it must fit on its page, and gets no mark.
    is_piece: bool = False


Task = Sequence[Face] | Booklet


class Rendered(NamedTuple):
    """A PDF, which is empty if the renderer failed. Faces have a page each. `opened` are the files that styles read."""

    pdf: bytes
    findings: list[Finding]
    opened: tuple[Path, ...] = ()
