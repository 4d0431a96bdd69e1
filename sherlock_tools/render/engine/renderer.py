"""From HTML to PDF, with WeasyPrint."""

import contextlib
import logging
import re
import weakref
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from sherlock_tools.core.findings import Finding, Refusal
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.scratch import scratch_folder
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.render import signs
from sherlock_tools.render.engine import diagnostics, fit, ink, measure, overflow, room, unseen
from sherlock_tools.render.engine.library import environment, folder_for_fonts, only_our_fonts, weasyprint
from sherlock_tools.render.engine.tasks import SMALLEST_TYPE, Booklet, Face, Fit, Rendered
from sherlock_tools.render.images.pictures import Pictures, stamp
from sherlock_tools.render.imposition import draft_mark
from sherlock_tools.render.options import PAPERS, Size
from sherlock_tools.render.style import Style, rare_font, sign_fonts

_LEAST_FOR_ORNAMENT = 12
# A face lies in the top left corner of a very long page, where all that overflows can still be measured.
_LONG_PAGE = Size(400, 3000)
_STYLES = TEMPLATES / "styles"
_OBJECT = re.compile(r'class="face [^"]*\bobject\b')
# Fonts that are loaded only for the cards that have them.
_SELDOM = re.compile(r"(?<=-font:')Case (?:Hand [A-Z]|Quill [A-Z]|Teletype)")
_NO_MARGINS = "@page { margin: 0 !important; bleed: 0 !important }"


def plain_pdf(html: str, css: str) -> bytes:
    """A document of the tool's own, which holds nothing of a case and so needs no measuring."""
    engine, fonts = weasyprint(), _font_configuration()
    sheets = [engine.CSS(string=css, font_config=fonts)]
    return bytes(engine.HTML(string=html).write_pdf(font_config=fonts, stylesheets=sheets))


def _font_configuration() -> Any:
    """One without fonts, for style sheets to add theirs to."""
    engine = weasyprint()
    Renderer.has_run = True
    with only_our_fonts():
        fonts = engine.text.fonts.FontConfiguration()
    # WeasyPrint would remove its copies of the fonts only when it is collected, and leave them after a kill.
    cleanup = contextlib.ExitStack()
    fonts._folder = cleanup.enter_context(scratch_folder(folder_for_fonts(), diagnostics.SCRATCH + "fonts-"))
    weakref.finalize(fonts, cleanup.close)
    return fonts


