"""HTML inside a drawing, set as SVG text. draw.io writes every label so, and beside it only a shortened copy."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from sherlock_tools.render.images.svg import typefaces
from sherlock_tools.render.images.svg.cascade import HTML
from sherlock_tools.render.images.svg.geometry import length
from sherlock_tools.render.images.svg.letters import SPACE, cased
from sherlock_tools.render.images.svg.typefaces import Typeface

_BOLD, _ITALIC = {"font-weight": "bold"}, {"font-style": "italic"}
_UNDER, _STRUCK = {"text-decoration": "underline"}, {"text-decoration": "line-through"}
_SPACED = {"margin-top": "1em", "margin-bottom": "1em"}
_HEADINGS = {
    "h1": (2, 0.67),
    "h2": (1.5, 0.83),
    "h3": (1.17, 1),
    "h4": (1, 1.33),
    "h5": (0.83, 1.67),
    "h6": (0.67, 2.33),
}
# The elements that can be set, as a browser styles them.
_INLINE = {
    **{"span": {}, "font": {}, "br": {}, "b": _BOLD, "strong": _BOLD, "i": _ITALIC, "em": _ITALIC, "u": _UNDER},
    **{"s": _STRUCK, "strike": _STRUCK, "del": _STRUCK, "code": {"font-family": "monospace"}},
    "a": _UNDER | {"color": "#00e"},
    "sub": {"font-size": "83%", "shift": "-0.3em"},
    "sup": {"font-size": "83%", "shift": "0.46em"},
}
_BLOCKS = {
    **{"div": {}, "body": {}, "li": {}, "p": _SPACED, "ul": _SPACED, "ol": _SPACED, "hr": {"margin": "0.5em"}},
    "pre": _SPACED | {"font-family": "monospace", "white-space": "pre"},
    **{name: _BOLD | {"font-size": f"{size}em", "margin": f"{gap}em"} for name, (size, gap) in _HEADINGS.items()},
}
_FONT_SIZES = {"1": "10px", "2": "13px", "3": "16px", "4": "18px", "5": "24px", "6": "32px", "7": "48px"}
_FONT = ("font-family", "font-size", "font-weight", "font-style", "text-decoration", "text-transform", "text-shadow")
_INHERITED = (*_FONT, "color", "line-height", "white-space", "text-align", "shift", "direction")
_SHARES = {"center": 0.5, "right": 1.0, "end": 1.0, "flex-end": 1.0}
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_FLOWING = ("block", "inline", "inline-block", "table", "table-cell", "none")
_PLACING = re.compile(
    r"position|float|padding|margin-(left|right)|border|box-shadow|transform$|column|background-image"
)
_LIST_INDENT = 40
# How far the letters of a usual font reach above their baseline and below it, in ems.
_ASCENT, _DESCENT = 0.935, 0.265

Style = dict[str, str]


class _Word(NamedTuple):
    text: str
    style: Style
    width: float


@dataclass
class _Line:
    style: Style
    indent: float = 0
    gap: float = 0
    words: list[_Word] = field(default_factory=list)
    rule: bool = False

    @property
    def width(self) -> float:
        return self.indent + sum(word.width for word in self.words)

    @property
    def styles(self) -> list[Style]:
        return [self.style, *(word.style for word in self.words)]

    @property
    def height(self) -> float:
        return 2 if self.rule else sum(self.reach)

    @property
    def reach(self) -> tuple[float, float]:
        """How far it goes above its baseline, and below."""
        heights = [(_above(style) + _shift(style), _line_height(style)) for style in self.styles]
        return max(above for above, _ in heights), max(whole - above for above, whole in heights)


class _Flow:
    """Breaks HTML into lines of at most `room` pixels."""

    def __init__(self, room: float, faces: Sequence[Typeface]) -> None:
        self.room, self.faces = room, faces
        self.lines: list[_Line] = []
        self.is_open, self.is_exact, self.gap = False, True, 0.0

    def add(self, element: Element, outer: Style, block: Style, indent: float, marker: str = "") -> None:
        name, style = element.tag.removeprefix(HTML), _style(element, outer)
        if element.get("display") == "none" or name == "style":
            return
        self.is_exact &= name in _INLINE or name in _BLOCKS
        if name == "br":
            self._line(block, indent)
        if is_block := name in (*_BLOCKS, "tr"):
            block, indent = style, indent + _LIST_INDENT * (name in ("ul", "ol"))
            self.is_open, self.gap = False, max(self.gap, _margin(element, "top", style))
        if name == "hr":
            self._line(block, indent).rule = True
        if name == "li":
            word = self._word(marker, style)
            self._line(block, indent - word.width).words.append(word)
        self._write(element.text, style, block, indent)
        for number, child in enumerate(element, start=round(length(element.get("start", "")) or 1)):
            self.add(child, style, block, indent, f"{number}.\xa0" if name == "ol" else "•\xa0\xa0\xa0")
            self._write(child.tail, style, block, indent)
        if is_block or name == "br":
            self.is_open = False
        if is_block:
            self.gap = max(self.gap, _margin(element, "bottom", style))

    def _line(self, block: Style, indent: float) -> _Line:
        if not self.is_open:
            self.lines.append(_Line(block, indent, self.gap))
            self.is_open, self.gap = True, 0
        return self.lines[-1]

    def _word(self, text: str, style: Style) -> _Word:
        runs = typefaces.runs(cased(text, style), style, self.faces)
        return _Word(text, style, _size(style) * sum(font.width(part) for part, font in runs if font))

    def _write(self, text: str | None, style: Style, block: Style, indent: float) -> None:
        spacing = style.get("white-space", "normal")
        keeps = spacing.startswith("pre")
        text = (text or "") if keeps else re.sub(r"[ \t\r\n]+", " ", text or "")
        # A line may break at a space, after a hyphen, and around a Chinese or Japanese character.
        for piece in re.findall(r"[^ \n\u2e80-\ud7ff-]+-?|.", text, re.DOTALL):
            last = self.lines[-1].words[-1].text if self.is_open and self.lines[-1].words else " "
            if piece == " " == last and not keeps:
                continue
            line, word = self._line(block, indent), self._word(piece, style)
            if piece == "\n":
                self.is_open = False
                continue
            may_break = last[-1] in " -" or max(last[-1], piece[0]) >= "\u2e80"
            wraps = piece != " " and spacing not in ("nowrap", "pre") and may_break
            if wraps and line.words and line.width + word.width > self.room:
                self.is_open = False
            self._line(block, indent).words.append(word)


def as_text(holder: Element, around: Mapping[str, str], faces: Sequence[Typeface]) -> bool:
    """Turns a <foreignObject> into a group. Tells whether that will look as it does in a browser."""
    left, top, room = (length(holder.get(key, "")) or 0 for key in ("x", "y", "width"))
    frame = holder[0] if len(holder) == 1 else holder
    # draw.io places a label by the margins of a flexible box, and aligns it around that box.
    is_label = frame.get("display") == "flex" and "padding-top" in frame.attrib
    if is_label:
        left += length(frame.get("margin-left", "")) or 0
        top += length(frame.get("padding-top", "")) or 0
        room = length(frame.get("width", "")) or 0
    is_plain = all(map(_only_flows, holder.iterfind(".//*")))
    style = {key: value for key, value in around.items() if key in _INHERITED}
    style["font-size"] = str(length(style.get("font-size", "")) or 16)
    flow = _Flow(room or float("inf"), faces)
    for child in holder:
        flow.add(child, style, style, 0)
    for line in flow.lines:
        while line.words and line.words[-1].text == " ":
            line.words.pop()
    width = max((line.width for line in flow.lines), default=0)
    wrapped = any(line.style.get("white-space") != "nowrap" for line in flow.lines) and width > 0.6 * room
    if not is_label or (wrapped and len(flow.lines) > 1) or any(line.rule for line in flow.lines):
        width = max(width, room)
    height = sum(line.gap + line.height for line in flow.lines) + flow.gap
    boxes = [each for each in frame.iter(f"{HTML}div") if each is not frame][:2] if is_label else list(holder)
    # A label that may not outgrow its shape is cut off.
    shown = min([height, *(length(box.get("max-height", "")) or height for box in boxes)])
    if is_label:
        left += (room - width) * _share(frame.get("justify-content", ""))
        top += ((length(frame.get("height", "")) or 0) - shown) * _share(frame.get("align-items", ""))
    holder.tag, holder.text, holder[:] = "g", None, []
    holder.set("stroke", "none")
    area = {"x": str(left), "y": str(top), "width": str(width), "height": str(shown)}
    for box in boxes:
        edge = re.search(r"solid\s+(\S.*)", box.get("border", ""))
        SubElement(holder, "rect", area, fill=_background(box) or "none", stroke=edge[1] if edge else "none")
    page = holder
    if shown < height:
        page = SubElement(holder, "svg", area, viewBox=" ".join(area.values()))
    for line in flow.lines:
        _draw(page, line, left, top + line.gap, width)
        top += line.gap + line.height
    return flow.is_exact and (is_label or is_plain)


def _only_flows(element: Element) -> bool:
    """Whether its words just run in lines, as in Mermaid's labels."""
    placing = (value for key, value in element.items() if _PLACING.match(key))
    return element.get("display", "block") in _FLOWING and all(
        re.fullmatch(r"(0\w*\s*)+|none", each) for each in placing
    )


