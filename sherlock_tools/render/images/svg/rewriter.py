"""From an SVG picture as a browser shows it to one that resvg draws alike, and that holds all that it needs."""

import copy
import math
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from sherlock_tools.case.names import base_language
from sherlock_tools.core.limits import MEGABYTE
from sherlock_tools.core.phrases import quoted
from sherlock_tools.render.images.files import data_url
from sherlock_tools.render.images.svg import cascade, gaps, geometry, labels, shapes, source, typefaces
from sherlock_tools.render.images.svg.cascade import HTML
from sherlock_tools.render.images.svg.geometry import SHAPES, length
from sherlock_tools.render.images.svg.letters import SPACE, Lettering
from sherlock_tools.render.images.svg.typefaces import Typeface
from sherlock_tools.render.images.unfit import Unfit

SVG = "image/svg+xml"
_NAMESPACE = "http://www.w3.org/2000/svg"
_MOST_EMBEDDED = 200 * MEGABYTE
_XLINK = "{http://www.w3.org/1999/xlink}href"
_INHERITED = re.compile(
    r"--.*|font-.*|stroke.*|fill-opacity|white-space.*|color|color-scheme|direction|dominant-baseline"
    r"|text-(anchor|transform|align)"
)
# resvg heeds these only in a `style`.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "font-variation-settings", "image-rendering")
_UNSEEN = ("title", "desc", "metadata", "style")
_WORDED = ("text", "tspan", "textPath", "a")

Style = dict[str, str]
Size = tuple[float, float]


@dataclass
class Rewriter:
    """`picture` gives the content, the type and the size of a linked picture, and `font` a linked font."""

    faces: Sequence[Typeface]
    language: str
    picture: Callable[[str], tuple[bytes, str, Size]]
    font: Callable[[str], Path | bytes]
    lost: set[str] = field(default_factory=set)
    lettering: Lettering = field(default_factory=Lettering)
    _inner: dict[str, str] = field(default_factory=dict)

    def rewrite(self, content: bytes, pixels: Size, shown: Size) -> bytes:
        """The drawing at a size of `pixels`. `shown` is how large it prints, in CSS pixels."""
        root = ElementTree.fromstring(content)
        natural = source.size_of(root)
        _drop_namespaces(root)
        faces, absent = self._fonts(cascade.apply(root, self.lost))
        self._choose(root)
        _copy_used(root)
        box = geometry.numbers(root.get("viewBox", ""))
        if len(box) == 4 and math.isclose(box[2] * shown[1], box[3] * shown[0], rel_tol=0.001):
            root.set("preserveAspectRatio", "none")  # Or rounding to whole pixels would leave a clear edge.
        elif len(box) != 4:
            root.attrib |= {"viewBox": f"0 0 {natural[0]} {natural[1]}", "preserveAspectRatio": "none"}
        root.attrib.setdefault("transform-origin", "center")
        scale = geometry.fitted(root, *(source.stated_size(root) or shown))
        root.attrib |= {"width": str(pixels[0]), "height": str(pixels[1]), "x": "0", "y": "0"}
        _Walk(self, root, [*faces, *self.faces], absent, _used(root)).visit(root, {}, scale, True)
        self._embed(root)
        background = root.get("background-color", root.get("background", "none"))
        for element in root.iter():
            _tidy(element)
        if re.fullmatch(r"#?\w+|rgba\([^)]*\)", background) and background not in ("none", "transparent", "initial"):
            page = Element("svg", width=str(pixels[0]), height=str(pixels[1]))
            page.extend([Element("rect", width="100%", height="100%", fill=background), root])
            root = page
        elif len(background.split()) > 1:
            self.lost.add("a background that is more than a colour")
        root.set("xmlns", _NAMESPACE)
        if self.lettering.fonts:
            root.append(Element("text"))  # Without one, no fonts are loaded for the drawings inside this one.
        return bytes(ElementTree.tostring(root, encoding="utf-8"))

    def _fonts(self, rules: list[Style]) -> tuple[list[Typeface], set[str]]:
        """The fonts that the drawing brings, and the families that it would take from the web, or that are damaged."""
        faces, absent = [], set()
        for rule in reversed(rules):
            links = cascade.links(rule.get("src", ""))
            for link in (link for link in links if not source.is_web(link)):
                face = typefaces.declared(rule, self.font(link))
                try:
                    if face.file.glyphs and face.file.for_resvg:
                        faces.append(face)
                        break
                except Exception:  # A damaged font fails in every way there is.
                    continue
            if links:
                absent.add(typefaces.families(rule)[0])
        return faces, absent - {face.family.lower() for face in (*faces, *self.faces)}

    def _choose(self, parent: Element) -> None:
        """Keeps only the branch of a <switch> that a browser shows."""
        kept = [child for child in parent if self._passes(child)]
        if parent.tag == "switch":
            parent.tag, kept = "g", [child for child in kept if child.tag not in _UNSEEN][:1]
        _keep(parent, kept)
        for child in kept:
            self._choose(child)

    def _passes(self, element: Element) -> bool:
        element.attrib.pop("requiredFeatures", None)  # Browsers no longer heed it.
        ours = base_language(self.language)
        languages = element.attrib.pop("systemLanguage", ours).lower().split(",")
        extension = element.attrib.pop("requiredExtensions", HTML[1:-1])
        return extension == HTML[1:-1] and ours in [language.strip().partition("-")[0] for language in languages]

    def _embed(self, root: Element) -> None:
        """resvg would open any file that a link names, so it sees no link but to a part of the drawing."""
        ids, embedded = {f"#{element.get('id')}" for element in root.iter()}, 0
        for element in root.iter():
            link = element.attrib.pop("href", "").strip()
            if link in ids and element.tag != "image":
                element.set("href", link)
            elif link.startswith("picture:") and element.tag in ("image", "feImage"):
                content, media_type, size = self.picture(link)
                if element.tag == "image":
                    _size_image(element, size)
                if link not in self._inner:
                    content = self.rewrite(content, size, size) if media_type == SVG else content
                    self._inner[link] = data_url(content, media_type)
                element.set("href", self._inner[link])
                embedded += len(self._inner[link])
                if embedded > _MOST_EMBEDDED:
                    raise Unfit(f"the pictures in it come to more than {_MOST_EMBEDDED // MEGABYTE} MB, the limit")