class Renderer:
    """Lays out the documents of one case, whose style sheets and fonts it loads once."""

    # Pango starts threads, after which this process may no longer fork.
    has_run = False

    def __init__(self, case_file: CaseFile, style: Style, pictures: Pictures) -> None:
        self.engine = weasyprint()
        from sherlock_tools.render.engine.fetcher import Fetcher

        self.style, self.fonts = style, _font_configuration()
        self.fetcher = Fetcher(pictures, diagnostics.look_place(case_file))
        self.turn_to(case_file, pictures)
        self._sheets: dict[Path, Any] = {}
        self._own: tuple[list[Any], list[logging.LogRecord], list[Finding]] | None = None
        # A full disk leaves half a font in the temporary folder.
        self._is_damaged = False
        self._has_signs = False
        self._families: set[str] = set()
        self.last_page: Any = None

    def turn_to(self, case_file: CaseFile, pictures: Pictures) -> None:
        """Goes on with a later version of the case, which has the same style."""
        self.case_file = case_file
        self.fetcher.pictures, self.fetcher.place = pictures, diagnostics.look_place(case_file)

    @property
    def is_stale(self) -> bool:
        """Whether a style sheet, or a file that one names, has changed."""
        return self._is_damaged or any(stamp(path) != seen for path, seen in self.fetcher.stamps.items())

    def run(self, job: Sequence[Face] | Booklet) -> Rendered:
        """Lays out a booklet or some faces. Refuses only when the computer is at fault, and not the case."""
        self.fetcher.findings, self.fetcher.sheets = [], 0
        look = self.case_file.case.look
        with _logged() as records:
            try:
                # A variable font is stamped with the time when it is embedded.
                with environment("SOURCE_DATE_EPOCH", "0"), diagnostics.blaming_the_computer(self.case_file.place()):
                    pdf, findings = (
                        self._booklet(job, records) if isinstance(job, Booklet) else self._faces(job, records)
                    )
            except Refusal:
                self._is_damaged = True
                raise
            except Exception as failure:  # A case's own CSS can reach any corner of the renderer.
                if not overflow.has_own_look(self.case_file) and not any(names for _, names in look.fonts):
                    raise  # Then the fault is ours.
                pdf, findings = b"", [diagnostics.failure(self.case_file, f"it failed with {type(failure).__name__}")]
        if pdf and isinstance(job, Booklet) and self.case_file.case.draft and not job.is_piece:
            pdf = draft_mark.marked(pdf)
        elif pdf and not isinstance(job, Booklet) and job[0].is_draft:
            pdf = draft_mark.marked(pdf, [(face.size, face.bleed) for face in job])
        keys = None if isinstance(job, Booklet) else [face.key for face in job]
        findings += self.fetcher.findings + self.fetcher.pictures.take_findings()
        findings += diagnostics.from_log(self.case_file, self.fetcher.pictures, records, keys)
        followed = self.fetcher.pictures.followed if overflow.has_own_look(self.case_file) else ()
        return Rendered(pdf, findings, (*self.fetcher.stamps, *followed))

    def _faces(self, faces: Sequence[Face], records: list[logging.LogRecord]) -> tuple[bytes, list[Finding]]:
        has_objects = any("object" in face.classes.split() for face in faces)
        sheets, images = [*self._styles("cards", has_objects, records), self._css(_NO_MARGINS)], dict[str, Any]()
        pages: list[Any] = [None] * len(faces)
        laid_out: dict[int, tuple[Any, measure.Area]] = {}
        findings = []
        faces = list(faces)
        pending = {position: fit.first(face) for position, face in enumerate(faces)}
        unmeasured = {position for position, face in enumerate(faces) if face.grows}
        while pending:
            html = "".join(framed(faces[position], size) for position, size in pending.items())
            document, body, asked = self._render(f"<!doctype html><body class=deck>{html}", sheets, _LONG_PAGE, images)
            # A size of paper is meant for the booklets, and they tell if it is the wrong one.
            if asked and not any(_alike(asked, size) for size in (*PAPERS.values(), faces[0].size)):
                findings.append(diagnostics.page_size(self.case_file))
            if len(document.pages) != len(pending):
                fault = "ran over more than one page" if len(document.pages) > len(pending) else "is hidden or moved"
                return b"", [diagnostics.failure(self.case_file, f"a card {fault}")]
            tried, pending = pending, {}
            elements = [element for element in body.iter("div") if element.get("class", "").startswith("face ")]
            for (position, size), page, element in zip(tried.items(), document.pages, elements, strict=False):
                face, pages[position] = faces[position], page
                edges = (face.bleed, face.bleed, *(face.bleed + side for side in face.size))
                trim = measure.Area(*(edge * measure.PX_PER_MM for edge in edges))
                laid_out[position], spill = (element, trim), measure.spill(page, trim)
                left = room.measured(page) if position in unmeasured else None
                unmeasured.discard(position)
                if left and (filling := fit.filling(face, size, left)) != size:
                    pending[position] = filling
                elif spill and (tighter := fit.tighter(face, size, spill)) != size:
                    pending[position] = tighter
                elif spill and face.plainer:
                    faces[position], pending[position] = face.plainer, fit.first(face.plainer)
                    unmeasured |= {position} if face.plainer.grows else set()
                elif spill or face.cut:
                    findings.append(overflow.on_card(self.case_file, face.number, face.key, spill, face.cut))
                elif overflow.has_own_look(self.case_file):
                    losses = list(unseen.losses(element, [page], trim))
                    if losses and (usual := Fit(min(size.type_size, face.usual_type), size.picture)) != size:
                        pending[position] = usual  # The case's CSS may be made for type that has not grown.
                    else:
                        findings += overflow.lost_from_card(self.case_file, face.number, face.key, losses)
        pdf = document.copy(pages).write_pdf(finisher=_loosen_tiles)
        self.last_page = pages[-1]
        if overflow.has_own_look(self.case_file):
            faint = ink.faint_letters(pdf, [trim for _, trim in laid_out.values()])
            for face, page, (element, trim), letters in zip(faces, pages, laid_out.values(), faint, strict=True):
                losses = list(unseen.faint_words(element, page, letters))
                findings += overflow.lost_from_card(self.case_file, face.number, face.key, losses)
                hidden = unseen.hidden_pictures(element, page, trim)
                findings += overflow.hidden_picture(self.case_file, face.number, face.key, hidden)
        return pdf, findings

    def _booklet(self, booklet: Booklet, records: list[logging.LogRecord]) -> tuple[bytes, list[Finding]]:
        has_objects = bool(_OBJECT.search(booklet.html))
        sheets, tried, images = self._styles("booklets", has_objects, records), [], dict[str, Any]()
        if booklet.style:
            sheets.insert(len(sheets) - bool(self.style.own), self._shipped(_STYLES / f"{booklet.style}.css"))
        if booklet.css:
            sheets.insert(len(sheets) - bool(self.style.own), self._css(booklet.css))
        for scale in booklet.scales:
            sized = [self._css(f"body {{ font-size: {scale}em }}"), *sheets]
            document, body, asked = self._render(booklet.html, sized, booklet.page, images)
            spills = [measure.spill(page, measure.Area(0, 0, page.width, page.height)) for page in document.pages]
            tried.append((document, body, asked, spills))
            if len(spills) == 1 and not spills[0]:
                break
        else:
            document, body, asked, spills = tried[-1 if booklet.is_piece else 0]
        if booklet.is_piece and len(spills) > 1 and not any(spills):
            spills = [measure.spill(page, measure.Area(0, 0, page.width, 0)) for page in document.pages[1:2]]
        findings = [overflow.off_the_page(self.case_file, booklet.name, spill) for spill in spills if spill]
        pdf = document.write_pdf(finisher=_loosen_tiles)
        if not findings and overflow.has_own_look(self.case_file):
            losses = list(unseen.losses(body, document.pages))
            faint = ink.faint_letters(pdf, [measure.Area(0, 0, page.width, page.height) for page in document.pages])
            for page, letters in zip(document.pages, faint, strict=True):
                losses += unseen.faint_words(body, page, letters)
            findings += overflow.lost_from_booklet(self.case_file, booklet.name, losses)
        if asked:
            findings.append(diagnostics.page_size(self.case_file))
        return pdf, findings

    def _render(self, html: str, sheets: list[Any], size: Size, images: dict[str, Any]) -> tuple[Any, Any, Size | None]:
        """Pages of this size; the tree of elements on them; and the size that the case asked for instead, if any."""
        self._load_signs(html)
        for family in sorted(set(_SELDOM.findall(html)) - self._families):
            self._css(rare_font(family))
            self._families.add(family)
        base = self.case_file.folder.absolute().as_uri() + "/"
        source = self.engine.HTML(string=html, base_url=base, url_fetcher=self.fetcher)
        rule = f"size: {size.width}mm {size.height}mm"
        # Our size gives way at first: that shows another, whichever style sheet or template it comes from.
        document = source.render(self.fonts, stylesheets=[self._css(f"@page {{ {rule} }}"), *sheets], cache=images)
        sizes = (Size(page.width / measure.PX_PER_MM, page.height / measure.PX_PER_MM) for page in document.pages)
        asked = next((each for each in sizes if not _alike(each, size)), None)
        if asked:
            insisting = self._css(f"@page {{ {rule} !important }}")
            document = source.render(self.fonts, stylesheets=[*sheets, insisting], cache=images)
        return document, source.etree_element, asked

    def _styles(self, name: str, has_objects: bool, records: list[logging.LogRecord]) -> list[Any]:
        """Parsed once, but what was wrong with them is told for every job."""
        if not self._own:
            sheets = [self._css(self.style.fonts), self._css(self.style.colors)]
            if own := self.style.own:
                self.fetcher.stamps[own] = stamp(own)
                self._load_signs(own.read_bytes().decode(errors="replace"))
                sheets.append(self._css(own.read_bytes(), base_url=own.absolute().as_uri()))
            self._own = sheets, list(records), list(self.fetcher.findings)
        (fonts, *last), logged, refused = self._own
        records += logged
        self.fetcher.findings += refused
        paths = [*(_STYLES / f"{file}.css" for file in dict.fromkeys(("cards", name))), self.style.theme]
        paths += [_STYLES / "objects.css"] * has_objects
        return [fonts, *map(self._shipped, paths), *last]

    def _shipped(self, path: Path) -> Any:
        if path not in self._sheets:
            self._sheets[path] = self._css(url=path.absolute().as_uri())
        return self._sheets[path]

    def _load_signs(self, source: str) -> None:
        if not self._has_signs and signs.may_be_in(source):
            self._css(sign_fonts())  # Reading the rules is what adds their fonts.
            self._has_signs = True

    def _css(self, string: str | bytes | None = None, **source: str) -> Any:
        return self.engine.CSS(string=string, font_config=self.fonts, url_fetcher=self.fetcher, **source)


