"""Pictures of a case that is being edited, with its findings, however faulty it is."""

import threading
from dataclasses import dataclass, field, replace
from itertools import islice

from sherlock_tools.case.model import Card
from sherlock_tools.case.texts import on_card
from sherlock_tools.core.findings import Finding, Refusal, errors_in, has_errors, in_order
from sherlock_tools.core.phrases import shortened
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.plain_text import unreadable
from sherlock_tools.job import Job
from sherlock_tools.render.images import raster
from sherlock_tools.render.options import Options, Unprintable
from sherlock_tools.render.preview import Deck, Preview, Shown
from sherlock_tools.services.publish import make_pdfs

MOST_PAGES = 16
_PAGE_DPI = 130
_LONGEST_LABEL = 32
# Neither a printer nor PDFium, which makes the pictures, may run in two threads at once.
_printing = threading.Lock()


@dataclass(frozen=True)
class CardView:
    """`position` is the card's index in `case.cards`. Its `number` may also be another's, in a faulty case.

    `png` is empty if the renderer failed. `changed` tells that it prints otherwise than before, apart from its number.
    """

    position: int
    number: int
    label: str
    png: bytes
    changed: bool
    # About how many more words would fit.
    room: int | None


@dataclass(frozen=True)
class CaseView:
    """`cards` are in order of number.

    `sound` tells that the case has no errors but those of its layout, so that its booklets can be made.
    """

    file: CaseFile
    cards: list[CardView]
    back: bytes
    back_changed: bool
    findings: list[Finding]
    sound: bool


@dataclass(frozen=True)
class BookletView:
    """With errors among its findings, it has no PDF. `pages` are pictures of the first MOST_PAGES."""

    findings: list[Finding] = field(default_factory=list)
    pdf: bytes = b""
    pages: list[bytes] = field(default_factory=list)


class Previewer:
    """Keep one for as long as a case is watched: it lays out only what changed. Any thread may call it."""

    def __init__(self, options: Options) -> None:
        self._printer = Preview(options)
        self._last: CaseView | None = None

    def view(self, job: Job) -> CaseView:
        """The case as it is now. Refuses only if no card can be shown: the file cannot be read, or a template fails."""
        try:
            job = job.afresh()
            if not (file := job.load(hints=True)):
                raise Refusal(*job.findings)
            sound = not has_errors(job.findings)
            with _printing:
                deck = self._printer.cards(file)
                job.add(file, deck.findings)
                self._last = _view(file, deck, in_order(job.findings), sound, self._last)
                return self._last
        except OSError as failure:
            cause = f"The case cannot be read: {failure.strerror or 'its file is gone'}."
            raise unreadable(job.case, cause, "Put it back, or save it again.") from None

    def front(self, file: CaseFile, position: int, texts: dict[str, str]) -> Shown:
        """One card with these texts in place of its own, before they are saved."""
        cards = list(file.case.cards)
        cards[position] = cards[position].model_copy(update=texts)
        with _printing:
            return self._printer.front(
                replace(file, case=file.case.model_copy(update={"cards": cards})), cards[position]
            )

    def booklet(self, view: CaseView, name: str) -> BookletView:
        """Ask only for one that is looked at: it takes many times as long as a card."""
        if not view.sound:
            return BookletView(errors_in(view.findings))
        job = Job()
        with _printing, job.noting_refusal():
            try:
                pdf = make_pdfs(job, view.file, replace(self._printer.options, only=(name,)))[f"{name}.pdf"]
            except Unprintable as unprintable:
                raise Refusal(CANNOT_PRINT.at(view.file.place(), str(unprintable), "")) from None
            pages = [raster.png(page, _PAGE_DPI) for page in islice(raster.pictures(pdf, _PAGE_DPI), MOST_PAGES)]
            return BookletView(job.findings, pdf, pages)
        return BookletView(in_order(job.findings))


def _view(file: CaseFile, deck: Deck, findings: list[Finding], sound: bool, last: CaseView | None) -> CaseView:
    case = file.case
    cards = []
    for position, (card, shown) in enumerate(zip(case.cards, deck.fronts, strict=True)):
        label = shortened(next(iter(on_card(case, card)), ""), _LONGEST_LABEL)
        changed = last is not None and _is_new(card, shown.png, last)
        cards.append(CardView(position, card.number, label, shown.png, changed, shown.room))
    cards.sort(key=lambda card: card.number)
    back_changed = last is not None and last.back != deck.back.png
    return CaseView(file, cards, deck.back.png, back_changed, findings, sound)


def _is_new(card: Card, png: bytes, last: CaseView) -> bool:
    """A card that only got another number is not new, though its picture is."""
    if any(before.png == png for before in last.cards):
        return False
    words = _but_number(card)
    numbers = [before.number for before in last.file.case.cards if _but_number(before) == words]
    return not numbers or card.number in numbers


def _but_number(card: Card) -> dict[str, object]:
    return {name: getattr(card, name) for name in Card.model_fields if name != "number"}