@dataclass
class _Walk:
    """Goes through one drawing, and hands down what each element inherits."""

    rewriter: Rewriter
    root: Element
    faces: list[Typeface]
    absent: set[str]
    used: set[str]

    def visit(self, element: Element, outer: Style, scale: Transform, shown: bool, in_text: bool = False) -> None:
        """What is not `shown`, such as a hidden layer, gives no findings."""
        style = _compute(element, outer)
        if element.tag in ("pattern", "marker", "mask", "clipPath") or element.get("id") in self.used:
            shown = True
        elif element.tag in ("defs", "symbol"):
            shown = False
        shown = shown and element.get("display") != "none" and element.tag not in _UNSEEN
        lost = self.rewriter.lost if shown else set()
        if element.tag == "foreignObject" and shown:
            self._label(element, style)
        scale = scale.transform(shapes.place(element, lost))
        if element.tag in ("svg", "symbol") and element is not self.root:
            width, height = (
                length(element.get(side, "100%"), whole=whole) or whole
                for side, whole in zip(
                    ("width", "height"), geometry.numbers(self.root.attrib["viewBox"])[2:], strict=True
                )
            )
            scale = scale.transform(geometry.fitted(element, width, height))
        if element.tag in (*SHAPES, "text"):
            shapes.stroke(element, style, scale, lost)
        if shown:
            lost.update(gaps.in_element(element))
        in_text = in_text or element.tag == "text"
        for child in element:
            self.visit(child, style, scale, shown, in_text)
        if shown and in_text and element.tag in _WORDED:
            self.rewriter.lettering.set(element, style, self.faces)
            if (family := typefaces.families(style)[0]) in self.absent:
                lost.add(f"the font {quoted(family)} from the web or from a damaged file")

    def _label(self, holder: Element, style: Style) -> None:
        def compute(element: Element, outer: Style) -> None:
            for child in element:
                compute(child, _compute(child, outer))

        compute(holder, style)
        is_blank = not "".join(holder.itertext()).strip() and not any(
            key.startswith(("back", "border", "src")) and value != "blur(0px)"
            for element in holder.iter()
            for key, value in element.items()
        )
        if not labels.as_text(holder, style, self.faces) and not is_blank:
            self.rewriter.lost.add("HTML other than the text of a label")


