"""A running `host`, players who speak its protocol, and a wire to it that can be cut."""

import http.client
import json
import os
import re
import secrets
import signal
import socket
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urljoin, urlsplit

import pytest
import yaml
from websockets.sync.client import connect

from tests.conftest import as_json, write_case
from tests.web.forking import forked

PATIENCE = 60


def marked_case(cards=8, name="marked", **changes):
    """Each part has a word that stands nowhere else, as prose7x. Odd cards are irrelevant. The answers are B, A."""
    deck = [
        {"id": f"id{n}x", "title": f"title{n}x", "text": f"prose{n}x and **shared{n}x**", "note": f"note{n}x"}
        | ({"relevant": n % 2 == 0, "because": f"because{n}x"} if n > 1 else {})
        for n in range(1, cards + 1)
    ]
    deck[2] |= {"image": "file3x.svg", "alt": "alt3x", "framed": "framed3x", "landscape": True}
    questions = [{"id": f"idq{n}x", "text": f"question{n}x", "options": [f"option{n}a", f"option{n}b"]} for n in (1, 2)]
    answers = {"idq1x": {"answer": "b", "needs": "2", "because": "reason1x"}, "idq2x": {"answer": "a", "needs": "4"}}
    case = {"format": 1, "title": "Marked", "intro": "intro0x", "rules": {"min_discards": 2}, "cards": deck}
    case |= {
        "questions": questions,
        "solution": {"story": "story0x", "answers": answers},
        "ranks": [{"title": "rank0x"}],
    }
    folder = write_case(Path(name), case | changes)
    (folder / "file3x.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 4"><circle r="4"/></svg>'
    )
    return folder


def record_of(case):
    (path,) = (case / "games").iterdir()
    return path, yaml.safe_load(path.read_text("utf-8"))


def replayed_score(case):
    """The record must have no finding of its own."""
    replayed = as_json("replay", case, record_of(case)[0])
    assert (replayed.status, [each for each in replayed.found() if "games" in each["file"]]) == (0, [])
    return replayed.json["score"]


class Hosted:
    """`address` and `designer` always lead to the loopback address; `shown` is the one that players were given."""

    def __init__(self, case, *options, local=True):
        self.process, self._output = forked("host", case, *options, "--no-open", *["--local"] * local)
        self.said, self.open = "", ExitStack()
        while "Ctrl-C" not in self.said:
            line = self._output.readline()
            assert line, self.said
            self.said += line
        self.shown, *_, self.designer = re.findall(r"http\S+", self.said)
        self.address = urljoin(self.designer, f"/{self.shown.split('/')[-2]}/")
        self.port = urlsplit(self.address).port

    def get(self, path):
        """The status, and all else that came back."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path if path.startswith("/") else urlsplit(self.address).path + path)
        response = connection.getresponse()
        answer = response.status, str(response.headers).encode() + response.read()
        connection.close()
        return answer

    def line(self, secret=None, address=None):
        url = f"ws{(address or self.address).removeprefix('http')}line?seat={secret or secrets.token_hex(16)}"
        return self.open.enter_context(connect(url, proxy=None, max_queue=None, close_timeout=0))

    def seat(self, count):
        """Players who have all joined, and whose views are up to date."""
        players = [Player(self) for _ in range(count)]
        for at, player in enumerate(players):
            player.do("join", name=f"Player {at + 1}")
        return synced(players)

    def stop(self, how=signal.SIGINT):
        """All that it printed."""
        if self.process.is_alive():
            os.kill(self.process.pid, how)
        if not self._output.closed:
            with self._output:
                self.said += self._output.read()
        self.process.join()
        self.open.close()
        return self.said


class Player:
    """`heard` is every message that it was sent."""

    def __init__(self, hosted, secret=None, address=None):
        self.secret, self.heard = secret or secrets.token_hex(16), []
        self.socket = hosted.line(self.secret, address)
        self.hear()

    @property
    def game(self):
        return self.view["game"]

    @property
    def hand(self):
        return [card["number"] for card in self.game["hand"]]

    def hear(self, patience=PATIENCE):
        self.heard.append(self.socket.recv(patience))
        news = json.loads(self.heard[-1])
        if news["type"] == "view":
            self.view, self.refused = news, news.get("refused") or getattr(self, "refused", "")
        return news["type"]

    def do(self, do, **request):
        self.sync().socket.send(json.dumps({"do": do, **request}))
        while self.hear() != "view":
            pass
        return self.sync()

    def sync(self):
        """Reads on until the view is the latest. A ping is answered with a pong only if no view is owed."""
        with suppress(TimeoutError):
            while self.hear(0):
                pass
        while self.socket.send('{"do": "ping"}') or self.hear() != "pong":
            pass
        return self

    def agree(self, **more):
        return self.sync().do("agree", phase=self.game["phase"], answers=self.game["answers"], **more)


def synced(players):
    return [player.sync() for player in players]


def well(card):
    return "discard" if card % 2 else "reveal"


def move(players, choose=well):
    """Whoever is on turn plays their first card, which this gives."""
    player = players[players[0].sync().game["onTurn"]].sync()
    card = player.hand[0]
    player.do(choose(card), card=card, turn=player.game["turn"])
    synced(players)
    return card


def play_out(players, choose=well):
    if players[0].sync().game["phase"] == "choosing":
        players[0].do("start", first=0)
    while players[0].game["phase"] == "playing":
        move(players, choose)


def finish(players):
    """To the solution, with both answers of the marked case right."""
    play_out(players)
    for player in players:
        player.agree()
    players[0].do("answer", question=0, option=1).do("answer", question=1, option=0)
    for player in players:
        player.agree()
    return synced(players)[0].game["solution"]


class Wire:
    """Stands where a tunnel would, on the loopback address. While `is_down`, it takes no connection."""

    def __init__(self, port):
        self.port, self.is_down, self.is_mute, self._ends = port, False, False, []
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        ends, self._ends = self._ends, []
        for end in ends:
            _close(end)

    def close(self):
        _close(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                try:
                    if self.is_down:
                        raise OSError
                    far = socket.create_connection(("127.0.0.1", self.port))
                except OSError:
                    _close(near)
                    continue
                self._ends += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while content := source.recv(65536):
                if not self.is_mute:
                    target.sendall(content)
        _close(target)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
    end.close()


@pytest.fixture
def host(tmp_path, monkeypatch):
    """Starts `host` in an empty folder, with a home of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    started = []

    def start(*arguments, **options):
        started.append(Hosted(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        assert "Traceback" not in each.stop(signal.SIGKILL)
