"""Changing a name throughout the text, once the writer has seen each change.

The page saves a name as it is typed. So a change tells the name as it was, and the texts are changed from that.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from sherlock_tools.case.base import as_list
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit import rearrange, recast
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.files import translations
from sherlock_tools.studio.actions.story import id_for
from sherlock_tools.studio.change import Done, PartKey
from sherlock_tools.studio.manuscript import SECTIONS, Clash, Manuscript


class NameChange(BaseModel):
    """`shown` has the new texts that the writer saw, and `kept` the positions of those that are to stay as they are."""

    former: str
    aliases: dict[str, str] = {}
    shown: list[str] = []
    kept: list[int] = []


class _Text(NamedTuple):
    """`language` and `file` are those of a translation."""

    language: str
    file: Path | None
    key: KeyPath
    words: str


def show_name(manuscript: Manuscript, key: PartKey, value: NameChange) -> Done:
    """Tells what `change_name` would do, and changes nothing."""
    edit, id = CaseEdit(replace(manuscript.edit.job, findings=[])), str(key[1])
    asked, person = value, manuscript.case.people.get(fold(id))
    pairs, left = _respell(edit, key, asked)
    changes = [
        {
            "key": () if old.file else manuscript.page_key(old.key),
            "language": old.language,
            "words": new.words,
            "pieces": _pieces(plain(edit.case, old.words), plain(edit.case, new.words)),
            "isFixed": old.key != new.key,
        }
        for old, new in pairs
        if _is_shown(old, key)
    ]
    aliases = (
        [*zip(as_list(person.aliases), as_list(edit.case.people[fold(id)].aliases), strict=True)] if person else []
    )
    aliases += [(own, asked.aliases.get(own, own)) for own in _in_translations(manuscript.edit, key, asked.former)]
    return Done("", key, {"changes": changes, "aliases": aliases, "left": left})


def change_name(manuscript: Manuscript, key: PartKey, value: NameChange) -> Done:
    """An id that was made from the former name follows the new one."""
    edit, asked = manuscript.edit, value
    pairs, left = _respell(edit, key, asked)
    shown = [(old, new) for old, new in pairs if _is_shown(old, key)]
    if [new.words for _, new in shown] != asked.shown:
        raise Clash()
    kept = [shown[at] for at in asked.kept if shown[at][0].key == shown[at][1].key]
    # A translation would go stale if its note of the original changed, and the original did not.
    originals = [old.words.split() for old, _ in kept if not old.file]
    kept += [(old, new) for old, new in pairs if old.key[-1] == "source" and old.words.split() in originals]
    for old, new in kept:
        if old.file:
            with edit.changing(old.file) as file:
                file.set(new.key, old.words)
        else:
            edit.set(new.key, old.words)
    if (id := _id(edit, key, asked)) != key[1]:
        rearrange.rename(edit, f"@{key[1]}", id)
    return Done("Changed a name to {new} in the texts", (key[0], id), {"left": left})


def rename_part(manuscript: Manuscript, key: PartKey, name: str) -> Done:
    """A time or a crime has no name but its id, which is made from `name`."""
    if not name.strip():
        raise WrongUsage("Type a name first.")
    if (id := id_for(manuscript.edit, str(key[0]), name, str(key[1]))) != key[1]:
        rearrange.rename(manuscript.edit, f"@{key[1]}", id)
    return Done("Renamed {old}", (key[0], id))


def _respell(edit: CaseEdit, key: KeyPath, asked: NameChange) -> tuple[list[tuple[_Text, _Text]], list[str]]:
    """Each text that changes, before and after, and what is left to see to."""
    id = str(key[1])
    name, aliases = edit.case.name_of(id), {old: new.strip() for old, new in asked.aliases.items()}
    if not (name and asked.former.strip() and all(aliases.values())):
        raise WrongUsage("A name cannot be empty.")
    edit.set(key[:2] if isinstance(edit.get(key[:2]), str) else (*key[:2], "name"), asked.former)
    before = list(_texts(edit))
    left = recast.change_name(edit, id, name if name != asked.former.strip() else None, aliases)
    # The dialog has a field for each alias, and no command line.
    left = [re.sub(r"In case\.(\S+)\.yaml (.*) If that should.*", r"In the translation (\1) \2", note) for note in left]
    settled = ("The alias", *(f"the name is {quoted(new)}" for old, new in aliases.items() if new != old))
    left = [note for note in left if not any(words in note for words in settled)]
    return [(old, new) for old, new in zip(before, _texts(edit), strict=True) if old.words != new.words], left


def _in_translations(edit: CaseEdit, key: KeyPath, former: str) -> list[str]:
    """The forms of a name that are a translation's own, as Juana for Joan."""
    entry = ("words", fold(f"{key[0]}.{key[1]}.name"), "translation")
    return [
        *dict.fromkeys(
            text.words.strip()
            for text in _texts(edit)
            if text.key == entry and text.words.strip() not in ("", former.strip())
        )
    ]


def _id(edit: CaseEdit, key: KeyPath, asked: NameChange) -> str:
    section, id = str(key[0]), str(key[1])
    former, now = (set(re.findall(r"[^\W_]+", fold(name))) for name in (asked.former, edit.case.name_of(id) or ""))
    is_outdated = set(re.findall(r"[^\W_]+", fold(id))) & (former - now)
    return id_for(edit, section, edit.case.name_of(id) or "", id) if is_outdated else id


def _is_shown(text: _Text, owner: KeyPath) -> bool:
    return text.key[-1] == "translation" if text.file else text.key[:2] != owner[:2]


def _texts(edit: CaseEdit) -> Iterator[_Text]:
    for section in SECTIONS:
        yield from (_Text("", None, *leaf) for leaf in _leaves((section,), edit.get((section,))))
    for language, path in translations.beside(edit.file).items():
        with edit.changing(path) as file:
            leaves = list(_leaves(("words",), file.get(("words",))))
        yield from (_Text(language, path, *leaf) for leaf in leaves)


def _leaves(key: KeyPath, value: Any) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict | list):
        for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if key[-1] == "fields":  # A label is printed too.
                yield (*key, part), str(part)
            yield from _leaves((*key, part), inner)


def _pieces(old: str, new: str) -> list[tuple[str, str]]:
    """The text in stretches, each as it was and as it will be."""
    one, other = (re.findall(r"\w+|\W", text.strip()) for text in (old, new))
    steps = SequenceMatcher(None, one, other, autojunk=False).get_opcodes()
    return [("".join(one[a:b]), "".join(other[c:d])) for _, a, b, c, d in steps]
