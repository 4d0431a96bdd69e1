"""Hosted games in real browsers, at the size of a phone."""

import re
import signal
from random import Random
from urllib.parse import urlsplit

import pytest
import yaml
from markupsafe import Markup
from playwright.sync_api import expect

from sherlock_tools.files import phrasebook
from tests.conftest import ROOT, edit, open_case, sherlock
from tests.web.phones import PHONE, SIDEWAYS, SMALL, agree, cards, confirm, in_phase, join, play, start, tab
from tests.web.reports import open_report
from tests.web.reports import tab as report_tab
from tests.web.tables import Player, Wire, finish, marked_case, move, play_out, record_of, replayed_score, well


@pytest.fixture
def phone(browser):
    """Each is a browser of its own. A test fails if a script of a page does, or tries what its policy forbids."""
    contexts, faults = [], []

    def phone(**other):
        contexts.append(browser.new_context(**PHONE | other))
        contexts[-1].clock.install()
        contexts[-1].on("weberror", lambda failure: faults.append(str(failure.error)))
        contexts[-1].on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        return contexts[-1].new_page()

    yield phone
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def wire():
    """Gives a wire to a table, and the players' address through it."""
    wires = []

    def wire(hosted):
        wires.append(Wire(hosted.port))
        return wires[-1], wires[-1].address + urlsplit(hosted.address).path

    yield wire
    for each in wires:
        each.close()


def seated(page, hosted, player):
    page.add_init_script(f"localStorage.setItem('seat at ' + location.pathname, '{player.secret}')")
    page.goto(hosted.address)
    return page


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize(("players", "deck", "size"), [(1, 9, SMALL), (2, 9, SIDEWAYS), (3, 11, SMALL), (8, 17, {})])
def test_a_whole_game_with_connections_cut_at_random(host, phone, wire, players, deck, size):
    case, random = marked_case(deck), Random(players)
    hosted = host(case, "--players", players, "--seed", players)
    wires, addresses = zip(*(wire(hosted) for _ in range(players)), strict=True)
    pages = [join(phone(**size), address, f"Player {at + 1}") for at, address in enumerate(addresses)]
    designer, cuts = Player(hosted, address=hosted.designer), set()

    def cut(at):
        wires[at].is_down = True
        wires[at].cut()
        expect(pages[at].locator("#down")).to_contain_text("No connection")

    def mend(at):
        wires[at].is_down = False
        if reloads := random.random() < 0.3:
            pages[at].reload()
        expect(pages[at].locator("#app")).to_have_attribute("data-sequence", str(designer.sync().view["sequence"]))
        expect(pages[at].locator("#down")).to_be_hidden()
        cuts.add(reloads)

    for page in pages:
        expect(page.locator("#case")).to_contain_text("intro0x")
        tab(page, "hand")
    if players > 1:
        start(pages[0], players - 1)
        in_phase(pages[0], "playing")
    while (game := designer.sync().game)["phase"] == "playing":
        on_turn, unlucky = game["onTurn"], random.randrange(players) if random.random() < 0.45 else None
        card = random.choice(game["hands"][on_turn])["number"]
        if unlucky is not None:
            cut(unlucky)
        if unlucky == on_turn:
            expect(pages[on_turn].locator("#own .reveal").first).to_be_disabled()
            mend(unlucky)
        if pages[on_turn].locator("#hand").is_hidden():  # It was reloaded before the first move.
            tab(pages[on_turn], "hand")
        play(pages[on_turn], card, "hold" if game["mayHold"] and game["turn"] == 0 else well(card))
        if unlucky not in (None, on_turn):
            mend(unlucky)
        truth = designer.sync().game
        table = sorted(card["number"] for card in truth["table"])
        for at in {on_turn, unlucky or 0}:
            assert cards(pages[at], "#own") == [card["number"] for card in truth["hands"][at]]
            assert sorted(cards(pages[at], "#revealed")) == table
    assert cuts

    for page in pages:
        in_phase(page, "review")
        assert sorted(cards(page, "#revealed")) == table
        agree(page)
    pages[0].get_by_role("radio", name="option1a").tap()
    pages[-1].get_by_role("radio", name="option1b").tap()
    expect(pages[0].get_by_role("radio", name="option1b")).to_be_checked()
    cut(0), mend(0)
    pages[0].get_by_role("radio", name="option2a").tap()
    for page in pages:
        expect(page.locator("#status")).to_have_text("Answered: 2 of 2")
        agree(page)
    for page in pages:
        expect(page.locator("#score .points")).to_have_text("4")
        expect(page.get_by_text("story0x")).to_be_visible()
        assert fits(page)
    assert (replayed_score(case), record_of(case)[1]["first"]) == (4, players)
    assert any(each.startswith("hold") for each in record_of(case)[1]["moves"]) == (players == 1)


