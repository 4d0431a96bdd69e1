"""A stranger's case reads nothing outside its folder, reaches no network, and learns no secret for the players."""

import socket
import sys

import pytest

from tests.render.printed import RED, SVG, case, faces, pages, pdfs, picture, refusal


@pytest.fixture
def listener():
    """A port of our own, at which nobody may have knocked when the test ends."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield f"http://127.0.0.1:{server.getsockname()[1]}"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.fixture(params=["relative", "absolute", "link", "network"])
def outside(request, tmp_path, listener):
    """The URL of a picture that the case may not have."""
    (tmp_path / "case").mkdir()
    (tmp_path / "red.svg").write_text(RED)
    if request.param == "link":
        (tmp_path / "case" / "link.svg").symlink_to(tmp_path / "red.svg")
    urls = {"relative": "../red.svg", "absolute": (tmp_path / "red.svg").as_uri(), "link": "link.svg"}
    return urls.get(request.param, f"{listener}/red.svg")


def test_drawings_stay_inside(tmp_path, outside):
    insides = [
        f'<image href="{outside}"/>',
        f'<use xmlns:x="http://www.w3.org/1999/xlink" x:href="{outside}#a"/>',
        f'<style>@import "{outside}";</style>',
        f"<style>@font-face {{ font-family: a; src: url({outside}) }}</style>",
        f'<rect fill="url({outside}#a)"/>',
    ]
    files = {f"{number}.svg": SVG % inside for number, inside in enumerate(insides)}
    found = refusal(case(tmp_path / "case", *({"image": name} for name in files), files=files))
    assert [(each.rule, each.place.key[1]) for each in found] == [("outside-folder", at) for at in range(len(files))]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("my.css", ".card { background: url(%s) }"),
        ("my.css", '@import "%s";'),
        ("my.css", "@font-face { font-family: a; src: url(%s) }"),
        ("mine/back.html", '<img src="%s">'),
        ("mine/back.html", '<link rel="attachment" href="%s">'),
    ],
)
def test_styles_and_templates_stay_inside(tmp_path, outside, name, content):
    look = {"css": name} if name == "my.css" else {"templates": "mine"}
    found = refusal(case(tmp_path / "case", files={name: content % outside}, look=look))
    assert "outside-folder" in {each.rule for each in found}


def test_assets_opens_a_folder(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "red.svg").write_text(RED)
    files = {"my.css": ".back .art { background-image: url(../art/red.svg) }"}
    folder = case(tmp_path / "case", files=files, look={"css": "my.css"})
    content = pdfs(folder, [tmp_path / "art"], only=("cards",), layout="single")["cards.pdf"]
    assert picture(content, 1).getpixel((5, 5)) == (255, 0, 0)


def test_a_template_replaces_or_extends_the_built_in_one(tmp_path):
    files = {
        "mine/card.html": '{% include "built-in/card.html" %}',
        "mine/back.html": "<p style='margin:9mm'>No. {{ card.number }}",
    }
    assert pages(faces(case(tmp_path, "<b>One", files=files, look={"templates": "mine"}))) == ["<b>One 1", "No. 1"]


def test_text_that_a_template_or_style_cuts_off_is_found(tmp_path):
    files = {"my.css": ".text { height: 8mm; overflow: hidden }"}
    [found] = refusal(case(tmp_path, "One\nTwo\nThree\nFour", files=files, look={"css": "my.css"}))
    assert found.rule == "text-overflow"


@pytest.mark.parametrize(
    "line",
    [
        "{{ card.relevant }}",
        "{{ ''.__class__.__mro__[1].__subclasses__() }}",
        "{{ cycler.__init__.__globals__.os }}",
        '{% include "../case.yaml" %}',
        "{% if %}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        pytest.param(
            "{{ 'x' * card.number * 10**10 }}", marks=pytest.mark.skipif(sys.platform != "linux", reason="No limit")
        ),
    ],
)
def test_a_hostile_template_is_refused_at_its_line(tmp_path, line):
    [found] = refusal(case(tmp_path, files={"mine/card.html": f"<p>\n{line}"}, look={"templates": "mine"}))
    assert (found.rule, found.place.file.name, found.place.line) == ("broken-template", "card.html", 2)


def test_an_endless_template_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr("sherlock_tools.render.documents.templates._SECONDS", 1)
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    [found] = refusal(case(tmp_path, files={"mine/card.html": loops}, look={"templates": "mine"}))
    assert found.rule == "broken-template"


def test_a_template_that_is_a_link_out_is_refused(tmp_path):
    folder = case(tmp_path / "case", files={"mine/back.html": ""}, look={"templates": "mine"})
    (tmp_path / "private.txt").write_text("Private")
    (folder / "mine" / "card.html").symlink_to(tmp_path / "private.txt")
    assert [found.rule for found in refusal(folder)] == ["outside-folder"]


def test_a_template_cannot_attach_the_answers(tmp_path):
    files = {"mine/rulebook.html": '<link rel="attachment" href="case.yaml">'}
    assert "case.yaml" in refusal(case(tmp_path, files=files, look={"templates": "mine"}), "rulebook")[0].message


def test_templates_for_players_are_handed_no_secret(tmp_path, monkeypatch):
    from sherlock_tools.render.documents import sandbox

    handed, fill = [], sandbox.fill
    monkeypatch.setattr(sandbox, "fill", lambda sources, orders: handed.extend(orders) or fill(sources, orders))
    card = {"text": "One", "id": "SECRET", "note": "SECRET", "because": "SECRET", "image": "SECRET.svg"}
    folder = case(
        tmp_path,
        card,
        files={"SECRET.svg": RED},
        deductions=[{"id": "step", "text": "SECRET", "needs": "1"}],
        questions=[{"id": "SECRET", "text": "Who?", "options": {"SECRET": "He", "other": "She"}}],
        solution={"story": "SECRET", "answers": {"SECRET": {"answer": "a", "because": "SECRET", "needs": "step"}}},
        ranks=[{"title": "SECRET"}],
    )
    pdfs(folder)
    assert {name for name, values in handed if "SECRET" in repr(values)} == {"solution.html"}
    assert len({name for name, _ in handed}) == 5
