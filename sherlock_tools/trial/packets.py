"""The four packets. Their wording is in templates/trial/."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sherlock_tools.case.logic import UNDECIDED
from sherlock_tools.case.model import LETTERS, START_CARD
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.trial.seen import SeenCard, SeenCase, SeenPicture, digest, printed, unnumbered
from sherlock_tools.trial.steps import TrialStep
from sherlock_tools.trial.store import Asked, Handout, PacketName
from sherlock_tools.trial.verdicts import cards_in, fingerprint_of


@dataclass(frozen=True)
class Packet:
    """`text` and `pictures` go to the reader. `handout` stays, to mark the reply."""

    text: str
    pictures: list[SeenPicture]
    handout: Handout


def question_packet(seen_case: SeenCase, name: PacketName) -> Packet:
    """The packet `guess`, `decoys` or `solve`."""
    cards = [seen_case.cards[number] for number in cards_in(seen_case, name)]
    rights = {goal.question.id: goal.right for goal in seen_case.file.logic.goals if goal.right != UNDECIDED}
    asked = []
    for question, seen in zip(seen_case.case.questions, seen_case.questions, strict=True):
        options = [unnumbered(option) for option in seen.options]
        right = options[rights[question.id]] if question.id in rights else ""
        asked.append(Asked(fingerprint=seen.mark, text=unnumbered(seen.text), options=options, right=right))
    fingerprint = fingerprint_of(seen_case, name)
    handout = _handout(seen_case, name, fingerprint, asked, cards)
    questions = [
        {"label": f"Q{number}", "text": seen.text, "options": list(zip(LETTERS, seen.options, strict=False))}
        for number, seen in enumerate(seen_case.questions, start=1)
    ]
    told = {
        "intro": seen_case.intro,
        "content_warning": seen_case.content_warning,
        "cover": seen_case.cover and seen_case.cover.name,
    }
    text = _filled(
        seen_case, handout, title=seen_case.title, cards=list(map(_shown, cards)), questions=questions, **told
    )
    pictures = [picture for card in cards for picture in card.files]
    return Packet(text, [seen_case.cover, *pictures] if seen_case.cover else pictures, handout)


def steps_packet(seen_case: SeenCase, steps: Sequence[TrialStep]) -> Packet:
    """The packet `steps`, with these alone. Steps that read the same are asked once."""
    steps = list({step.fingerprint: step for step in steps}.values())
    numbers = {START_CARD, *(number for step in steps for number in step.cards)} & seen_case.cards.keys()
    cards = [seen_case.cards[number] for number in sorted(numbers)]
    handout = _handout(seen_case, "steps", "", [Asked(fingerprint=step.fingerprint) for step in steps], cards)
    shown = [
        {
            "label": f"S{number}",
            "kind": step.claim.kind,
            "claim": step.claim.text,
            "question": step.claim.question,
            "options": step.claim.options,
            "facts": step.facts,
            "cards": [_shown(seen_case.cards[card]) for card in step.cards],
        }
        for number, step in enumerate(steps, start=1)
    ]
    start = _shown(seen_case.cards[START_CARD]) if START_CARD in seen_case.cards else None
    text = _filled(seen_case, handout, start=start, steps=shown)
    return Packet(text, [picture for card in cards for picture in card.files], handout)


def _handout(
    seen_case: SeenCase, name: PacketName, fingerprint: str, asked: list[Asked], cards: list[SeenCard]
) -> Handout:
    marks = {str(card.number): seen_case.marks[card.number] for card in cards}
    # Made of nothing but what the reader sees, and of digits, so that it spells no word and no label.
    seen = digest(name, fingerprint, [(each.fingerprint, each.options) for each in asked], marks)
    code = f"{int(seen, 16) % 900_000 + 100_000}"
    language = seen_case.case.language.lower()
    return Handout(packet=name, language=language, code=code, fingerprint=fingerprint, asked=asked, cards=marks)


def _shown(card: SeenCard) -> dict[str, Any]:
    names = {"pictures": [each.name for each in card.pictures], "portrait": card.portrait and card.portrait.name}
    return card._asdict() | names


def _filled(seen_case: SeenCase, handout: Handout, **values: object) -> str:
    template = _templates().get_template(f"{handout.packet}.md")
    return printed(template.render(code=handout.code, language=seen_case.case.language, **values)).strip() + "\n"


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "trial"), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    # Quoted, a card's words cannot pass for a heading, a label or an instruction of the packet.
    environment.filters["quote"] = lambda text: "\n".join(f"> {line}".rstrip() for line in text.strip().splitlines())
    environment.filters["line"] = lambda text: " ".join(text.split())
    return environment
