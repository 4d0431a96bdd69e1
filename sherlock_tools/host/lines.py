"""The open connections of a table. After any change, each is sent its whole view, so none can fall out of step."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from sherlock_tools.game.state import IllegalMove
from sherlock_tools.host import requests
from sherlock_tools.host.game import HostedGame, NotNow
from sherlock_tools.host.views import Views
from sherlock_tools.table.content import Json

# Of one seat, or of the designer. The newest stay, since a phone that slept leaves a dead one behind.
MOST_LINES_EACH = 4
MOST_VISITORS = 16
# A line may send this many messages at once, and earns them back at this rate a second.
MOST_AT_ONCE, _RATE = 100, 20
# Codes for closing: the first two are the protocol's own.
BROKE_THE_RULES, TRY_LATER, REPLACED = 1008, 1013, 4000


@dataclass(eq=False)
class _Line:
    """`secret` is None for the designer. Nothing queues for a slow line: it gets the latest view when it is ready."""

    socket: WebSocket
    secret: str | None
    wake: asyncio.Event = field(default_factory=asyncio.Event)
    is_stale: bool = True
    # For the next view: the phrase that says why a request was refused.
    refused: str = ""
    closing: int | None = None
    allowance: float = MOST_AT_ONCE
    heard_at: float = field(default_factory=time.monotonic)

    def is_flooding(self) -> bool:
        now = time.monotonic()
        self.allowance = min(MOST_AT_ONCE, self.allowance + (now - self.heard_at) * _RATE) - 1
        self.heard_at = now
        return self.allowance < 0

    def close(self, code: int) -> None:
        self.closing = code
        self.wake.set()


class Lines:
    """`changed` is called after each change of the game."""

    def __init__(self, table: HostedGame, changed: Callable[[], None]) -> None:
        self._table, self._views, self._changed = table, Views(table), changed
        self._lines: list[_Line] = []

    async def serve(self, socket: WebSocket, secret: str | None) -> None:
        """Keeps this connection until it ends. `secret` is a player's own, or None for the designer."""
        await socket.accept()
        line = _Line(socket, secret)
        if self._is_visitor(line) and sum(map(self._is_visitor, self._lines)) >= MOST_VISITORS:
            return await socket.close(TRY_LATER)
        self._lines.append(line)
        for old in [each for each in self._lines if each.secret == secret][:-MOST_LINES_EACH]:
            old.close(REPLACED)
            self._lines.remove(old)
        self._refresh()
        tasks = [asyncio.create_task(self._send(line)), asyncio.create_task(self._receive(line))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            if line in self._lines:
                self._lines.remove(line)
            self._refresh()

    async def _send(self, line: _Line) -> None:
        # Starlette raises RuntimeError for a connection that closed a moment ago.
        with suppress(WebSocketDisconnect, RuntimeError):
            while not line.closing:
                await line.socket.send_json(self._news(line))
                await line.wake.wait()
                line.wake.clear()
            await line.socket.close(line.closing)

    def _news(self, line: _Line) -> Json:
        if not line.is_stale:
            return {"type": "pong"}
        refused, line.refused, line.is_stale = line.refused, "", False
        if line.secret is None:
            return self._views.of_designer(self._present())
        return self._views.of_player(line.secret, self._present()) | {"refused": refused}

    async def _receive(self, line: _Line) -> None:
        while (message := await line.socket.receive())["type"] == "websocket.receive":
            if line.is_flooding():
                line.close(BROKE_THE_RULES)
            if not line.closing:
                self._handle(line, message.get("text") or "")
            await asyncio.sleep(0)  # A burst of messages must not keep the others waiting.

    def _handle(self, line: _Line, text: str) -> None:
        try:
            request = requests.REQUEST.validate_json(text)
        except ValidationError:
            return line.close(BROKE_THE_RULES)
        line.wake.set()
        if isinstance(request, requests.Ping):
            return None
        # Another tab of the same browser goes on with the seat.
        if isinstance(request, requests.Leave) and sum(each.secret == line.secret for each in self._lines) > 1:
            return None
        try:
            if line.secret is None:
                requests.by_designer(self._table, request)
            else:
                requests.by_player(self._table, line.secret, request, self._present())
        except (NotNow, IllegalMove) as refusal:
            line.is_stale, line.refused = True, refusal.phrase if isinstance(refusal, NotNow) else ""
            return None
        self._refresh()
        return self._changed()

    def _refresh(self) -> None:
        for line in self._lines:
            line.is_stale = True
            line.wake.set()

    def _present(self) -> set[int]:
        seats = (self._table.seat_of(line.secret) for line in self._lines if line.secret)
        return {seat for seat in seats if seat is not None}

    def _is_visitor(self, line: _Line) -> bool:
        return line.secret is not None and self._table.seat_of(line.secret) is None
