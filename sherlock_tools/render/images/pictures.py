"""A case's pictures, checked and made ready for print. The renderer sees only what comes out of here."""

import contextlib
import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.limits import MEGABYTE, PICTURE_BYTES
from sherlock_tools.core.phrases import listed, quoted
from sherlock_tools.core.print_rules import BROKEN_PICTURE, MISSING_GLYPH, SVG_FEATURE
from sherlock_tools.files.assets import Assets
from sherlock_tools.render.images import photos
from sherlock_tools.render.images.files import embedded, stamp
from sherlock_tools.render.images.picture import Need, Picture
from sherlock_tools.render.images.svg import source as reading
from sherlock_tools.render.images.svg.pixels import Pixels, paint
from sherlock_tools.render.images.svg.rewriter import SVG, Rewriter
from sherlock_tools.render.images.svg.typefaces import Typeface
from sherlock_tools.render.images.unfit import Unfit

__all__ = ["ART", "Need", "Picture", "Pictures", "stamp"]

ART = TEMPLATES / "art"
MOST_NESTED = 3
DRAWING_DPI = 600
# A drawing with gradients, filters, photos or many colours is no line art. A large one is drawn as finely as a photo.
_SHADED = re.compile(rb"<(\w+:)?(linearGradient|radialGradient|filter|image)\b")
_COLOR = re.compile(rb"#(?:[0-9a-f]{3}){1,2}\b", re.IGNORECASE)
_MOST_LINE_COLORS = 8
_LARGE_MM2 = 100 * 120
# A whole sheet of A4 or Letter at that resolution.
_MOST_DRAWN_PIXELS = 36_000_000
_MOST_KEPT_BYTES = 200_000
_PX_PER_MM = 96 / 25.4


class Pictures:
    """`faces` and `language` are for the text in drawings, and matter only to `draw`."""

    def __init__(self, assets: Assets, faces: Sequence[Typeface] = (), language: str = "en") -> None:
        self.assets, self.faces, self.language = assets, faces, language
        self.by_url: dict[str, tuple[Picture, str, Place]] = {}
        # Those of them that come with the tool, and need no resvg.
        self.ornaments: dict[str, bytes] = {}
        # The least width to draw each picture at, in CSS pixels.
        self.widths: dict[str, float] = {}
        self._drawn: dict[tuple[str, float, float], tuple[Pixels | None, list[Finding]]] = {}
        self._findings: list[Finding] = []
        # The files that drawings have asked for.
        self.followed: set[Path] = set()

    def take_findings(self) -> list[Finding]:
        """What `draw` found since the last call."""
        findings, self._findings = self._findings, []
        return findings

    def load(self, source: Path | bytes, need: Need, place: Place, within: tuple[Path, ...] = ()) -> Picture:
        """Checks a picture, or refuses it. `within` holds the SVG files that led here."""
        name = quoted(source.name) if isinstance(source, Path) else "An embedded picture"
        with _refusing(name, place):
            if len(within) > MOST_NESTED:
                raise Unfit(f"it lies within more than {MOST_NESTED} other pictures")
            if isinstance(source, Path) and source.stat().st_size > PICTURE_BYTES:
                raise Unfit(f"it is larger than {PICTURE_BYTES // MEGABYTE} MB, the limit")
            if reading.is_svg(source):
                picture = self._drawing(source, need, place, within)
            elif isinstance(source, Path):
                picture = _photo_file(source, stamp(source), need)
            else:
                picture = photos.prepare(source, need)
        self.by_url[picture.url] = picture, name, place
        if isinstance(source, Path) and source.parent == ART:
            self.ornaments[picture.url] = source.read_bytes()
        return picture

    def ornament(self, content: bytes) -> str:
        """The URL for a plain drawing of our own."""
        url = Picture(content, "", (1, 1)).url
        self.ornaments[url] = content
        return url

    def reserve(self, picture: Picture, need: Need) -> None:
        """Has a drawing drawn once, at this size, though the text on its cards makes it shrink by various amounts."""
        width = (max if need.cover else min)(need.size.width, need.size.height * picture.shape) * _PX_PER_MM
        self.widths[picture.url] = max(width, self.widths.get(picture.url, 0))

    def draw(self, url: str, width: float, height: float) -> Pixels | None:
        """The pixels of a loaded SVG picture that prints at this size, in CSS pixels. If none, a finding says why."""
        shape = self.by_url[url][0].shape
        if math.isclose(width / height, shape, rel_tol=0.001):
            width = max(round(width, 1), round(self.widths.get(url, 0), 1), 1)
            height = width / shape
        use = url, width, height
        if use not in self._drawn:
            try:
                self._drawn[use] = self._draw(*use)
            except Refusal as refusal:
                self._drawn[use] = None, refusal.findings
        pixels, findings = self._drawn[use]
        self._findings += findings
        return pixels

    def _draw(self, url: str, width: float, height: float) -> tuple[Pixels, list[Finding]]:
        picture, name, place = self.by_url[url]
        is_large = width * height > _LARGE_MM2 * _PX_PER_MM**2
        dpi = photos.DPI if is_large and not _is_line_art(picture.content) else DRAWING_DPI
        scale = min(dpi / 96 * 1.001, math.sqrt(_MOST_DRAWN_PIXELS / width / height))
        size = min(math.ceil(width * scale), 2**15), min(math.ceil(height * scale), 2**15)

        def linked(link: str) -> tuple[bytes, str, tuple[float, float]]:
            return self.by_url[link][0]

        rewriter = Rewriter(self.faces, self.language, linked, lambda link: self._target(link, place.file, place))
        with _refusing(name, place):
            drawing = rewriter.rewrite(picture.content, size, (width, height))
            pixels = paint(drawing, tuple(rewriter.lettering.fonts))
        findings = []
        if rewriter.lost:
            cause = f"{name} uses {listed(sorted(rewriter.lost))}, which will not print as drawn."
            cure = "Save the picture as PNG, or turn that part into plain paths."
            findings.append(SVG_FEATURE.at(place, cause, cure))
        if missing := rewriter.lettering.missing:
            named = listed(map(_named, missing), most=5)
            cause = f"The picture {name} has {named}, which no font in use can print."
            cure = "Turn its text into paths, or put a font that has it in the case's folder, under look.fonts.text."
            findings.append(MISSING_GLYPH.at(place, cause, cure))
        return pixels, findings

    def _drawing(self, source: Path | bytes, need: Need, place: Place, within: tuple[Path, ...]) -> Picture:
        path = source if isinstance(source, Path) else within[-1] if within else place.file
        links: dict[str, str] = {}

        def follow(link: str, is_picture: bool) -> str:
            if link in self.by_url:
                return link  # A template has put the card's picture into a drawing.
            if link not in links:
                target = self._target(link, path, place)
                if is_picture:
                    # A drawing may show just a corner of a picture, enlarged.
                    links[link] = self.load(target, Need(need.size, cover=True), place, (*within, path)).url
                elif isinstance(target, Path):
                    # With the stamp, the drawing changes when its font does.
                    links[link] = f"{target.absolute().as_uri()}#{hash(stamp(target))}"
                else:
                    links[link] = link
            return links[link]

        content = source.read_bytes() if isinstance(source, Path) else source
        if len(content) < _MOST_KEPT_BYTES:
            with contextlib.suppress(_HasLinks):
                return _lone_drawing(content)
        return _read_drawing(content, follow)

    def _target(self, link: str, holder: Path, place: Place) -> Path | bytes:
        if link.lower().startswith("data:"):
            return embedded(link)
        path = reading.find(link, holder, self.assets, place)
        self.followed.add(path)
        if path.stat().st_size > PICTURE_BYTES:
            raise Unfit(f"{quoted(path.name)} is larger than {PICTURE_BYTES // MEGABYTE} MB, the limit")
        return path


