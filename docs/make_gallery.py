"""Makes the pictures of cards and booklets in docs/images. Run it after changing a theme."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

from sherlock_tools.core.installation import CASES
from sherlock_tools.job import Job
from sherlock_tools.render.build import build
from sherlock_tools.render.images import raster
from sherlock_tools.render.options import Layout, Options

IMAGES = Path(__file__).parent / "images"
# The start card, and one of each other kind. Out of their context, these give nothing away.
SHOWN = (1, 6, 11, 3, 24)


def printed(theme: str, name: str, dpi: int, layout: Layout = "single") -> list[Image.Image]:
    case_file = Job(CASES / "kestrel-hill").open()
    case_file.case.look = case_file.case.look.model_copy(update={"theme": theme})
    files, _ = build(case_file, Options(only=(name,), layout=layout, cards=frozenset(SHOWN)))
    return list(raster.pictures(files[f"{name}.pdf"], dpi))


def cards(theme: str, dpi: int) -> list[Image.Image]:
    """A back, and then the fronts."""
    faces = printed(theme, "cards", dpi)
    return [faces[3], *(faces[2 * sorted(SHOWN).index(number)] for number in SHOWN)]


def sampler(theme: str, dpi: int) -> list[Image.Image]:
    """The fronts of the sampler, and then a back."""
    case_file = Job(IMAGES.parent / "sampler").open()
    case_file.case.look = case_file.case.look.model_copy(update={"theme": theme})
    files, _ = build(case_file, Options(only=("cards",), layout="single"))
    faces = list(raster.pictures(files["cards.pdf"], dpi))
    return [*faces[::2], faces[1]]


def save(name: str, pieces: list[Image.Image], corner: int, columns: int = 6) -> None:
    """In rows, with round corners and a shadow, on nothing."""
    (width, height), gap = pieces[0].size, pieces[0].width // 16
    spots = [(gap + at % columns * (width + gap), gap + at // columns * (height + gap)) for at in range(len(pieces))]
    strip = Image.new("RGBA", (max(spots)[0] + width + gap, spots[-1][1] + height + gap))
    outline = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, *outline.size), 4 * corner, fill=255)
    outline = outline.reduce(4)
    for left, top in spots:
        strip.paste((0, 0, 0, 120), (left, top + gap // 8), outline)
    strip = strip.filter(ImageFilter.GaussianBlur(gap / 4))
    for piece, spot in zip(pieces, spots, strict=True):
        strip.paste(piece, spot, outline)
    strip.save(IMAGES / f"{name}.png", optimize=True)


def writing() -> None:
    """The page of `write`. Needs Chromium."""
    command = [sys.executable, "-m", "sherlock_tools", "write", str(CASES / "kestrel-hill"), "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1440, "height": 740})
            page.goto(re.search(r"http\S+", process.stdout.readline())[0])
            page.locator(".tile img").last.wait_for(timeout=120_000)
            page.locator(".tile .face").first.click()
            page.evaluate("Promise.all([...document.querySelectorAll('img[src]')].map((image) => image.decode()))")
            # The roles would tell a player which cards matter.
            page.locator(".role").evaluate_all("(roles) => roles.forEach((role) => role.remove())")
            page.screenshot(path=IMAGES / "write.png")
        finally:
            process.terminate()


if __name__ == "__main__":
    writing()
    save("cards", cards("modern", 125)[:5], corner=14)
    for each in ("modern", "period", "postwar", "medieval", "ink-saver"):
        shown = sampler(each, 90)
        save(f"theme-{each}", [shown[-1], *shown[10:15]], corner=10)
        save(f"kinds-{each}", [*shown[:10], *shown[15:17]], corner=10, columns=4)
    rulebook, solution = printed("modern", "rulebook", 50), printed("modern", "solution", 50)
    save("booklets", [*rulebook[:2], solution[0]], corner=0)
    save("box", [*printed("modern", "box", 50, "duplex"), *printed("modern", "leaflet", 50, "duplex")[:2]], corner=0)
