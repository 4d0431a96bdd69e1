"""Text that does not fit or is not seen, in a writer's words and at its place in the case."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sherlock_tools.case.texts import is_unspaced, length, plain
from sherlock_tools.core.findings import Finding, KeyPath, Place
from sherlock_tools.core.phrases import Words, count, quoted
from sherlock_tools.core.print_rules import TEXT_OVERFLOW
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import is_translation
from sherlock_tools.render.engine.diagnostics import PARTS, look_place, printed
from sherlock_tools.render.engine.measure import Spill
from sherlock_tools.render.engine.unseen import FAINT, Loss, Reason

# A title of no more lines than this is never what is wrong with a card.
_TITLE_LINES = 2
_SAMPLE = "The sample card"


def has_own_look(case_file: CaseFile) -> bool:
    """Whether the case has CSS or templates, which can move or hide text."""
    return bool(case_file.case.look.css or case_file.case.look.templates)


def on_card(case_file: CaseFile, number: int, key: KeyPath, spill: Spill, cut: int) -> Finding:
    """For the face that `key` leads to. `cut` words were left out before it was measured."""
    part = spill.wide_part if spill.wide else spill.low_part
    if spill.is_moved and has_own_look(case_file):
        moved = Reason("position, margin, padding, text-indent or white-space", is_cut=True)
        return next(lost_from_card(case_file, number, key, [Loss(spill.wide or spill.low[0], part, moved)]))
    if key == ("title",):
        cause = "The case's title does not fit on the back of a card, even in the smallest type."
        cure = f"Break up {quoted(spill.wide)}, or choose a shorter title." if spill.wide else "Shorten it."
        return TEXT_OVERFLOW.at(case_file.place(*key), cause, cure)
    if not spill.wide:
        return _too_long(case_file, number, key, spill, cut)
    place = _place(case_file, key, part)
    if spill.in_table:
        cause = f"The table on card {number} is too wide, even in the smallest type: {quoted(spill.wide)} sticks out."
        return TEXT_OVERFLOW.at(
            place,
            cause,
            Words(
                "Cut a column or shorten its longest words, or add landscape: true.",
                "Cut a column or shorten its longest words, or lay the card on its side.",
            ),
        )
    cause = f"{quoted(spill.wide)} is too wide for the {PARTS.get(part, 'text')} of card {number}."
    return TEXT_OVERFLOW.at(place, cause, "Shorten that word, or break it with a hyphen or a space.")


def off_the_page(case_file: CaseFile, booklet: str, spill: Spill) -> Finding:
    """For a line that sticks out of a booklet's page, or of its box there."""
    words = spill.wide or next(iter(spill.low), _SAMPLE)
    cause = f"{quoted(words)} runs out of its place in the {booklet}."
    cure = "Shorten it or, in a table, cut a column." + _or_the_look(case_file)
    return TEXT_OVERFLOW.at(_source(case_file, words) or look_place(case_file), cause, cure)


def lost_from_card(case_file: CaseFile, number: int, key: KeyPath, losses: Iterable[Loss]) -> Iterator[Finding]:
    """One finding for each part of a face that has lost words."""
    for loss in _first_of_each(losses):
        if key == ("title",):
            yield _lost(look_place(case_file), "The back of a card", loss.reason)
        else:
            subject = f"Card {number}, in {quoted(loss.text)},"
            yield _lost(
                _place(case_file, key, loss.part), subject, loss.reason, loss.part in ("text", "framed", "fields")
            )


def hidden_picture(case_file: CaseFile, number: int, key: KeyPath, classes: list[str]) -> Iterator[Finding]:
    """`classes` are those of the hidden pictures. A portrait, or the back's picture, is no evidence."""
    if key[:1] == ("cards",) and any("portrait" not in each.split() for each in classes):
        cause = f"Card {number} has a picture that the case's own style hides or moves away."
        cure = "Look for display, visibility, opacity, background, a size or a position in its CSS, and change that."
        yield TEXT_OVERFLOW.at(case_file.place(*key, "image"), cause, cure)


def lost_from_booklet(case_file: CaseFile, booklet: str, losses: Iterable[Loss]) -> Iterator[Finding]:
    """One finding for each way in which a booklet has lost words."""
    for loss in _first_of_each(losses):
        yield _lost(look_place(case_file), f"The {booklet}, in {quoted(loss.text)},", loss.reason)


def _first_of_each(losses: Iterable[Loss]) -> Iterable[Loss]:
    first: dict[tuple[str, Reason], Loss] = {}
    for loss in losses:
        first.setdefault((loss.part, loss.reason), loss)
    return first.values()


def _lost(place: Place, subject: str, reason: Reason, is_clue: bool = False) -> Finding:
    harm = "makes unreadable" if reason == FAINT else "cuts off or moves away" if reason.is_cut else "hides"
    cause = f"{subject} has words that the case's own style {harm}."
    cure = f"Look for {reason.css} in its CSS and templates"
    if reason.is_cut or is_clue:
        return TEXT_OVERFLOW.at(place, cause, f"{cure}, and change that.")
    # A title or a line of small print may well be hidden on purpose.
    return replace(TEXT_OVERFLOW.at(place, cause, f"{cure}, unless you meant it."), severity="hint")


def _too_long(case_file: CaseFile, number: int, key: KeyPath, spill: Spill, cut: int) -> Finding:
    part, lines, spare = spill.low_part, spill.low, spill.title[1:]
    # It is the text that runs out at the bottom, even when a long title pushed it there.
    is_enough = 0 < spill.depth <= sum(height for _, height in spare)
    if len(spill.title) > _TITLE_LINES and (part == "title" or is_enough):
        part, lines, lacking = "title", [], spill.depth
        while spare and lacking > 0:
            line, height = spare.pop()
            lines.append(line)
            lacking -= height
    place, lost = _place(case_file, key, part), " ".join(lines)
    words = count(max(1, cut + length(lost)), "character" if is_unspaced(lost) else "word")
    cause = f"The {PARTS.get(part, 'text')} of card {number} does not fit, even in the smallest type."
    if is_translation(place.file):
        cure = f"Cut about {words} from its translation."
    else:
        cure = f"Cut about {words} from it." if part == "title" else f"Cut about {words}, or move them to another card."
    return TEXT_OVERFLOW.at(place, cause, cure + _or_the_look(case_file))


def _or_the_look(case_file: CaseFile) -> str:
    return " Or give it more room in the case's CSS or templates." if has_own_look(case_file) else ""


def _place(case_file: CaseFile, key: KeyPath, part: str) -> Place:
    return case_file.place(*key, part) if part in PARTS else case_file.place(*key)


def _source(case_file: CaseFile, words: str) -> Place | None:
    """Of the texts that hold these words, the sample card's has least room."""
    case = case_file.case
    keys = [key for key, text in printed(case_file, None) if words in text or words in plain(case, text)]
    keys += [("sample", "text")] if case.sample and words == _SAMPLE else []
    return case_file.place(*min(keys, key=lambda key: key[0] != "sample")) if keys else None
