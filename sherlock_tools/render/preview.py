"""Pictures of the cards for a live preview. After an edit, only the faces that changed are laid out again."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import pypdfium2
from PIL.Image import Image

from sherlock_tools.case.model import Card
from sherlock_tools.core.findings import Finding, KeyPath, Refusal, in_order
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render import cache
from sherlock_tools.render.documents import faces
from sherlock_tools.render.documents.print_run import PrintRun
from sherlock_tools.render.engine import room, workers
from sherlock_tools.render.engine.kept import Names
from sherlock_tools.render.engine.renderer import Renderer
from sherlock_tools.render.engine.tasks import Face
from sherlock_tools.render.images import raster
from sherlock_tools.render.imposition import impose
from sherlock_tools.render.imposition.sheets import Spot
from sherlock_tools.render.options import Options, Progress

_BATCH = 8


class Shown(NamedTuple):
    """A face as it will print, even if it overflows. `png` is empty only if the renderer failed.

    `room` is about how many more words would fit, if it has a text.
    """

    png: bytes
    findings: list[Finding]
    room: int | None = None


class Deck(NamedTuple):
    """`fronts` go as `case.cards` do, and `back` is that of card 1. `findings` holds theirs and the rest."""

    fronts: list[Shown]
    back: Shown
    findings: list[Finding]


class Preview:
    """Keep one for as long as a case is watched. Calls from several threads must take turns."""

    def __init__(self, options: Options | None = None, dpi: int = 200) -> None:
        self.options, self.dpi = options or Options(), dpi
        self._renderer: Renderer | None = None
        self._shown: dict[str, tuple[KeyPath, Shown]] = {}

    def cards(self, case_file: CaseFile) -> Deck:
        """Refuses only when no card can be shown, as with a broken template, or without Pango."""
        workers.require_pango(case_file.place())
        run = _run(case_file, self.options)
        wanted = [*faces.fronts(run, case_file.case.cards), *faces.backs(run, [Card.model_construct(number=1)])]
        for name in ("cover", "logo"):
            run.picture(name)  # Only for its findings, which would otherwise wait for the rulebook.
        names = self._turn_to(run)
        earlier, self._shown = self._shown, {}
        shown = []
        for face in wanted:
            printed = names.of([face], self.dpi, pypdfium2.PYPDFIUM_INFO.version)
            self._shown[printed] = earlier.get(printed) or (face.key, self._draw(run, face, printed, names))
            drawn_at, (png, findings, left) = self._shown[printed]
            findings = [_moved(found, drawn_at, face.key, case_file) for found in findings]
            findings += [found for found in run.findings if found.place.key[:2] == face.key]
            shown.append(Shown(png, in_order(findings), left))
        everything = in_order([*run.findings, *(found for each in shown for found in each.findings)])
        return Deck(shown[:-1], shown[-1], everything)

    def front(self, case_file: CaseFile, card: Card) -> Shown:
        """One card alone, which takes no longer in a large deck."""
        run = _run(case_file, self.options)
        [face] = faces.fronts(run, [card])
        names = self._turn_to(run)
        printed = names.of([face], self.dpi, pypdfium2.PYPDFIUM_INFO.version)
        if printed not in self._shown:
            self._shown[printed] = (face.key, self._draw(run, face, printed, names))
        return self._shown[printed][1]

    def _turn_to(self, run: PrintRun) -> Names:
        if self._renderer and (self._renderer.style != run.style or self._renderer.is_stale):
            self._renderer, self._shown = None, {}
        return Names(run.case_file, run.pictures)

    def _draw(self, run: PrintRun, face: Face, name: str, names: Names) -> Shown:
        if kept := cache.read(name):
            return Shown(kept[0], [], json.loads(kept[1]))
        self._renderer = self._renderer or run.renderer()
        self._renderer.turn_to(run.case_file, run.pictures)
        rendered = self._renderer.run([face])
        if not rendered.pdf:
            return Shown(b"", rendered.findings)
        [image] = _cut_out(rendered.pdf, [face], self.dpi)
        while face.plainer:
            face = face.plainer
        shown = Shown(raster.png(image, self.dpi), rendered.findings, room.words_left(self._renderer.last_page, face))
        if names.may_keep(rendered):
            cache.write(name, shown.png, json.dumps(shown.room).encode())
        return shown


def front_pictures(case_file: CaseFile, dpi: int, progress: Progress) -> tuple[Iterator[Image], list[Finding]]:
    """The fronts as a preview shows them, and the findings. For use once, so it lays them out on several cores."""
    run = _run(case_file, Options())
    fronts = faces.fronts(run, case_file.case.cards)
    batches = [fronts[start : start + _BATCH] for start in range(0, len(fronts), _BATCH)]
    results = workers.run(case_file, run.pictures, run.renderer, [*batches], progress)
    findings = in_order([*run.findings, *(found for result in results for found in result.findings)])
    if not all(result.pdf for result in results):
        raise Refusal(*findings)
    cut = (_cut_out(result.pdf, batch, dpi) for result, batch in zip(results, batches, strict=True))
    return chain.from_iterable(cut), findings


def _cut_out(pdf: bytes, laid_out: Sequence[Face], dpi: int) -> Iterator[Image]:
    book, sizes = impose.Book(), [face.size.grown(face.bleed) for face in laid_out]
    for form, size in zip(book.forms(pdf, sizes), sizes, strict=True):
        book.page(size, [(form, Spot(size.width / 2, size.height / 2))])
    return raster.pictures(book.finish("", laid_out[0].language), dpi)


def _run(case_file: CaseFile, options: Options) -> PrintRun:
    """If the case's own style sheet or fonts cannot be used, the cards are shown without them."""
    try:
        return PrintRun(case_file, options)
    except Refusal as refusal:
        look = case_file.case.look
        bare = look.model_copy(update={"css": None, "fonts": type(look.fonts)()})
        run = PrintRun(replace(case_file, case=case_file.case.model_copy(update={"look": bare})), options)
        run.findings += refusal.findings
        return run


def _moved(found: Finding, old: KeyPath, new: KeyPath, case_file: CaseFile) -> Finding:
    """A finding from an earlier layout, at the place where its card stands now."""
    key = found.place.key
    if key[: len(old)] == old:
        key = (*new, *key[len(old) :])
    return replace(found, place=case_file.place(*key))
