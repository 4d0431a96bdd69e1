"""What a page that follows a case should show. The page keeps asking for it, and is answered when it has changed."""

import hashlib
import secrets
import threading
from typing import Any

# How long a request for news is kept waiting, in seconds. Stopping the server waits for it.
_PATIENCE = 1.0


class PageState:
    """One thread changes it; the server's threads wait for that."""

    def __init__(self, **values: Any) -> None:
        self.values: dict[str, Any] = {"version": "", **values}
        self._changed = threading.Condition()

    def publish(self, **changes: Any) -> None:
        """Makes these changes, as a new version."""
        with self._changed:
            # Not a counter: a page left open must notice a server that was started anew.
            self.values = self.values | changes | {"version": secrets.token_hex(8)}
            self._changed.notify_all()

    def news(self, since: str | None) -> dict[str, Any] | None:
        """The values, as soon as their version is another than `since`. None if that takes too long."""
        with self._changed:
            return self.values if self._changed.wait_for(lambda: self.values["version"] != since, _PATIENCE) else None


def fingerprint(picture: bytes) -> str:
    """For a picture's address, so that the page loads again only those that changed."""
    return hashlib.sha256(picture).hexdigest()[:16]
