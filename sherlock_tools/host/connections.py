"""The limit on connections. Uvicorn's own counts those that never ask for anything, but turns away only the others."""

import asyncio

from uvicorn.protocols.http.h11_impl import H11Protocol

# With those that are being accepted, this stays under the 256 files that macOS lets a program open.
MOST_CONNECTIONS, ACCEPTED_AT_ONCE = 150, 64


def limited_protocol() -> type[asyncio.Protocol]:
    """For one server. At the limit, the oldest that is no WebSocket makes room, so a phone can always come back."""
    transports: list[asyncio.Transport] = []

    class Limited(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            transports[:] = [*(each for each in transports if not each.is_closing()), transport]
            if len(transports) > MOST_CONNECTIONS:
                next(each for each in transports if isinstance(each.get_protocol(), Limited)).abort()

    return Limited
