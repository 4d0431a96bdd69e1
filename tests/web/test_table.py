"""`host`, through its protocol: secrets, limits, restarts and the record."""

import json
import re
import signal
import socket
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from websockets.exceptions import ConnectionClosed, InvalidStatus

from sherlock_tools.host import connections, lines, network, server
from tests.conftest import as_json, edit, sherlock
from tests.web.tables import Player, finish, marked_case, move, play_out, record_of, replayed_score, synced


def closing_code(line):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            line.recv(60)
    return closed.value.rcvd.code


def marks(text):
    """They go by name, since the bytes of a picture can look like any shorter pattern."""
    parts = "idq?|title|prose|shared|note|because|file|alt|framed|question|reason|intro|story|rank|unseen|seen"
    return set(re.findall(rf"\b(?:(?:{parts})\d+x|option\d[ab])\b", re.sub(r"\\(u\w{4}|n)", " ", text)))


def test_a_seat_receives_only_what_its_player_may_know(host):
    case = marked_case(14)
    edit(case / "case.yaml", "**shared5x**", "**shared5x [[id6x]]**")
    hosted = host(case, "--seed", 1)
    players, visitor, designer = hosted.seat(3), Player(hosted), Player(hosted, address=hosted.designer)
    assert marks(hosted.get("")[1].decode()) == {"intro0x"}

    def check(*more):
        """All that came since the last check, against what the designer's view says is true."""
        truth = designer.sync().game
        hands = [{card["number"] for card in hand} for hand in truth["hands"]]
        table = {card["number"] for card in truth["table"]}
        for player, hand in zip(synced(players), hands, strict=True):
            text, readable = "".join(player.heard), hand | table
            allowed = {f"{part}{n}x" for n in readable for part in ("title", "prose", "shared", "alt", "framed")}
            allowed |= {f"{part}{n}x" for each in hands for n in each for part in ("shared", "framed")}
            assert marks(text) <= allowed | set(more)
            assert {f"prose{n}x" for n in readable} | {f"shared{n}x" for each in hands for n in each} <= marks(text)
            assert set(map(int, re.findall(r'(?:"number":|"card":|/)(\d+)\b', text))) == readable
            assert not any(each in text for each in (hosted.designer[-23:-1], *(other.secret for other in players)))
            folder = player.game["table"][0]["picture"].rpartition("/")[0]
            replies = {n: hosted.get(f"{folder}/{n}.webp") for n in range(16)}
            assert {n for n, (status, _) in replies.items() if status == 200} == readable
            assert not any(marks(reply.decode("latin-1")) for _, reply in replies.values())
            player.heard.clear()

    check()
    players[2].do("start", first=1)
    while players[0].sync().game["phase"] == "playing":
        check()
        on_turn = players[players[0].game["onTurn"]]
        card = on_turn.hand[0]
        on_turn.socket.send(
            json.dumps({"do": "discard" if card % 2 else "reveal", "card": card, "turn": on_turn.game["turn"]})
        )
        on_turn.hear()
    for player in players[:2]:
        player.agree()
    check()
    players[2].agree().do("answer", question=0, option=1)
    for player in players[:2]:
        player.agree()
    check("question1x", "question2x", "option1a", "option1b", "option2a", "option2b")
    assert {"story0x", "because3x", "reason1x", "rank0x"} <= marks("".join(players[2].agree().heard))
    assert marks("".join(visitor.sync().heard) + hosted.stop()) == set()


def test_tags_and_answers_change_no_message_before_the_team_hands_in(host):
    one, other = marked_case(name="one"), marked_case(name="other")
    data = yaml.safe_load((other / "case.yaml").read_text())
    for card in data["cards"][1:]:
        card["relevant"] = not card["relevant"]
    data["solution"]["answers"] = {"idq1x": {"answer": "a", "needs": "3"}, "idq2x": {"answer": "b", "needs": "5"}}
    (other / "case.yaml").write_text(yaml.safe_dump(data))
    transcripts = []
    for case in (one, other):
        player = Player(host(case, "--players", 1, "--seed", 3), "a" * 32).do("join", name="Ann")
        play_out([player])
        player.agree().do("answer", question=0, option=1)
        transcripts.append(({*player.heard}, player.agree().game["solution"]["score"]))
    (first, score), (second, other_score) = transcripts
    assert (first, len(first) > 10, score, other_score) == (second, True, 2, -4)