def test_cards_are_large_and_spoken_and_no_mis_tap_costs_one(host, phone):
    hosted = host(marked_case(7), "--players", 1)
    page = join(phone(), hosted.address, "Ann")
    tab(page, "hand")
    hand = cards(page, "#own")
    sizes = page.locator("#own img").evaluate_all(
        "all => Promise.all(all.map(each => each.decode().then(() => [each.width, each.naturalWidth])))"
    )
    assert (all(shown >= 300 and real >= 700 for shown, real in sizes), len(sizes), fits(page)) == (True, 6, True)
    spoken = page.locator("#own").aria_snapshot()
    assert all(
        part in spoken for part in ("prose2x and", "strong: shared2x", "Picture: alt3x", "In the frame: framed3x")
    )
    # A second tap that comes at once, on the very button that would agree.
    page.evaluate(
        "async () => { for (const each of ['#own .discard', '.yes']) await document.querySelector(each).click() }"
    )
    page.locator("#confirm .no").tap()
    page.locator("#own .reveal").first.focus()
    page.keyboard.press("Enter"), page.keyboard.press("Enter")
    expect(page.locator("#confirm")).to_be_hidden()
    assert Player(hosted, address=hosted.designer).game["turn"] == 0
    page.keyboard.press("Enter")
    expect(page.locator("#confirm .yes")).to_be_enabled()
    page.evaluate("for (const _ of [1, 2]) document.querySelector('#confirm .yes').click()")
    expect(page.locator("#last")).to_contain_text(f"Ann revealed card {hand[0]}.")
    assert cards(page, "#own") == hand[1:]


def test_a_phone_notices_a_silent_line_and_outlasts_a_restart(host, phone, wire):
    case = marked_case()
    hosted = host(case, "--players", 2)
    line, address = wire(hosted)
    page, bob = phone(), Player(hosted).do("join", name="Bob")
    join(page, address, "Ann")
    bob.do("start", first=0)
    in_phase(page, "playing")
    line.is_mute = True
    page.clock.run_for(12_000)
    expect(page.locator("#down")).to_be_visible()
    page.locator("#last button").tap()
    page.locator("#remark").fill("Written while away.")
    page.locator("#send").tap()
    expect(page.locator("#sent")).to_contain_text("Not sent yet")
    expect(page.locator("#sent")).to_be_in_viewport()
    page.locator("#reader .close").tap()
    hosted.stop(signal.SIGKILL)
    line.is_mute = False
    bob = Player(again := host(case), bob.secret)
    move([bob], lambda card: "discard")
    expect(page.locator("#status")).to_have_text("Your turn")
    designer = Player(again, address=again.designer)
    while not designer.sync().game["table"][0]["remark"]:
        designer.hear()
    assert designer.game["table"][0]["remark"] == "Ann: Written while away."
    other_tab = page.context.new_page()
    other_tab.goto(address)
    expect(other_tab.locator("#status")).to_have_text("Your turn")


