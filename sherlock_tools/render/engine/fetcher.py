"""The renderer's only way to a file. It opens nothing outside the case and our templates, and no connection."""

from pathlib import Path

from weasyprint.urls import URLFetcher, URLFetcherResponse

from sherlock_tools.core.findings import Finding, Place, Refusal
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.limits import MEGABYTE, PICTURE_BYTES
from sherlock_tools.core.phrases import quoted
from sherlock_tools.core.print_rules import CANNOT_PRINT
from sherlock_tools.files.assets import MISSING_FILE, OUTSIDE_FOLDER, Assets
from sherlock_tools.render.engine import drawings
from sherlock_tools.render.images.files import embedded, path_at, stamp
from sherlock_tools.render.images.pictures import ART, Need, Picture, Pictures
from sherlock_tools.render.images.svg.pixels import Pixels
from sherlock_tools.render.images.svg.rewriter import SVG
from sherlock_tools.render.options import PAPERS

_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_MOST_SHEETS = 50
_ANY_SIZE = Need(PAPERS["a4"])


class Fetcher(URLFetcher):  # type: ignore[misc]
    """What WeasyPrint asks for each address in a document."""

    def __init__(self, pictures: Pictures, place: Place) -> None:
        """`place` is where the case names its styles or templates."""
        # Not the parent's __init__, which sets up every kind of connection.
        self._fail_on_errors = False
        self.pictures, self.place = pictures, place
        # The renderer swallows exceptions, so refusals are kept here.
        self.findings: list[Finding] = []
        self.stamps: dict[Path, tuple[int, ...]] = {}
        self.sheets = 0

    def fetch(self, url: str, headers: object = None) -> URLFetcherResponse:
        """WeasyPrint asks here for every picture, font and style sheet."""
        try:
            content, media_type = self._content(url)
        except Refusal as refusal:
            self.findings += refusal.findings
            raise
        # Given a picture's file: URL, the renderer would read the file again, as it is on disk.
        known_as = "picture:" if media_type.startswith("image/") else url
        return URLFetcherResponse(known_as, content, {"Content-Type": media_type})

    def pixels(self, drawing: str | bytes, width: float, height: float) -> Pixels | None:
        """Draws an SVG picture, given by its URL or its content, for this size in CSS pixels."""
        try:
            url = drawing if isinstance(drawing, str) else self.pictures.load(drawing, _ANY_SIZE, self.place).url
            return self.pictures.draw(url, width, height)
        except Refusal as refusal:
            self.findings += refusal.findings
            return None

    def _content(self, url: str) -> tuple[bytes, str]:
        if url in self.pictures.ornaments:
            return drawings.ornament(self.pictures.ornaments[url]), SVG
        if url in self.pictures.by_url:
            return _served(self.pictures.by_url[url][0])
        source = embedded(url) if url.lower().startswith("data:") else self._path(url)
        if isinstance(source, bytes):
            if source.startswith((b"\0\1\0\0", b"OTTO", b"wOF")):
                return source, "font/sfnt"
        elif source.suffix.lower() in _FONTS:
            return source.read_bytes(), "font/sfnt"
        elif source.parent == ART:
            return drawings.ornament(source.read_bytes()), SVG
        elif source.suffix.lower() == ".css":
            self.sheets += 1
            if self.sheets > _MOST_SHEETS:
                cause = f"More than {_MOST_SHEETS} style sheets import each other, the limit."
                raise Refusal(CANNOT_PRINT.at(self.place, cause, "See whether one of them imports itself."))
            return source.read_bytes(), "text/css"
        # All else must be a picture, so that a template cannot attach the case file, with its answers.
        return _served(self.pictures.load(source, _ANY_SIZE, self.place))

    def _path(self, url: str) -> Path:
        allowed = Assets((*self.pictures.assets.folders, TEMPLATES))
        path = path_at(url, map(Path, allowed.real_folders))
        if not path or not allowed.allows(path):
            cause = f"A style or template asks for {quoted(url, 120)}, which is outside the case's folder."
            raise Refusal(OUTSIDE_FOLDER.at(self.place, cause, "Copy the file into the case's folder."))
        self.stamps[path] = stamp(path)
        if not path.is_file():
            cause = f"A style or template asks for {quoted(path.name)}, which is not there."
            cure = "Check the name: it is a path from the style sheet or, in a template, from the case's folder."
            raise Refusal(MISSING_FILE.at(self.place, cause, cure))
        if path.stat().st_size > PICTURE_BYTES:
            cause = f"{quoted(path.name)} is larger than {PICTURE_BYTES // MEGABYTE} MB, the limit."
            raise Refusal(CANNOT_PRINT.at(self.place, cause, "Use a smaller file."))
        return path


def _served(picture: Picture) -> tuple[bytes, str]:
    return drawings.stand_in(picture) if picture.media_type == SVG else picture.content, picture.media_type
