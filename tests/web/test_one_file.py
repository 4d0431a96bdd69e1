"""`export --to web`, and the playtest that comes back from it."""

import base64
import json
import re
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from sherlock_tools.core.findings import WrongUsage
from sherlock_tools.core.installation import CASES
from sherlock_tools.job import Job
from sherlock_tools.services.returned import receive
from tests.conftest import as_json, edit, sherlock, write_case
from tests.trial.test_blindness import DRAWING, marked
from tests.web import writers
from tests.web.axe import serious
from tests.web.phones import SIDEWAYS, SMALL, agree, cards, confirm, in_phase, play, tab
from tests.web.tables import marked_case, record_of, replayed_score, well
from tests.web.test_phones import fits
from tests.web.test_phones import phone as phone
from tests.web.test_table import marks

pytestmark = [pytest.mark.browser, pytest.mark.pdf]
REMARK = "<b>Why?</b> =1+1 [[x]] **é** 🦜: #1"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def site():
    """Serves the current folder."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=Path.cwd()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}"
    server.shutdown()
    server.server_close()


def exported(case, *options):
    (name,) = as_json("export", case, "--to", "web", *options).json["files"]
    return Path(name)


def alone(page, case):
    page.goto(exported(case).absolute().as_uri())
    page.locator("#play-alone").tap()
    tab(page, "hand")
    return page


def play_out(page, choose=well):
    while hand := cards(page, "#own"):
        play(page, hand[0], choose(hand[0]))


def finished(page):
    """With both answers right, and a remark. Gives the message and the file."""
    play_out(page)
    agree(page)
    for name in ("option1b", "option2a"):
        page.get_by_role("radio", name=name).tap()
    agree(page)
    page.locator(".evidence button").first.tap()
    page.locator("#remark").fill(REMARK)
    page.locator("#reader .close").tap()
    expect(page.locator("a[download]")).to_have_attribute("href", re.compile("Why"))
    with page.expect_download() as download:
        page.locator("a[download]").tap()
    return page.locator("#record").input_value(), Path(download.value.path()).read_text("utf-8")


@pytest.mark.parametrize("size", [SMALL, SIDEWAYS])
def test_a_whole_game_shows_nothing_early_and_survives_every_reload(phone, size):
    case, page, asked = marked_case(10), phone(**size), []
    page.on("request", lambda request: asked.append(request.url))
    alone(page, case)
    assert marks(Path("build/marked/web/index.html").read_text("utf-8")) == {"intro0x"}
    expect(page.locator("#own .reveal").first).to_be_in_viewport(ratio=1)
    assert page.locator("#own img").first.bounding_box()["height"] > 120
    assert page.locator("#own .discard").first.evaluate(
        """(move) => {
            const { x, bottom } = move.getBoundingClientRect();
            return move.contains(document.elementFromPoint(x + 20, bottom - 2));
        }"""
    )
    assert serious(page) == []
    first = True
    while hand := cards(page, "#own"):
        known = {*hand, *cards(page, "#revealed")}
        allowed = {f"{part}{n}x" for n in known for part in ("title", "prose", "shared", "alt", "framed")}
        assert {f"prose{n}x" for n in known} <= marks(page.content()) <= allowed | {"intro0x"}
        assert len(set(page.locator("img").evaluate_all("all => all.map((each) => each.src)"))) == len(known)
        play(page, hand[0], "hold" if first else well(hand[0]))
        first, hand = False, cards(page, "#own")
        page.reload()
        assert (cards(page, "#own"), fits(page)) == (hand, True)
    assert "question1x" not in page.content()
    agree(page)
    page.get_by_role("radio", name="option1b").tap()
    page.reload()
    expect(page.get_by_role("radio", name="option1b")).to_be_checked()
    assert (serious(page), {"story0x", "reason1x", "because3x", "rank0x"} & marks(page.content())) == ([], set())
    page.locator("#agree").tap()
    expect(page.locator("#confirm")).to_contain_text("Questions with no answer: no. 2")
    confirm(page)
    expect(page.locator("#score .points")).to_have_text("2")
    assert (serious(page), fits(page)) == ([], True)
    assert [url for url in asked if not url.startswith("data:") and not url.endswith("index.html")] == []


def test_what_only_the_writer_sees_is_not_in_the_file_even_under_its_seal():
    data = marked()
    # These the players are told in the end, or on the cover.
    data["cast"]["hush-ada"]["name"] = "The name that stands for her face"
    data["solution"] |= {"story": "Told."}
    data["solution"]["answers"]["hush-q"]["because"] = "Told."
    data |= {"ranks": [], "version": "1", "cards": [card | {"because": "Told."} for card in data["cards"]]}
    case = write_case(Path("case"), data)
    (case / "hush.svg").write_text(DRAWING)
    shutil.copy(Path(__file__).parents[2] / "docs/images/cards.png", case / "hush.png")
    source = exported(case).read_text("utf-8")
    setup = json.loads(re.search(r'id="setup">(.*?)</script>', source)[1])
    opened = b""
    for sealed in map(base64.b64decode, (setup.pop("sealed"), *setup.pop("pictures").values())):
        opened += bytes(byte ^ sealed[at % 32] for at, byte in enumerate(sealed[32:]))
    assert b"SEEN-decoy" in opened
    assert not re.search(rb"(?i)hush", opened)
    assert not re.search(r"(?i)hush", re.sub(r"[\w+/]{200,}", "", source))
    assert set(re.findall(r"SEEN-\w+", source)) == {"SEEN-case", "SEEN-intro", "SEEN-warning"}


@pytest.mark.parametrize("frame", [None, "", 'sandbox="allow-scripts"'])
def test_it_plays_from_a_static_host_and_in_another_sites_frame(phone, site, frame):
    address, page = f"{site}/{exported(marked_case(7))}", phone()
    inner = f'<iframe src="{address}" {frame} width=360 height=640></iframe>'
    Path("outer.html").write_text(f'<meta name=viewport content="width=device-width">{inner}')
    page.goto(address if frame is None else Path("outer.html").absolute().as_uri())
    game = page.frames[-1]
    game.locator("#play-alone").click()
    assert ("reload would end" in game.locator("#door").inner_text()) == bool(frame) or frame == ""
    game.locator("nav [data-tab=hand]").click()
    for step in [*["#own .discard"] * 6, "#agree", "#agree"]:
        game.locator(step).first.click()
        game.locator("#confirm .yes").click()
    expect(game.locator("#story")).to_have_text("story0x")
    game.get_by_role("button", name="Copy the text").click()
    expect(game.locator("#send-back [role=status]")).not_to_be_empty()


def test_held_cards_are_never_lost_without_a_word(phone):
    page = alone(phone(), marked_case(7, rules={"min_discards": 2, "solo_reshuffle_at": 3}))
    hand = cards(page, "#own")
    for card, action in zip(hand, ("hold", "reveal", "reveal", "discard", "discard"), strict=False):
        play(page, card, action)
    expect(page.locator("#discards")).to_contain_text("2/3+")
    page.locator("#own .reveal").tap()
    expect(page.locator("#confirm")).to_contain_text("no longer win back")
    page.locator("#confirm .no").tap()
    play(page, hand[5], "discard")
    expect(page.locator("#came-back")).to_contain_text("new draw pile")
    assert cards(page, "#own") == hand[:1]


@pytest.mark.parametrize("position", range(6))
def test_the_same_card_stays_in_sight_when_the_phone_is_turned(phone, position):
    page = phone(**SMALL)
    page.add_init_script("Math.random = () => 0.5")  # The deck stays in order, so the hand has the card on its side.
    alone(page, marked_case(9))
    expect(page.locator("#own > .wide")).to_have_count(1)
    move = page.locator("#own .reveal").nth(position)
    for _ in range(2):  # A second tap asks for the card that is in sight already.
        page.locator("#fan button").nth(position).tap()
        expect(move).to_be_in_viewport(ratio=1)
    page.set_viewport_size(SIDEWAYS["viewport"])
    expect(move).to_be_in_viewport(ratio=1)


def test_back_closes_what_is_open_and_the_text_is_as_it_prints(phone):
    case = marked_case(7)
    edit(case / "case.yaml", "text: prose1x and **shared1x**", 'text: "| Tea | **hot** |"')
    page = alone(phone(), case)
    page.locator("#last button").tap()
    page.locator("#reader summary").tap()
    expect(page.locator("#as-text td strong")).to_have_text("hot")
    page.go_back()
    expect(page.locator("#reader")).to_have_count(0)
    page.go_back()
    expect(page.locator("#confirm")).to_contain_text("Leave this page?")
    page.locator("#confirm .no").tap()
    page.locator("#own .card").first.tap()
    page.locator("#reader .discard").tap(), confirm(page)
    expect(page.locator("#last")).to_have_text("You discarded a card.")


def test_a_team_with_printed_cards_is_scored(phone):
    case, page = marked_case(), phone()
    page.goto(exported(case).absolute().as_uri())
    page.locator("#play-printed").tap()
    for number in (2, 3, 4):
        page.get_by_label(f"Card {number}", exact=True).check()
    page.get_by_role("radio", name="4").check()
    assert (serious(page), marks(page.content())) == ([], {"intro0x"})
    message, file = finished(page)
    expect(page.locator("#score .points")).to_have_text("3")
    assert (receive(Job(case), message), receive(Job(case), file)) == ((1, 0), (0, 1))
    assert (replayed_score(case), record_of(case)[1]["players"]) == (3, 4)


def test_a_playtest_comes_back_once_and_is_scored_against_its_own_deck(phone):
    case = marked_case(9)
    page = alone(phone(), case)
    page.clock.fast_forward(40_000)
    play(page, cards(page, "#own")[0], "hold")
    message, file = finished(page)
    assert len(message) < 300
    data = yaml.safe_load((case / "case.yaml").read_text())
    data["cards"][1:] = [card | {"relevant": False} for card in reversed(data["cards"][1:-1])]
    data["solution"]["answers"] = {"idq1x": {"answer": "a"}, "idq2x": {"answer": "b"}}
    write_case(case, data)
    shutil.rmtree(case / ".history")
    mailed = "Fun!\r\n> " + "\r\n> ".join(re.findall(".{1,40}", message)) + f"\r\nAnd again: {message}"
    assert receive(Job(case), mailed) == (1, 1)
    path, record = record_of(case)
    assert (replayed_score(case), record["seconds"][0] >= 40, record["card_notes"]) == (4, True, {"id2x": REMARK})
    (case / "games" / "from-ann.json").write_text(file, "utf-8")
    assert [each["score"] for each in as_json("replay", case).json["records"]] == [4]
    path.unlink()
    assert replayed_score(case) == 4

    # Any change of one sign, and any cut, is noticed.
    start = message.index("[") + 1
    for at in range(start, len(message) - 2):
        for damaged in (message[:at], message[:at] + "AB"[message[at] == "A"] + message[at + 1 :]):
            with pytest.raises(WrongUsage, match="cut short or changed"):
                receive(Job(case), damaged)
    edit(case / "games" / "from-ann.json", '"1":"B"', '"1":"A"')
    assert "changed or damaged" in sherlock("replay", case).out
    with pytest.raises(WrongUsage, match="No deck of this case"):
        receive(Job(marked_case(8, "other")), message)


def test_the_writer_makes_the_page_and_pastes_what_comes_back(phone, page, write):
    case = marked_case(7, draft=True)
    writers.visit(page, write(case))
    writers.tab(page, "Print and export")
    writers.press(page, "Make the web page")
    expect(page.get_by_role("link", name="index.html")).to_be_visible()
    player = phone()
    player.goto((case / "build/web/index.html").absolute().as_uri())
    expect(player.locator("header")).to_contain_text("DRAFT")
    player.locator("#play-alone").tap()
    tab(player, "hand")
    message, file = finished(player)
    writers.tab(page, "Playtests")
    for text, told in ((message[:-9], "cut short"), (message, "Added 1 playtest")):
        page.get_by_label("The player's message").fill(text)
        writers.press(page, "Add this playtest")
        expect(page.locator("#returned")).to_contain_text(told)
    page.locator("#returned input").set_input_files(
        {"name": "a.json", "mimeType": "text/json", "buffer": file.encode()}
    )
    expect(page.locator("#returned")).to_contain_text("already")
    expect(page.locator(".played li")).to_have_text([re.compile("Scored 4")])


def test_each_file_is_answered_when_a_second_is_chosen_before_the_first_is_read(page, write):
    writers.visit(page, write(marked_case(7)))
    writers.tab(page, "Playtests")
    held = []
    page.route("**/returned-playtest", lambda route: held.append(route), times=1)
    for name in ("a.json", "b.json"):
        page.locator("#returned input").set_input_files({"name": name, "mimeType": "text/json", "buffer": b"Hello"})
        while not held:
            page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#returned [role=status] p")).to_contain_text(["a.json: ", "b.json: "])


def test_a_failed_game_comes_back_too_and_leaves_the_case_unspoilt(phone):
    case = marked_case(7)
    page = alone(phone(), case)
    for card in cards(page, "#own")[:4]:
        play(page, card, "reveal")
    page.locator("#own .reveal").first.tap()
    expect(page.locator("#confirm")).to_contain_text("the game is failed")
    confirm(page)
    play_out(page, lambda card: "reveal")
    in_phase(page, "failed")
    assert "story0x" not in page.content()
    receive(Job(case), page.locator("#record").input_value())
    assert as_json("replay", case, record_of(case)[0]).json["outcome"] == "failed"


def test_a_shipped_case_is_under_3_mb_and_speaks_its_language(phone):
    path, page = exported(shutil.copytree(CASES / "wendle-ghost", "wendle"), "--language", "es"), phone()
    assert path.stat().st_size < 3_000_000
    page.goto(path.absolute().as_uri())
    expect(page.locator("#play-alone")).to_have_text("Jugar en solitario")


def test_a_draft_that_cannot_be_played_is_refused():
    sherlock("new", "begun", "--draft")
    assert "cannot-play" in as_json("export", "begun", "--to", "web").rules
