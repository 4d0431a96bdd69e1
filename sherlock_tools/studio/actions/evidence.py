"""The actions on a card's fields and pictures. Their translations follow."""

from collections.abc import Mapping

from sherlock_tools.case.base import as_list
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.case.model import MOST_PICTURES
from sherlock_tools.case.names import fold
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.core.phrases import quoted
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.follow import follow
from sherlock_tools.edit.take_picture import take_picture
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.studio.change import (
    CardKey,
    Done,
    FieldKey,
    Key,
    Number,
)
from sherlock_tools.studio.manuscript import Clash, Manuscript


def add_field(manuscript: Manuscript, key: CardKey, name: str) -> Done:
    """To a card, with the label `name`."""
    field = (*key[:2], "fields", _new_label(manuscript.edit, key, name))
    manuscript.edit.set(field, "")
    return Done("Added a line to {old}", field)


def relabel(manuscript: Manuscript, key: FieldKey, name: str) -> Done:
    """Gives a field the label `name`."""
    edit, before = manuscript.edit, manuscript.edit.file
    field = (*key[:3], _new_label(edit, key, name))
    edit.set_all({}, {key: str(field[3])})
    _follow(edit, before, {key: field})
    return Done("Changed a label on {old}", field)


def move_field(manuscript: Manuscript, key: FieldKey, number: Number) -> Done:
    """Gives a field this `number`."""
    edit, before, fields = manuscript.edit, manuscript.edit.file, manuscript.edit.get(key[:3])
    labels = [label for label in fields if label != key[3]]
    labels.insert(number - 1, key[3])
    edit.set(key[:3], {label: fields[label] for label in labels})
    _follow(edit, before, {})
    return Done("Moved a line of {old}", key)


def delete_field(manuscript: Manuscript, key: FieldKey) -> Done:
    """With its label."""
    edit, before = manuscript.edit, manuscript.edit.file
    edit.set(key[:3] if list(edit.get(key[:3])) == [key[3]] else key, None)
    _follow(edit, before, {})
    return Done("Deleted a line of {old}")


def add_picture(manuscript: Manuscript, key: Key, value: bytes, name: str) -> Done:
    """Beside those that the card has. `value` is the content of a file called `name`."""
    edit, images = manuscript.edit, as_list(manuscript.edit.get(key) or None)
    if len(images) >= MOST_PICTURES:
        raise WrongUsage(f"A card has room for {MOST_PICTURES} pictures.")
    before, name = edit.file, take_picture(edit, name, value)
    edit.set(key, [*images, name] if images else name)
    _follow(edit, before, {key: (*key, 0)} if len(images) == 1 else {})
    if len(images) == 1 or isinstance(edit.get((*key[:2], "alt")), list):
        describe_each(manuscript, key)
    return Done("Added a picture to {old}", key, {"name": name})


def describe_each(manuscript: Manuscript, key: Key) -> Done:
    """Gives each of a card's pictures an `alt` of its own."""
    edit, before, alt = manuscript.edit, manuscript.edit.file, (*key[:2], "alt")
    alts, total = as_list(edit.get(alt) or None), len(as_list(edit.get((*key[:2], "image"))))
    edit.set(alt, alts + [""] * (total - len(alts)))
    _follow(edit, before, {alt: (*alt, 0)})
    return Done("Described each picture of {old}", alt)


def remove_picture(manuscript: Manuscript, key: Key, name: str) -> Done:
    """Takes this picture off a card, with its `alt`. Its file stays."""
    edit, before, names = manuscript.edit, manuscript.edit.file, as_list(manuscript.edit.get(key))
    if name not in names:
        raise Clash(is_gone=True)
    option = names.index(name)
    moved: dict[KeyPath, KeyPath] = {}
    for own in (key, (*key[:2], "alt")):
        if len(names) == 1:
            edit.set(own, None)
        elif isinstance(items := edit.get(own), list) and option < len(items):
            rest = [at for at in range(len(items)) if at != option]
            moved[(*own, option)] = ()
            moved |= {(*own, old): (*own, new) if len(rest) > 1 else own for new, old in enumerate(rest)}
            left = [items[at] for at in rest]
            edit.set(own, left if len(left) > 1 else next(iter(left), None) or None)
    _follow(edit, before, moved)
    return Done("Removed a picture from {old}", key)


def _new_label(edit: CaseEdit, key: KeyPath, typed: str) -> str:
    label = " ".join(as_meant(typed).split())
    if not label:
        raise WrongUsage("Type a label first.")
    if any(fold(other) == fold(label) for other in edit.get((*key[:2], "fields")) or () if (other,) != key[3:]):
        raise WrongUsage(f"This card already has a line {quoted(label)}.")
    return label


def _follow(edit: CaseEdit, before: CaseFile, moved: Mapping[KeyPath, KeyPath]) -> None:
    """Entries go by labels and positions. One whose text is gone makes way, and `translate` clears it up."""
    names = {key: name for name, (key, _) in originals(edit.case).items()}
    entries = {}
    for name, (key, _) in originals(before.case).items():
        new = names.get((*moved[key[:4]], *key[4:]) if key[:4] in moved else key, f"left-over.{name}")
        if new != name:
            entries[name] = new
    if entries:
        follow(edit, entries)