def framed(face: Face, size: Fit) -> str:
    """A face in the box that gives it its size. The rulebook shows its sample card in the same box."""
    style = f"width:{face.size.width}mm;height:{face.size.height}mm;padding:{face.bleed}mm;font-size:{size.type_size}pt"
    # An ornament stands only in room that is left over, so it never touches a word.
    is_roomy = size.spare > _LEAST_FOR_ORNAMENT
    lengths = {"picture": size.picture, "spare": size.spare, "above": size.spare * 0.42, "below": size.spare * 0.58}
    lengths["mark"] = min(size.spare * 0.5 - 1, 14) if is_roomy else 0
    style += "".join(f";--{name}:{length:.2f}mm" for name, length in lengths.items())
    style += f";--usual:{min(size.type_size, face.usual_type)}pt{face.variables}"
    classes = face.classes + " roomy" * is_roomy + " crammed" * (size.type_size <= SMALLEST_TYPE)
    return f'<div class="face {classes}" lang="{face.language}" style="{style}">{face.html}</div>'


def _alike(one: Size, other: Size) -> bool:
    return abs(one.width - other.width) < 0.01 and abs(one.height - other.height) < 0.01


def _loosen_tiles(_document: Any, pdf: Any) -> None:
    """An SVG gradient becomes a pattern of one tile. Poppler, which prints on Linux, often leaves that blank if the
    tiles abut exactly, and draws it rightly if they do not."""
    for entries in (getattr(each, "extra", {}) for each in pdf.objects):
        if entries.get("PatternType") == 1:
            entries["XStep"] += 0.0001


@contextlib.contextmanager
def _logged() -> Iterator[list[logging.LogRecord]]:
    """WeasyPrint only logs most of what goes wrong."""
    records: list[logging.LogRecord] = []
    handler = logging.Handler(logging.WARNING)
    handler.emit = records.append  # type: ignore[method-assign,assignment]
    logger = logging.getLogger("weasyprint")
    level = logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.WARNING)
    try:
        yield records
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
