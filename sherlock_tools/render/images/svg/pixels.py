"""From a rewritten drawing to the pixels that go into a PDF."""

import io
import os
import signal
import sys
import tempfile
import zlib
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import resvg_py
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from sherlock_tools.core.processes import Limits, run_confined
from sherlock_tools.render import cache
from sherlock_tools.render.images.svg import painter
from sherlock_tools.render.images.svg.typefaces import FontFile
from sherlock_tools.render.images.unfit import Unfit

# Of processor time. Where that cannot be limited, or the computer is busy, the clock allows four times as much.
_SECONDS = 30
_MOST_MEMORY = 2 * 2**30


class Pixels(NamedTuple):
    """Rows of red, green and blue, and of opacity if any part is clear, each packed with zlib."""

    width: int
    height: int
    colors: bytes
    opacity: bytes | None


@lru_cache(maxsize=128)
def paint(drawing: bytes, fonts: tuple[FontFile, ...]) -> Pixels:
    """A picture is drawn only when it has changed."""
    name = cache.name(drawing, *(part for font in fonts for part in (font.name, font.content)))
    if kept := cache.read(name):
        width, height, colors, opacity = kept
        return Pixels(int(width), int(height), colors, opacity or None)
    pixels = _painted(drawing, fonts)
    cache.write(name, b"%d" % pixels.width, b"%d" % pixels.height, pixels.colors, pixels.opacity or b"")
    return pixels


def _painted(drawing: bytes, fonts: tuple[FontFile, ...]) -> Pixels:
    image = PngImageFile(io.BytesIO(_run_resvg(drawing, fonts)))
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return Pixels(*image.size, zlib.compress(image.tobytes("raw", "RGB"), 2), None)
    # Viewers scale colour and opacity apart, so the black behind clear pixels would darken every edge.
    rough = image.reduce(8)
    colors = rough.resize((2 * rough.width, 2 * rough.height), Image.Resampling.BILINEAR).convert("RGB")
    colors = colors.resize(image.size, Image.Resampling.NEAREST)
    colors.paste(image.convert("RGB"), mask=alpha.point([0] + [255] * 255))
    return Pixels(*image.size, zlib.compress(colors.tobytes(), 2), zlib.compress(alpha.tobytes(), 2))


def _run_resvg(drawing: bytes, fonts: tuple[FontFile, ...]) -> bytes:
    before, limits = os.times().children_user, Limits(4 * _SECONDS, _SECONDS, _MOST_MEMORY)
    with tempfile.TemporaryDirectory(prefix="sherlock-tools-") as folder:
        for font in fonts:
            Path(folder, font.name).write_bytes(font.for_resvg)
        png = run_confined(painter.__file__, [resvg_py], drawing, limits, *(font.name for font in fonts), folder=folder)
    _charge(os.times().children_user - before)
    if not png or not png.startswith(b"\x89PNG"):
        cure = "Simplify its filters and patterns, or save it as PNG."
        raise Unfit("drawing it fails, or takes more time or memory than a picture may", cure)
    return png


def _charge(seconds: float) -> None:
    """A worker's limit on processor time must count the drawings too, or many slow ones would escape it."""
    if sys.platform == "linux" and (left := signal.getitimer(signal.ITIMER_PROF)[0]):
        signal.setitimer(signal.ITIMER_PROF, max(left - seconds, 0.001))
