"""A deck's code, which is printed on its questionnaire and written into its records."""

import hashlib
import json
from contextlib import suppress

from sherlock_tools.case import markup
from sherlock_tools.case.model import USUAL_POINTS, Card, Case
from sherlock_tools.case.names import fold
from sherlock_tools.case.texts import printed
from sherlock_tools.core.findings import Refusal
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.substance import digest
from sherlock_tools.game.record import CODE_LETTERS, CODE_SIGNS
from sherlock_tools.game.rules import Rules

_LENGTH = 6


def code_of(file: CaseFile) -> str:
    """From the cards, tags, questions, answers and rules, in the case's own language. Ids and notes do not count.

    Codes stand on paper, so a deck must keep its code in every release: a new key counts only where it is used.
    """
    case, rules = file.case, Rules.of(file.case)
    questions: list[list[object]] = []
    for question in case.questions:
        answer = case.answer_to(question)
        options = [_said(case, option.text) for option in question.choices]
        questions.append([_said(case, question.text), options, answer and question.position_of(answer.answer)])
        questions[-1] += [question.points] * (question.points != USUAL_POINTS)
    facts = [[_face(file, card) for card in case.deck], questions, rules.min_discards, rules.solo_reshuffle_at]
    first, *rest = hashlib.sha256(json.dumps(facts).encode()).digest()[:_LENGTH]
    # With a letter first, no reader of YAML and no spreadsheet takes it for a number.
    return CODE_LETTERS[first % len(CODE_LETTERS)] + "".join(CODE_SIGNS[byte % len(CODE_SIGNS)] for byte in rest)


def _face(file: CaseFile, card: Card) -> dict[str, object]:
    case = file.case
    speaker = case.people.get(fold(card.speaker or ""))
    face = {
        "number": card.number,
        "kind": card.kind,
        "irrelevant": card.number in case.irrelevant,
        "words": [_said(case, text) for text in (card.title, card.text, card.framed)],
        "fields": [[_said(case, label), _said(case, text)] for label, text in card.fields.items()],
        "speaker": speaker and [speaker.name, speaker.portrait and _picture(file, speaker.portrait)],
        "hand": card.hand and (case.name_of(card.hand) or fold(card.hand)),
        "pictures": [_picture(file, name) for name in card.images],
        "part": card.part,
    }
    return {name: value for name, value in face.items() if value}


def _said(case: Case, text: str | None) -> str:
    def as_printed(name: str) -> str:
        return printed(case, markup.Span(name, reference=True))

    return " ".join(markup.with_references(text or "", as_printed).split())


def _picture(file: CaseFile, name: str) -> str:
    with suppress(Refusal, OSError):
        return digest(file.asset(name))
    return name
