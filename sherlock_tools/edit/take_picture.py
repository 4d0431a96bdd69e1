"""Taking a picture into a case's folder."""

import re
from dataclasses import replace
from pathlib import Path, PureWindowsPath

from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import Refusal
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.files.output import names_to_try
from sherlock_tools.render.images.pictures import Need, Pictures
from sherlock_tools.render.images.svg.source import is_svg
from sherlock_tools.render.options import Size

_FOLDER = "pictures"
_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".tif", ".tiff", ".bmp", ".avif", ".heic", ".heif")
_LONGEST_STEM = 50


def take_picture(edit: CaseEdit, name: str, content: bytes) -> str:
    """Refuses what would not print. Gives its path in the case, which is never that of another file."""
    file, given = edit.file, PureWindowsPath(name)
    try:
        picture = Pictures(file.assets).load(content, Need(Size(10, 10)), file.place())
    except Refusal as refusal:
        found = refusal.findings[0]
        raise Refusal(replace(found, problem=found.cause.replace("An embedded picture", quoted(given.name)))) from None
    suffix = ".svg" if is_svg(content) else given.suffix.lower()
    if suffix not in _SUFFIXES and not is_svg(content):
        suffix = ".jpg" if picture.media_type == "image/jpeg" else ".png"
    stem = re.sub(r"[\W_]+", "-", given.stem)[:_LONGEST_STEM].strip("-") or "picture"
    # A picture of the same name under --assets would be hidden by this one.
    there = {
        fold(other): top / _FOLDER / other
        for top in file.assets.folders[::-1]
        for other in file.assets.names_in(top / _FOLDER)
    }
    for name in names_to_try(stem, suffix):
        if fold(name) not in there:
            edit.put_file(f"{_FOLDER}/{name}", content)
            break
        if edit.unsaved.get(there[fold(name)].absolute()) == content or _holds(there[fold(name)], content):
            name = there[fold(name)].name
            break
    return f"{_FOLDER}/{name}"


def _holds(path: Path, content: bytes) -> bool:
    is_file = path.is_file() and not path.is_symlink()
    return is_file and path.stat().st_size == len(content) and path.read_bytes() == content
