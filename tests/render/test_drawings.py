"""SVG pictures print as Chromium shows them, on every route, or else are told."""

import io
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageFilter

from sherlock_tools.render.build import build
from sherlock_tools.render.images.files import data_url
from sherlock_tools.render.options import Options
from sherlock_tools.render.preview import Preview
from sherlock_tools.render.style import FONTS
from tests.conftest import ROOT, open_case
from tests.render.printed import RED, SVG, case, faces, images, pdf, picture, refusal, text
from tests.web.conftest import browser  # noqa: F401

DRAWINGS = sorted((ROOT / "tests" / "data" / "drawings").glob("*.svg"))
# What Chromium is given for each family, so that both set the same letters.
STAND_INS = {"Helvetica": "FiraSans", "Inter": "FiraSans", "sans-serif": "FiraSans", "serif": "Literata"}
STAND_INS |= {"monospace": "CaseTypewriter", "cursive": "Caveat"}
# Green only where var() and <switch> are understood.
GREEN = (
    SVG
    % '<switch style="--a:#0f0"><rect width="55" height="34" fill="var(--a)"/><rect width="55" height="34"/></switch>'
)


def drawn(folder, shapes, **keys):
    return case(folder, {"image": "a.svg"}, files={"a.svg": SVG % shapes, **keys.pop("files", {})}, **keys)


def embedded(content):
    """The one picture in a PDF, on white."""
    with pikepdf.open(io.BytesIO(content)) as document:
        [stream] = [
            each
            for each in document.objects
            if isinstance(each, pikepdf.Stream) and each.get("/ColorSpace") == "/DeviceRGB"
        ]
        size = int(stream.Width), int(stream.Height)
        mask = Image.frombytes("L", size, stream.SMask.read_bytes()) if "/SMask" in stream else None
        image = Image.new("RGB", size, "white")
        image.paste(Image.frombytes("RGB", size, stream.read_bytes()), mask=mask)
        return image


def in_chromium(chromium, drawing, size):
    """As an <img> of the size at which it prints, on a screen as fine as the print."""
    rules = ""
    for number, (family, ours) in enumerate(STAND_INS.items()):
        for written in (
            f'font-family="{family}"',
            f"font-family:{family};",
            f'font-family:{family}"',
            f"1 {family};",
            f"&quot;{family}&quot;",
        ):
            drawing = drawing.replace(written, written.replace(family, f"ours{number}"))
        for path in FONTS.glob(f"{ours}-*") if f"ours{number}" in drawing else ():
            looks = "font-weight:700;" * ("Bold" in path.name) + "font-style:italic;" * ("Italic" in path.name)
            font = data_url(path.read_bytes(), "font/sfnt")
            rules += f"@font-face{{font-family:ours{number};{looks}src:url({font})}}"
    start, end, rest = drawing.rpartition("</svg>")
    source = data_url(
        f"{start}<style>{rules}*{{text-rendering:geometricPrecision}}</style>{end}{rest}".encode(), "image/svg+xml"
    )
    page = chromium.new_page(viewport={"width": size[0], "height": size[1]})
    page.set_content(
        f'<body style="margin:0"><img src="{source}" style="zoom:6.25;width:100vw;max-width:100%;display:block">'
    )
    page.wait_for_timeout(300)  # A picture's own fonts load after it does, and no event tells when.
    shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return shot


def difference(ours, theirs):
    """The share of pixels that clearly differ, edges aside."""
    apart = ImageChops.difference(ours, theirs).split()
    clear = ImageChops.lighter(ImageChops.lighter(*apart[:2]), apart[2]).point(lambda value: 255 * (value > 40))
    return clear.filter(ImageFilter.MinFilter(3)).histogram()[255] / (ours.width * ours.height)


def dejavu():
    """A font with Hebrew and Arabic, which Chromium finds too. It comes with Fontconfig."""
    found = subprocess.run(["fc-match", "-f", "%{file}", "DejaVu Sans"], capture_output=True, text=True).stdout
    if "DejaVuSans" not in found:
        pytest.skip("DejaVu Sans is not installed")
    return Path(found).read_bytes()


