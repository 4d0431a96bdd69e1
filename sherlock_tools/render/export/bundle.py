"""The whole game in one zip, to give away. No name, first page or bookmark in it spoils the case."""

import io
import re
import unicodedata
import zipfile
from dataclasses import replace
from typing import NamedTuple

from pikepdf import Name, Pdf

from sherlock_tools.case import texts
from sherlock_tools.core.findings import Finding
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render import build
from sherlock_tools.render.documents.booklet_cards import STACKS
from sherlock_tools.render.options import PAPERS, Options, Progress, Unprintable

GUIDE = "0-how-to-print.pdf"
_FOLDERS = {"A4": PAPERS["a4"], "Letter": PAPERS["letter"]}
_ALWAYS = ("cards", "rulebook", "questionnaire", "solution", "sealed")


class Bundle(NamedTuple):
    """The zip, named for the title: the name of the case's folder may be the writer's own secret."""

    name: str
    content: bytes
    findings: list[Finding]


def make(case_file: CaseFile, options: Options, progress: Progress) -> Bundle:
    """For each paper, every document, and the cards also for a printer of one side."""
    papers = [replace(options, paper=paper) for paper in _FOLDERS.values()]
    folded = [replace(each, layout="fold", only=("cards",)) for each in papers]
    as_cards = [replace(each, booklets="cards", only=tuple(STACKS)) for each in papers]
    more = build.booklet_card_count(case_file, options)
    extras = {
        name: _obstacle(case_file, [replace(each, only=(name,)) for each in papers], more)
        for name in ("box", "leaflet")
    }
    extras["cards-fold"] = _obstacle(case_file, folded, more)
    kept = [name for name, obstacle in extras.items() if not obstacle]
    editions = [
        replace(each, only=(*_ALWAYS, *(name for name in kept if name != "cards-fold"), "bundle"), extras=tuple(kept))
        for each in papers
    ]
    made, findings = build.editions(case_file, editions + as_cards + (folded if "cards-fold" in kept else []), progress)
    for name in sorted(extras.keys() - kept):
        left_out = CANNOT_PRINT.at(case_file.place(), f"The bundle has no {name}.pdf.", extras[name])
        findings.append(replace(left_out, severity="warning"))

    files = {GUIDE: made[0]["guide.pdf"]}
    for position, folder in enumerate(_FOLDERS):
        pdfs = made[position]
        if "cards-fold" in kept:
            pdfs["cards-fold.pdf"] = made[position + 2 * len(papers)]["cards.pdf"]
        pdfs |= {f"{STACKS[name]}-cards.pdf": made[position + len(papers)][f"{name}.pdf"] for name in STACKS}
        guide, stop, blank = (pdfs.pop(f"{part}.pdf") for part in ("guide", "stop", "blank"))
        covers = {"cards.pdf": [guide, blank], "cards-fold.pdf": [guide], "questionnaire.pdf": [stop, blank]}
        covers |= {"questions-cards.pdf": [stop, blank], "solution-cards.pdf": [stop, blank]}
        # Ours opens with a page that says nothing, but a case's own template may not.
        covers["solution.pdf"] = [stop, blank] if case_file.case.look.templates else []
        for name, pdf in pdfs.items():
            files[f"{folder}/{name}"] = _covered(pdf, covers[name]) if name in covers else pdf
    title = texts.plain(case_file.case, case_file.case.title)
    return Bundle(f"{_file_name(title)}.zip", _zipped(files, title), findings)


def _obstacle(case_file: CaseFile, editions: list[Options], more_cards: int) -> str:
    """Why one of these cannot be printed, if so."""
    try:
        for options in editions:
            build.plans(case_file.case, options, more_cards)
    except Unprintable as unprintable:
        return str(unprintable)
    return ""


def _covered(content: bytes, covers: list[bytes]) -> bytes:
    """With these pages in front, and no bookmark that leads past them."""
    output, sources = io.BytesIO(), [Pdf.open(io.BytesIO(cover)) for cover in covers]
    with Pdf.open(io.BytesIO(content)) as pdf:
        for source in reversed(sources):
            pdf.pages.insert(0, source.pages[0])
        if Name.Outlines in pdf.Root:
            del pdf.Root.Outlines
        pdf.save(output, deterministic_id=True)
    return output.getvalue()


def _file_name(title: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", re.sub("['’]", "", title.lower())))
    return "-".join([*words, "print-and-play"])[-70:].lstrip("-")


def _zipped(files: dict[str, bytes], title: str) -> bytes:
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        archive.comment = title.encode()[:2000]
        for name, content in files.items():
            entry = zipfile.ZipInfo(name)  # With no date, so that the same case gives the same bytes.
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return output.getvalue()
