"""Making a portrait, an icon or a plan, and keeping it as an ordinary file in the case's folder.

Each `save_` function adds to an edit, which its caller finishes, and returns the picture's path from that folder.
"""

import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import MOST_PICTURES
from sherlock_tools.core.findings import KeyPath, Place, Refusal, WrongUsage
from sherlock_tools.core.phrases import did_you_mean, quoted
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.saved_text import SavedText
from sherlock_tools.files.assets import Assets, names_in, read_bytes
from sherlock_tools.files.output import CANNOT_WRITE
from sherlock_tools.files.picture_notes import made_from
from sherlock_tools.files.plain_text import decode
from sherlock_tools.render.art import files, icons, portraits
from sherlock_tools.render.art.files import Drawing

FOLDER = "pictures"
_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)\w[\w-]{0,59}", re.IGNORECASE)


class AlreadyThere(Refusal):
    """Something would be lost. Asked again with `replace`, the work is done."""


def save_portrait(
    edit: CaseEdit, name: str, chosen: Mapping[str, str], *, person: str | None = None, replace: bool = False
) -> str:
    """Gives it to `person`, a member of the cast. What is not chosen stays as it is in the file that it replaces."""
    picture = picture_path(edit, name)
    drawing = portraits.portrait(portrait_choices(edit, picture) | dict(chosen))
    _put(edit, picture, drawing, replace)
    if person is None:
        return picture
    if not (id := cast_member(edit, person)):
        raise WrongUsage(f"There is no {quoted(person)} in the cast.")
    typed = edit.get(("cast", id))
    if isinstance(typed, str):
        edit.set(("cast", id), {"name": typed, "portrait": picture})
    elif (old := edit.get(("cast", id, "portrait"))) != picture:
        if old and not replace:
            cause = f"{quoted(id)} has a portrait already, {quoted(str(old))}."
            place = edit.file.places.name("cast", id, "portrait")
            raise AlreadyThere(CANNOT_WRITE.at(place, cause, "Add --replace to use the new one. The old file stays."))
        edit.set(("cast", id, "portrait"), picture)
    return picture


def save_icon(edit: CaseEdit, icon: str, name: str | None, color: str | None, *, replace: bool = False) -> str:
    """Under the icon's own name, unless another is given."""
    found = icons.named(icon)
    picture = picture_path(edit, name or found.name)
    _put(edit, picture, found.drawing(color or files.INK), replace)
    return picture


def save_plan(
    edit: CaseEdit, name: str, grid: str | None = None, *, typed_in: Path | None = None, replace: bool = False
) -> str:
    """Draws the grid that is kept beside the picture or, given another, keeps and draws that.

    Findings are placed in `typed_in`, if that other grid comes from a file.
    """
    from sherlock_tools.render.art.plans.drawing import plan  # It loads fontTools, and --help loads every command.

    picture, source = picture_path(edit, name), picture_path(edit, name, ".txt")
    path, kept = edit.path.parent / source, typed_grid(edit, name)
    text = (kept or "") if grid is None else grid
    drawing, findings = plan(text, typed_in or path)
    edit.job.findings += findings
    if (old := content_of(edit, source)) is None:
        edit.put_file(source, f"{text.rstrip()}\n".encode())
    elif text.rstrip() != (kept or "").rstrip():
        if not replace:
            raise _already_there(edit, source)
        edit.put_file(source, SavedText(old, path).with_text(f"{text.rstrip()}\n"))
    # Drawing a plan again is what its grid is for, unless someone has since worked on the picture.
    drawn = content_of(edit, picture) or b""
    is_redrawn = old is not None and files.is_untouched(drawn) and made_from(drawn).get("kind") == "plan"
    _put(edit, picture, drawing, replace or is_redrawn)
    return picture


def grid_elsewhere(edit: CaseEdit, name: str) -> tuple[Path, str] | None:
    """The file and its text, if `name` is the path of a grid that is not among the case's pictures."""
    folder = edit.path.parent
    path = next((each for each in (Path(name), folder / name) if each.name in names_in(each.parent)), None)
    if not (path and path.suffix.lower() not in ("", ".svg") and path.is_file()):
        return None
    if path.parent.resolve() == (folder / _as_spelled(folder, FOLDER)).resolve():
        return None
    return path, decode(read_bytes(path), path, edit.job.findings)