def test_only_the_secrets_let_anyone_in_and_no_file_is_served(host):
    hosted = host(marked_case(), "--players", 2)
    ann, bob = hosted.seat(2)
    secrets = {hosted.address.split("/")[-2], hosted.designer.split("/")[-2]}
    assert [len(secret) >= 22 for secret in secrets] == [True, True]
    picture = ann.game["hand"][0]["picture"]
    paths = [
        "/",
        "/guess/",
        "/é/".encode().hex(),
        "/%C3%A9/",
        f"/guess/{picture}",
        "/case.yaml",
        "case.yaml",
        "file3x.svg",
    ]
    paths += ["../case.yaml", "cards/..%2F..%2Fcase.yaml", "table.json", "case.zip", f"cards/{ann.secret}/1.webp"]
    assert [path for path in paths if hosted.get(path)[0] not in (307, 404)] == []
    assert b"Referrer-Policy: no-referrer".lower() in hosted.get("")[1].lower()
    for secret, address in ((ann.secret, f"http://127.0.0.1:{hosted.port}/guess/"), ("short", None)):
        with pytest.raises(InvalidStatus):
            hosted.line(secret, address)
    before = ann.do("start", first=0).view["sequence"]
    stranger, designer = Player(hosted), Player(hosted, address=hosted.designer)
    for anyone in (bob, stranger, designer):
        anyone.do("reveal", card=ann.hand[0], turn=0).do("remark", card=ann.hand[0], text="Seen.").do(
            "join", name="Eve"
        )
    ann.do("free", seat=1).do("reveal", card=bob.hand[0], turn=0).do("hold", card=ann.hand[0], turn=0)
    ann.do("answer", question=0, option=0).do("start", first=1).agree()
    assert (ann.view["sequence"], stranger.game) == (before, None)


def test_messages_and_connections_are_limited(host):
    hosted = host(marked_case(), "--players", 1)
    (ann,) = hosted.seat(1)
    too_long = json.dumps({"do": "remark", "card": 1, "text": "x" * 501})
    for message, code in [(each, 1008) for each in ("{", "[]", b"\0", '{"do": "start", "first": "0"}', too_long)] + [
        (" " * (server.LARGEST_MESSAGE + 1), 1009)
    ]:
        line = hosted.line()
        line.send(message)
        assert closing_code(line) == code
    flood = hosted.line()
    with pytest.raises(ConnectionClosed):
        for _ in range(100_000):
            flood.send('{"do": "ping"}')
    assert closing_code(flood) == 1008
    ann.sync()
    for _ in range(lines.MOST_VISITORS):
        Player(hosted)
    assert closing_code(hosted.line()) == 1013
    *_, again = (Player(hosted, ann.secret) for _ in range(lines.MOST_LINES_EACH))
    assert closing_code(ann.socket) == lines.REPLACED
    address = ("127.0.0.1", hosted.port)
    idle = [
        hosted.open.enter_context(socket.create_connection(address, 60))
        for _ in range(connections.MOST_CONNECTIONS + 20)
    ]
    assert [each.recv(1) for each in idle[:20]] == [b""] * 20
    assert (hosted.get("")[0], Player(hosted, ann.secret).view["you"]) == (200, 0)
    assert move([again]) not in again.hand


def test_two_taps_make_one_move(host):
    hosted = host(marked_case(), "--players", 1)
    (ann,) = hosted.seat(1)
    twin = Player(hosted, ann.secret)
    for line, card in ((ann.socket, ann.hand[0]), (ann.socket, ann.hand[0]), (twin.socket, ann.hand[1])):
        line.send(json.dumps({"do": "discard", "card": card, "turn": 0}))
    assert [each.game["discards"] for each in synced([ann, twin, ann])] == [1, 1, 1]


