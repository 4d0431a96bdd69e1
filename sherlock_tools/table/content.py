"""A case as the table's page is given it: see templates/web/table/types.js. Only what is named `html` is markup."""

import hashlib
import io
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from markupsafe import Markup
from PIL.Image import Image

from sherlock_tools.case.card_words import Labels, seen_on
from sherlock_tools.case.model import Card, Case
from sherlock_tools.core.findings import Finding
from sherlock_tools.core.processes import cores
from sherlock_tools.files import wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.game.rules import Rules
from sherlock_tools.job import Job
from sherlock_tools.render.documents import card_text, prose
from sherlock_tools.render.preview import front_pictures

Json = dict[str, Any]


def cards(file: CaseFile) -> dict[int, Json]:
    """By number, and without their pictures."""
    words = wording.of(file)
    labels = Labels(*(words.say(f"table_card_{part}") for part in Labels._fields))
    return {
        card.number: {
            "number": card.number,
            "landscape": card.landscape,
            "slice": card.part and {"of": _name_of_picture(file, card), "part": card.part[0]},
            "html": Markup().join(_as_text(file.case, card, labels)),
        }
        for card in file.case.deck
    }


def questions(case: Case) -> list[Json]:
    """Their points are given where they differ."""
    return [
        {
            "html": prose.line(case, question.text),
            "points": question.points if Rules.of(case).varies else None,
            "options": [{"letter": each.letter, "html": prose.line(case, each.text)} for each in question.choices],
        }
        for question in case.questions
    ]


def solution(file: CaseFile) -> Json:
    """All of it that is the same for every team. The ranks come in the order in which they are tried."""
    case, logic = file.case, file.logic
    return {
        "html": prose.blocks(case, case.solution.story),
        "answers": [
            {
                "right": goal.right,
                "html": prose.blocks(case, goal.answer.because),
                "cards": logic.cards_behind(*goal.expressions),
            }
            for goal in logic.goals
        ],
        "cards": {
            card.number: {"irrelevant": card.number in case.irrelevant, "html": prose.blocks(case, card.because)}
            for card in case.deck
        },
        "ranks": [
            {
                "from": rank.lowest,
                "title": {"html": prose.line(case, rank.title)},
                "html": prose.blocks(case, rank.text),
            }
            for rank in case.ranks_best_first
        ],
    }


def pictures(job: Job, file: CaseFile, dpi: int, quality: int) -> tuple[dict[int, bytes], list[Finding]]:
    """Each front as WebP, which is a fraction of a PNG's size, and what was found in laying them out."""

    def packed(image: Image) -> bytes:
        output = io.BytesIO()
        image.save(output, "WEBP", quality=quality, method=2)
        return output.getvalue()

    deck = file.case.cards
    with job.progress("Drawing the cards", 100 * len(deck)) as advance, ThreadPoolExecutor(cores()) as pool:
        # Laying out is about 70% of the work.
        images, findings = front_pictures(file, dpi, lambda share: advance(round(70 * len(deck) * share)))
        packing = {}
        for card, image in zip(deck, images, strict=True):
            packing[card.number] = pool.submit(packed, image)
            advance(30)
    return {number: each.result() for number, each in packing.items()}, findings


def _as_text(case: Case, card: Card, labels: Labels) -> Iterator[Markup]:
    line = Markup("<p>{}</p>")
    if heading := prose.line(case, card.title) or case.speaker_of(card):
        yield line.format(heading)
    yield from map(line.format, seen_on(case, card, labels))
    if card.framed:
        yield line.format(Markup("{}: {}").format(labels.frame, prose.line(case, card.framed)))
    for label, words in card.printed_fields:
        yield line.format(Markup("{}: {}").format(prose.line(case, label.rstrip(":")), prose.line(case, words)))
    yield card_text.text(case, card)


def _name_of_picture(file: CaseFile, card: Card) -> str:
    """The same for its every slice. The file's own name might tell what it shows."""
    return hashlib.sha256(repr((file.code, card.images, card.part and card.part[1])).encode()).hexdigest()[:8]
