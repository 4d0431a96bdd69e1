"""Giving a person, a place, a time or a crime another id, or another name, wherever the case has the old one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from sherlock_tools.case import mentions
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Case
from sherlock_tools.case.name_forms import Respelling
from sherlock_tools.case.named_files import is_picture, pictures
from sherlock_tools.case.names import fold, stray_character
from sherlock_tools.case.story import SECTIONS
from sherlock_tools.case.texts import field_labels, on_card, one_or_more, plain, texts
from sherlock_tools.case.translation import originals
from sherlock_tools.core.findings import KeyPath, Refusal
from sherlock_tools.core.phrases import cards, did_you_mean, listed, quoted
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.follow import follow
from sherlock_tools.files import translations
from sherlock_tools.story.times import minute_of_day

# Where a text is printed, by its section. Of a card, only `because` is not on the card itself.
_PARTS: dict[str | int, str] = {"questions": "the questions"}
_PARTS |= dict.fromkeys(("cards", "deductions", "timeline", "solution", "ranks"), "the solution")


def rename_part(edit: CaseEdit, old: str, new: str) -> None:
    """Changes an id of the story, and a suspect's option with it. Either id may have its @."""
    case, new = edit.case, new.removeprefix("@")
    section, old = _find(edit, old)
    _check_id(edit, section, old, new)
    references = {f"@{fold(old)}": f"@{new}"}
    values, keys = mentions.of_cards(case, references)
    values |= {key: new for key, name in uses(case) if fold(name) == fold(old)}
    keys[section, old] = new
    for id in case.places:
        goals = case.locations[fold(id)].minutes_to
        keys |= {("places", id, "minutes_to", goal): new for goal in goals if fold(goal) == fold(old)}
    entries = {f"{section}.{fold(old)}": f"{section}.{new}"}
    for position, option in _as_suspect(edit, old, new).items() if section == "cast" else ():
        question = fold(case.questions[position].id)
        edit.note_rename(old, new)
        named = mentions.of_options(case, position, {fold(old): new})
        values |= named.values
        keys |= {**named.keys, ("questions", position, "options", option): new}
        entries[f"questions.{question}.options.{fold(old)}"] = f"questions.{question}.options.{new}"
    edit.set_all(values, keys)
    follow(edit, entries, references)


def change_name(edit: CaseEdit, id: str, name: str | None, aliases: Mapping[str, str]) -> list[str]:
    """Changes a name, and these aliases, wherever they are typed out. Returns what is left to see to."""
    case = edit.case
    section, id = _find(edit, id)
    if section not in ("cast", "places"):
        raise edit.refusal((section, id), f"{quoted(id)} is neither a person nor a place.", "Only those have names.")
    respelling = Respelling(case, id, name, aliases)
    typed = list(texts(case))
    for key, _, _ in mentions.quotes(case):
        typed += one_or_more(key, edit.get(key))
    values: dict[KeyPath, Any] = {
        key: new.strip() for key, text in typed if (new := respelling.applied(text, case.language)) != text
    }
    if name:
        values[(section, id) if isinstance(getattr(case, section)[id], str) else (section, id, "name")] = name
    called = case.people[fold(id)].aliases if section == "cast" else []
    values |= {key: respelling.forms.get(old, old) for key, old in one_or_more((section, id, "aliases"), called)}
    labels = {key[:-1]: respelling.applied(label, case.language) for key, label in field_labels(case)}
    edit.set_all(values, {key: label for key, label in labels.items() if label != key[-1]})
    _respell_translations(edit, case, respelling)
    follow(edit, _moved_entries(case, edit.case))
    kept = [alias for alias in as_list(called) if alias not in respelling.forms and alias not in respelling.shared]
    left = [f"The alias {quoted(alias)} stays. To change it, give --alias." for alias in kept if name]
    left += _left_in_translations(edit, f"{section}.{fold(id)}.name", name) if name else ()
    return [*left, *_left_in_texts(edit, respelling), *_left_in_drawings(edit, respelling)]


def _find(edit: CaseEdit, name: str) -> tuple[str, str]:
    """The section, and the id as it spells it."""
    ids = {fold(id): (section, id) for section in SECTIONS for id in getattr(edit.case, section)}
    if found := ids.get(fold(name.removeprefix("@"))):
        return found
    cure = did_you_mean(name, [f"@{id}" for _, id in ids.values()], 'Give an id from under "cast", such as @ada.')
    raise edit.refusal((), f"There is no person, place, time or crime {quoted(name)}.", cure)


def _check_id(edit: CaseEdit, section: str, old: str, new: str) -> None:
    if not new or stray_character(new) or (section == "times" and minute_of_day(new) is not None):
        cure = 'Use letters, digits, "-" and "_". To change the name that prints, give --name.'
        raise edit.refusal((section, old), f"{quoted(new)} cannot be an id.", cure)
    if fold(new) in {fold(id) for each in SECTIONS for id in getattr(edit.case, each)} - {fold(old)}:
        raise edit.refusal((section, old), f"The id {quoted(new)} is already taken.", "Choose another.")


