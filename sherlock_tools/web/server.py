"""Serving a page to this computer alone, and the addresses of the preview, of which none leads to a file."""

import secrets
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from sherlock_tools.render.build import PREVIEWED
from sherlock_tools.studio.live import Live
from sherlock_tools.web import pages

_LOOPBACK = "127.0.0.1"
# No other site may frame the preview, or show its pictures.
_HEADERS = [
    ("Cache-Control", "no-store"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("X-Frame-Options", "DENY"),
]


def config_for(application: Starlette, **options: Any) -> uvicorn.Config:
    """It logs only faults of our own. On Windows, the usual loop would stop listening after any failed connection."""
    return uvicorn.Config(application, loop="asyncio:SelectorEventLoop", log_level="error", lifespan="off", **options)


def require_key(key: str, given: str | None) -> None:
    """Others who use this computer can reach the server too."""
    if not secrets.compare_digest((given or "").encode(), key.encode()):
        raise HTTPException(403)


def listen(port: int) -> socket.socket:
    """Takes this port on the loopback address, or with 0 any free one."""
    return socket.create_server((_LOOPBACK, port))


@contextmanager
def serving(routes: list[Route], listener: socket.socket) -> Iterator[str]:
    """Serves in the background, and yields the page's address."""
    # A site that points its own name at this computer still sends that name as the Host.
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=[_LOOPBACK, "localhost"], www_redirect=False)
    application = Starlette(routes=routes, middleware=[hosts])
    config = config_for(application, headers=_HEADERS, ws="none")
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    address = "http://{}:{}/".format(*listener.getsockname())
    thread.start()
    try:
        yield address
    finally:
        server.should_exit = True
        thread.join()


def preview_routes(live: Live) -> list[Route]:
    """They only read."""
    html = pages.page("preview", "img-src 'self' data:; connect-src 'self'", booklets=PREVIEWED)

    def state(request: Request) -> Response:
        news = live.state.news(request.query_params.get("since"))
        return JSONResponse(news) if news else Response(status_code=204)

    def face(request: Request) -> Response:
        return _file(live.face(request.path_params["number"], request.query_params.get("mark", "")), "image/png")

    def booklet(request: Request) -> Response:
        return JSONResponse(live.booklet_state(_booklet_name(request)))

    def pdf(request: Request) -> Response:
        return _file(live.booklet(_booklet_name(request)).pdf, "application/pdf")

    def page(request: Request) -> Response:
        pictures = dict(enumerate(live.made(_booklet_name(request)).pages))
        return _file(pictures.get(request.path_params["page"], b""), "image/png")

    def locked(path: str, answer: Callable[[Request], Response]) -> Route:
        def endpoint(request: Request) -> Response:
            require_key(live.key, request.query_params.get("key"))
            return answer(request)

        return Route(path, endpoint)

    return [
        Route("/", lambda request: HTMLResponse(html)),
        locked("/state", state),
        locked("/faces/{number:int}.png", face),
        locked("/booklets/{name}.json", booklet),
        locked("/booklets/{name}.pdf", pdf),
        locked("/booklets/{name}/{page:int}.png", page),
    ]


def _booklet_name(request: Request) -> str:
    name: str = request.path_params["name"]
    if name not in PREVIEWED:
        raise HTTPException(404)
    return name


def _file(content: bytes, media_type: str) -> Response:
    if not content:
        raise HTTPException(404)
    return Response(content, media_type=media_type)