def _compute(element: Element, outer: Style) -> Style:
    """Works out the element's values, and gives what its children inherit."""
    own = element.attrib
    known = outer | {name: value for name, value in own.items() if name.startswith("--") or name == "color-scheme"}
    if "font" in own:
        own |= cascade.font_parts(cascade.computed(own.pop("font"), known) or "")
    for name, value in list(own.items()):
        calls = "(" in value and name not in ("href", "id", "content") and (name != "transform" or "var(" in value)
        found = cascade.computed(value, known) if calls else value
        if found is None or (found := cascade.plain(name, found)) in (None, "unset"):
            del own[name]
        elif found:
            own[name] = found
    if element.tag in ("tspan", "textPath") and "opacity" in own:
        # resvg knows the opacity of a whole text, but not of its parts.
        for name in ("fill-opacity", "stroke-opacity"):
            own[name] = str(_share(own["opacity"]) * _share(own.get(name, outer.get(name, "1"))))
    return outer | {name: value for name, value in own.items() if value != "inherit" and _INHERITED.fullmatch(name)}


def _share(opacity: str) -> float:
    share = length(opacity, whole=1)
    return 1 if share is None else share


def _drop_namespaces(element: Element) -> None:
    """Leaves SVG under its bare names, and HTML. What a drawing program noted for itself goes."""
    element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
    if _XLINK in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK])
    element.attrib = {name: value for name, value in element.items() if name == SPACE or not name.startswith("{")}
    for child in element:
        if element.tag.endswith("foreignObject") or element.tag.startswith(HTML):
            child.tag = child.tag if child.tag.startswith("{") else HTML + child.tag
        _drop_namespaces(child)
    _keep(element, [child for child in element if not child.tag.startswith("{") or child.tag.startswith(HTML)])


def _keep(parent: Element, kept: list[Element]) -> None:
    """Removes the other children, but not the text that follows them."""
    if len(kept) == len(parent):
        return
    wanted, before = set(kept), None
    for child in parent:
        if child in wanted:
            before = child
        elif before is None:
            parent.text = (parent.text or "") + (child.tail or "")
        else:
            before.tail = (before.tail or "") + (child.tail or "")
    parent[:] = kept


def _used(root: Element) -> set[str]:
    """The ids that something in the drawing refers to."""
    values = "\n".join(value for element in root.iter() for value in element.attrib.values())
    return set(re.findall(r"""#([^\s"')]+)""", values))


def _copy_used(root: Element) -> None:
    """Text, variables and strokes depend on where a part is used, so such a <use> gets a copy of its own to show."""
    by_id = {f"#{element.get('id')}": element for element in reversed(list(root.iter()))}
    depends: dict[Element, bool] = {}

    def target(element: Element) -> Element | None:
        return by_id.get(element.get("href", "").strip()) if element.tag == "use" else None

    def is_dependent(element: Element) -> bool:
        if element not in depends:
            linked = target(element)
            depends[element] = (
                element.tag in ("text", "foreignObject")
                or any(key in ("vector-effect", "pathLength") or "var(" in value for key, value in element.items())
                or any(map(is_dependent, element if linked is None else [linked]))
            )
        return depends[element]

    pending = list(root.iter("use"))
    copies: list[tuple[Element, Element]] = []
    while pending:
        use = pending.pop()
        if (original := target(use)) is None:
            continue
        if original.tag == "symbol":
            use.attrib = {
                side: original.attrib[side] for side in ("width", "height") if side in original.attrib
            } | use.attrib
        if is_dependent(original):
            part = copy.deepcopy(original)
            for each in part.iter():
                each.attrib.pop("id", None)
            part.set("id", f"copy-for-use-{len(copies)}")
            if part.tag in ("svg", "symbol"):
                part.attrib |= {side: use.attrib[side] for side in ("width", "height") if side in use.attrib}
            copies.append((use, part))
            pending += part.iter("use")
    for use, part in copies:
        use[:] = [part]
        use.set("href", f"#{part.get('id')}")


def _size_image(image: Element, size: Size) -> None:
    """A photo has been scaled for print, so its own size is no longer the one that the drawing counts on."""
    width, height = (image.get(side, "auto") for side in ("width", "height"))
    if width == "auto":
        image.set("width", str((length(height) or size[1]) * size[0] / size[1]))
    if height == "auto":
        image.set("height", str((length(width) or size[0]) * size[1] / size[0]))


def _tidy(element: Element) -> None:
    if element.tag == "foreignObject" or element.tag in _UNSEEN:
        element.text, element[:] = None, []
    element.attrib = {
        name: value for name, value in element.items() if name == SPACE or re.fullmatch(r"[a-z][\w-]*", name)
    }
    if styled := [name for name in _STYLE_ONLY if name in element.attrib]:
        element.set("style", ";".join(f"{name}:{element.attrib.pop(name).partition(';')[0]}" for name in styled))
