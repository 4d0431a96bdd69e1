"""A picture of each face, for print shops."""

import re
from collections.abc import Callable, Iterator

from sherlock_tools.case.model import Case
from sherlock_tools.render.export.targets import DPI, File, Stack
from sherlock_tools.render.images import raster


def files(stacks: list[Stack], title: str, advance: Callable[[int], None]) -> Iterator[File]:
    """Such as 07-front.png and rules-01-back.png."""
    for stack in stacks:
        start, digits = f"{stack.name}-".lstrip("-"), max(2, len(str(stack.numbers[-1])))
        names = (f"{start}{number:0{digits}}-{side}.png" for number in stack.numbers for side in ("front", "back"))
        for name, image in zip(names, raster.pictures(stack.pdf, DPI), strict=True):
            yield name, raster.png(image, DPI, title)
            advance(1)


def left_over(names: list[str], case: Case, stacks: list[Stack]) -> list[str]:
    """Of these files, the pictures of cards that the case no longer has."""
    totals = {stack.name: len(stack.numbers) for stack in stacks} | {"": len(case.cards)}
    found = (re.fullmatch(r"(?:([a-z]+)-)?(\d+)-(?:front|back)\.png", name) for name in names)
    return [face[0] for face in found if face and int(face[2]) > totals.get(face[1] or "", int(face[2]))]