def test_answers_change_until_all_hand_in_the_same(host):
    players = ann, bob, cyd = host(marked_case(10)).seat(3)
    play_out(players)
    assert (
        ann.agree().do("withdraw").game["phase"] == bob.agree().game["phase"] == cyd.agree().game["phase"] == "review"
    )
    ann.agree().do("answer", question=0, option=0).agree()
    bob.agree()
    cyd.do("answer", question=0, option=1).do("answer", question=9, option=0).agree()
    ann.do("agree", phase="questions", answers={"0": 0})
    assert [seat["agreed"] for seat in ann.view["seats"]] == [False, False, True]
    bob.socket.close()
    while ann.sync().view["seats"][1]["present"]:
        pass
    assert ann.agree().game["solution"] is None
    assert ann.agree(without=[1]).game["solution"]["score"] == 2
    assert cyd.do("answer", question=1, option=0).game["answers"] == {"0": 1}


def test_nothing_is_opened_for_a_player_who_is_away(host):
    case = marked_case()
    hosted = host(case, "--players", 2)
    players = ann, bob = hosted.seat(2)
    play_out(players)
    folder = bob.game["table"][0]["picture"].rpartition("/")[0]
    assert ann.agree(without=[1]).game["phase"] == "review", "he is here"
    bob.socket.close()
    while ann.sync().view["seats"][1]["present"]:
        pass
    assert ann.agree().game["phase"] == "review"
    assert ann.agree(without=[1]).agree(without=[1]).game["phase"] == "solution"
    hosted.stop()
    bob = Player(hosted := host(case), bob.secret)
    assert (bob.game["isBehind"], hosted.get(f"{folder}/3.webp")[0]) == (True, 404)
    assert not {"question1x", "story0x"} & marks("".join(bob.heard))
    assert {"question1x", "story0x"} & marks("".join(bob.agree().heard)) == {"question1x"}
    assert "story0x" in bob.agree().game["solution"]["html"]
    assert len(list((case / "games").iterdir())) == 1


def test_a_failed_team_can_open_the_solution_after_a_restart(host):
    case = marked_case()
    first = host(case, "--players", 1)
    (ann,) = first.seat(1)
    play_out([ann], lambda card: "reveal")
    first.stop()
    second = host(case, "--players", 1)
    assert "story0x" in Player(second, ann.secret).agree().game["solution"]["html"]
    second.stop()
    assert Player(host(case, "--players", 1)).view["seats"][0]["free"]
    assert len(list((case / "games").iterdir())) == 1


def test_a_failed_team_keeps_the_case_unspoilt_unless_it_asks(host):
    case = marked_case()
    (ann,) = host(case, "--players", 1).seat(1)
    play_out([ann], lambda card: "reveal")
    assert (ann.game["phase"], {"question1x", "story0x"} & marks("".join(ann.heard))) == ("failed", set())
    assert as_json("replay", case, record_of(case)[0]).json["outcome"] == "failed"
    assert (ann.agree().game["solution"]["score"], "story0x" in ann.game["solution"]["html"]) == (None, True)


def test_a_killed_host_resumes_the_same_game_though_the_case_has_changed(host):
    case = marked_case(10)
    assert sherlock("edit", "convert", case, "--to", "csv").status == 0
    first = host(case, "--players", 2)
    players = first.seat(2)
    players[0].do("start", first=1).do("remark", card=1, text="Before.")
    move(players), move(players), move(players)
    views, picture = [each.view for each in players], players[0].game["hand"][0]["picture"]
    before = first.get(picture)[1].partition(b"RIFF")[2]
    first.stop(signal.SIGKILL)
    assert not (case / "games").exists()
    sheet = next(case.glob("*.csv"))
    sheet.write_text(sheet.read_text("utf-8").replace("prose", "edited"), "utf-8")
    edit(case / "case.yaml", "answer: b", "answer: nonsense")
    other = sherlock("host", case, "--players", 3, "--local", "--no-open")
    assert (other.status, "--new" in other.out) == (1, True)

    second = host(case)
    assert (second.address, second.designer) == (first.address, first.designer)
    players = synced([Player(second, each.secret) for each in players])
    assert [(each.game, each.view["you"]) for each in players] == [(view["game"], view["you"]) for view in views]
    assert players[0].view["sequence"] >= views[0]["sequence"]
    assert (len(before) > 1000, second.get(picture)[1].partition(b"RIFF")[2]) == (True, before)
    assert finish(players)["score"] == 4
    assert second.stop() and second.process.exitcode == 0
    edit(case / "case.yaml", "answer: nonsense", "answer: a")
    record = record_of(case)[1]
    assert (replayed_score(case), record["first"]) == (4, 2)
    assert record["card_notes"] == {"id1x": "Player 1: Before."}
    assert list(Path("state").rglob("table.json")) == []


