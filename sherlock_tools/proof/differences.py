"""What has changed between two versions of a case, in a writer's words."""

from collections.abc import Iterator
from typing import NamedTuple

from sherlock_tools.case import markup, mentions
from sherlock_tools.case.card_words import says
from sherlock_tools.case.hands import hand_of
from sherlock_tools.case.logic import Goal
from sherlock_tools.case.model import Card, Case, Question
from sherlock_tools.case.names import fold
from sherlock_tools.case.pairs import matching_cards, matching_options, matching_questions
from sherlock_tools.case.story import SECTIONS
from sherlock_tools.case.texts import cast_in_print, label, plain
from sherlock_tools.core.phrases import count, listed, quoted
from sherlock_tools.proof.analysis import Analysis, Figures

_KEEP = 0.5
# The chance of a proof must move by this much to be worth telling.
_NOTICEABLE = 0.005
_HOLD_IDS = ("who", "by", "at", "not_at", "within", "start", "to")
_LOOK_OF_A_CARD = {
    "kind": "kind",
    "images": "picture",
    "fill": "layout",
    "landscape": "layout",
    "part": "slice",
    "ornaments": "ornament",
}
_PARTS = {
    "title": "The title changed.",
    "language": "The language changed.",
    "blurb": "The text on the back of the box changed.",
    "intro": "The intro changed.",
    "sample": "The rulebook's sample card changed.",
    "rules": "The rules changed.",
    "look": "The look changed.",
    "ranks": "The ranks changed.",
    "deductions": "The deductions changed.",
    "begins": "The date on which the story begins changed.",
    "times": "The times changed.",
    "cast": "The cast changed.",
    "places": "The places changed.",
    "timeline": "The timeline changed.",
    "crimes": "The crimes changed.",
}
_OF_THE_PROOF = ("added", "removed", "harder", "easier", "provable", "unprovable")
_TOLD_ELSEWHERE = ("cards", "questions", "solution", "version", "ignore", "draft", "notes")


class Difference(NamedTuple):
    kind: str
    message: str


def differences(old: Analysis, new: Analysis) -> Iterator[Difference]:
    """Cards first, then questions, then the rest. Files, such as pictures, are not looked into."""
    cards = matching_cards(old.case, new.case)
    before, after = _Version(old.case, cards, _new_ids(old.case, new.case)), _Version(new.case, {}, {})
    yield from _cards(before, after, cards)
    questions = list(_questions(old, new, before, after))
    yield from questions
    if not any(change.kind in _OF_THE_PROOF for change in questions) and before.proofs() != after.proofs():
        yield Difference("changed", "The proof changed, though no question became harder or easier.")
    if before.said(old.case.solution.story) != after.said(new.case.solution.story):
        yield Difference("reworded", "The solution's story is reworded.")
    if old.case.draft != new.case.draft:
        yield Difference("changed", f"The case is {'a draft again' if new.case.draft else 'no longer a draft'}.")
    for name in Case.model_fields:
        if name not in _TOLD_ELSEWHERE and before.part(name) != after.part(name):
            yield Difference("changed", _PARTS.get(name, f"On the cover, {quoted(name)} changed."))