@pytest.mark.browser
@pytest.mark.parametrize("path", DRAWINGS, ids=lambda path: path.stem)
def test_a_drawing_prints_as_chromium_shows_it(tmp_path, browser, path):  # noqa: F811
    files, look = {"a.svg": path.read_bytes()}, {"theme": "ink-saver"}
    if path.stem == "right-to-left":
        files["own.ttf"], look["fonts"] = dejavu(), {"handwriting": "own.ttf"}
    ours = embedded(faces(case(tmp_path, {"image": "a.svg"}, files=files, look=look)))
    theirs = in_chromium(browser, path.read_text("utf-8"), ours.size)
    ours.save(tmp_path / "ours.png")  # To look at, if this fails.
    theirs.save(tmp_path / "theirs.png")
    assert ours.width >= 55 / 25.4 * 600
    # A browser snaps each line of HTML to whole pixels.
    assert difference(ours, theirs) < (0.01 if path.stem == "drawio" else 0.004)


@pytest.mark.browser
@pytest.mark.parametrize("path", sorted((ROOT / "templates" / "art").glob("*.svg")), ids=lambda path: path.stem)
def test_a_themes_own_art_needs_no_more_than_weasyprint_draws(tmp_path, browser, path):  # noqa: F811
    css = f".back .art {{ background: #888 url({path.as_uri()}) no-repeat 0 0 / 100% auto }}"
    files = {"my.css": css, "mine/back.html": '<div class="art"></div>'}
    content = faces(case(tmp_path, files=files, look={"css": "my.css", "templates": "mine"}))
    # Below a wide drawing there is nothing to compare.
    width, height = map(float, ElementTree.parse(path).getroot().get("viewBox").split()[2:])
    size = (496, min(300, int(496 * height / width)))
    ours = picture(content, 1, dpi=200).crop((0, 0, *size))
    # Chromium gives a drawing that may be stretched no shape of its own.
    drawing = path.read_text().replace(' preserveAspectRatio="none"', "")
    theirs = in_chromium(browser, drawing.replace("<svg ", '<svg style="background:#888" '), size)
    assert not images(content)
    assert difference(ours, theirs) < 0.004


@pytest.mark.parametrize(
    ("keys", "files", "document", "page"),
    [
        ({"cover": "a.svg"}, {}, "rulebook", 0),
        ({"look": {"back": "a.svg"}}, {}, "cards", 1),
        ({"look": {"back": "b.svg"}}, {"b.svg": SVG % '<image href="a.svg" width="55" height="34"/>'}, "cards", 1),
        ({"look": {"css": "my.css"}}, {"my.css": ".back .art { background: url(a.svg) 0 0 / 9mm }"}, "cards", 1),
        ({"look": {"templates": "mine"}}, {"mine/back.html": '<img src="a.svg" style="width:55mm">'}, "cards", 1),
        ({"look": {"templates": "mine"}}, {"mine/back.html": GREEN}, "cards", 1),
    ],
    ids=["cover", "back", "nested", "css", "img", "inline"],
)
def test_every_route_leads_through_resvg(tmp_path, keys, files, document, page):
    content = pdf(case(tmp_path, files={"a.svg": GREEN, **files}, **keys), document, layout="single")
    shown = picture(content, page, dpi=40)
    assert {colour: count for count, colour in shown.getcolors(10**6)}.get((0, 255, 0), 0) > 2000


def test_in_css_a_drawing_keeps_its_own_size(tmp_path):
    tile = '<svg xmlns="http://www.w3.org/2000/svg" width="20mm" height="10mm"><circle r="999" fill="#0f0"/></svg>'
    files = {"a.svg": tile, "my.css": ".back .art { background: #f00 url(a.svg) no-repeat }"}
    content = faces(case(tmp_path, files=files, look={"css": "my.css"}))
    assert [picture(content, 1, dpi=25.4).getpixel((x, 3)) for x in (18, 22)] == [(0, 255, 0), (255, 0, 0)]
    assert images(content)[0][0] / 20 * 25.4 == pytest.approx(602, abs=2)