def test_a_game_is_given_up_only_on_request_and_two_can_run_at_once(host):
    case = marked_case()
    first = host(case, "--players", 1)
    first.seat(1)
    beside = host(case, "--players", 2)
    ann = Player(beside).do("join", name="Ann")
    assert beside.address != first.address
    beside.stop()
    again = host(case)
    assert (again.address, Player(again, ann.secret).view["you"]) == (beside.address, 0)
    assert "Run the same command" in first.stop()
    min(Path("state").rglob("table.json")).write_text("{")
    damaged = sherlock("host", case, "--local", "--no-open")
    assert (damaged.status, "damaged" in damaged.out) == (1, True)
    assert Player(host(case, "--new", "--players", 1)).view["seats"][0]["free"]


def test_the_designer_deals_to_those_who_came_and_gives_a_seat_to_a_newcomer(host):
    hosted = host(marked_case(10))
    (ann, bob), designer, cyd = hosted.seat(2), Player(hosted, address=hosted.designer), Player(hosted)
    assert cyd.do("join", name=" player  1").refused == "table_name_taken"
    assert len(designer.do("deal").view["seats"]) == 2
    hand, picture = bob.sync().hand, bob.game["hand"][0]["picture"]
    assert cyd.do("join", name="Cyd").view["you"] is None
    designer.do("free", seat=1)
    assert (bob.sync().game, hosted.get(picture)[0]) == (None, 404)
    assert cyd.do("join", name="\x1b[2JCyd\u202e\n").hand == hand
    assert (ann.sync().view["seats"][1]["name"], finish([ann, cyd])["score"]) == ("[2JCyd", 4)
    assert "\x1b" not in hosted.stop()


def test_the_record_has_times_and_remarks_and_outlasts_edits(host):
    case = marked_case()
    (case / "case.yaml").write_text(re.sub(r"- id: id[357]x\n ", "-", (case / "case.yaml").read_text()))
    players = ann, bob = host(case, "--players", 2).seat(2)
    ann.do("start", first=0)
    move(players)
    time.sleep(1.6)
    assert finish(players)["score"] == 4
    ann.do("remark", card=3, text="Oops").do("remark", card=3, text="Which: gate? # <b>").do(
        "remark", card=2, text="Hm"
    )
    bob.do("remark", card=3, text="- Too\n\ufffe\ufdd0dark\x00")
    bob.do("remark", card=4, text="No").do("remark", card=4, text="")
    path, record = record_of(case)
    assert record["card_notes"] == {3: "Player 1: Which: gate? # <b>\nPlayer 2: - Too dark", "id2x": "Player 1: Hm"}
    assert (len(record["seconds"]), record["seconds"][1] >= 2, record["minutes"] >= 1) == (7, True, True)
    assert "Hm" not in "".join(bob.heard)
    assert sherlock("edit", "move", case, 3, 8).status == sherlock("edit", "rename", case, "id2x", "boot").status == 0
    bob.do("remark", card=3, text="").do("remark", card=2, text="Yes")
    edited = record_of(case)[1]
    assert edited["card_notes"] == {3: "Player 1: Which: gate? # <b>", "id2x": "Player 1: Hm\nPlayer 2: Yes"}
    assert (replayed_score(case), edited["seconds"]) == (4, record["seconds"])
    edit(path, "seconds: [", "seconds: [1, ")
    assert "invalid-record" in as_json("replay", case, path).rules


def test_a_record_that_cannot_be_written_is_told_of_and_written_later(host):
    case = marked_case()
    (case / "games").write_text("In the way.")
    hosted = host(case, "--players", 1)
    assert finish(hosted.seat(1))["score"] == 4
    assert "cannot be written" in Player(hosted, address=hosted.designer).view["trouble"]
    assert "Not saved" in hosted.stop()
    (case / "games").unlink()
    assert "Wrote" in host(case).said
    assert replayed_score(case) == 4


