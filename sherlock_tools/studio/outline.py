"""What a page is told of a manuscript: its values as typed, and what it could not work out from those."""

import json
from typing import Any

from sherlock_tools.case import mentions
from sherlock_tools.case.base import as_list
from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import heading, option_keys, plain
from sherlock_tools.core.phrases import shortened
from sherlock_tools.game.record import card_name, option_name
from sherlock_tools.studio.manuscript import LISTS, Manuscript
from sherlock_tools.studio.proofs import as_tree

_LONGEST_LABEL = 44


def outline(manuscript: Manuscript) -> dict[str, Any]:
    """The `Manuscript` of templates/web/write/core/state.js."""
    case, marks, translator = manuscript.case, manuscript.marks.of, manuscript.translator
    items: dict[str, list[dict[str, Any]]] = {
        section: [
            {"mark": mark, "number": at + 1, "label": "", "choices": [], "misleads": [], "quotes": []}
            for at, mark in enumerate(marks[section])
        ]
        for section in LISTS
    }
    for item, card in zip(items["cards"], case.cards, strict=False):
        item |= _card(case, card) | {"labels": list(card.fields)}
    for item, step in zip(items["deductions"], case.deductions, strict=False):
        item |= {"label": _label(case, step.text), "quotes": _quotes(manuscript, step.quotes)}
    for item, question in zip(items["questions"], case.questions, strict=False):
        item |= _question(case, question)
        if answer := case.answer_to(question):
            item |= {"right": question.position_of(answer.answer), "quotes": _quotes(manuscript, answer.quotes)}
    cards = {item["number"]: item for item in items["cards"]}
    for number, position, option in manuscript.edit.file.logic.temptations():
        cards[number]["misleads"].append([marks["questions"][position], option])
    texts = (manuscript.edit.get(key) for key, _ in mentions.proofs(case))
    originals = translator and {
        json.dumps(manuscript.page_key(key), ensure_ascii=False, separators=(",", ":")): words
        for key, words in translator.originals.items()
    }
    return {
        "case": manuscript.as_typed(),
        "items": items,
        "proofs": {
            text: as_tree(text, lambda name: mark_of(manuscript, name)).model_dump(exclude_none=True)
            for text in texts
            if isinstance(text, str) and text.strip()
        },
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


def _label(case: Case, text: str | None) -> str:
    return shortened(plain(case, text), _LONGEST_LABEL)


def _card(case: Case, card: Card) -> dict[str, Any]:
    label = shortened(heading(case, card, 2 * _LONGEST_LABEL), _LONGEST_LABEL)
    return {"name": card_name(card), "number": card.number, "label": label}


def _question(case: Case, question: Question) -> dict[str, Any]:
    answer = case.answer_to(question)
    ruled = {question.position_of(name): name for name in (answer.rules_out if answer else ())}
    choices = [
        {
            "name": option_name(question, at),
            "part": part,
            "letter": option.letter,
            "label": _label(case, option.text),
            "ruled": ruled.get(at, option.key),
        }
        for at, (part, option) in enumerate(zip(option_keys(question), question.choices, strict=False))
    ]
    return {"name": question.id, "label": _label(case, question.text), "choices": choices, "right": None}


def _quotes(manuscript: Manuscript, quotes: dict[str, str | list[str]]) -> list[dict[str, str | None]]:
    return [
        {"mark": mark_of(manuscript, name), "name": name, "phrase": phrase}
        for name, phrases in quotes.items()
        for phrase in as_list(phrases)
    ]
