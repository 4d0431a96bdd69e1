"""The actions that set one value."""

from typing import Any

from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.rearrange import ensure_id
from sherlock_tools.edit.take_picture import take_picture
from sherlock_tools.edit.yaml_file import as_typed
from sherlock_tools.game.record import card_name
from sherlock_tools.studio.change import Bases, Done, Key, Typing
from sherlock_tools.studio.manuscript import Clash, Manuscript
from sherlock_tools.studio.merge import merged_words
from sherlock_tools.studio.rich_text import as_markup, is_document


def set_value(manuscript: Manuscript, key: Key, value: Any, bases: Bases) -> Done:
    """Tells, as `now`, what further typing is based on. A text with markup comes as a document."""
    now, cards = manuscript.get(key), manuscript.case.cards
    value = as_stored(manuscript, key, value, gives_ids=not manuscript.translator)
    bases = [as_stored(manuscript, key, base) if is_document(base) else base for base in bases]
    # To give a card an id is more than typing, and must not be taken back with it.
    gave_id = cards is not manuscript.case.cards
    typing = "" if gave_id else _typing(now, value)
    label = {"": "Changed {new}", "adds": "Typed in {new}", "changes": "Reworded {new}"}[typing]
    if key == ("authors",) and isinstance(now, list) and value:  # They are typed in one field.
        value = value.split(", ")
    if _is_among(now, [value, *bases]):
        if not _is_among(now, [value]):
            if not gave_id:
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


def as_stored(manuscript: Manuscript, key: KeyPath, value: Any, *, gives_ids: bool = False) -> Any:
    """What the files would hold for a value from the page."""

    def name_of(mark: str) -> str:
        if (position := manuscript.marks.position("cards", mark)) is None:
            return ""
        card = manuscript.case.cards[position]
        return ensure_id(manuscript.edit, card.number) if gives_ids else card_name(card)

    if not is_document(value):
        return as_meant(value) if isinstance(value, str) else value
    is_text = key[0] == "cards" and key[2:] == ("text",)
    earlier = manuscript.get(key)
    kind = manuscript.case.cards[int(key[1])].kind if is_text else None
    return as_markup(value, earlier if isinstance(earlier, str) else "", name_of, kind)


def set_picture(manuscript: Manuscript, key: Key, value: bytes, name: str) -> Done:
    """`value` is the content of a file called `name`. It takes the place of the picture that is there."""
    name = take_picture(manuscript.edit, name, value)
    show_alone(manuscript, key, name)
    return Done("Gave {new} a picture", key, {"name": name})


def show_alone(manuscript: Manuscript, key: KeyPath, name: str) -> None:
    """What was said of another picture is not true of this one."""
    if key[0] == "cards" and manuscript.get(key) not in (None, name):
        manuscript.set((*key[:2], "alt"), None)
    manuscript.set(key, name)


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
