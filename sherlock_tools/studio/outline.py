"""What a page is told of a manuscript: its values as typed, and what it could not work out from those."""

import json
from collections.abc import Iterator
from typing import Any

from sherlock_tools.case import kinds
from sherlock_tools.case.base import as_list
from sherlock_tools.case.labels import card_label
from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import as_label, plain
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import shortened
from sherlock_tools.edit.yaml_file import value_at
from sherlock_tools.files.plain_text import tidy
from sherlock_tools.game.record import card_name, option_name
from sherlock_tools.studio.manuscript import LISTS, Manuscript
from sherlock_tools.studio.proofs import Proof, as_tree
from sherlock_tools.studio.rich_text import as_document, has_markup

_LONGEST_LABEL = 44


def outline(manuscript: Manuscript) -> dict[str, Any]:
    """The `Manuscript` of templates/web/studio/types.d.ts."""
    case, marks, translator, typed = manuscript.case, manuscript.marks.of, manuscript.translator, manuscript.as_typed()
    items: dict[str, list[dict[str, Any]]] = {
        section: [{"mark": mark, "number": at + 1} for at, mark in enumerate(marks[section])] for section in LISTS
    }
    for item, card in zip(items["cards"], case.cards, strict=False):
        item |= _card(case, card)
    for item, step in zip(items["deductions"], case.deductions, strict=False):
        item |= {"label": _label(case, step.text), "quotes": _quotes(manuscript, step.quotes)}
    for item, question in zip(items["questions"], case.questions, strict=False):
        item |= _question(case, question)
        options = marks.get(f"{item['mark']}/options", [])
        item["choices"] = [choice | {"mark": mark} for choice, mark in zip(item["choices"], options, strict=False)]
        if answer := case.answer_to(question):
            right = question.position_of(answer.answer)
            item |= {"right": None if right is None else "".join(options[right : right + 1])}
            item["quotes"] = _quotes(manuscript, answer.quotes)
    cards = {item["number"]: item for item in items["cards"]}
    for number, position, option in manuscript.edit.file.logic.temptations():
        tempted = marks.get(f"{marks['questions'][position]}/options", [])[option : option + 1]
        cards[number].setdefault("misleads", []).extend(tempted)
    originals = translator and {
        _address(manuscript.page_key(key)): words for key, words in translator.originals.items()
    }
    texts = {*_texts({**typed, "cards": None, "notes": None}), *(originals or {}).values()}
    headed, series = set[str](), manuscript.edit.file.series
    for card, values in zip(case.cards, typed["cards"], strict=False):
        texts.update(_texts(values))
        headed.update(_texts(value_at(values, ("text",))) if card.kind not in kinds.PLAIN_KINDS else ())
    return {
        "case": typed,
        "series": series and {"name": series.series.name or "", "values": series.layer.data},
        "marks": marks,
        "items": items,
        "documents": {text: as_document(text) for text in texts if has_markup(text)},
        "withHeadings": {text: as_document(text, True) for text in headed if "#" in text},
        "proofs": {_address(key): proof.model_dump(exclude_none=True) for key, proof in _proofs(manuscript)},
        "originals": originals,
        "language": translator.path.name.split(".")[1] if translator else case.language,
    }


def questionnaire(case: Case) -> dict[str, Any]:
    """The cards and questions, under the names that a record gives them."""
    return {
        "cards": [_card(case, card) for card in case.deck],
        "questions": [_question(case, question) for question in case.questions],
    }


def mark_of(manuscript: Manuscript, name: str) -> str | None:
    """Of the card or deduction that a proof names."""
    case, marks = manuscript.case, manuscript.marks.of
    if (position := case.position_of_card(name)) is not None:
        return marks["cards"][position] if position < len(marks["cards"]) else None
    steps = zip(marks["deductions"], case.deductions, strict=False)
    return next((mark for mark, step in steps if fold(step.id) == fold(name)), None)


def _proofs(manuscript: Manuscript) -> Iterator[tuple[KeyPath, Proof]]:
    case, marks = manuscript.case, manuscript.marks
    texts: dict[KeyPath, str] = dict.fromkeys(marks.shapes, "")
    for own in (("deductions", at, "needs") for at in range(len(case.deductions))):
        # One that lacks it has a stand-in in the case.
        texts[manuscript.page_key(own)] = tidy(str(manuscript.edit.get(own) or "")).strip()
    for name, answer in case.solution.answers.items():
        key = ("solution", "answers", name)
        texts[manuscript.page_key((*key, "needs"))] = answer.needs or ""
        texts |= {manuscript.page_key((*key, "rules_out", each)): text for each, text in answer.rules_out.items()}
    known = {None, *marks.of["cards"], *marks.of["deductions"]}
    for page_key, text in texts.items():
        built, shape = marks.shapes.get(page_key, (None, None))
        if shape and built == text and all(leaf.mark in known for leaf in shape.leaves()):
            yield page_key, shape.model_copy(update={"text": text})
        elif text:
            yield page_key, as_tree(text, lambda name: mark_of(manuscript, name)).model_copy(update={"text": text})


def _address(key: KeyPath) -> str:
    return json.dumps(key, ensure_ascii=False, separators=(",", ":"))


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _label(case: Case, text: str | None) -> str:
    return shortened(as_label(case, text), _LONGEST_LABEL)


def _card(case: Case, card: Card) -> dict[str, Any]:
    label = shortened(card_label(case, card, 2 * _LONGEST_LABEL), _LONGEST_LABEL)
    return {"name": card_name(card), "number": card.number, "label": label}


def _question(case: Case, question: Question) -> dict[str, Any]:
    choices = [
        {"name": option_name(question, at), "letter": option.letter, "label": _label(case, option.text)}
        for at, option in enumerate(question.choices)
    ]
    return {"name": question.id, "label": _label(case, question.text), "choices": choices}


def _quotes(manuscript: Manuscript, quotes: dict[str, str | list[str]]) -> list[dict[str, str | None]]:
    return [
        {"mark": mark_of(manuscript, name), "name": name, "phrase": phrase, "words": plain(manuscript.case, phrase)}
        for name, phrases in quotes.items()
        for phrase in as_list(phrases)
    ]