def _draw(group: Element, line: _Line, left: float, top: float, width: float) -> None:
    if line.rule:
        SubElement(group, "rect", x=str(left), y=str(top), width=str(width), height="1", fill="gray")
    share = _share(line.style.get("text-align", ""))
    baseline, x = round(top + line.reach[0] - 0.25), left + line.indent + (width - line.width) * share
    rtl = line.style.get("direction") == "rtl"
    text = Element("text", {SPACE: "preserve", "text-anchor": _ANCHORS[1 - share if rtl else share]})
    text.attrib |= {"x": str(x + (line.width - line.indent) * share), "y": str(baseline)}
    text.set("direction", "rtl" if rtl else "ltr")
    before = None
    for words, style, advance in line.words:
        if "highlight" in style:
            area = {
                "x": x,
                "y": baseline - _ASCENT * _size(style),
                "width": advance + 0.1,
                "height": (_ASCENT + _DESCENT) * _size(style),
            }
            SubElement(group, "rect", {key: str(value) for key, value in area.items()}, fill=style["highlight"])
        if style is not before:
            part = SubElement(text, "tspan", {key: style[key] for key in _FONT if key in style})
            part.set("fill", style.get("color", "black"))
            part.set("baseline-shift", str(_shift(style)))
        part.text = (part.text or "") + words
        before, x = style, x + advance
    group.append(text)


