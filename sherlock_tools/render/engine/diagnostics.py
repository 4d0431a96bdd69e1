"""What the renderer logged or failed at, in a writer's words and at its place in the case."""

import errno
import logging
import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from sherlock_tools.case.base import as_list
from sherlock_tools.case.texts import field_labels, texts
from sherlock_tools.core.findings import Finding, KeyPath, Place, Refusal
from sherlock_tools.core.phrases import Words, listed, quoted
from sherlock_tools.core.print_rules import (
    BROKEN_FONT,
    BROKEN_PICTURE,
    CANNOT_PRINT,
    MISSING_GLYPH,
    PICTURE_CROPPED,
    STYLE_IGNORED,
)
from sherlock_tools.files import wording
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render.engine.library import CONDA_ROUTE
from sherlock_tools.render.images.pictures import Pictures
from sherlock_tools.render.options import Size

# How the name begins of the folder that workers keep their temporary files in.
SCRATCH = "sherlock-tools-"
_MOST_CROPPED = 1 / 6
PARTS = {"title": "title", "text": "text", "framed": "framed text", "fields": "list of fields"}


def look_place(case_file: CaseFile) -> Place:
    """Where the case names its own CSS or templates."""
    look = case_file.case.look
    return case_file.place("look", "css" if look.css else "templates")


def failure(case_file: CaseFile, reason: str) -> Finding:
    """For a renderer that gave up."""
    cure = "Take out the case's own CSS, templates, fonts and SVG pictures one by one, to see which is the cause."
    return CANNOT_PRINT.at(look_place(case_file), f"The renderer could not lay out this case: {reason}.", cure)


@contextmanager
def blaming_the_computer(place: Place) -> Iterator[None]:
    """Turns a full disk, or anything else that the system refuses, into a refusal that says so."""
    try:
        yield
    except OSError as fault:
        if fault.errno is None:  # Not from the system: Pillow raises these for a damaged picture.
            raise
        if fault.errno in (errno.ENOSPC, errno.EDQUOT) or "temporary directory" in str(fault):
            cause = f"This computer's temporary folder{_temporary_folder()} is full or locked, and printing needs it."
            cure = "The case is not at fault. Make some room there, or set TMPDIR to a folder that has some."
        else:
            file = f" ({quoted(str(fault.filename), 200)})" if fault.filename else ""
            cause = f"This computer refused something that printing needs: {fault.strerror}{file}."
            cure = "The case's text is not at fault. Mend that, and try again."
        raise Refusal(CANNOT_PRINT.at(place, cause, cure)) from None


def _temporary_folder() -> str:
    if not tempfile.tempdir:
        return ""
    folder = Path(tempfile.tempdir)
    return f" ({quoted(str(folder.parent if folder.name.startswith(SCRATCH) else folder), 200)})"


def page_size(case_file: CaseFile) -> Finding:
    """For a case whose CSS gives the page a size."""
    cause = 'The "size" in an @page rule is skipped: the paper and the cards get their sizes from the command.'
    return STYLE_IGNORED.at(look_place(case_file), cause, "Take it out, and use --paper or --card.")


def cropping(case_file: CaseFile, number: int, key: KeyPath, shape: float, card: Size) -> Iterator[Finding]:
    """For a picture of this width over height that fills a card."""
    wider = shape * card.height / card.width
    if (lost := 1 - min(wider, 1 / wider)) > _MOST_CROPPED:
        cause = f"To fill card {number}, its picture loses {lost:.0%} of its {'width' if wider > 1 else 'height'}."
        cure = Words(
            f'Crop it yourself to {card.width:g} x {card.height:g}, change "landscape", or remove "fill".',
            "Crop it yourself, lay the card the other way, or let the picture not fill it.",
        )
        yield PICTURE_CROPPED.at(case_file.place(*key, "image"), cause, cure)


