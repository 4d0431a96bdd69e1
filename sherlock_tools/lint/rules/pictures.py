"""The files that a case names."""

import warnings
from collections.abc import Iterator
from pathlib import Path

from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.named_files import is_picture, pictures
from sherlock_tools.core import limits
from sherlock_tools.core.findings import Finding, KeyPath, Place, Refusal, Rule
from sherlock_tools.core.phrases import Words, quoted
from sherlock_tools.core.plan_rules import PLAN_OUTDATED
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.picture_notes import made_from
from sherlock_tools.files.plain_text import decode, tidy
from sherlock_tools.lint.rules.common import with_cards

COARSE_PICTURE = Rule(
    "coarse-picture",
    "warning",
    "A picture that would print at under 150 dots an inch.",
    "It comes out blurred, and a detail in it may be the clue.",
    failing=with_cards("{image: pictures/thumbnail.png, relevant: false}"),
    passing=with_cards("{image: pictures/photo.png, relevant: false}"),
)

_LEAST_DPI = 150
# About how large a picture prints with poker cards, in inches.
_ON_CARD, _WHOLE_CARD, _ON_COVER = (2.15, 1.35), (2.48, 3.46), (5.0, 3.5)


def check(file: CaseFile) -> Iterator[Finding]:
    """Checks the pictures, fonts, style sheet and templates that the case names."""
    look = file.case.look
    others: list[tuple[KeyPath, str | None]] = [(("look", "css"), look.css), (("look", "templates"), look.templates)]
    others += [(("look", "fonts", role), name) for role, names in look.fonts for name in as_list(names)]
    named = pictures(file.case)
    for key, name in [*named, *others]:
        try:
            path = file.assets.find(name, file.place(*key), folder=key[-1] == "templates") if name else None
            if name and path and is_picture(key):
                yield from _picture(file.case, path, name, file.place(*key))
                yield from _outdated_plan(file, path, name, file.place(*key))
        except Refusal as refusal:
            yield from refusal.findings


def _picture(case: Case, path: Path, name: str, place: Place) -> Iterator[Finding]:
    cure = "Save a smaller copy: 1,500 pixels across is plenty."
    if path.stat().st_size > limits.PICTURE_BYTES:
        raise limits.past_limit(place, f"The size of {quoted(name)}", "50 MB", cure)
    if path.suffix.lower() == ".svg" or not (size := _pixels(path)):
        return
    if size[0] * size[1] > limits.PICTURE_PIXELS:
        raise limits.past_limit(place, f"The size of {quoted(name)}", "100 megapixels", cure)
    if place.key[-1] == "portrait":
        return
    card = case.cards[place.key[1]] if place.key[0] == "cards" and isinstance(place.key[1], int) else None
    if card and card.fill and card.part:
        wide, high = reversed(_WHOLE_CARD) if card.landscape else _WHOLE_CARD
        dpi = min(size[0] / wide / card.part[1], size[1] / high)
    elif card and len(card.images) > 1:
        dpi = max(size) / (_ON_CARD[0] / 2)
    elif place.key[-1] == "back" or (card and card.fill):
        dpi = min(pixels / inches for pixels, inches in zip(sorted(size), _WHOLE_CARD, strict=True))
    else:
        dpi = max(
            pixels / inches
            for pixels, inches in zip(size, _ON_COVER if place.key == ("cover",) else _ON_CARD, strict=True)
        )
    if dpi < _LEAST_DPI:
        cause = f"{quoted(name)} is {size[0]} x {size[1]} pixels, and would print at about {dpi:.0f} dots an inch."
        wanted = " x ".join(str(round(pixels * 300 / dpi)) for pixels in size)
        yield COARSE_PICTURE.at(place, cause, f"Use a copy of about {wanted} pixels, or an SVG.")


def _outdated_plan(file: CaseFile, path: Path, name: str, place: Place) -> Iterator[Finding]:
    source = path.with_suffix(".txt")
    if path.suffix.lower() != ".svg" or not (source.is_file() and file.assets.allows(source)):
        return
    try:
        drawn, typed = made_from(file.assets.read(path)).get("grid"), decode(file.assets.read(source), source, [])
    except Refusal:  # Then it is some other text that happens to have this name.
        return
    if drawn is not None and tidy(drawn).rstrip() != typed.rstrip():
        cause = f"{quoted(source.name)} has changed since {quoted(name)} was drawn from it."
        yield PLAN_OUTDATED.at(
            place,
            cause,
            Words(
                f"Draw it again: in the case's folder, run `sherlock-tools picture plan . {path.stem}`.",
                "Open the plan, and keep it again.",
            ),
        )


def _pixels(path: Path) -> tuple[int, int] | None:
    """From the file's header alone. Whether the rest decodes is found out in printing."""
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as picture:
            return picture.size if all(picture.size) else None
    except Image.DecompressionBombError:
        return limits.PICTURE_PIXELS, 2
    except Exception:  # Decoders raise errors of many types at a damaged file.
        return None
