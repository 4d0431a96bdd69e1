"""Moving the cards between the case file and a spreadsheet."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from sherlock_tools.core.findings import Refusal
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.sheets.deck_sheet import new_sheet, other_cells
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files.conversion import own_value
from sherlock_tools.files.output import names_to_try
from sherlock_tools.files.places import Places
from sherlock_tools.files.substance import substance
from sherlock_tools.files.yaml.emit import inline

Form = Literal["yaml", "csv", "xlsx"]

# The column that holds a card's comments while it is in a spreadsheet.
_COMMENTS = "x-comments"


def convert(edit: CaseEdit, to: Form) -> None:
    """Comments and x- keys go with their cards. A spreadsheet that is no longer read is kept, under another name."""
    before, sheet = edit.file, edit.file.sheet
    if (sheet.suffix.lower() if sheet else ".yaml") == f".{to}":
        return
    cards = _from_sheet(edit, sheet) if sheet else _from_yaml(edit)
    if to == "yaml":
        _into_yaml(edit, cards)
    else:
        name = _free_name(edit, "cards", f".{to}")
        edit.put_file(name, new_sheet([card or {"number": at} for at, card in enumerate(cards, start=1)], f".{to}"))
        edit.set(("cards",), name)
    if sheet and sheet.parent.resolve() == edit.path.parent.resolve() and not sheet.is_symlink():
        # It may hold more than cards. Under its old name, someone would go on writing in it.
        edit.put_file(_free_name(edit, f"{sheet.stem}-no-longer-used", sheet.suffix), edit.read(sheet))
        edit.put_file(sheet.name, None)
    if substance(edit.file) != substance(before):
        raise edit.refusal(("cards",), f"As {to}, a card would not read as it does now.", "Choose another form.")


def _from_yaml(edit: CaseEdit) -> list[dict[str, Any]]:
    cards = []
    with edit.changing(edit.path) as file:
        for position, typed in enumerate(edit.file.as_written().get("cards", [])):
            key = ("cards", position)
            card = {
                name: _as_typed(typed[name], file.get((*key, name))) if name.startswith("x-") else typed[name]
                for name in typed
            }
            if comments := [*filter(None, [card.get(_COMMENTS)]), *file.comments(key)]:
                card[_COMMENTS] = "\n".join(map(str, comments))
            cards.append({name: card[name] for name in (*file.get(key), _COMMENTS) if name in card})
    return cards


def _from_sheet(edit: CaseEdit, sheet: Path) -> list[dict[str, Any]]:
    cards = []
    unread = other_cells(edit.read(sheet) or b"", sheet, sheet.suffix.lower())
    for position, (typed, others) in enumerate(zip(edit.file.as_written().get("cards", []), unread, strict=True)):
        card = {name: _own(edit, position, name) if name.startswith("x-") else typed[name] for name in typed}
        if "misleads" in card:
            card["misleads"] = {name: each[0] if len(each) == 1 else each for name, each in card["misleads"].items()}
        if comment := others.pop("comment", None):
            card[_COMMENTS] = "\n".join(filter(None, [card.get(_COMMENTS), comment]))
        cards.append(card | {f"x-{head}": text for head, text in others.items() if not head.lower().startswith("x-")})
    return cards


def _own(edit: CaseEdit, position: int, name: str) -> Any:
    """A list or mapping went into its cell as one line of YAML."""
    cell = edit.file.own_keys["cards", position, name]
    with suppress(Refusal):
        if re.fullmatch(r"\[.+\]|\{.+: .+\}", cell.text):
            file = YamlFile(f"cell: {cell.text}".encode(), Path("cell.yaml"))
            value = _as_typed(own_value(file.root, (), Places())["cell"], file.get(("cell",)))
            if "," in cell.text or isinstance(value, dict) or inline(value) == cell.text:
                return value
    return _as_typed(own_value(cell, (), Places()), cell.text)


def _as_typed(value: Any, typed: Any) -> Any:
    """A number or a tag stays one, for house rules and other programs, unless that would change how it is spelt."""
    if isinstance(value, dict):
        return {name: _as_typed(value.get(name), each) for name, each in typed.items()}
    if isinstance(value, list):
        return [_as_typed(*pair) for pair in zip(value, typed, strict=True)]
    return value if not isinstance(value, str) and json.dumps(value) == typed else typed


def _into_yaml(edit: CaseEdit, cards: list[dict[str, Any]]) -> None:
    with edit.changing(edit.path) as file:
        has_lines = not file.root.style  # In JSON, or between braces, they stay under their key.
        comments = {
            ("cards", position): str(card.pop(_COMMENTS)).splitlines()
            for position, card in enumerate(cards)
            if has_lines and _COMMENTS in card
        }
        file.set(("cards",), cards)
        file.add_comments(comments)


def _free_name(edit: CaseEdit, stem: str, suffix: str) -> str:
    taken = {name.lower() for name in edit.file.assets.names_in(edit.path.parent)}
    return next(name for name in names_to_try(stem, suffix) if name.lower() not in taken)