def test_text_in_a_drawing_inside_a_drawing(tmp_path):
    words = '<text y="19" font-family="serif">Key</text>'
    inner = f'<image width="55" height="34" href="{data_url((SVG % words).encode(), "image/svg+xml")}"/>'
    assert difference(*(embedded(faces(drawn(tmp_path, shapes))) for shapes in (words, inner))) == 0


NINE_COLORS = "".join(f'<circle r="{9 - red}" fill="#{red}00"/>' for red in range(9))


@pytest.mark.parametrize(
    ("shapes", "dpi"), [('<path d="M0 0L9 9" stroke="red"/>', 600), ("<linearGradient/>", 300), (NINE_COLORS, 300)]
)
def test_a_cover_of_line_art_is_drawn_more_finely_than_a_shaded_one(tmp_path, shapes, dpi):
    [(_, height, _)] = images(
        pdf(case(tmp_path, cover="a.svg", files={"a.svg": SVG.replace("55", "47") % shapes}), "rulebook")
    )
    assert height / 98 * 25.4 == pytest.approx(dpi + 2, abs=2)


def test_covered_text_cannot_be_selected(tmp_path):
    assert "SECRET" not in text(faces(drawn(tmp_path, '<text y="9">SECRET</text><rect width="55" height="34"/>')))


@pytest.mark.parametrize(
    ("written", "same", "keys"),
    [
        ("Arial", "Fira Sans", {}),
        ("Times New Roman", "Literata", {}),
        ("Courier Prime", "monospace", {}),
        ("own title", "monospace", {"look": {"fonts": {"title": "a.otf"}}}),
        ("Quill", "monospace", {"look": {"css": "my.css"}}),
    ],
)
def test_a_drawing_finds_its_fonts(tmp_path, written, same, keys):
    files = {"a.otf": (FONTS / "CaseTypewriter-Regular.otf").read_bytes(), "my.css": "@import 'more.css';"}
    files["more.css"] = "@font-face { font-family: Quill; src: url(a.otf) }"
    first, second, other = (
        embedded(faces(drawn(tmp_path, f'<text y="19" font-family="{family}">Rag</text>', files=files, **keys)))
        for family in (written, same, "cursive")
    )
    assert first == second != other


@pytest.mark.parametrize(
    "shapes",
    [
        '<text y="9">A 猫</text>',
        '<defs><text id="a" y="9">猫</text></defs><use href="#a"/>',
        '<foreignObject width="50" height="30"><p xmlns="http://www.w3.org/1999/xhtml">猫</p></foreignObject>',
        f'<image width="9" height="9" href="{data_url((SVG % "<text>猫</text>").encode(), "image/svg+xml")}"/>',
    ],
    ids=["text", "used", "html", "nested"],
)
def test_a_character_that_no_font_has_is_an_error(tmp_path, shapes):
    [found] = refusal(drawn(tmp_path, shapes))
    assert (found.rule, found.place.key, "猫" in found.message) == ("missing-glyph", ("cards", 0, "image"), True)


@pytest.mark.parametrize(
    ("shapes", "said"),
    [
        ("<flowRoot><flowPara>Words</flowPara></flowRoot>", "flowed text"),
        (
            '<foreignObject><table xmlns="http://www.w3.org/1999/xhtml"><tr><td>A</td></tr></table></foreignObject>',
            "HTML",
        ),
        (
            '<foreignObject width="50" height="24"><div xmlns="http://www.w3.org/1999/xhtml" style="display:table-cell;'
            'white-space:nowrap;text-align:center"><span><p style="margin:0">Mermaid</p></span></div></foreignObject>',
            None,
        ),
        ('<rect width="9" height="9" style="clip-path: circle(40%)"/>', "circle()"),
        ('<rect style="width: calc(100% - 2px)" height="9"/>', "calc()"),
        ('<rect width="9" height="9" fill="oklch(60% 0.2 30)"/>', "oklch()"),
        ('<rect width="9" height="9" style="transform: rotateY(40deg)"/>', "3D"),
        ('<rect width="9" height="9"><set attributeName="fill" to="red"/></rect>', "animation"),
        ('<text y="9" style="text-shadow: 1px 1px red">A</text>', "shadows"),
        ('<text y="9" style="font: small-caps 9px serif">A</text>', "small capitals"),
        ('<path d="M0 0h9v9" stroke="red" transform="scale(4 1)" vector-effect="non-scaling-stroke"/>', "stretched"),
        (
            '<style>@font-face{font-family:V;src:url(https://example.org/v)}</style><text font-family="V">A</text>',
            "web",
        ),
        ('<style>@font-face{font-family:V;src:url(data:font/ttf,no)}</style><text font-family="V">A</text>', "damaged"),
        ('<style>@font-face{font-family:V;src:local("Arial")}</style><text font-family="V">A</text>', None),
        ('<defs><meshgradient id="m"/></defs><rect width="9" height="9" fill="url(#m)"/>', "mesh"),
        ('<defs><meshgradient id="m"/></defs>', None),
        ('<g display="none"><flowRoot>Words</flowRoot></g><flowRoot/>', None),
    ],
)
def test_what_a_drawing_loses_is_told(tmp_path, shapes, said):
    findings = build(open_case(drawn(tmp_path, shapes)), Options(only=("cards",))).findings
    assert [(each.rule, said in each.message) for each in findings] == ([("svg-feature", True)] if said else [])


