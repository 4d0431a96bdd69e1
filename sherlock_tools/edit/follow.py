"""Keeping a case's translations in step when it renames, renumbers or deletes something."""

from collections.abc import Collection
from typing import Any

from sherlock_tools.case import mentions
from sherlock_tools.case.mentions import Names
from sherlock_tools.case.names import fold
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.yaml_file import YamlFile
from sherlock_tools.files import translations

_LEFT_OVER = "left-over."


def follow(edit: CaseEdit, entries: Names, references: Names | None = None, gone: Collection[str] = ()) -> None:
    """`entries` renames entries by how they start, as in {"cards.5": "cards.7"}. Those `gone` are set aside.

    `references` maps what stands in [[double brackets]], as `mentions.spelt` gives it.
    """
    for path in translations.beside(edit.file).values():
        with edit.changing(path) as file:
            file.set_all(*_in_translation(file, entries, references or {}, gone))


def _in_translation(file: YamlFile, starts: Names, references: Names, gone: Collection[str]) -> mentions.Renaming:
    words = file.get(("words",))
    entries: dict[str, Any] = words if isinstance(words, dict) else {}
    renaming = mentions.Renaming({}, {})
    # What already stands under a new name is of something else, and must not pass to its new owner.
    outdated = [*gone, *(fold(new) for old, new in starts.items() if fold(new) != old)]
    for name, entry in entries.items():
        for part in ("source", "was", "translation"):
            if isinstance(entry, dict) and isinstance(text := entry.get(part), str):
                renaming.values["words", name, part] = mentions.in_references(text, references)
        if old := max((old for old in starts if _is_under(name, old)), key=len, default=None):
            renaming.keys["words", name] = fold(starts[old]) + fold(name)[len(old) :]
        elif any(_is_under(name, start) for start in outdated):
            aside = _LEFT_OVER + name
            while aside in entries:
                aside = _LEFT_OVER + aside
            renaming.keys["words", name] = aside
    return renaming


def _is_under(name: str, start: str) -> bool:
    return f"{fold(name)}.".startswith(f"{start}.")