def test_it_says_where_it_listens(host):
    case = marked_case()
    everywhere = host(case, "--players", 2, local=False)
    assert ("local network" in everywhere.said, everywhere.get("")[0]) == (True, 200)
    assert everywhere.shown.split("/")[2].partition(":")[0] == [*network.own_addresses(), "127.0.0.1"][0]
    taken = sherlock("host", case, "--players", 2, "--local", "--port", everywhere.port)
    assert (taken.status, "Choose another" in taken.err) == (2, True)
    tunnelled = host(case, "--players", 2, "--public-url", "https://table.example/ours/")
    assert all(part in tunnelled.said for part in ("open https://table.example/ours/", "this computer only", "█"))
    assert tunnelled.shown.encode() in tunnelled.get(f"/{tunnelled.designer.split('/')[-2]}/")[1]
    with network.listen(0, local=True) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    named = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.1.1", "VirtualBox": "192.168.56.1"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
        for name, ip in (named | {"wlan0": "10.0.0.7"}).items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert network.own_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize(
    ("options", "status", "said"),
    [
        (["--players", 8], 1, "can be dealt to 1 or 2"),
        (["--players", 2, "--language", "fr"], 1, "no translation"),
        (["--public-url", "table.example"], 2, "https://"),
    ],
)
@pytest.mark.usefixtures("host")
def test_what_cannot_be_hosted_is_refused(options, status, said):
    outcome = sherlock("host", marked_case(), "--local", "--no-open", *options)
    assert (outcome.status, said in outcome.out + outcome.err) == (status, True)


def test_a_remark_stays_with_its_card_when_cards_move_during_the_game(host):
    case = marked_case(draft=True)
    (case / "case.yaml").write_text(re.sub(r"- id: id[357]x\n ", "-", (case / "case.yaml").read_text()))
    players = host(case, "--players", 1).seat(1)
    # Two irrelevant cards change places, so the fingerprint alone would still fit.
    assert sherlock("edit", "move", case, 5, 7).status == sherlock("edit", "move", case, "id6x", 6).status == 0
    finish(players)
    players[0].do("remark", card=5, text="Odd.")
    assert replayed_score(case) == 4
    assert sherlock("report", case, "--records", case / "games", "--games", 1, "--out", "report.html").status == 0
    assert "5. title5x</b>: Player 1: Odd." in Path("report.html").read_text("utf-8")


def test_the_seats_follow_the_case_s_own_range_unless_others_are_asked_for(host):
    hosted = host(marked_case(players={"min": 2, "max": 2}))
    assert (hosted.said.startswith("Setting the table"), "meant for" in hosted.said) == (True, False)
    (ann,) = hosted.seat(1)
    assert len(ann.view["seats"]) == 2
    Player(hosted, address=hosted.designer).do("deal")
    assert "meant for at least 2 players. It is hosted for 1" in hosted.stop()
    assert "has 4 seats" in host(marked_case(13, name="large", players={"min": 4})).said


def test_of_several_tables_that_were_left_each_command_finds_its_own(host):
    case = marked_case()
    over, alone, pair = (host(case, "--players", players) for players in (1, 1, 2))
    finish(over.seat(1)), alone.seat(1), pair.seat(2)
    for each in (over, alone, pair):
        each.stop(signal.SIGKILL)
    assert [host(case, "--players", 2).address, host(case).address] == [pair.address, alone.address]


def test_the_spoken_text_names_no_speaker_whom_the_card_does_not_show(host):
    case = marked_case(7, cast={"tom": {"name": "unseen0x"}, "ada": {"name": "seen0x", "portrait": "file3x.svg"}})
    edit(case / "case.yaml", "title: title2x", "title: title2x\n  speaker: tom")
    edit(case / "case.yaml", "title: title4x", "title: title4x\n  speaker: ada")
    (ann,) = host(case, "--players", 1).seat(1)
    assert marks("".join(ann.heard)) & {"unseen0x", "seen0x", "prose2x"} == {"seen0x", "prose2x"}
