"""Making PDFs and pictures. Every front builds through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TypeVar

from sherlock_tools.case.model import Card, Case
from sherlock_tools.case.texts import plain
from sherlock_tools.core.findings import Finding, Place, Refusal, WrongUsage
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.files import wording
from sherlock_tools.files.assets import names_in
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.cases import find_cases
from sherlock_tools.files.history.log import in_history
from sherlock_tools.files.history.states import note_found
from sherlock_tools.files.output import write_all
from sherlock_tools.files.snapshots import printed_version
from sherlock_tools.job import Job, Written
from sherlock_tools.render import calibrate as calibration
from sherlock_tools.render.art.credits import credit
from sherlock_tools.render.build import Built
from sherlock_tools.render.build import build as lay_out
from sherlock_tools.render.engine.workers import require_pango
from sherlock_tools.render.export import bundle, targets
from sherlock_tools.render.options import Options, Progress, Unprintable
from sherlock_tools.services.outputs import default_folder, write_output
from sherlock_tools.services.versions import diff

_PROGRESS_STEPS = 1000
_Made = TypeVar("_Made", Built, bundle.Bundle)


@dataclass(frozen=True)
class Published(Written):
    """`code` is that of the deck."""

    code: str

    KEYS = ("files", "code")

    def as_json(self) -> dict[str, object]:
        """The files, and the code."""
        return {**super().as_json(), "code": self.code}


@dataclass(frozen=True)
class Exported(Published):
    """`left_over` names the pictures in the folder that are out of date: of cards that are gone, or earlier sheets."""

    folder: Path
    left_over: list[str]


def build(job: Job, options: Options, out: Path | None = None, since: str | None = None) -> Published:
    """Writes the PDFs into the folder `out`: all of them or, if one page would be wrong, none.

    With `since`, an earlier version or copy, only the cards that have changed. Unless `out` is given, a part of the
    deck goes to reprint.pdf, and the whole deck's file stays.
    """
    with printing(job) as file:
        return Published(_build(job, file, options, out, since), file.code)


def build_each(job: Job, options: Options, out: Path | None = None, since: str | None = None) -> Written:
    """Every case under the job's folder, each into a folder of its own. One that fails stops no other."""
    written: list[Path] = []
    cases = find_cases([job.case], job.findings)
    names = [case.resolve().name.casefold() for case in cases]
    for case, name in zip(cases, names, strict=True):
        own = case.resolve().name if names.count(name) == 1 else "-".join(case.relative_to(job.case).parts)
        one = job.afresh(case=case)
        is_usual = not out and names.count(name) == 1
        folder = (out or Path("build")) / (f"{own}-{job.language}" if job.language else own)
        with one.noting_refusal():
            written += build(one, options, None if is_usual else folder, since).files
        job.findings += one.findings
    return Written(written)


@contextmanager
def printing(job: Job) -> Iterator[CaseFile]:
    """The history notes the deck, so that a questionnaire that comes back can be scored against it."""
    file = job.open()
    entry = note_found(file.path, file, job.findings)
    yield file
    version, series = printed_version(file), file.series.content if file.series else None
    with suppress(Refusal):
        if entry:
            in_history(file.path, job.findings, lambda history: history.note_printed(file.code, entry, version, series))


def _build(job: Job, file: CaseFile, options: Options, out: Path | None, since: str | None) -> list[Path]:
    if since is not None:
        changed = frozenset(diff(job, since, file).reprint) & {card.number for card in options.deck(file.case)}
        if not changed:
            return []
        options = replace(options, cards=changed, only=options.only or ("cards",))
    pdfs = make_pdfs(job, file, options)
    folder = out or default_folder(job, file)
    is_part = len(options.deck(file.case)) < len(file.case.cards)
    names = {"cards.pdf": "reprint.pdf"} if not out and (is_part or since is not None) else {}
    files = ((folder / names.get(name, name), content) for name, content in pdfs.items())
    return write_output(job, file, files, is_part=is_part)


