"""The table's web server. It answers from memory only, and only under one of two secrets."""

import re
import socket
from collections.abc import Callable

import segno
import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from sherlock_tools.host.connections import ACCEPTED_AT_ONCE, limited_protocol
from sherlock_tools.host.game import HostedGame, is_same
from sherlock_tools.host.lines import Lines
from sherlock_tools.host.views import picture_key
from sherlock_tools.table.page import table_page
from sherlock_tools.web.server import config_for

LARGEST_MESSAGE = 8192
_SEAT_SECRET = re.compile("[0-9a-f]{32}")
_ALLOWED = "img-src 'self' data:; connect-src 'self'"
_HEADERS = [
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
]


def server(table: HostedGame, address: str, changed: Callable[[], None]) -> Callable[[socket.socket], None]:
    """What this returns serves until Ctrl-C. `address` is the one that players open."""
    config = config_for(
        _application(table, address, changed),
        headers=_HEADERS,
        http=limited_protocol(),
        backlog=ACCEPTED_AT_ONCE,
        timeout_graceful_shutdown=1,
        ws_max_size=LARGEST_MESSAGE,
        ws_ping_interval=10,
        ws_ping_timeout=10,
    )
    return lambda listener: uvicorn.Server(config).run([listener])


def _application(table: HostedGame, address: str, changed: Callable[[], None]) -> Starlette:
    state, lines = table.state, Lines(table, changed)
    qr_code = segno.make_qr(address).svg_data_uri(scale=6, light="#fff")
    html = {
        state.players_secret: table_page("table", _ALLOWED, table.file),
        state.designer_secret: table_page("watch", _ALLOWED, table.file, address=address, qrCode=qr_code),
    }

    def secret_of(request: Request | WebSocket) -> str | None:
        return next((secret for secret in html if is_same(secret, request.path_params["secret"])), None)

    # These are async so that they run in the one thread that has the table.
    async def page(request: Request) -> Response:
        secret = secret_of(request)
        return HTMLResponse(html[secret], headers={"Cache-Control": "no-store"}) if secret else _not_found()

    async def picture(request: Request) -> Response:
        number = request.path_params["number"]
        if not secret_of(request) or number not in _visible(table, request.path_params["key"]):
            return _not_found()
        # The browser may keep it, so that the cards can still be read while the line is down. A tunnel may not.
        headers = {"Cache-Control": "private, max-age=21600"}
        return Response(table.pictures[int(number)], media_type="image/webp", headers=headers)

    async def line(socket: WebSocket) -> None:
        secret, seat = secret_of(socket), socket.query_params.get("seat", "")
        if secret == state.designer_secret:
            await lines.serve(socket, None)
        elif secret and _SEAT_SECRET.fullmatch(seat):
            await lines.serve(socket, seat)
        else:
            await socket.close()

    routes = [
        Route("/{secret}/", page),
        Route("/{secret}/cards/{key}/{number}.webp", picture),
        WebSocketRoute("/{secret}/line", line),
    ]
    return Starlette(routes=routes, exception_handlers={404: lambda request, failure: _not_found()})


def _visible(table: HostedGame, key: str) -> set[str]:
    """The numbers of the cards that the owner of this key may look at now."""
    if is_same(picture_key(table.state.designer_secret), key):
        return set(map(str, table.pictures))
    for at, seat in enumerate(table.state.seats):
        if table.session and seat.secret and is_same(picture_key(seat.secret), key):
            return set(map(str, table.seen_by(at).readable))
    return set()


def _not_found() -> Response:
    return PlainTextResponse("There is nothing here. Ask the host for the whole address, or scan its QR code.", 404)