def _is_line_art(drawing: bytes) -> bool:
    return not _SHADED.search(drawing) and len(set(_COLOR.findall(drawing))) <= _MOST_LINE_COLORS


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f'"{character}" ({code})' if character.isprintable() else f"the invisible character {code}"


@contextlib.contextmanager
def _refusing(name: str, place: Place) -> Iterator[None]:
    try:
        yield
    except Refusal:
        raise
    except Exception as failure:  # Decoders fail in every way there is.
        if isinstance(failure, Unfit):
            unfit = failure
        elif isinstance(failure, RecursionError | MemoryError):
            unfit = Unfit("it is too complex")
        elif isinstance(failure, OSError) and failure.strerror:
            cure = "Check that you may read it, and that the disk with the temporary folder has room."
            unfit = Unfit(f"the system says {quoted(failure.strerror)}", cure)
        else:
            unfit = Unfit("it is damaged, or not a kind of picture we know")
        raise Refusal(BROKEN_PICTURE.at(place, f"{name} cannot be printed: {unfit}.", unfit.cure)) from failure


class _HasLinks(Exception):
    """The drawing depends on more than its own content."""


@lru_cache(maxsize=128)
def _lone_drawing(content: bytes) -> Picture:
    """Kept, since a preview loads every picture again after each key."""

    def follow(link: str, is_picture: bool) -> str:
        raise _HasLinks

    return _read_drawing(content, follow)


def _read_drawing(content: bytes, follow: Callable[[str, bool], str]) -> Picture:
    root = reading.read(content, follow)
    return Picture(ElementTree.tostring(root, encoding="utf-8"), SVG, reading.size_of(root))


@lru_cache(maxsize=128)
def _photo_file(path: Path, _stamp: tuple[int, ...], need: Need) -> Picture:
    return photos.prepare(path.read_bytes(), need)