@pytest.mark.parametrize(
    "shapes",
    [
        '<image style="href: %s" width="55" height="34"/>',
        '<image href="#/../%s" width="55" height="34"/>',
        '<filter id="f"><feImage href="#/../%s"/></filter><rect width="55" height="34" filter="url(#f)"/>',
        '<image xmlns:x="urn:other" x:href="%s" width="55" height="34"/>',
    ],
)
def test_resvg_is_shown_no_path(tmp_path, shapes):
    (tmp_path / "red.svg").write_text(RED)
    front = picture(faces(drawn(tmp_path / "case", shapes % (tmp_path / "red.svg"))))
    assert (255, 0, 0) not in {colour for _, colour in front.getcolors(10**6)}


def test_a_filter_cannot_show_a_picture_from_outside(tmp_path):
    (tmp_path / "red.svg").write_text(RED)
    [found] = refusal(drawn(tmp_path / "case", '<filter id="f"><feImage href="../red.svg"/></filter>'))
    assert found.rule == "outside-folder"


_VARIABLES = "".join(f"--v{n + 1}:var(--v{n}) var(--v{n}) var(--v{n}) var(--v{n});" for n in range(18))


@pytest.mark.parametrize(
    "shapes",
    [
        '<filter id="f"><feTurbulence numOctaves="9999999"/></filter><circle r="50" filter="url(#f)"/>',
        '<filter id="f"><feMorphology radius="999"/></filter><circle r="50" filter="url(#f)"/>',
        f'<rect style="--v0:red;{_VARIABLES}fill:var(--v18)" width="9" height="9"/>',
        "<g>" * 5000 + "</g>" * 5000,
    ],
    ids=["octaves", "radius", "variables", "depth"],
)
def test_an_endless_drawing_is_stopped_and_named(tmp_path, monkeypatch, shapes):
    monkeypatch.setattr("sherlock_tools.render.images.svg.pixels._SECONDS", 1)
    [found] = refusal(drawn(tmp_path, shapes))
    assert (found.rule, found.place.key, "a.svg" in found.message) == ("broken-picture", ("cards", 0, "image"), True)


def test_pictures_within_pictures_cannot_multiply_without_end(tmp_path):
    files = {"b.svg": SVG % ('<image href="c.svg"/>' * 1000), "c.svg": RED}
    [found] = refusal(drawn(tmp_path, '<image href="b.svg"/>' * 1000, files=files))
    assert "200 MB" in found.message


def test_the_preview_draws_a_picture_again_only_when_it_changes(tmp_path, monkeypatch):
    runs, run, preview = [], subprocess.run, Preview()
    monkeypatch.setattr(subprocess, "run", lambda *given, **named: runs.append(given) or run(*given, **named))
    counts = []
    for words, radius in ((1, 7.01), (55, 7.01), (55, 7.02)):
        files = {"a.svg": SVG % f'<circle r="{radius}"/>'}
        preview.cards(open_case(case(tmp_path, {"image": "a.svg", "text": "Words " * words}, files=files)))
        counts.append(sum("painter.py" in str(each) for each in runs))
    assert counts == [1, 1, 2]
