"""What `preview`, `write` and `host` share: taking a port, and opening a browser."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

from sherlock_tools.core.findings import WrongUsage


def listening(listen: Callable[[int], socket.socket], port: int, usual: int = 0) -> socket.socket:
    """Takes the port, or tells why it cannot. With port 0 it takes the usual one if that is free, and else any."""
    if usual and not port:
        with suppress(OSError):
            return listen(usual)
    try:
        return listen(port)
    except OSError as failure:
        cause = f"Port {port} cannot be used: {os.strerror(failure.errno or 0)}."
        raise WrongUsage(f"{cause} Choose another, or leave out --port.") from None


def open_browser(address: str) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
