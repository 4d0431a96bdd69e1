"""The style sheets of a case: the fonts, the theme, its own colours, and its own CSS."""

import logging
from dataclasses import dataclass
from pathlib import Path

from sherlock_tools.case import kinds, markup
from sherlock_tools.case.base import as_list
from sherlock_tools.case.look import Colors
from sherlock_tools.core.findings import Finding, KeyPath, Refusal
from sherlock_tools.core.installation import TEMPLATES
from sherlock_tools.core.phrases import listed
from sherlock_tools.core.print_rules import LOW_CONTRAST, NO_BOLD_FONT
from sherlock_tools.files.case_file import CaseFile
from sherlock_tools.files.handwriting import FONTS
from sherlock_tools.render import font_files, signs
from sherlock_tools.render.images.svg.typefaces import Typeface

_FAMILIES = (
    "Literata",
    "Fira Sans",
    "Vollkorn",
    "Case Typewriter",
    "Caveat",
    "Case Display",
    "Case Quill",
    "Case Poster",
)
# (bold, italic), in the order that a case lists its files.
_STYLES = {"Regular": (False, False), "Bold": (True, False), "Italic": (False, True), "BoldItalic": (True, True)}
_DARK, _LEAST_CONTRAST = "#222", 3
_ROLES = {"note": "handwriting", "letter": "handwriting"}
_ROLES |= dict.fromkeys(("document", "transcript", "receipt", "report"), "typewriter")

logging.getLogger("fontTools").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Style:
    """`fonts` and `colors` are CSS. `faces` holds every font, for the text in drawings."""

    fonts: str
    theme: Path
    colors: str
    own: Path | None
    shareable: str
    faces: tuple[Typeface, ...]


def of(case_file: CaseFile) -> tuple[Style, list[Finding]]:
    """The style of a case, and what is wrong with its fonts and colours."""
    case, look = case_file.case, case_file.case.look
    findings: list[Finding] = []
    faces = _shipped()
    without_bold = []
    for role, names in look.fonts:
        bold = not names
        for position, (name, style) in enumerate(zip(as_list(names), _STYLES.values(), strict=False)):
            key: KeyPath = ("look", "fonts", role, *([position] if isinstance(names, list) else []))
            try:
                path = case_file.asset(name, *key)
                varies = font_files.has_weights(path, case_file.place(*key))
            except Refusal as refusal:
                findings += refusal.findings
                bold = True
                continue
            bold = bold or varies or style[0]
            weight = None if varies and len(as_list(names)) == 1 else style[0]
            faces.append(Typeface(f"own {role}", path, weight, style[1]))
        if not bold and role in _roles_with_stars(case_file):
            without_bold.append(role)
    shareable = case.rules.shareable_style
    if without_bold and shareable == "bold":
        shareable = "underline"
        cause = f"The {listed(without_bold)} font has no bold, so shareable words are underlined instead."
        cure = "List its bold file second, as in [regular.ttf, bold.ttf], or set rules.shareable_style to underline."
        findings.append(NO_BOLD_FONT.at(case_file.place("look", "fonts", without_bold[0]), cause, cure))
    findings += _faint(case_file)
    own = case_file.asset(look.css, "look", "css") if look.css else None
    theme = TEMPLATES / "themes" / f"{look.theme}.css"
    # A drawing program knows the case's fonts by their real names.
    named = [face._replace(family=font_files.family(face)) for face in faces if face.family.startswith("own ")]
    in_css, refused = font_files.in_sheet(own, case_file.assets, case_file.place("look", "css")) if own else ([], [])
    every = (*in_css, *named, *faces, signs.SIGNS, signs.EMOJI)
    return Style("\n".join(map(_css, faces)), theme, _colors(look.colors), own, shareable, every), findings + refused


def shipped_fonts() -> str:
    """The CSS that loads the fonts that come with the tool."""
    return "\n".join(map(_css, _shipped()))


def sign_fonts() -> str:
    """The CSS that loads the fonts for emoji and signs."""
    return "\n".join(map(_css, (signs.SIGNS, signs.EMOJI)))


