"""The text of a drawing: each part gets its font, and the spacing, capitals and direction that CSS asks for."""

import re
from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from sherlock_tools.render.images.svg import typefaces
from sherlock_tools.render.images.svg.typefaces import FontFile, Typeface

SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_SHIFTS = {"super": 1, "sub": -1}
_OTHER_END = {"start": "end", "end": "start"}
# Unicode's marks for "right to left from here", "the same, even for Latin letters", and "up to here".
_EMBED, _OVERRIDE, _POP = "\u202b", "\u202e", "\u202c"


class Lettering:
    """Gathers the fonts that a drawing uses, and the characters that none of them has."""

    def __init__(self) -> None:
        self.fonts: dict[FontFile, None] = {}
        self.missing: dict[str, None] = {}

    def set(self, element: Element, style: Mapping[str, str], faces: Sequence[Typeface]) -> None:
        """Sets the words that lie right inside `element`. Its children must be done first."""
        if style.get("white-space", style.get("white-space-collapse", "")).startswith(("pre", "break-spaces")):
            element.set(SPACE, "preserve")
        if "dominant-baseline" in style:
            element.set("dominant-baseline", style["dominant-baseline"])
        children = list(element)
        element[:] = []
        text, element.text = element.text, None
        self._append(element, text, style, faces)
        for child in children:
            text, child.tail = child.tail, None
            element.append(child)
            self._append(element, text, style, faces)
        if sign := _SHIFTS.get(element.get("baseline-shift", "")):
            # Browsers go by half the font's height, and resvg by a table in the font.
            [(_, font)] = typefaces.runs(" ", style, faces)
            element.set("baseline-shift", f"{sign * 50 * (font.height if font else 1)}%")
        if style.get("direction") == "rtl":
            _turn(element, style)

    def _append(self, parent: Element, text: str | None, style: Mapping[str, str], faces: Sequence[Typeface]) -> None:
        for words, font in typefaces.runs(cased(text, style), style, faces) if text else ():
            if font is None:
                self.missing |= dict.fromkeys(words)
                font = faces[0].file
            self.fonts[font] = None
            if not len(parent) and not parent.text:
                parent.set("font-family", font.name)
            if parent.get("font-family") != font.name:
                parent.append(Element("tspan", {"font-family": font.name}))
                parent[-1].text = words
                # resvg does not hand these down to a part of a text.
                parent[-1].attrib |= {key: value for key, value in parent.items() if key.endswith("-baseline")}
            elif len(parent):
                parent[-1].tail = (parent[-1].tail or "") + words
            else:
                parent.text = (parent.text or "") + words


def cased(text: str, style: Mapping[str, str]) -> str:
    """In the capitals or small letters that the style asks for."""
    match style.get("text-transform"):
        case "uppercase":
            return text.upper()
        case "lowercase":
            return text.lower()
        case "capitalize":
            return re.sub(r"(?<![\w'’])\w", lambda first: first[0].upper(), text)
    return text


def _turn(element: Element, style: Mapping[str, str]) -> None:
    """resvg takes every line to run from the left, and so puts its full stop and its anchor at the wrong end."""
    anchor = style.get("text-anchor", "start")
    element.set("text-anchor", _OTHER_END.get(anchor, anchor))
    overrides = "override" in element.get("unicode-bidi", "")
    starts_line = element.tag == "text" or "x" in element.attrib
    placed_singly = len(element.get("x", "").replace(",", " ").split()) > 1
    holds_lines = not (element.text or "").strip() and len(element) and "x" in element[0].attrib
    if (overrides or starts_line) and not placed_singly and not holds_lines:
        element.text = (_OVERRIDE if overrides else _EMBED) + (element.text or "").lstrip()
        if len(element):
            element[-1].tail = (element[-1].tail or "").rstrip() + _POP
        else:
            element.text = element.text.rstrip() + _POP