def _style(element: Element, outer: Style) -> Style:
    name = element.tag.removeprefix(HTML)
    older = {"font-family": element.get("face"), "font-size": _FONT_SIZES.get(element.get("size", ""))}
    older |= {"text-align": element.get("align"), "direction": element.get("dir")}
    own = _INLINE.get(name, {}) | _BLOCKS.get(name, {}) | {key: value for key, value in older.items() if value}
    own |= element.attrib
    style = outer | {
        key: value for key, value in own.items() if key in _INHERITED and value not in ("inherit", "initial")
    }
    size = length(style["font-size"], _size(outer), _size(outer))
    style["font-size"] = str(_size(outer) if size is None else size)
    if name in _INLINE and (color := _background(element)):
        style["highlight"] = color
    return style


def _background(element: Element) -> str | None:
    color = element.get("background-color", element.get("background"))
    return None if color in ("initial", "inherit", "transparent", "none") else color


def _margin(element: Element, side: str, style: Style) -> float:
    for source in (element.attrib, _BLOCKS.get(element.tag.removeprefix(HTML), {})):
        sides = source.get("margin", "").split()
        if found := source.get(f"margin-{side}") or (sides and sides[2 if side == "bottom" and len(sides) > 2 else 0]):
            return length(found, _size(style)) or 0
    return 0


def _size(style: Style) -> float:
    return float(style["font-size"])


def _above(style: Style) -> float:
    """From the top of a line to its baseline, in whole pixels as in a browser."""
    ascent, descent = round(_ASCENT * _size(style)), round(_DESCENT * _size(style))
    return ascent + (_line_height(style) - ascent - descent) // 2


def _shift(style: Style) -> float:
    return length(style.get("shift", ""), _size(style)) or 0


def _line_height(style: Style) -> float:
    height = style.get("line-height", "normal")
    return length(re.sub(r"(\d)$", r"\1em", height), _size(style), _size(style)) or 1.2 * _size(style)


def _share(alignment: str) -> float:
    """Of the spare room, how much goes before."""
    return _SHARES.get(alignment.rpartition(" ")[2], 0)