def test_the_designer_watches_and_names_and_remarks_stay_text(host, phone, page):
    case, name = marked_case(), "<img src=x> **{name}**"
    edit(case / "case.yaml", "**shared2x**", "**<i>shared2x**")
    hosted = host(case, "--players", 2)
    page.goto(hosted.designer)
    assert page.locator(".invitation img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    ann = join(phone(), page.locator("#address").get_attribute("href"), name)
    twin = ann.context.new_page()
    twin.goto(hosted.address)
    twin.locator("#other-seat").tap(), confirm(twin)
    expect(twin.locator("#join")).to_be_visible()
    join(twin, hosted.address, "Bob")
    ann.reload()
    tab(ann, "hand"), start(ann, 0)
    expect(twin.locator("#status")).to_have_text(f"{name} is playing")
    ann.locator("#own .card").first.tap()
    ann.locator("#remark").fill("<b>Why?</b>")
    ann.locator("#send").tap()
    expect(ann.locator("#sent")).to_contain_text("Sent.")
    assert "prose" not in page.locator("#app").text_content()
    page.locator("#spoil").check()
    expect(page.locator("#remarks")).to_contain_text(f"{name}: <b>Why?</b>")
    expect(page.locator("#hands img:visible")).to_have_count(6)
    assert [each.locator("img[src=x], #app i").count() for each in (page, ann, twin)] == [0, 0, 0]
    hand = cards(twin, "#own")
    page.get_by_role("button", name="Free the seat: Bob").click()
    page.locator("#confirm .yes").click()
    expect(twin.locator("#join")).to_be_visible()
    newcomer = join(phone(), hosted.address, "Cyd")
    assert cards(newcomer, "#own") == hand
    late = phone()
    late.goto(hosted.address)
    expect(late.get_by_text("Every seat is taken.")).to_be_visible()


def test_the_longest_name_fits_and_the_keyboard_keeps_its_place(host, phone):
    case = marked_case()
    hosted, name = host(case, "--players", 2), "W" * 24
    bob, page = Player(hosted).do("join", name=name), join(phone(), hosted.address, "Ann")

    def press(selector, *, sure=True):
        page.locator(selector).first.press("Enter")
        if sure:
            page.clock.fast_forward(500)
            page.keyboard.press("Tab"), page.keyboard.press("Enter")

    press("#to-cards", sure=False)
    expect(page.locator("#hand")).to_be_focused()
    assert fits(page)
    press("#starters button")
    expect(page.locator("#status")).to_contain_text(name)
    assert page.locator("header").bounding_box()["height"] < 110
    while bob.sync().game["phase"] == "playing":
        expect(page.locator("#hand")).to_be_focused()
        if (turn := bob.game["turn"]) % 2 == 0:
            move([bob], lambda card: "discard")
        else:
            expect(page.locator("#status")).to_have_text("Your turn")
            press("#own .reveal")
            while bob.sync().game["turn"] == turn:
                bob.hear()
    expect(page.locator("#table")).to_be_focused()
    press("#agree")
    expect(page.locator("#withdraw")).to_be_focused()
    bob.agree()
    expect(page.locator("#questions")).to_be_focused()
    page.locator("#questions input").first.focus()
    bob.do("answer", question=1, option=1)
    expect(page.locator("#status")).to_have_text("Answered: 1 of 2")
    expect(page.locator("#questions input").first).to_be_focused()


def test_a_remark_that_was_not_sent_outlasts_a_reload(host, phone):
    hosted = host(marked_case(7), "--players", 1)
    page = join(phone(), hosted.address, "Ann")
    page.locator("#last button").tap()
    page.locator("#remark").fill("Half a thought")
    page.reload()
    designer = Player(hosted, address=hosted.designer)
    while not designer.sync().game["table"][0]["remark"]:
        designer.hear()
    assert designer.game["table"][0]["remark"] == "Ann: Half a thought"


def test_going_on_without_someone_names_them_and_spoils_nothing_for_them(host, phone):
    hosted = host(marked_case(), "--players", 2)
    players = ann, bob = hosted.seat(2)
    play_out(players)
    bob.socket.close()
    page = seated(phone(), hosted, ann)
    expect(page.locator("#awaited")).to_have_text("Away: Player 2")
    for phase in ("review", "questions"):
        in_phase(page, phase)
        agree(page)
        page.get_by_role("button", name="Go on without Player 2").tap()
        confirm(page)
    in_phase(page, "solution")
    sleeper = seated(phone(), hosted, bob)
    expect(sleeper.locator("#awaited")).to_contain_text("have gone on")
    assert "story0x" not in sleeper.content()


def test_a_returning_player_chooses_their_own_seat(host, phone):
    hosted = host(marked_case(), "--players", 2)
    _, bob = hosted.seat(2)
    hand = bob.hand
    Player(hosted, address=hosted.designer).do("free", seat=0).do("free", seat=1)
    assert Player(hosted).do("join", name="Bobby").refused == "table_which_seat"
    page = phone()
    page.goto(hosted.address)
    page.get_by_role("radio", name="Player 2").check()
    page.locator("#name").fill("Bobby")
    page.locator("#join button").tap()
    in_phase(page, "choosing")
    assert (cards(page, "#own"), page.locator("#other-seat").count()) == (hand, 0)


def test_leaving_a_seat_leaves_no_ghost(host, phone):
    hosted = host(marked_case(), "--players", 2)
    page = join(phone(), hosted.address, "Ann")
    page.locator("#other-seat").tap(), confirm(page)
    expect(page.locator("#status")).to_have_text("Seats taken: 0 of 2")


def test_a_page_of_an_earlier_game_says_so(host, phone):
    case = marked_case(7)
    first = host(case, "--players", 1)
    page = join(phone(), first.address, "Ann")
    first.stop()
    host(case, "--players", 1, "--new", "--port", first.port)
    expect(page.locator("#down")).to_contain_text("This table has closed")


def test_a_pasted_remark_is_seen_to_arrive(host, phone):
    page = join(phone(), host(marked_case(7), "--players", 1).address, "Ann")
    page.locator("#last button").tap()
    page.locator("#remark").fill("\u202aWhich\u202c gate?\ufffe")
    page.locator("#send").tap()
    expect(page.locator("#sent")).to_contain_text("Sent.")


def test_slices_on_the_table_are_laid_side_by_side(host, phone):
    case = marked_case(7)
    data = yaml.safe_load((case / "case.yaml").read_text())
    for number, part in ((2, "2 of 3"), (4, "1 of 3"), (5, "3 of 3")):
        data["cards"][number - 1] |= {"image": "file3x.svg", "fill": True, "slice": part}
    (case / "case.yaml").write_text(yaml.safe_dump(data))
    hosted = host(case, "--players", 2)
    players, page = hosted.seat(2), phone()
    play_out(players)
    seated(page, hosted, players[0])
    expect(page.locator("#joined img:visible")).to_have_count(2)
    left, right = (page.locator("#joined").get_by_alt_text(f"Card {n}").bounding_box() for n in (4, 2))
    assert (left["x"] + left["width"], left["y"]) == pytest.approx((right["x"], right["y"]), abs=1)


@pytest.mark.parametrize(
    ("language", "seat", "said"),
    [("es", "Sentarse", "sello"), ("de-AT", "Platz nehmen", "Wachssiegel"), ("fi", "Istu <b>", "wax seal")],
)
def test_the_page_speaks_the_language_of_the_case(host, phone, language, seat, said):
    case = marked_case(7, language=language, look={"theme": "medieval"})
    (case / "wording").mkdir()
    (case / "wording" / "fi.yaml").write_text("table_join: Istu <b>")
    hosted, page = host(case, "--players", 2), phone()
    bob = Player(hosted).do("join", name="Bob")
    page.goto(hosted.address)
    expect(page.locator("#join button")).to_have_text(seat)
    expect(page.locator("html")).to_have_attribute("lang", language)
    tab(join(page, hosted.address, "Ann"), "hand")
    bob.do("start", first=0)
    assert (said in page.locator("main").text_content(), fits(page)) == (True, True)
    assert page.locator("#own .moves").first.evaluate("moves => moves.scrollWidth <= moves.clientWidth")


def test_a_translation_is_hosted_and_resumed(host):
    case = marked_case(7)
    sherlock("translate", case, "es")
    edit(case / "case.es.yaml", 'shared1x**"\n    translation: ""', 'shared1x**"\n    translation: prosa y **dicho**')
    first = host(case, "--players", 1, "--language", "es")
    (ann,) = first.seat(1)
    first.stop()
    again = host(case)
    ann = Player(again, ann.secret)
    assert ("prosa y dicho" in Markup(ann.game["table"][0]["html"]).striptags(), b"Sentarse" in again.get("")[1]) == (
        True,
        True,
    )
    assert (finish([ann])["score"], replayed_score(case)) == (4, 4)


def test_every_phrase_of_the_pages_exists():
    sources = [
        *ROOT.glob("templates/web/table/*"),
        *ROOT.glob("templates/web/watch/*"),
        *ROOT.glob("templates/web/game/*"),
        ROOT / "sherlock_tools/host/game.py",
    ]
    named = set(re.findall(r"\btable_[a-z_]*[a-z]\b", "".join(path.read_text("utf-8") for path in sources)))
    assert len(named) > 40
    assert named - set(phrasebook.built_in("en").phrases) == set()


def test_the_report_shows_where_teams_hesitated(marrow, page):
    record = marrow / "games" / "three-players.yaml"
    moves = yaml.safe_load(record.read_text())["moves"]
    text = record.read_text()
    for name, usual, slow in (("quick", 10, {0: 300, 2: 40, 5: 15}), ("slow", 60, {2: 180, 4: 200, 6: 100})):
        seconds = [slow.get(at, usual) for at in range(len(moves))]
        (marrow / "games" / f"{name}.yaml").write_text(f"{text}seconds: {seconds}\n")
    open_report(page, marrow, "--records", marrow / "games")
    report_tab(page, "Games")
    rows = [row.split("\t") for row in page.locator("#hesitations tbody tr").all_inner_texts()]
    case = open_case(marrow).case
    slowest = [str(case.card(moves[at].split()[1]).number) for at in (2, 4)]
    assert [[row[0].partition(".")[0], *row[1:4]] for row in rows] == [
        [slowest[0], "2/2", "110", "3.5"],
        [slowest[1], "1/2", "200", "3.3"],
    ]