def rare_font(family: str) -> str:
    """The CSS that loads a person's handwriting, or the second typewriter."""
    return "\n".join(map(_css, _shipped((family,))))


def _shipped(families: tuple[str, ...] = _FAMILIES) -> list[Typeface]:
    files = [(family, path) for family in families for path in sorted(FONTS.glob(f"{family.replace(' ', '')}-*"))]
    return [Typeface(family, path, *_STYLES[path.stem.partition("-")[2]]) for family, path in files]


def _css(face: Typeface) -> str:
    assert isinstance(face.source, Path)
    weight = "" if face.bold is None else f"font-weight: {700 if face.bold else 400};"
    slant = "italic" if face.italic else "normal"
    source = f'url("{face.source.absolute().as_uri()}")'
    return f'@font-face {{ font-family: "{face.family}"; src: {source}; {weight} font-style: {slant} }}'


def _roles_with_stars(case_file: CaseFile) -> set[str]:
    roles = set()
    for card in case_file.case.cards:
        body = [card.text, *card.field_texts]
        headings = [each for each in kinds.blocks(card.text or "", card.kind) if isinstance(each, kinds.Heading)]
        if any(span.bold for heading in headings for span in heading.spans):
            roles.add("title")
        for role, text in (("title", card.title), *((_ROLES.get(card.kind, "text"), each) for each in body)):
            if markup.parse(text or "").starred:
                # The text font stands in for the letters that the others lack.
                roles |= {role, "text"}
    return roles


def _faint(case_file: CaseFile) -> list[Finding]:
    """Every theme has dark ink and headings on light paper. Only `modern` keeps its headings off the paper."""
    look = case_file.case.look
    ink, paper, place = look.colors.ink or _DARK, look.colors.paper or "#fff", case_file.places.name("look", "colors")
    if _contrast(ink, paper) < _LEAST_CONTRAST:
        return [
            LOW_CONTRAST.at(place, "The ink is too close in tone to the paper.", "Make one dark, and the other light.")
        ]
    if look.theme != "modern" and _contrast(look.colors.accent or _DARK, paper) < _LEAST_CONTRAST:
        cause = f"The headings of the {look.theme} theme are too close in tone to the paper."
        return [LOW_CONTRAST.at(place, cause, 'Set an "accent" that stands out from it.')]
    return []


def _contrast(*colors: str) -> float:
    """As WCAG 2 defines it."""

    def luminance(color: str) -> float:
        shares = (part / 255 for part in _rgb(color))
        linear = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
        return float(sum(weight * share for weight, share in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))

    dark, light = sorted(map(luminance, colors))
    return (light + 0.05) / (dark + 0.05)


def _rgb(color: str) -> bytes:
    return bytes.fromhex(color[1:] if len(color) == 7 else "".join(digit * 2 for digit in color[1:]))


def _colors(colors: Colors) -> str:
    values = {name: value for name, value in colors if value}
    if colors.ink:
        values["pen"] = colors.ink
        # An object, such as a receipt, is light whatever the card's paper is.
        if _contrast(colors.ink, "#eee") >= _LEAST_CONTRAST:
            values["print"] = values["script"] = colors.ink
    if colors.paper:
        # The ink was chosen to be read on this paper, and might not be on a white document or a yellow note.
        values["sheet"] = values["slip"] = colors.paper
    if colors.accent:
        red, green, blue = _rgb(colors.accent)
        light = 0.299 * red + 0.587 * green + 0.114 * blue > 150
        values |= dict.fromkeys(("statement", "document", "note", "photo"), colors.accent)
        values["on-accent"] = "#111" if light else "#fff"
        # Headings stand on white, where a light accent could not be read.
        values["heading"] = f"rgb({red // 2} {green // 2} {blue // 2})" if light else colors.accent
        values["tint"] = f"rgb({red} {green} {blue} / 0.09)"
    return f":root {{ {' '.join(f'--{name}: {value};' for name, value in values.items())} }}"
