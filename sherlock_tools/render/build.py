"""The PDFs of a case."""

from typing import NamedTuple

from sherlock_tools.case import texts
from sherlock_tools.findings import Finding, Refusal, has_errors, in_order
from sherlock_tools.reading.source import CaseFile
from sherlock_tools.render import booklets, faces, impose, sheets, wording, workers
from sherlock_tools.render.edition import Edition
from sherlock_tools.render.options import Options, Progress, Size
from sherlock_tools.render.press import Booklet
from sherlock_tools.render.solution import solution

# Faces are laid out in batches of a fixed size: memory stays flat, and the bytes do not depend on the number of cores.
_BATCH = 16
BOOKLETS = {"rulebook": booklets.rulebook, "questionnaire": booklets.questionnaire, "solution": solution}


class Built(NamedTuple):
    """The content of each file, by its name, and the warnings."""

    files: dict[str, bytes]
    findings: list[Finding]


# A job goes by its document and its part of it.
Jobs = dict[tuple[str, str], workers.Job]


def build(case_file: CaseFile, options: Options, progress: Progress = lambda share: None) -> Built:
    """Refuses, with all that it can find, rather than make one wrong page."""
    edition = Edition(case_file, options)
    sheet = sheets.plan(options) if "cards" in options.documents else None
    try:
        jobs = _jobs(edition)
        results = workers.run(case_file, edition.press, list(jobs.values()), progress)
    except Refusal as refusal:
        raise Refusal(*edition.findings, *refusal.findings) from None
    findings = in_order([*edition.findings, *(finding for result in results for finding in result.findings)])
    if has_errors(findings):
        raise Refusal(*findings)
    pdfs = {key: result.pdf for key, result in zip(jobs, results, strict=True)}

    files, words = {}, edition.wording
    for name in options.documents:
        if name in BOOKLETS:
            files[f"{name}.pdf"] = pdfs[name, ""]
            continue
        book = impose.Book()
        if sheet and name == "cards":
            forms: dict[str, list[impose.Form]] = {"fronts": [], "backs": []}
            for key, batch in jobs.items():
                if not isinstance(batch, Booklet):
                    forms[key[0]] += book.faces(pdfs[key], batch, options.card)
            labels = [words.say("card_label", number=card.number) for card in options.deck(case_file.case)]
            impose.deck(book, sheet, options, forms["fronts"], forms["backs"], labels)
        else:
            book.bookmark(words.say(name))
            covers, questions, answers = (book.forms(pdfs[name, part]) for part in ("", "questions", "answers"))
            impose.sealed(book, options, covers, questions, answers, wording.direction(words.language) == "rtl")
        title = f"{texts.plain(case_file.case, case_file.case.title)}: {words.say(name)}"
        two_sided = name == "sealed" or options.layout == "duplex"
        files[f"{name}.pdf"] = book.finish(title, case_file.case.language, options.flip if two_sided else None)
    return Built(files, findings)


def _jobs(edition: Edition) -> Jobs:
    """The long ones come first, so that the cores finish together."""
    options, jobs = edition.options, Jobs()
    deck = options.deck(edition.case_file.case)
    for name in reversed(BOOKLETS):
        if name in options.documents:
            jobs[name, ""] = BOOKLETS[name](edition, options.paper)
    if "sealed" in options.documents:
        half = Size(options.paper.height / 2, options.paper.width)
        jobs["sealed", "answers"] = solution(edition, half)
        jobs["sealed", "questions"] = booklets.questionnaire(edition, half)
        jobs["sealed", ""] = booklets.booklet(edition, "sealed", half, {})
    if "cards" in options.documents:
        sides = {"fronts": faces.fronts(edition, deck)}
        if options.layout != "fronts":
            sides["backs"] = faces.backs(edition, deck)
        for side, members in sides.items():
            jobs |= {(side, str(start)): members[start : start + _BATCH] for start in range(0, len(members), _BATCH)}
    return jobs