class _Version:
    """A case's values with today's numbers and ids: a move or a new id has not changed all that names it."""

    def __init__(self, case: Case, numbers: dict[int, int], ids: dict[str, str]) -> None:
        self.case, self._ids = case, ids
        self._numbers = {
            mentions.spelt(name): str(numbers.get(card.number, card.number))
            for card in case.cards
            for name in (card.id, str(card.number))
            if name
        }

    def said(self, text: str | None) -> str:
        return markup.with_references(mentions.in_references(text or "", self._numbers), self._name)

    def _name(self, reference: str) -> str | None:
        name = self.case.name_of(reference[1:]) if reference.startswith("@") else None
        return markup.escaped(name) if name else None

    def words(self, card: Card) -> list[str]:
        texts = (card.title, card.text, card.framed, *card.field_texts)
        return [*map(self.said, texts), "" if card.title else self.case.speaker_of(card)]

    def claims(self, card: Card) -> object:
        return self._value([claim.model_dump(warnings=False) for claim in card.claims])

    def part(self, name: str) -> object:
        if name == "deductions":
            return [self.said(step.text) for step in self.case.deductions]
        return self._value(
            cast_in_print(self.case) if name == "cast" else self.case.model_dump(include={name}, warnings=False)
        )

    def proofs(self) -> list[str]:
        names = self._numbers | {fold(step.id): f"step-{at}" for at, step in enumerate(self.case.deductions)}
        texts = (mentions.in_proof(text, names) for _, text in mentions.proofs(self.case))
        return sorted("".join(fold(text).split()) for text in texts)

    def because(self, question: Question) -> str:
        answer = self.case.answer_to(question)
        return self.said(answer.because if answer else None)

    def _value(self, value: object, key: str = "") -> object:
        if isinstance(value, dict):
            return {self._ids.get(fold(name), fold(name)): self._value(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self._value(each, key) for each in value]
        if key == "question" and isinstance(value, str):
            return self.case.position_of_question(value)
        if key in _HOLD_IDS and isinstance(value, str):
            return self._ids.get(fold(value), fold(value))
        return self.said(value) if isinstance(value, str) else value


def _new_ids(old: Case, new: Case) -> dict[str, str]:
    """Of the story. An id that is gone was renamed if a new one stands in its place."""
    ids: dict[str, str] = {}
    for section in SECTIONS:
        before, after = ([fold(id) for id in getattr(case, section)] for case in (old, new))
        ids |= {was: now for was, now in zip(before, after, strict=False) if was not in after and now not in before}
    return ids


def _cards(before: _Version, after: _Version, matched: dict[int, int]) -> Iterator[Difference]:
    old, new = before.case, after.case
    earlier = {now: old.deck[was - 1] for was, now in matched.items()}
    as_printed = _Version(old, {}, {})
    for card in old.deck:
        if card.number not in matched:
            yield Difference("removed", f"The old card {card.number} ({label(old, card.number)}) is gone.")
    for card in new.deck:
        name = f"Card {card.number} ({label(new, card.number)})"
        if not (was := earlier.get(card.number)):
            yield Difference("added", f"{name} is new.")
            continue
        if was.number != card.number:
            yield Difference("moved", f"{name} was card {was.number}.")
        if before.words(was) != after.words(card):
            change = _first_difference(says(old, was, pictures=False), says(new, card, pictures=False))
            yield Difference("reworded", f"{name} is reworded{change}.")
        elif as_printed.words(was) != after.words(card):
            yield Difference("changed", f"{name} names a card that has moved.")
        if (was.number in old.irrelevant) != (card.number in new.irrelevant):
            yield Difference(
                "retagged", f"{name} is now {'irrelevant' if card.number in new.irrelevant else 'relevant'}."
            )
        looks = [word for key, word in _LOOK_OF_A_CARD.items() if getattr(was, key) != getattr(card, key)]
        looks += ["portrait"] * (_portrait(old, was) != _portrait(new, card))
        looks += ["hand"] * (hand_of(old, was) != hand_of(new, card))
        if looks:
            yield Difference("restyled", f"{name} has another {listed(dict.fromkeys(looks))}.")
        if before.claims(was) != after.claims(card):
            yield Difference("changed", f"{name} has other claims.")
        if before.said(was.because) != after.said(card.because):
            yield Difference("changed", f"What the solution says of {name[0].lower()}{name[1:]} changed.")


def _portrait(case: Case, card: Card) -> str | None:
    person = case.people.get(fold(card.speaker or ""))
    return person.portrait if person else None


def _questions(old: Analysis, new: Analysis, before: _Version, after: _Version) -> Iterator[Difference]:
    matched = matching_questions(old.case, new.case)
    old_figures = old.figures(_KEEP)
    earlier = {now: was for was, now in matched.items()}
    for position, question in enumerate(old.case.questions):
        if position not in matched:
            yield Difference(
                "removed", f"The old question {position + 1}, {quoted(plain(old.case, question.text))}, is cut."
            )
    for position, figures in enumerate(new.figures(_KEEP)):
        goal = figures.goal
        name = f"Question {position + 1}, {quoted(plain(new.case, goal.question.text))},"
        if position not in earlier:
            yield Difference("added", f"{name} is new.")
            continue
        was = old_figures[earlier[position]]
        if earlier[position] != position:
            yield Difference("moved", f"{name} was question {earlier[position] + 1}.")
        if _asked(old.case, was.goal) != _asked(new.case, goal):
            yield Difference("reworded", f"{name} has other words or options.")
        if matching_options(was.goal.question, goal.question, old.case.renames).get(was.goal.right, -1) != goal.right:
            yield Difference(
                "answer-changed", f"{name} has another answer: {quoted(plain(new.case, goal.right_option.text))}."
            )
        if was.goal.question.points != goal.question.points:
            yield Difference("changed", f"{name} now earns {count(goal.question.points, 'point')}.")
        if before.because(was.goal.question) != after.because(goal.question):
            yield Difference("changed", f"What the solution says of question {position + 1} changed.")
        yield from _difficulty(name, was, figures)


def _difficulty(name: str, was: Figures, now: Figures) -> Iterator[Difference]:
    if was.proofs != 0 and now.proofs == 0:
        yield Difference("unprovable", f"{name} can no longer be proved.")
    elif was.proofs == 0 and now.proofs != 0:
        yield Difference("provable", f"{name} can now be proved.")
    elif was.chance is not None and now.chance is not None and abs(now.chance - was.chance) >= _NOTICEABLE:
        kind = "harder" if now.chance < was.chance else "easier"
        odds = f"a team that knows half the cards proves it {now.chance:.0%} of the time, where it was {was.chance:.0%}"
        yield Difference(kind, f"{name} became {kind}: {odds}.")


def _asked(case: Case, goal: Goal) -> list[str]:
    return [plain(case, text) for text in (goal.question.text, *(option.text for option in goal.question.choices))]


def _first_difference(old: str, new: str) -> str:
    before, after = old.split(), new.split()
    if before == after:
        return ""
    same = next(
        (at for at, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]),
        min(len(before), len(after)),
    )
    start = max(0, same - 2)
    return f": {quoted(' '.join(before[start:]), 45)} is now {quoted(' '.join(after[start:]), 45)}"
