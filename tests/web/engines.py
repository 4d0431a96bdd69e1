"""Firefox and WebKit as Debian has them, which Playwright cannot drive. Both take the commands of WebDriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.web.conftest import PATIENCE

CONTROL, ENTER = "\ue009", "\ue007"
# Firefox's name for each command, and WebKit's address.
COMMANDS = {"Navigate": "url", "ExecuteScript": "execute/sync", "PerformActions": "actions"}
OFFLINE = """\
user_pref("marionette.port", PORT);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
"""


class Engine:
    def __init__(self, send):
        self._send = send

    def open(self, address):
        self._send("Navigate", url=address)
        self.run("window.faults = []; addEventListener('error', (event) => faults.push(event.message))")

    def run(self, script, *arguments):
        return self._send("ExecuteScript", script=script, args=arguments)

    def find(self, selector, words=""):
        """The first that is shown and has these words, as soon as there is one."""
        script = """const found = [...document.querySelectorAll(arguments[0])].find((each) =>
                each.getClientRects().length && !each.disabled && [...document.images].every((image) => image.complete)
                && `${each.textContent} ${each.getAttribute("aria-label")}`.includes(arguments[1]));
            found?.scrollIntoView({ block: "center" });
            return found ?? null"""
        return eventually(lambda: self.run(script, selector, words), f"{selector} with {words!r}")

    def click(self, selector, words=""):
        steps = [{"type": "pointerMove", "origin": self.find(selector, words), "x": 0, "y": 0}]
        steps += [{"type": name, "button": 0} for name in ("pointerDown", "pointerUp")]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, keys, held=""):
        steps = [("keyDown", key) for key in held]
        steps += [(name, key) for key in keys for name in ("keyDown", "keyUp")] + [("keyUp", key) for key in held]
        actions = [{"type": name, "value": key} for name, key in steps]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])


def eventually(attempt, what):
    end = time.monotonic() + PATIENCE / 1000
    while time.monotonic() < end:
        with suppress(ConnectionError):
            if result := attempt():
                return result
        time.sleep(0.1)
    pytest.fail(f"In vain: {what}")


@contextmanager
def _running(*command):
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True) as run:
        try:
            yield
        finally:
            os.killpg(run.pid, signal.SIGKILL)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _firefox(folder):
    (folder / "user.js").write_text(OFFLINE.replace("PORT", str(port := _free_port())))
    with (
        _running("firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder),
        eventually(lambda: socket.create_connection(("127.0.0.1", port)), "Firefox") as line,
        line.makefile("rb") as replies,
    ):

        def receive():
            return json.loads(replies.read(int(b"".join(iter(lambda: replies.read(1), b":")))))

        def send(command, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
            line.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()
        send("NewSession")
        yield Engine(send)


@contextmanager
def _webkit(folder):
    port = _free_port()

    def post(path, body):
        request = Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        with build_opener(ProxyHandler({})).open(request) as reply:
            return json.load(reply)["value"]

    with _running("env", f"HOME={folder}", "xvfb-run", "-a", "WebKitWebDriver", f"--port={port}"):
        eventually(lambda: not socket.create_connection(("127.0.0.1", port)).close(), "WebKit")
        session = post("", {"capabilities": {}})["sessionId"]
        yield Engine(lambda command, **parameters: post(f"/{session}/{COMMANDS[command]}", parameters))


@pytest.fixture(params=["firefox-esr", "WebKitWebDriver"])
def engine(request, tmp_path_factory):
    if not shutil.which(request.param):
        pytest.skip("It needs Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth, which .ci/run installs.")
    with (_firefox if request.param == "firefox-esr" else _webkit)(tmp_path_factory.mktemp("profile")) as engine:
        yield engine
        assert engine.run("return window.faults") == []
