"""A case as a page addresses it: items go by their marks, and each question holds its answer under "answer".

A person or a place always has its long form there, and the translated labels of a card's fields are under "labels".
"""

import re
from copy import deepcopy
from functools import cached_property
from itertools import count, product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.core.findings import KeyPath, WrongUsage
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.yaml_file import value_at
from sherlock_tools.files.cases import SHEET_SUFFIXES
from sherlock_tools.files.schema import at, structure
from sherlock_tools.studio.marks import Marks, Seen
from sherlock_tools.studio.translator import Translator

SECTIONS = tuple(field.alias or name for name, field in Case.model_fields.items())
# Those that are lists of things with keys of their own: cards, deductions, questions, ranks.
LISTS = tuple(name for name in SECTIONS if "model" in at(structure(Case), (name, 0)))
_NAMED = ("cast", "places")


class Clash(Exception):
    """The files no longer say what a change was based on. `theirs` is what they say, unless its owner `is_gone`."""

    def __init__(self, theirs: Any = None, *, is_gone: bool = False) -> None:
        super().__init__()
        self.theirs, self.is_gone = theirs, is_gone


def page_key(case: Case, marks: dict[str, list[str]], key: KeyPath) -> KeyPath:
    """A key path of the files, as a page has it."""
    match key:
        case ("solution", "answers", str(name), *rest) if (position := case.position_of_question(name)) is not None:
            key = ("questions", position, "answer", *rest)
        case ("solution", "answers", *_):
            return ("questions",)
        case ("cast" | "places", _):
            return (*key, "name")
        case ("cards", position, "fields", label, "label"):
            key = ("cards", position, "labels", label)
    match key:
        case (str(section), int(position), *rest) if section in marks:
            return (section, marks[section][position], *rest) if position < len(marks[section]) else (section,)
    return key


class Manuscript:
    """One edit of the files. With a `language`, its texts are those of that translation."""

    def __init__(self, edit: CaseEdit, marks: Marks, language: str | None) -> None:
        self.edit, self.marks = edit, marks
        self.translator = Translator.of(edit, language)
        self.before_typing: dict[Path, bytes | None] = {}
        self.follow()

    @property
    def case(self) -> Case:
        """The case that is being edited."""
        return self.edit.file.case

    def follow(self) -> None:
        """Brings the marks up to the edit so far."""
        self.__dict__.pop("_typed", None)
        self.marks.follow({section: self._typed[section] for section in LISTS})

    @cached_property
    def _typed(self) -> dict[str, Any]:
        typed = {section: deepcopy(self.edit.get((section,))) for section in SECTIONS}
        return typed | {section: [] for section in LISTS if not isinstance(typed[section], list)}

    def as_typed(self) -> dict[str, Any]:
        """Every value as its text, with positions in place of marks."""
        typed = deepcopy(self._typed)
        for key, words in self.translator.words().items() if self.translator else ():
            if isinstance(holder := value_at(typed, key[:-1]), dict | list):
                holder[key[-1]] = words  # type: ignore[index]
            elif key[4:] == ("label",):
                value_at(typed, key[:2]).setdefault("labels", {})[key[3]] = words
        for parts in (typed[section] for section in _NAMED if isinstance(typed[section], dict)):
            parts |= {id: {"name": part or ""} for id, part in parts.items() if not isinstance(part, dict)}
        for position, question in enumerate(typed["questions"]):
            if isinstance(question, dict):
                question["answer"] = value_at(typed, self.answer(position))
        return typed

    def answer(self, position: int) -> KeyPath:
        """Where the answer to this question is, or would be."""
        questions = self.case.questions
        name = self.case.answer_key(questions[position]) or questions[position].id if position < len(questions) else ""
        return ("solution", "answers", name)

    def find(self, key: KeyPath, seen: Seen | None = None) -> KeyPath:
        """A page's key, as the files have it now."""
        if len(key) > 1 and key[0] in (*_NAMED, "crimes") and key[1] not in (self._typed[str(key[0])] or ()):
            raise WrongUsage("That is no longer in the story.")
        if len(key) < 2 or key[0] not in LISTS:
            return key
        if seen and isinstance(seen.item, dict):
            seen = seen._replace(item={name: value for name, value in seen.item.items() if name != "answer"})
        position = self.marks.position(str(key[0]), key[1], seen)
        if position is None:
            raise Clash(is_gone=True)
        if key[0] == "questions" and key[2:3] == ("answer",):
            return (*self.answer(position), *key[3:])
        if key[0] == "cards" and key[2:3] == ("labels",):
            return ("cards", position, "fields", key[3], "label")
        return (key[0], position, *key[2:])

    def page_key(self, key: KeyPath) -> KeyPath:
        """The reverse of `find`."""
        return page_key(self.case, self.marks.of, key)

    def get(self, key: KeyPath) -> Any:
        """What the writer sees at this key path."""
        key = key[:2] if key[2:] == ("name",) and self._is_short(key) else key
        return self.translator.get(key) if self.translator else self.edit.get(key)

    def set(self, key: KeyPath, value: Any) -> None:
        """None removes it."""
        if key[2:] == ("name",) and self._is_short(key):
            key = key[:2]
        elif key[2:] and value is not None and self._is_short(key) and not self.translator:
            self.edit.set(key[:2], {"name": self.edit.get(key[:2]) or ""})
        (self.translator or self.edit).set(key, value)

    def _is_short(self, key: KeyPath) -> bool:
        """As in `tom: Tom Reed`."""
        return key[0] in _NAMED and not isinstance(self.edit.get(key[:2]), dict)

    def rewind(self) -> None:
        """Takes back the typing so far. Half a sentence may have needed quotes that the whole does not."""
        for path, content in self.before_typing.items():
            if path.suffix.lower() not in SHEET_SUFFIXES:
                self.edit.put_file(path, content)
        if self.translator and self.before_typing:
            self.translator = Translator(self.edit, self.translator.path)

    def ids(self) -> frozenset[str]:
        """Folded, those of all cards, deductions and questions."""
        items = (item for section in LISTS for item in self._typed[section])
        return frozenset(fold(str(value_at(item, ("id",)))) for item in items)

    def free_id(self, stem: str) -> str:
        """Such as card-c, with a letter, since a number would be taken for the printed one.

        It is none that the case says anywhere, as it might in a reference to a card that is still to be written.
        """
        said = fold(str(self._typed))
        endings = ("".join(letters) for length in count(1) for letters in product(ascii_lowercase, repeat=length))
        names = (f"{stem}-{ending}" for ending in endings)
        return self.edit.free_id(name for name in names if not re.search(rf"\b{re.escape(name)}\b", said))
