"""An icon as a thing that was laid on a table and photographed."""

import re

from sherlock_tools.files.picture_notes import made_from
from sherlock_tools.render.art.files import INK, is_untouched
from sherlock_tools.render.art.ornaments import svg

# The light and the dark of the table, and the metal of an icon that has no colour of its own.
_SCENES = {
    "modern": ("#e3e7e6", "#8d9a9c", "#7d8691"),
    "period": ("#e6d6b4", "#7d6543", "#80694a"),
    "postwar": ("#dddad2", "#6c6a66", "#74726e"),
    "medieval": ("#cfae78", "#62401f", "#8f8a80"),
}
_ICON = re.compile(r'<path fill="(#\w+)" d="([^"<>]*)"/>')
_PLACE = 'transform="translate(400 268) rotate(-7) scale(.84) translate(-256 -256)"'


def exhibit(content: bytes, theme: str) -> bytes | None:
    """None for any other picture, and for an icon that someone has worked on."""
    icon = _ICON.search(content.decode(errors="replace"))
    if not (icon and made_from(content).get("kind") == "icon" and is_untouched(content)):
        return None
    color, outline = icon.groups()
    ticks = "".join(f"M{250 + 60 * at} 540h30v20h-30z" for at in range(5))
    ruler = (
        f'<path d="M250 540h300v20H250z" fill="#fafafa" stroke="#222" stroke-width="2"/><path d="{ticks}" fill="#222"/>'
    )
    if theme not in _SCENES:
        shapes = f'<path {_PLACE} d="{outline}" fill="#ddd" stroke="#000" stroke-width="5"/>{ruler}'
    else:
        light, dark, metal = _SCENES[theme]
        shapes = (
            f'<radialGradient id="lamp" cx=".4" cy=".35" r=".85"><stop stop-color="{light}"/>'
            f'<stop offset="1" stop-color="{dark}"/></radialGradient>'
            '<filter id="grain"><feTurbulence type="fractalNoise" baseFrequency=".008 .22" numOctaves="2"/>'
            '<feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .3 0 0 0 -.08"/></filter>'
            '<filter id="solid" x="-.2" y="-.2" width="1.4" height="1.4" color-interpolation-filters="sRGB">'
            '<feGaussianBlur in="SourceAlpha" stdDeviation="5"/><feSpecularLighting surfaceScale="14" '
            'specularConstant=".75" specularExponent="9"><feDistantLight azimuth="235" elevation="32"/>'
            '</feSpecularLighting><feComposite in2="SourceAlpha" operator="in"/>'
            '<feComposite in2="SourceGraphic" operator="arithmetic" k2=".8" k3="1"/>'
            '<feDropShadow dx="13" dy="17" stdDeviation="9" flood-opacity=".6"/></filter>'
            '<path d="M0 0h800v600H0z" fill="url(#lamp)"/><path d="M0 0h800v600H0z" filter="url(#grain)"/>'
            f'<g filter="url(#solid)"><path {_PLACE} d="{outline}" fill="{metal if color == INK else color}" '
            f'stroke="#000" stroke-opacity=".45" stroke-width="3"/></g>{ruler * (theme != "medieval")}'
        )
    return svg(800, 600, shapes)
