"""The PDFs of a case."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sherlock_tools.case import texts
from sherlock_tools.case.model import Case
from sherlock_tools.core.findings import Finding, Refusal, has_errors, in_order
from sherlock_tools.core.print_rules import BROKEN_FONT, MISSING_GLYPH
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.locales import direction
from sherlock_tools.render.documents import booklet_cards, booklets, box, faces
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.documents.solution import solution
from sherlock_tools.render.engine import workers
from sherlock_tools.render.engine.tasks import Booklet, Face, Task
from sherlock_tools.render.imposition import draft_mark, impose, leaflet, sheets, tuck_box
from sherlock_tools.render.options import Options, Progress

# Faces are laid out in batches of a fixed size: memory stays flat, and the bytes do not depend on the number of cores.
_BATCH = 16
# The share of the work that it takes to lay out the booklets as cards.
_FOR_STACKS = 0.25
BOOKLETS = {"rulebook": booklets.rulebook, "questionnaire": booklets.questionnaire, "solution": solution}
# All that a preview has a tab for.
PREVIEWED = (*BOOKLETS, "leaflet", "box")


class Built(NamedTuple):
    """The content of each file, by its name, and the warnings."""

    files: dict[str, bytes]
    findings: list[Finding]


class Plans(NamedTuple):
    """Where things lie on the sheets, for those documents that are wanted."""

    cards: sheets.Sheet | None
    box: tuck_box.Plan | None
    leaflet: leaflet.Plan | None


# A job goes by its document and its part of it.
Jobs = dict[tuple[str, str], Booklet | tuple[Face, ...]]


def build(case_file: CaseFile, options: Options, progress: Progress = lambda share: None) -> Built:
    """Refuses, with all that it can find, rather than make one wrong page."""
    [files], findings = editions(case_file, [options], progress)
    return Built(files, findings)


def editions(
    case_file: CaseFile, wanted: Sequence[Options], progress: Progress
) -> tuple[list[dict[str, bytes]], list[Finding]]:
    """The files of several builds with the same cards. What they share is laid out once."""
    run, stacks = PrintRun(case_file, wanted[0]), {}
    try:
        if names := [name for name in BOOKLETS if any(_needs_cards(options, name) for options in wanted)]:
            stacks = _stacks(run, names, lambda share: progress(share * _FOR_STACKS))
        planned = [(options, plans(case_file.case, options, sum(stacks.values()))) for options in wanted]
        orders = [_jobs(run, options, plan, stacks) for options, plan in planned]
        jobs = list(dict.fromkeys(job for order in orders for job in order.values()))
        rest = 1 - _FOR_STACKS * bool(stacks)
        results = workers.run(case_file, run.pictures, run.renderer, [*jobs], lambda share: progress(share * rest))
    except Refusal as refusal:
        raise Refusal(*run.findings, *refusal.findings) from None
    panels = {job: part for order in orders for (name, part), job in order.items() if name == "box"}
    for job, (_, told, _) in zip(jobs, results, strict=True):
        run.findings += box.blamed(case_file, panels[job], told) if job in panels else told
    findings = in_order(run.findings)
    if any(found.rule == BROKEN_FONT.id for found in findings):  # Its letters are missing for that reason alone.
        findings = [found for found in findings if found.rule != MISSING_GLYPH.id]
    if has_errors(findings):
        raise Refusal(*findings)
    pdfs = {job: result.pdf for job, result in zip(jobs, results, strict=True)}
    made = []
    for (options, plan), order in zip(planned, orders, strict=True):
        files: dict[str, bytes] = {}
        for name in options.documents:
            parts = {part: (job, pdfs[job]) for (document, part), job in order.items() if document == name}
            if name == "bundle":
                files |= {f"{part}.pdf": pdf for part, (_, pdf) in parts.items()}
            elif name == "box" and plan.box and plan.box.is_for_a_shop:
                files |= {
                    "box.pdf": _imposed(run, options, plan, name, parts),
                    "box-dieline.pdf": _dieline(run, plan.box),
                }
            elif name in BOOKLETS and options.booklets in ("full", "a5"):
                files[f"{name}.pdf"] = parts[""][1]
            else:
                files[f"{name}.pdf"] = _imposed(run, options, plan, name, parts)
        made.append(files)
    return made, findings


def booklet_card_count(case_file: CaseFile, options: Options) -> int:
    """How many cards the rules, the questions and the solution come to."""
    return sum(_stacks(PrintRun(case_file, options), list(BOOKLETS), lambda share: None).values())


def _needs_cards(options: Options, name: str) -> bool:
    """The box has room for them, however the booklets are printed today."""
    return "box" in options.documents or (options.booklets == "cards" and name in options.documents)


def _as_cards(run: PrintRun, name: str) -> Booklet:
    return booklet_cards.on_cards(run, BOOKLETS[name](run, run.options.card.grown(run.options.bleed)))


def _stacks(run: PrintRun, names: list[str], progress: Progress) -> dict[str, int]:
    """How many cards each comes to, which its backs and the box must know. The cache spares a second layout."""
    tasks: list[Task] = [_as_cards(run, name) for name in names]
    results = workers.run(run.case_file, run.pictures, run.renderer, tasks, progress)
    if not all(result.pdf for result in results):
        raise Refusal(*(found for result in results for found in result.findings))
    return {name: len(impose.Book().forms(result.pdf)) for name, result in zip(names, results, strict=True)}


def plans(case: Case, options: Options, more_cards: int) -> Plans:
    """Raises Unprintable if something does not fit the paper. The box holds `more_cards` than the clues."""
    wanted = options.documents
    has_cards = "cards" in wanted or (options.booklets == "cards" and not BOOKLETS.keys().isdisjoint(wanted))
    return Plans(
        sheets.plan(options) if has_cards else None,
        tuck_box.plan(options, len(case.cards) + more_cards, box.leaflet_thickness(case)) if "box" in wanted else None,
        leaflet.plan(options) if "leaflet" in wanted else None,
    )


def _jobs(run: PrintRun, options: Options, plan: Plans, stacks: dict[str, int]) -> Jobs:
    """The long ones come first, so that the cores finish together."""
    parts: dict[str, dict[str, Booklet | tuple[Face, ...]]] = {}
    deck = options.deck(run.case_file.case)
    for name in reversed(BOOKLETS):
        if name in options.documents and options.booklets == "cards":
            backs = {} if options.layout == "fronts" else {"backs": booklet_cards.backs(run, name, stacks[name])}
            parts[name] = {"fronts": _as_cards(run, name), **backs}
        elif name in options.documents:
            parts[name] = {"": BOOKLETS[name](run, options.booklet_page)}
    if "sealed" in options.documents:
        half = options.half_sheet
        parts["sealed"] = {"answers": solution(run, half), "questions": booklets.questionnaire(run, half)}
        parts["sealed"][""] = booklets.booklet(run, "sealed", half, {})
    if plan.leaflet:
        parts["leaflet"] = {**box.leaflet_parts(run, plan.leaflet)}
    if "cards" in options.documents:
        sides, parts["cards"] = {"fronts": faces.fronts(run, deck)}, {}
        if options.layout != "fronts":
            sides["backs"] = faces.backs(run, deck)
        for side, members in sides.items():
            for start in range(0, len(members), _BATCH):
                parts["cards"][f"{side} {start}"] = tuple(members[start : start + _BATCH])
    if plan.box:
        parts["box"] = {**box.pieces(run, options, plan.box)}
    if "bundle" in options.documents:
        parts["bundle"] = {**booklets.for_bundle(run, options.paper, options.extras)}
    jobs: Jobs = {(name, part): job for name, own in parts.items() for part, job in own.items()}
    fronts = {key: job for key, job in jobs.items() if key[0] == "cards" and key[1].startswith("fronts")}
    return fronts | jobs


def _imposed(run: PrintRun, options: Options, plan: Plans, name: str, parts: Mapping[str, tuple[Task, bytes]]) -> bytes:
    """A document whose pages are placed on sheets."""
    case, words, book = run.case_file.case, run.wording, impose.Book()
    right_to_left, is_duplex = direction(words.language) == "rtl", True
    forms = {
        part: book.forms(_marked(run, name, part, job, pdf))
        if isinstance(job, Booklet)
        else book.faces(pdf, job, options.card)
        for part, (job, pdf) in parts.items()
    }
    if (name == "cards" or (name in BOOKLETS and options.booklets == "cards")) and plan.cards:
        fronts, backs = (
            [form for part in forms if side in part for form in forms[part]] for side in ("fronts", "backs")
        )
        labels = [words.say("card_label", number=card.number) for card in options.deck(case)]
        labels = labels if name == "cards" else [words.say(name)] * len(fronts)
        impose.deck(book, plan.cards, options, fronts, backs, labels)
        is_duplex = options.layout == "duplex"
    elif name == "leaflet" and plan.leaflet:
        leaflet.impose_on(book, plan.leaflet, forms["rules"], forms["extras"], words.say(name), right_to_left)
        is_duplex = options.layout == "duplex"
    elif name == "box" and plan.box:
        book.bookmark(words.say(name))
        tuck_box.impose_on(book, plan.box, {part: pages[0] for part, pages in forms.items()})
        is_duplex = False
    elif name == "sealed":
        book.bookmark(words.say(name))
        impose.sealed(book, options, forms[""], forms["questions"], forms["answers"], right_to_left)
    else:
        book.bookmark(words.say(name))
        # The last page lies open beside the first, so the solution's is blank.
        impose.folded(book, options, [*forms[""], *[None] * (name == "solution")], right_to_left)
    title = f"{texts.plain(case, case.title)}: {words.say(name)}"
    return book.finish(title, case.language, options.flip if is_duplex else None)


def _dieline(run: PrintRun, plan: tuck_box.Plan) -> bytes:
    case, book = run.case_file.case, impose.Book()
    tuck_box.dieline_on(book, plan)
    return book.finish(f"{texts.plain(case, case.title)}: {run.wording.say('box')}", case.language)


def _marked(run: PrintRun, name: str, part: str, job: Booklet, pdf: bytes) -> bytes:
    """The box of a draft says so on its front and back, as a card does."""
    is_marked = run.case_file.case.draft and name == "box" and part in ("front", "back")
    return draft_mark.marked(pdf, [(job.page, 0)]) if is_marked else pdf
