"""The actions that set one value."""

from typing import Any

from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.yaml_file import as_typed
from sherlock_tools.studio.change import Bases, Done, Key, Typing
from sherlock_tools.studio.manuscript import Clash, Manuscript
from sherlock_tools.studio.merge import merged_words
from sherlock_tools.studio.uploads import take_picture


def set_value(manuscript: Manuscript, key: Key, value: Any, bases: Bases) -> Done:
    """Tells, as `now`, what further typing is based on."""
    now = manuscript.get(key)
    typing = _typing(now, value)
    label = {"": "Changed {new}", "adds": "Typed in {new}", "changes": "Reworded {new}"}[typing]
    if key == ("authors",) and isinstance(now, list) and value:  # They are typed in one field.
        value = value.split(", ")
    if _is_among(now, [value, *bases]):
        if not _is_among(now, [value]):
            manuscript.rewind()
            manuscript.set(key, None if value == "" and _may_go(manuscript, key) else value)
        return Done(label, key, {"now": manuscript.get(key)}, typing)
    base = bases[0] if bases else None
    if not (isinstance(base, str) and isinstance(value, str) and isinstance(now, str)):
        raise Clash(now)
    if (merged := merged_words(base, value, now)) is None:
        raise Clash(now)
    manuscript.set(key, merged)
    # What is typed meanwhile still lacks the other's words, and so is merged again.
    return Done(label, key, {"now": value}, "changes")


def set_picture(manuscript: Manuscript, key: Key, value: bytes, name: str) -> Done:
    """`value` is the content of a file called `name`. It replaces one picture, and joins a list of them."""
    name = take_picture(manuscript.edit, name, value)
    several = manuscript.get(key)
    manuscript.set(key, [*several, name] if isinstance(several, list) else name)
    return Done("Added a picture to {new}", key, {"name": name})


def require_unchanged(now: Any, bases: Bases) -> None:
    """For an action that cannot be merged."""
    if not _is_among(now, bases):
        raise Clash(now)


def _typing(now: Any, value: Any) -> Typing:
    if not isinstance(value, str):
        return ""
    old = str(now or "").rstrip()
    same = next((at for at, letter in enumerate(old) if value[at : at + 1] != letter), len(old))
    return "adds" if value[same:].rstrip().endswith(old[same:]) else "changes"


def _is_among(now: Any, values: list[Any]) -> bool:
    return any((now or "") == ("" if value is None else as_typed(value) or "") for value in values)


def _may_go(manuscript: Manuscript, key: KeyPath) -> bool:
    """An emptied key is removed, unless it will be filled again, or would take a comment along."""
    edit = manuscript.edit
    if manuscript.translator or key[-1] in ("text", "intro", "story") or "options" in key or key == ("title",):
        return False
    # So will a name, a time and the text of a field.
    if key[0] == "times" or key[2:3] in (("name",), ("fields",)) or (key[-1] == "from" and key[0] != "ranks"):
        return False
    if edit.get(key) is None:
        return True
    if isinstance(key[-1], int) or len(edit.get(key[:-1]) or ()) < 2:
        return False
    if key[0] == "cards" and edit.file.sheet:
        return True
    with edit.changing(edit.path) as file:
        return not file.comments(key)
