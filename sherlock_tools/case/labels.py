"""What a writer calls a part of a case."""

from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.texts import as_label, heading
from sherlock_tools.core.findings import KeyPath
from sherlock_tools.core.phrases import shortened

_LONGEST = 32
_SECTIONS: dict[str | int, str] = {
    "title": "the title",
    "notes": "the notes",
    "intro": "the intro",
    "solution": "the solution",
    "timeline": "the timeline",
    "look": "the look",
    "rules": "the rules",
    "sample": "the rulebook's sample card",
    "blurb": "the back of the box",
    "version": "the version",
    "ranks": "the ranks",
    "cards": "the cards",
    "deductions": "the deductions",
    "questions": "the questions",
    **dict.fromkeys(("begins", "times", "cast", "places", "crimes"), "the story"),
    **dict.fromkeys(("draft", "ignore", "language"), "the case"),
}


def called(case: Case, key: KeyPath) -> str:
    """Of the part that holds this key path, as in "card 7 (The cat)"."""
    match key:
        case ("cards", int(at), *_) if at < len(case.cards):
            return _with(f"card {case.cards[at].number}", card_label(case, case.cards[at], _LONGEST))
        case ("questions", int(at), *_) if at < len(case.questions):
            return _with(f"question {at + 1}", as_label(case, case.questions[at].text))
        case ("solution", "answers", str(id), *_) if (position := case.position_of_question(id)) is not None:
            return called(case, ("questions", position))
        case ("deductions", int(at), *_) if at < len(case.deductions):
            return _with(f"deduction {at + 1}", as_label(case, case.deductions[at].text))
        case ("ranks", int(at), *_) if at < len(case.ranks):
            return _with(f"rank {at + 1}", as_label(case, case.ranks[at].title))
        case ("timeline", int(at), *_):
            return f"happening {at + 1} of the timeline"
        case ("cast" | "places", str(id), *_):
            return shortened(case.name_of(id) or id, _LONGEST)
        case ("times" | "crimes" as section, str(id), *_):
            return _with(f"a {section.removesuffix('s')}", id.replace("-", " "))
    return _SECTIONS.get(key[0], "the cover") if key else "the case"


def card_label(case: Case, card: Card, longest: int) -> str:
    """For the writer alone: one that is still to be written goes by its note."""
    return shortened(heading(case, card, longest) or " ".join((card.note or "").split()), longest)


def _with(name: str, words: str) -> str:
    return f"{name} ({shortened(words, _LONGEST)})" if words else name
