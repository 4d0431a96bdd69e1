"""The preview of a case that has faults: it shows what is there now, and says what is wrong."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from sherlock_tools.job import Job
from sherlock_tools.render.options import Options
from sherlock_tools.studio.views import Previewer
from tests.conftest import edit
from tests.web.previews import follows, picture, small_case


def card(text, **more):
    return {"text": f"A **{text}**.", "relevant": True, **more}


def has(png, color):
    return color in {each for _, each in Image.open(io.BytesIO(png)).convert("RGB").getcolors(1 << 24)}


def test_an_error_in_one_card_leaves_the_others_following(start, page):
    path = small_case(titel="Small") / "case.yaml"
    edit(path, "relevant: true", "relevant: perhaps")
    page.goto(start(path.parent, "--no-open").address)
    follows(page, 3, lambda: edit(path, "hat", "cap"))
    expect(page.locator("#card-2 .error")).to_contain_text("perhaps")
    expect(page.locator("#findings")).to_contain_text("titel")
    expect(page.locator("#broken")).to_be_hidden()


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": [card("a"), card("b", kind="poem", number="x", text_=1), card("c", image="none.png")]},
        {"cards": [card("a"), None, 7, {"text": ["b"]}, card("[[nobody]]", number=90)]},
        {"title": None, "language": "?", "questions": 3, "solution": None},
        {"look": {"theme": "none", "css": "none.css", "back": "none.png", "colors": 3, "fonts": {"text": "no.ttf"}}},
    ],
)
def test_whatever_can_be_read_is_shown(tmp_path, monkeypatch, changes):
    monkeypatch.chdir(tmp_path)
    previewer = Previewer(Options())
    view = previewer.view(Job(small_case(**changes)))
    assert sorted(each.position for each in view.cards) == list(range(len(changes.get("cards", "abc"))))
    assert all(png.startswith(b"\x89PNG") for png in (view.back, *(each.png for each in view.cards)))
    assert view.findings
    booklet = previewer.booklet(view, "rulebook")
    assert booklet.findings
    assert not booklet.pages


def test_two_cards_of_one_number_each_show_their_own_picture(start, page):
    case = small_case(
        cards=[card("a"), *(card(name, number=5, image=f"{name}.png", alt="A") for name in ("red", "blue"))]
    )
    for name in ("red", "blue"):
        Image.new("RGB", (900, 600), name).save(case / f"{name}.png")
    running = start(case, "--no-open")
    page.goto(running.address)
    expect(page.locator("#faces")).to_contain_text("duplicate-number")
    _, red, blue, _ = (running.get(f"/{image.get_attribute('src')}")[1] for image in page.locator("#faces img").all())
    assert (has(red, (255, 0, 0)), has(blue, (0, 0, 255)), has(blue, (255, 0, 0))) == (True, True, False)


def test_a_new_card_with_an_unreadable_picture_is_itself_and_alone_is_ringed(start, page):
    cards = [card("a"), card("b"), card("c")]
    case = small_case(cards=cards)
    (case / "cut.png").write_bytes(b"not a picture")
    page.goto(start(case, "--no-open").address)
    follows(page, 2, lambda: small_case(cards=[cards[0], card("new", image="cut.png", alt="A"), *cards[1:]]))
    expect(page.locator("#card-2 .error")).to_contain_text("cut.png")
    assert [figure.get_attribute("id") for figure in page.locator(".changed").all()] == ["card-2"]
    follows(page, 2, lambda: small_case(cards=cards))
    expect(page.locator("#card-4")).to_have_count(0)
    expect(page.locator(".changed")).to_have_count(0)


def test_a_booklet_that_fails_shows_no_old_pages_and_the_header_counts_it(start, page):
    case = small_case()
    running = start(case, "--no-open")
    page.goto(running.address)
    page.get_by_role("button", name="Rulebook").click()
    expect(page.locator("#rulebook img").first).to_be_visible()
    (case / "wide.css").write_text("p { white-space: nowrap } .face p { white-space: normal }")
    small_case(look={"css": "wide.css"})
    expect(page.locator("#status")).to_contain_text("in the rulebook")
    expect(page.locator("#rulebook .error").first).to_be_visible()
    expect(page.locator("#rulebook img")).to_have_count(0)
    assert running.get("/booklets/rulebook.pdf")[0] == 404
    small_case()
    expect(page.locator("#rulebook img").first).to_be_visible()
    expect(page.locator("#status")).not_to_contain_text("rulebook")
    (case / "cut.png").write_bytes(b"not a picture")
    page.get_by_role("button", name="Cards").click()
    small_case(cover="cut.png")
    expect(page.locator("#findings .error")).to_contain_text("cut.png")


def test_names_that_are_not_utf_8_do_not_stop_it(start, page):
    case = small_case()
    page.goto(start(case, "--no-open").address)
    picture(page, 2)
    (case / os.fsdecode(b"caf\xe9.png")).write_text("notes")
    (case / os.fsdecode(b"\xff")).mkdir()
    for old, new in (("boot", "shoe"), ("shoe", "clog")):
        follows(page, 2, lambda old=old, new=new: edit(case / "case.yaml", old, new))
    small_case(cover="cafe.png")
    expect(page.locator("#findings .error")).to_contain_text("cafe.png")


def test_the_case_s_own_folder_may_have_such_a_name(start, page):
    case = small_case().rename(Path(os.fsdecode(b"caf\xe9")))
    page.goto(start(case, "--no-open").address)
    follows(page, 2, lambda: edit(case / "case.yaml", "boot", "shoe"))
