"""The actions that add and delete the parts of a story: people, places, times, crimes, and claims."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, count
from typing import Literal

from sherlock_tools.case import mentions
from sherlock_tools.case.markup_writing import as_meant
from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.story import TITLES
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.edit import recast
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.follow import follow
from sherlock_tools.story.times import minute_of_day
from sherlock_tools.studio.actions.lists import option_position
from sherlock_tools.studio.change import CardKey, Done, Key, OptionKey, PartKey
from sherlock_tools.studio.manuscript import Manuscript

_NOUNS = {"cast": "person", "places": "place", "times": "time", "crimes": "crime"}
_MOST_WORDS = 3


def add_part(
    manuscript: Manuscript,
    key: tuple[Literal["cast", "places", "times", "crimes"]],
    name: str,
    value: str | dict[str, str] | None = None,
) -> Done:
    """`name` is that of a person or a place, or says what a time or a crime is. Those need their `value` too."""
    edit, section, name = manuscript.edit, str(key[0]), " ".join(as_meant(name).split())
    if not name or (section in ("times", "crimes") and not value):
        raise WrongUsage("Fill it in first.")
    id = id_for(edit, section, name)
    edit.set((section, id), value or name)
    return Done("Added {new}", (section, id))


def id_for(edit: CaseEdit, section: str, name: str, own: str = "") -> str:
    """A short one that no other part has, such as `ada` for Miss Ada Finch. It may be the part's `own`."""
    words = re.findall(r"\w+", unicodedata.normalize("NFC", name).lower().replace("'", "").replace("’", ""))
    words = [word for word in words if word not in TITLES][:_MOST_WORDS] or words
    stems = ["-".join(words)] if section != "cast" else [*words[:1], "-".join(words)]
    # A single letter would be taken for an option's, and "9pm" for a time.
    stems = [stem for stem in stems if not re.fullmatch(r"[a-z]?|\d+", stem) and minute_of_day(stem) is None]
    stems = stems or [_NOUNS[section]]
    return edit.free_id(chain(stems, (f"{stems[-1]}-{number}" for number in count(2))), own, mark="@")


def add_claim(manuscript: Manuscript, key: CardKey, value: dict[str, str]) -> Done:
    """To a card."""
    edit, position = manuscript.edit, key[1]
    claims = edit.get(("cards", position, "claims")) or []
    if not isinstance(claims, list):
        raise WrongUsage("The claims of this card cannot be read. Mend what the checklist shows first.")
    edit.insert(("cards", position, "claims", len(claims)), value)
    return Done("Added a claim to {old}", ("cards", position, "claims", len(claims)))


def set_manner(manuscript: Manuscript, key: Key, name: Literal["at", "sometime", "not_at"]) -> Done:
    """`name` says what a claim is to tell of its place: at, sometime or not_at."""
    edit, claim = manuscript.edit, manuscript.edit.get(key)
    old, new = ("at", "not_at") if name == "not_at" else ("not_at", "at")
    if old in claim and new not in claim:
        edit.set_all({}, {(*key, old): new})
    edit.set((*key, old), None)
    edit.set((*key, "sometime"), name == "sometime" or None)
    return Done("Changed a claim of {old}", key)


def delete_claim(manuscript: Manuscript, key: Key) -> Done:
    """The last takes their list along."""
    _remove(manuscript.edit, key)
    return Done("Deleted a claim of {old}")


def remove_distance(manuscript: Manuscript, key: Key) -> Done:
    """From one place to another."""
    if manuscript.edit.get(key) is not None:
        _remove(manuscript.edit, key)
    return Done("Removed a distance from {old}")


def show_uses(manuscript: Manuscript, key: PartKey) -> Done:
    """Tells, as `uses`, the page's key of all that refers to this part. It changes nothing."""
    return Done("", key, {"uses": [manuscript.page_key(use) for use in _uses(manuscript.case, str(key[1]))]})


def delete_part(manuscript: Manuscript, key: PartKey) -> Done:
    """Distances to a place go with it. Whatever else refers to it stays, and the checklist tells of that."""
    for use in list(_uses(manuscript.case, str(key[1]))):
        if use[2:3] == ("minutes_to",):
            _remove(manuscript.edit, use)
    _remove(manuscript.edit, key[:2])
    return Done("Deleted {old}")


def set_suspect(manuscript: Manuscript, key: OptionKey, name: str = "") -> Done:
    """The option stands for the member of the cast `name`, or else for nobody."""
    edit, position, options, option = manuscript.edit, key[1], key[:3], option_position(manuscript, key)
    choices = edit.case.questions[position].choices
    if isinstance(typed := edit.get(options), list):
        _with_keys(edit, options, {option.key: text for option, text in zip(choices, typed, strict=True)})
    for at, each in enumerate(choices):
        if at != option and fold(each.key) == fold(name):
            _rename_option(edit, position, each.key, each.letter.lower())
    _rename_option(edit, position, choices[option].key, name or choices[option].letter.lower())
    return Done("Named a suspect in {old}")


def _with_keys(edit: CaseEdit, key: KeyPath, options: dict[str, str]) -> None:
    with edit.changing(edit.path) as file:
        comments = file.comments(key)
        file.set(key, options)
        if file.comments(key) != comments:
            raise WrongUsage('That would lose the comments among the options in your file. Move them above "options".')


def _rename_option(edit: CaseEdit, position: int, old: str, new: str) -> None:
    question = fold(edit.case.questions[position].id)
    values, keys = mentions.of_options(edit.case, position, {fold(old): new})
    edit.set_all(values, {**keys, ("questions", position, "options", old): new})
    entries = {f"questions.{question}.options.{fold(old)}": f"questions.{question}.options.{new}"}
    follow(edit, entries)
    edit.renumbers = True


def _uses(case: Case, id: str) -> Iterator[KeyPath]:
    yield from (key for key, name in recast.uses(case) if fold(name) == fold(id))
    for place in case.places:
        goals = case.locations[fold(place)].minutes_to
        yield from (("places", place, "minutes_to", goal) for goal in goals if fold(goal) == fold(id))
    for crime in case.crimes.values():
        position = case.position_of_question(crime.question or "")
        if position is not None and fold(id) in case.people:
            keys = (option.key for option in case.questions[position].choices)
            yield from (("questions", position, "options", key) for key in keys if fold(key) == fold(id))
    texts, labels = mentions.of_cards(case, {f"@{fold(id)}": ""})
    yield from (*texts, *labels)


def _remove(edit: CaseEdit, key: KeyPath) -> None:
    edit.set(key[:-1] if len(edit.get(key[:-1]) or ()) == 1 else key, None)
