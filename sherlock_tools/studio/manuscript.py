"""A case as a page addresses it: items go by their marks, and each question holds its answer under "answer".

So do options, claims and labelled lines. Options are a list of texts there, and lines a list of "label" and "text".
A person or a place always has its long form.
"""

import re
from collections.abc import Callable
from copy import deepcopy
from functools import cached_property
from itertools import count, product
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from sherlock_tools.case.model import Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import option_keys
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.edit.case_edit import CaseEdit
from sherlock_tools.edit.yaml_file import value_at
from sherlock_tools.files.cases import SHEET_SUFFIXES
from sherlock_tools.files.schema import at, structure
from sherlock_tools.studio.marks import INNER, Marks, Seen, entries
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
    match key:
        case (str(section), int(position), *rest) if section in marks:
            if position >= len(marks[section]):
                return (section,)
            mark = marks[section][position]
            return (section, mark, *_inner_key(case, key, lambda part: marks.get(f"{mark}/{part}", [])))
    return key


def _inner_key(case: Case, key: KeyPath, marks_of: Callable[[str], list[str]]) -> KeyPath:
    def mark(part: str, at: int | None) -> KeyPath:
        return () if at is None else tuple(marks_of(part)[at : at + 1])

    match key:
        case ("cards", _, "claims", int(at), *rest):
            return ("claims", *mark("claims", at), *rest)
        case ("cards", int(at), "fields", label, *rest) if at < len(case.cards) and label in case.cards[at].fields:
            return ("fields", *mark("fields", list(case.cards[at].fields).index(str(label))), *(rest or ["text"]))
        case ("questions", int(at), "options", option) if at < len(case.questions):
            parts = option_keys(case.questions[at])
            return ("options", *mark("options", parts.index(option) if option in parts else None))
        case ("questions", int(at), "answer", "rules_out", str(name)):
            return ("answer", "rules_out", *mark("options", case.questions[at].position_of(name)))
    return key[2:]


class Manuscript:
    """One edit of the files. With a `language`, its texts are those of that translation."""

    def __init__(self, edit: CaseEdit, marks: Marks, language: str | None) -> None:
        self.edit, self.marks = edit, marks
        self.translator = Translator.of(edit, language)
        self.before_typing: dict[Path, bytes | None] = {}
        # The marks that a page gave to what this edit adds or moves, by their positions, and those of what it deletes.
        self.added: dict[KeyPath, str] = {}
        self.deleted: list[object] = []
        self.follow()

    @property
    def case(self) -> Case:
        """The case that is being edited."""
        return self.edit.file.case

    def follow(self) -> None:
        """Brings the marks up to the edit so far."""
        self.__dict__.pop("_typed", None)
        for mark in self.deleted:
            self.marks.forget(mark)
        lists = {section: self._typed[section] for section in LISTS}
        self.marks.follow(lists | {"questions": self._with_answers(self._typed)}, self.added)

    def name(self, key: KeyPath, mark: str) -> None:
        """What this edit has added at this key path gets this mark."""
        inner = self.edit.get(key[:3]) if len(key) > 3 else None
        if not isinstance(inner, dict):
            self.added[key] = mark
        elif key[3] in inner:
            self.added[(*key[:3], list(inner).index(key[3]))] = mark

    def keep_marks(self, page_key: KeyPath, key: KeyPath) -> None:
        """What the page's key named, and its card or question, are now at this key path."""
        if key[0] in LISTS and page_key[1:] and page_key[1] in self.marks.of[str(key[0])]:
            self.name(key[:2], str(page_key[1]))
            if key[3:] and page_key[3:] and page_key[3] in self.marks.of.get(f"{page_key[1]}/{key[2]}", ()):
                self.name(key[:4], str(page_key[3]))

    def _with_answers(self, typed: dict[str, Any]) -> list[Any]:
        return [
            question | {"answer": value_at(typed, self.answer(position))} if isinstance(question, dict) else question
            for position, question in enumerate(typed["questions"])
        ]

    @cached_property
    def _typed(self) -> dict[str, Any]:
        typed = {section: deepcopy(self.edit.get((section,))) for section in SECTIONS}
        return typed | {section: [] for section in LISTS if not isinstance(typed[section], list)}

    def as_typed(self) -> dict[str, Any]:
        """Every value as its text, with positions in place of marks."""
        typed, labels = deepcopy(self._typed), {}
        for key, words in self.translator.words().items() if self.translator else ():
            if isinstance(holder := value_at(typed, key[:-1]), dict | list):
                holder[key[-1]] = words  # type: ignore[index]
            elif key[4:] == ("label",):
                labels[key[1], key[3]] = words
        for named in (typed[section] for section in _NAMED if isinstance(typed[section], dict)):
            named |= {id: {"name": part or ""} for id, part in named.items() if not isinstance(part, dict)}
        typed["questions"] = self._with_answers(typed)
        for section, parts in INNER.items():
            for position, item in enumerate(typed[section]):
                for part in (part for part in parts if isinstance(item, dict) and part in item):
                    item[part] = entries(part, item[part])
                    for line in item[part] if part == "fields" else ():
                        line["label"] = labels.get((position, line["label"]), line["label"])
        return typed

    def answer(self, position: int) -> KeyPath:
        """Where the answer to this question is, or would be."""
        questions = self.case.questions
        name = self.case.answer_key(questions[position]) or questions[position].id if position < len(questions) else ""
        return ("solution", "answers", name)

    def find(self, key: KeyPath, seen: Seen | None = None) -> KeyPath:
        """A page's key, as the files have it now."""
        if len(key) > 1 and key[0] in (*_NAMED, "crimes") and key[1] not in (self._typed[str(key[0])] or ()):
            raise Clash(is_gone=True)
        if len(key) < 2 or key[0] not in LISTS:
            return key
        position = self.marks.position(str(key[0]), key[1], seen)
        if position is None:
            raise Clash(is_gone=True)
        owner = (key[0], position)
        match key[2:]:
            case ("answer", "rules_out", mark):
                question, answer = self.case.questions[position], self.answer(position)
                at, names = self._position_within(owner, "options", mark, seen), self.edit.get((*answer, "rules_out"))
                spelt = (name for name in names or () if question.position_of(name) == at)
                return (*answer, "rules_out", next(spelt, question.choices[at].key))
            case ("answer", *rest) if key[0] == "questions":
                return (*self.answer(position), *rest)
            case (str(part), mark, *rest) if part in INNER.get(str(key[0]), ()):
                at, inner = self._position_within(owner, part, mark, seen), self.edit.get((*owner, part))
                return (
                    *owner,
                    part,
                    list(inner)[at] if isinstance(inner, dict) else at,
                    *(rest if rest != ["text"] else ()),
                )
        return (*owner, *key[2:])

    def _position_within(self, owner: tuple[str | int, int], part: str, mark: object, seen: Seen | None) -> int:
        marks = self.marks.of.get(f"{self.marks.of[str(owner[0])][owner[1]]}/{part}", [])
        if mark in marks:
            return marks.index(str(mark))
        if seen and seen.inner in range(len(marks)) and mark not in self.marks.gone:
            return seen.inner or 0
        raise Clash(is_gone=True)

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