def export(job: Job, target: str, options: Options, out: Path | None = None, base_url: str | None = None) -> Exported:
    """Writes the cards as pictures for a print shop, or as a deck that finds its sheets under `base_url`."""
    if base_url and target != "tabletop-simulator":
        raise WrongUsage("--base-url is only for --to tabletop-simulator.")
    with printing(job) as file:
        return _export(job, file, target, options, out, base_url)


def _export(
    job: Job, file: CaseFile, target: str, options: Options, out: Path | None, base_url: str | None
) -> Exported:
    from sherlock_tools.render.export import faces, tabletop  # Slow to load, and `build` needs neither.

    if file.case.draft:
        cause = "This is a draft, and whoever got it would take it for the finished deck."
        raise Refusal(CANNOT_PRINT.at(file.place("draft"), cause, 'Use `build`, or finish it and remove "draft".'))
    if target == "bundle":
        if options.cards is not None or options.only:
            raise WrongUsage("A bundle holds the whole game. Leave out --cards and --only.")
        made = _checked(job, file, lambda progress: bundle.make(file, options, progress))
        folder = out or default_folder(job, file) / target
        return Exported(write_output(job, file, [(folder / made.name, made.content)]), file.code, folder, [])
    options = targets.options_for(target, options)
    deck, folder = options.deck(file.case), out or default_folder(job, file) / target
    stacks, title = targets.stacks(make_pdfs(job, file, options), deck), plain(file.case, file.case.title)
    # For the page on which the deck is offered.
    owed = credit(file, wording.of(file))
    notes = [("credits.txt", f"{owed}\n".encode())] if owed else []
    if target == "tabletop-simulator":
        if not out and len(deck) < len(file.case.cards):
            folder /= "reprint"
        files = chain(tabletop.files(stacks, title, options.card, base_url or folder.resolve().as_uri(), owed), notes)
        written = write_output(
            job, file, ((folder / name, content) for name, content in files), is_part=len(deck) < len(file.case.cards)
        )
        return Exported(
            written, file.code, folder, tabletop.left_over(names_in(folder), [path.name for path in written])
        )
    with job.progress("Drawing", 2 * sum(len(stack.numbers) for stack in stacks)) as advance:
        files = chain(faces.files(stacks, title, advance), notes)
        written = write_output(job, file, ((folder / name, content) for name, content in files))
    return Exported(written, file.code, folder, faces.left_over(names_in(folder), file.case, stacks))


def calibrate(options: Options, language: str, out: Path) -> Written:
    """Writes the sheet that measures a printer. It belongs to no case."""
    path = out / "calibrate.pdf"
    require_pango(Place(path))
    return Written(write_all([(path, calibration.sheet(options, language))]))


def make_pdfs(job: Job, file: CaseFile, options: Options) -> dict[str, bytes]:
    """Each PDF by its file's name. Nothing is written."""
    if not file.case.cards:  # A draft that has only begun. A PDF must have a page.
        fields = {name: getattr(file.case, name) for name in file.case.model_fields_set}
        fields["cards"] = [Card.model_construct()]
        file = replace(file, case=Case.model_construct(**fields))
    return _checked(job, file, lambda progress: lay_out(file, options, progress)).files


def _checked(job: Job, file: CaseFile, make: Callable[[Progress], _Made]) -> _Made:
    """Notes what was found in laying out, and stops if that fails the job."""
    try:
        with job.progress("Laying out", _PROGRESS_STEPS) as advance:
            made = make(lambda share: advance(round(_PROGRESS_STEPS * share)))
    except Refusal as refusal:
        job.note(file, refusal.findings)
        job.stop_if_failed()
        raise
    job.note(file, made.findings)
    job.stop_if_failed()
    return made


def misprints(file: CaseFile) -> list[Finding]:
    """What a build with the default options would find and, for a case with a blurb, one of its box."""
    job, usual = Job(), Options()
    with job.noting_refusal():
        make_pdfs(job, file, usual)
    with job.noting_refusal(), suppress(Unprintable):
        if file.case.blurb and not job.failed:
            make_pdfs(job, file, Options(only=("box",)))
    return job.findings
