"""Portraits, icons and plans on the page: what its dialogs show, and the actions that keep the result.

An action's `name` is the picture that it alters, if any. Otherwise it replaces those that are there, unless it `adds`.
"""

import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import MOST_PICTURES
from sherlock_tools.case.named_files import pictures
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import KeyPath, Refusal, WrongUsage
from sherlock_tools.edit import make_pictures
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.files.output import names_to_try
from sherlock_tools.files.picture_notes import made_from
from sherlock_tools.job import Job
from sherlock_tools.render.art import files, icons, portraits
from sherlock_tools.render.art.plans.drawing import plan
from sherlock_tools.studio.actions.values import show_alone
from sherlock_tools.studio.change import Bases, Done, Key
from sherlock_tools.studio.manuscript import Clash, Manuscript

_MOST_ICONS = 120


def show_made(job: Job, kind: Literal["portrait", "plan"], pictures: list[str]) -> dict[str, Any]:
    """What a dialog starts from: the first of the `pictures` that is of its `kind` and can be changed."""
    edit = CaseEdit(job)
    picture = next((name for name in pictures if _can_change(edit, name, kind)), "")
    if kind == "portrait":
        chosen = make_pictures.portrait_choices(edit, picture) if picture else {}
        return {"picture": picture, "chosen": chosen, "features": list(portraits.choices())}
    examples = {"house": make_pictures.example_grid(False), "map": make_pictures.example_grid(True)}
    return {"picture": picture, "grid": make_pictures.typed_grid(edit, picture) if picture else None, **examples}


def show_portraits(job: Job, feature: str, chosen: dict[str, str]) -> dict[str, Any]:
    """The portrait as `chosen`, and with each choice of one `feature`."""
    drawings = portraits.variations(feature, chosen)
    return {"choices": [[name, each.svg] for name, each in drawings.items()]}


def show_icons(job: Job, query: str, color: str = "") -> dict[str, Any]:
    """The best for a `query`, in a `color`."""
    found, color = icons.search(query), color or files.INK
    shown = [{"name": each.name, "author": each.author, "svg": each.drawing(color).svg} for each in found[:_MOST_ICONS]]
    return {"icons": shown, "count": len(found)}


def show_plan(job: Job, grid: str) -> dict[str, Any]:
    """A `grid` with errors has no drawing."""
    try:
        drawing, findings = plan(grid, Path())
    except Refusal as refusal:
        drawing, findings = None, refusal.findings
    faults = [
        {"line": each.place.line, "column": each.place.column, "severity": each.severity, "message": each.message}
        for each in findings
    ]
    return {"svg": drawing and drawing.svg, "faults": faults}


def set_portrait(manuscript: Manuscript, key: Key, value: dict[str, str], name: str = "", adds: bool = False) -> Done:
    """`value` is the choices. The key may be that of the portrait of a member of the cast."""
    edit, person = manuscript.edit, str(key[1]) if key[0] == "cast" else None
    own = _name(edit, name, "portrait", person or "portrait")
    value = (make_pictures.portrait_choices(edit, name) if _can_change(edit, name, "portrait") else {}) | value
    picture = make_pictures.save_portrait(edit, own, value, person=person, replace=True)
    return (
        Done("Made a portrait for {new}", key, {"name": picture})
        if person
        else _shown(manuscript, key, picture, name, adds, "a portrait")
    )


def set_icon(manuscript: Manuscript, key: Key, icon: str, color: str = "", adds: bool = False) -> Done:
    """`icon` is its name."""
    edit, color = manuscript.edit, color or files.INK
    name = _free(edit, icon, lambda content: content == icons.named(icon).drawing(color).svg.encode())
    return _shown(manuscript, key, make_pictures.save_icon(edit, icon, name, color), "", adds, "an icon")


def set_plan(manuscript: Manuscript, key: Key, value: str, bases: Bases, name: str = "", adds: bool = False) -> Done:
    """`value` is the grid, and `bases` has the one that the writer began with."""
    edit = manuscript.edit
    own = _name(edit, name, "plan", "plan")
    if _can_change(edit, name, "plan") and (now := make_pictures.typed_grid(edit, name)) not in bases:
        raise Clash(now)
    return _shown(manuscript, key, make_pictures.save_plan(edit, own, value, replace=True), name, adds, "a plan")


def _shown(manuscript: Manuscript, key: KeyPath, picture: str, altered: str, adds: bool, label: str) -> Done:
    there = as_list(manuscript.get(key))
    if altered in there:
        names = [picture if name == altered else name for name in there]
    else:
        names = list(dict.fromkeys([*there, picture])) if adds else [picture]
    if len(names) > MOST_PICTURES:
        raise WrongUsage(f"A card has room for {MOST_PICTURES} pictures.")
    if names == [picture] and altered not in there:
        show_alone(manuscript, key, picture)
    elif names != there:
        manuscript.set(key, names if len(names) > 1 else picture)
    return Done(f"Made {label} for {{new}}", key, {"name": picture})


def _can_change(edit: CaseEdit, picture: str, kind: str) -> bool:
    """Not one that someone has since worked on in a drawing program."""
    try:
        content = make_pictures.picture_path(edit, picture) == picture and make_pictures.content_of(edit, picture)
    except (WrongUsage, Refusal):
        return False
    return bool(content and files.is_untouched(content) and made_from(content).get("kind") == kind)


def _name(edit: CaseEdit, name: str, kind: str, stem: str) -> str:
    """A picture that something else shows too stays as it is, and the changed one is a new file."""
    uses = sum(fold(each) == fold(name) for _, each in pictures(edit.case))
    return name if uses < 2 and _can_change(edit, name, kind) else _free(edit, stem, lambda content: False)


def _free(edit: CaseEdit, stem: str, is_same: Callable[[bytes], bool]) -> str:
    """A name that no other file has, here or under --assets."""
    stem = re.sub(r"[\W_]+", "-", stem)[:50].strip("-") or "picture"
    for name in names_to_try(stem):
        try:
            picture = make_pictures.picture_path(edit, name)
        except WrongUsage:  # Windows has no file called "con".
            continue
        if is_same(make_pictures.content_of(edit, picture) or b""):
            break
        both = (picture, str(PurePosixPath(picture).with_suffix(".txt")))
        if not any(edit.file.assets.look_up(each, edit.file.place()) for each in both):
            break
    return name
