"""Reading an SVG picture: its shape, its limits, and its links, none of which may leave the case."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sherlock_tools.core.findings import Place, Refusal
from sherlock_tools.core.phrases import quoted
from sherlock_tools.files.assets import OUTSIDE_FOLDER, Assets
from sherlock_tools.render.images.files import path_at
from sherlock_tools.render.images.svg.geometry import length, numbers
from sherlock_tools.render.images.unfit import Unfit

MOST_SHAPES = 100_000
_HREFS = ("href", "{http://www.w3.org/1999/xlink}href")
_LINKING = re.compile(r"style|fill|stroke|filter|mask|clip-path|marker.*")
_URL = re.compile(r"""url\(\s*(["']?)([^"')]*)\1\s*\)""", re.IGNORECASE)
_IMPORT = re.compile(r"""@import\s*(?:url\()?\s*["']?([^"')\s;]*)""", re.IGNORECASE)
_SHEET = re.compile(r"""<\?xml-stylesheet[^>]*?href=\s*["']([^"']*)""")


def is_svg(source: Path | bytes) -> bool:
    """Goes by the content, since a name may lie."""
    if isinstance(source, Path):
        with source.open("rb") as file:
            source = file.read(200)
    return source[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def is_web(link: str) -> bool:
    """Drawing programs name web fonts so. They are never fetched, and one of ours stands in."""
    return link.lower().startswith("https://")


def name_of(element: Element) -> str:
    """The tag without its namespace."""
    return element.tag.rpartition("}")[2]


def read(content: bytes, follow: Callable[[str, bool], str]) -> Element:
    """`follow` takes each link, and whether it is to a picture, and gives the URL to put in its place."""
    if content.count(b"<") > 2 * MOST_SHAPES:
        raise _too_complex()
    try:
        # Expat itself refuses external entities, and entities that multiply.
        root = ElementTree.fromstring(content)
    except ElementTree.ParseError as fault:
        raise Unfit(f"its XML is broken at line {fault.position[0]}") from fault
    if name_of(root) != "svg":
        raise Unfit("it is not a picture")
    sheets = [element for element in root.iter() if name_of(element) == "style"]
    imports = [link for sheet in sheets for link in _IMPORT.findall(sheet.text or "") if not is_web(link)]
    for link in [*_SHEET.findall(content.decode(errors="replace")), *imports]:
        follow(link, False)
        raise Unfit(f"its styles are in another file, {quoted(link)}")

    def relink(url: re.Match[str]) -> str:
        return url[0] if url[2][:1] in "#" else f'url("{follow(url[2], False)}")'

    for sheet in sheets:
        rules = re.sub(r"@namespace[^;]*;?", "", sheet.text or "")  # Its address is only a name.
        sheet.text = _URL.sub(lambda url: url[0] if is_web(url[2]) else relink(url), rules)
    for element in root.iter():
        name = name_of(element)
        for key, value in element.items():
            # A hyperlink loads nothing, and is not printed.
            if key in _HREFS and name != "a" and value.strip()[:1] not in "#":
                element.set(key, follow(value.strip(), name in ("image", "feImage")))
                if name == "use":
                    raise Unfit(f"it uses a part of another file, {quoted(value)}")
            elif _LINKING.fullmatch(key):
                element.set(key, _URL.sub(relink, value))
    # Of two elements with one id, the first counts.
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    if _shapes(root, by_id, {}) > MOST_SHAPES:
        raise _too_complex()
    return root


def stated_size(root: Element) -> tuple[float, float] | None:
    """The drawing's width and height in CSS pixels, unless it leaves them to whoever shows it."""
    width, height = (length(root.get(side, "")) for side in ("width", "height"))
    return None if width is None or height is None else (width, height)


def size_of(root: Element) -> tuple[float, float]:
    """The stated size, or else that of the viewBox."""
    size = stated_size(root) or numbers(root.get("viewBox", ""))[2:]
    if len(size) != 2 or not all(0 < side < 1e9 for side in size):
        raise Unfit("it states no size, neither as a viewBox nor as a width and a height")
    return size[0], size[1]


def find(link: str, holder: Path, assets: Assets, place: Place) -> Path:
    """The file that a link in `holder` leads to."""
    url = urlsplit(link.replace("\\", "/"))
    is_relative = not url.scheme and not url.netloc and not unquote(url.path).replace("\\", "/").startswith("//")
    folders = map(Path, assets.real_folders)
    path = holder.parent / unquote(url.path) if is_relative else path_at(url.geturl(), folders)
    if not path or not assets.allows(path):
        cause = f"{quoted(holder.name)} links to {quoted(link)}, which is outside the case's folder."
        raise Refusal(OUTSIDE_FOLDER.at(place, cause, "Embed it in the picture, or copy it into the case's folder."))
    return assets.find(os.path.relpath(os.path.realpath(path), os.path.realpath(assets.folders[0])), place)


def _too_complex() -> Unfit:
    return Unfit(f"it draws more than {MOST_SHAPES:,} shapes, the limit")


def _shapes(element: Element, by_id: dict[str | None, Element], known: dict[Element, int]) -> int:
    """How many shapes it draws. Ten lines of <use> can ask for billions, and one that uses itself for no end."""
    if element not in known:
        known[element] = MOST_SHAPES
        parts = list(element)
        if name_of(element) == "use":
            parts += [by_id[name] for key in _HREFS if (name := element.get(key, "").strip()[1:]) in by_id]
        known[element] = 1 + sum(_shapes(part, by_id, known) for part in parts)
    return known[element]