def uses(case: Case) -> Iterator[tuple[KeyPath, str]]:
    """Every value that may be an id of the story."""
    yield from ((("times", id), time) for id, time in case.times.items())
    owners: list[tuple[KeyPath, object]] = [(("places", id), place) for id, place in case.places.items()]
    owners += [(("timeline", at), event) for at, event in enumerate(case.timeline)]
    owners += [(("crimes", id), crime) for id, crime in case.crimes.items()]
    for position, card in enumerate(case.cards):
        yield from one_or_more(("cards", position, "speaker"), card.speaker)
        yield from one_or_more(("cards", position, "hand"), card.hand)
        owners += [(("cards", position, "claims", at), claim) for at, claim in enumerate(card.claims)]
    for key, owner in owners:
        for name in ("who", "by", "at", "not_at", "within", "from", "to"):
            yield from one_or_more((*key, name), getattr(owner, "start" if name == "from" else name, None))


def _as_suspect(edit: CaseEdit, old: str, new: str) -> dict[int, str]:
    """The key of their option, by the position of each crime's question that has one."""
    found = {}
    for crime in edit.case.crimes.values():
        if not crime.question or (position := edit.case.position_of_question(crime.question)) is None:
            continue
        question = edit.case.questions[position]
        keys = {fold(option.key): option.key for option in question.choices}
        if fold(old) not in keys:
            continue
        if isinstance(question.options, list):
            cause = f"{quoted(old)} is a suspect by the letter of an option, which cannot be renamed."
            raise edit.refusal(("questions", position, "options"), cause, 'Write the options as "key: text" first.')
        if fold(new) in keys.keys() - {fold(old)}:
            cause = f"Question {quoted(question.id)} already has an option {quoted(new)}."
            raise edit.refusal(("questions", position, "options"), cause, "Choose another id.")
        found[position] = keys[fold(old)]
    return found


def _respell_translations(edit: CaseEdit, case: Case, respelling: Respelling) -> None:
    """An entry's `source` changes as the original did, so that it does not go stale."""
    known = originals(case)
    for language, path in translations.beside(edit.file).items():
        with edit.changing(path) as file:
            values: dict[KeyPath, Any] = {}
            for entry in file.get(("words",)) or ():
                key = known.get(fold(entry), (("left-over",), ""))[0]
                for part, spoken in (("source", case.language), ("was", case.language), ("translation", language)):
                    if isinstance(text := file.get(("words", entry, part)), str) and not is_picture(key):
                        values["words", entry, part] = respelling.applied(
                            text, spoken, has_markup=key[0] not in SECTIONS
                        )
            file.set_all(values)


def _moved_entries(old: Case, new: Case) -> dict[str, str]:
    """A translation's entries for a field are named by its label, which may have held the name."""
    pairs = zip(*([name for name in originals(case) if ".fields." in name] for case in (old, new)), strict=False)
    return {name: other for name, other in pairs if name != other and not name.endswith(".label")}


def _left_in_texts(edit: CaseEdit, respelling: Respelling) -> Iterator[str]:
    """Words of the old name that may mean something else, and so were not changed."""
    case = edit.case
    printed: list[tuple[int | str, str]] = [(card.number, " ".join(on_card(case, card))) for card in case.cards]
    for key, text in texts(case):
        if key[0] != "cards" or key[2] == "because":
            printed.append((_PARTS.get(key[0], "the opening"), plain(case, text)))
    for path in translations.beside(edit.file).values():
        with edit.changing(path) as file:
            typed = (file.get(("words", entry, "translation")) for entry in file.get(("words",)) or ())
            printed += [(path.name, plain(case, text)) for text in typed if isinstance(text, str)]
    for word in respelling.old_words:
        found = dict.fromkeys(where for where, text in printed if respelling.is_left(word, text))
        numbers, parts = [at for at in found if isinstance(at, int)], [at for at in found if isinstance(at, str)]
        places = [f"on {cards(numbers)}"] * bool(numbers) + [f"in {listed(parts)}"] * bool(parts)
        where = f" It is {', and '.join(places)}." if found else ""
        if word in respelling.shared:
            yield f"{quoted(word)} is part of another name too, so it stays where it stands alone.{where}"
        elif found:
            yield f"{quoted(word)} stays where it may mean something else. Read it there yourself.{where}"


def _left_in_translations(edit: CaseEdit, entry: str, name: str) -> Iterator[str]:
    """A translation may have a form of its own, as Juana for Joan."""
    for path in translations.beside(edit.file).values():
        with edit.changing(path) as file:
            own = file.get(("words", entry, "translation"))
        if own and own.strip() != name:
            yield f'In {path.name} the name is {quoted(own)}. If that should change too, give --alias "{own}=NEW".'


def _left_in_drawings(edit: CaseEdit, respelling: Respelling) -> Iterator[str]:
    file = edit.file
    for name in dict.fromkeys(name for _, name in pictures(file.case) if name.lower().endswith(".svg")):
        with suppress(Refusal):
            drawing = file.assets.read(file.assets.find(name, file.place())).decode(errors="replace")
            words = re.sub(r"<[^<>]*>", " ", drawing)
            if respelling.applied(words, file.case.language) != words:
                yield f"The drawing {name} has the old name in it. Change it there yourself."