def typed_grid(edit: CaseEdit, name: str) -> str | None:
    """The grid of the plan with this name. If its own file is gone, the picture still knows it."""
    source = picture_path(edit, name, ".txt")
    if (content := content_of(edit, source)) is not None:
        return decode(content, edit.path.parent / source, edit.job.findings)
    return made_from(content_of(edit, picture_path(edit, name)) or b"").get("grid")


def example_grid(outdoors: bool) -> str:
    """One to start from."""
    return (files.SOURCES / ("map.txt" if outdoors else "house.txt")).read_text("utf-8")


def portrait_choices(edit: CaseEdit, picture: str) -> dict[str, str]:
    """What the portrait at this path was made from. Empty for any other picture."""
    note = made_from(content_of(edit, picture) or b"")
    return {feature: note[feature] for feature, names in portraits.choices().items() if note.get(feature) in names}


def cast_member(edit: CaseEdit, name: str) -> str | None:
    """The id as the case spells it, if this is one of the cast."""
    return next((id for id in _cast(edit) if id.casefold() == name.removeprefix("@").casefold()), None)


def nearest_in_cast(edit: CaseEdit, name: str) -> str:
    """A sentence about a name that is not in the cast, or nothing if there is no cast."""
    cast = _cast(edit)
    return f"{quoted(name)} is not in the cast. {did_you_mean(name, cast, '')}".strip() if cast else ""


def put_on_card(edit: CaseEdit, picture: str, card: str) -> int:
    """Beside the pictures that the card, named by its id or number, has already. Returns its number."""
    cards = edit.case.cards
    names = [(str(each.number), (each.id or "").casefold()) for each in cards]
    position = next((at for at, both in enumerate(names) if card and card.casefold() in both), None)
    if position is None:
        guess = did_you_mean(card, [each.id for each in cards if each.id], "Give its id or its number.")
        raise WrongUsage(f"There is no card {quoted(card)}. {guess}")
    key: KeyPath = ("cards", position, "image")
    shown, number = as_list(cards[position].image), cards[position].number
    if picture not in shown:
        if len(shown) >= MOST_PICTURES or (shown and cards[position].fill):
            raise edit.refusal(key, f"Card {number} has no room for another picture.", "Take one off it first.")
        edit.set(key, [*shown, picture] if shown else picture)
    return number


def picture_path(edit: CaseEdit, name: str, suffix: str = ".svg") -> str:
    """From the case's folder. A file or folder that differs only in capitals is the same one on most computers."""
    typed = unicodedata.normalize("NFC", name.strip().removeprefix("@"))
    stem = "-".join(re.sub(rf"(?i)^(.*[/\\])?{FOLDER}[/\\]|\.(svg|txt)$", "", typed).split())
    if not _NAME.fullmatch(stem):
        raise WrongUsage(f'{quoted(name)} cannot name a picture. Use letters, digits and hyphens, as in "old-key".')
    folder = _as_spelled(edit.path.parent, FOLDER)
    return f"{folder}/{_as_spelled(edit.path.parent / folder, stem + suffix)}"


def content_of(edit: CaseEdit, name: str) -> bytes | None:
    """Of a file in the case's own folder. None if it is not there."""
    path = edit.path.parent / name
    Assets((edit.path.parent,)).stay_inside(path)
    return edit.read(path)


def _as_spelled(folder: Path, name: str) -> str:
    alike = [each for each in names_in(folder) if unicodedata.normalize("NFC", each).casefold() == name.casefold()]
    return name if name in alike or not alike else alike[0]


def _cast(edit: CaseEdit) -> list[str]:
    cast = edit.get(("cast",))
    return list(cast) if isinstance(cast, dict) else []


def _put(edit: CaseEdit, picture: str, drawing: Drawing, replace: bool) -> None:
    old, new = content_of(edit, picture), drawing.svg.encode()
    if old is not None and old.replace(b"\r\n", b"\n") == new:
        return
    if old is not None and not replace:
        raise _already_there(edit, picture)
    edit.put_file(picture, new)


def _already_there(edit: CaseEdit, name: str) -> AlreadyThere:
    cause = f"There is another {quoted(name)} already. Nothing was changed."
    return AlreadyThere(
        CANNOT_WRITE.at(Place(edit.path.parent / name), cause, "Choose another name, or add --replace.")
    )