def from_log(
    case_file: CaseFile, pictures: Pictures, records: list[logging.LogRecord], keys: list[KeyPath] | None
) -> list[Finding]:
    """`keys` leads to the cards that were printed; a booklet has none."""
    findings = []
    missing: dict[str, None] = {}
    for record in records:
        message, subject = (
            record.getMessage(),
            str(record.args[0]) if isinstance(record.args, tuple) and record.args else "",
        )
        if message.startswith(".notdef glyph"):
            missing[subject] = None
        elif "Refusal" in message or message.startswith("Too many glyphs missing"):
            continue  # Told already, by the fetcher or as missing glyphs.
        elif subject in pictures.by_url:
            _, name, place = pictures.by_url[subject]
            cause = f"{name} holds something that the renderer cannot draw."
            findings.append(BROKEN_PICTURE.at(place, cause, "Save it as plain SVG, or as PNG."))
        elif message.startswith("Font-face"):
            cause = f"The font {quoted(subject)} cannot be loaded."
            findings.append(
                BROKEN_FONT.at(look_place(case_file), cause, "Use a .ttf or .otf file in the case's folder.")
            )
        elif "Please install" in message:
            findings.append(_installation(case_file, message, subject))
        elif record.module == "fonts":
            cause = f"The renderer has trouble with a font: {quoted(message, 200)}"
            found = BROKEN_FONT.at(case_file.place("look", "fonts"), cause, "Look at the print, or use another font.")
            findings.append(replace(found, severity="warning"))
        elif record.levelno >= logging.ERROR:
            findings.append(failure(case_file, f"it says {quoted(message, 200)}"))
        else:
            cause = f"The renderer skips a style: {quoted(message, 200)}"
            findings.append(STYLE_IGNORED.at(look_place(case_file), cause, "Correct it, or take it out."))
    return findings + list(_missing_glyphs(case_file, list(missing), keys)) if missing else findings


def _installation(case_file: CaseFile, message: str, font: str) -> Finding:
    """WeasyPrint lacks a library, or has an old one."""
    cure = f"The case is not at fault. Install a newer HarfBuzz, or {CONDA_ROUTE}."
    if "HarfBuzz-Subset" in message:
        cause = "This computer lacks HarfBuzz-Subset 4.1 or later, so printing is slower. The PDFs are still right."
        return replace(CANNOT_PRINT.at(case_file.place(), cause, cure), severity="hint")
    cause = f"This computer's libraries cannot draw the font {quoted(font)}. The renderer says {quoted(message, 200)}"
    return replace(CANNOT_PRINT.at(case_file.place(), cause, cure), severity="warning")


def _missing_glyphs(case_file: CaseFile, missing: list[str], keys: list[KeyPath] | None) -> Iterator[Finding]:
    cure = "Write it another way, or put a font that has it in the case's folder and name it under look.fonts.text."
    sources = [(case_file.place(*key), _subject(case_file, key), text) for key, text in printed(case_file, keys)]
    sources += [(place, "The wording", text) for place, text in wording.own_phrases(case_file) if keys is None]
    unplaced = dict.fromkeys(missing)
    for place, subject, text in sources:
        characters = set(text + unicodedata.normalize("NFC", text))
        if found := [character for character in missing if character in characters]:
            unplaced = {character: None for character in unplaced if character not in characters}
            yield MISSING_GLYPH.at(place, f"{subject} has {_named(found)}, which no font in use can print.", cure)
    if unplaced:
        yield MISSING_GLYPH.at(look_place(case_file), f"No font in use can print {_named(list(unplaced))}.", cure)


def printed(case_file: CaseFile, keys: list[KeyPath] | None) -> Iterator[tuple[KeyPath, str]]:
    """The case's texts on the cards that `keys` leads to or, without any, in the booklets."""
    case = case_file.case
    if keys is not None:
        yield from (
            (key, text) for key, text in (*texts(case), *field_labels(case)) if key[:2] in keys and key[:3][-1] in PARTS
        )
        for position, card in enumerate(case.cards):
            if ("cards", position) in keys and card.speaker and not card.title:
                yield ("cards", position, "speaker"), case.speaker_of(card)
        return
    yield from ((key, text) for key, text in texts(case) if key[0] != "cards" or key[2] in ("title", "because"))
    yield ("authors",), " ".join(as_list(case.authors))
    yield ("version",), case.version or ""


def _subject(case_file: CaseFile, key: KeyPath) -> str:
    return f"Card {case_file.case.cards[int(key[1])].number}" if key[0] == "cards" else "This text"


def _named(characters: list[str]) -> str:
    def named(character: str) -> str:
        code = f"U+{ord(character):04X} {unicodedata.name(character, '').lower()}".strip()
        return f'"{character}" ({code})' if character.isprintable() else f"the invisible character {code}"

    return listed(map(named, characters), most=5)
