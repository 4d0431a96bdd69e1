"""Serving a page to this computer alone."""

import secrets
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.routing import BaseRoute

_LOOPBACK = "127.0.0.1"
# No other site may frame the page, or show its pictures.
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
def serving(routes: list[BaseRoute], listener: socket.socket) -> Iterator[str]:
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
