"""Hosting a playtest from the page. The table is a process of its own, as with the command."""

import threading
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Annotated

import segno
from pydantic import Field

from sherlock_tools.core.findings import Refusal, WrongUsage
from sherlock_tools.core.processes import start_process
from sherlock_tools.host import network
from sherlock_tools.host.server import server
from sherlock_tools.host.setup import open_table
from sherlock_tools.job import Job
from sherlock_tools.studio.requests.common import Json, require_records_inside


class Hosting:
    """One table at a time."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._table: Json = {}
        self._lock = threading.Lock()

    def start(
        self, job: Job, players: Annotated[int, Field(ge=1, le=8)] | None, local: bool, new: bool = False
    ) -> Json:
        """A game that was under way goes on, unless it is `new`."""
        require_records_inside(job)
        with self._lock:
            if not self.standing()["table"]:
                ours, theirs = Pipe(duplex=False)
                with ours:
                    with theirs:
                        self._process = start_process(_serve, job, players, local, new, theirs)
                    try:
                        self._table, job.findings = ours.recv()
                    except EOFError:
                        raise WrongUsage("The table could not be set. The terminal may say why.") from None
            if not self._table:
                raise Refusal()
        return self.standing()

    def standing(self, job: Job | None = None) -> Json:
        """Its addresses, while it runs."""
        return {"table": self._table if self._table and self._process and self._process.is_alive() else None}

    def stop(self, job: Job | None = None) -> Json:
        """Every move has been saved, so the game can go on later."""
        if self._process:
            self._process.terminate()
            self._process.join()
        return self.standing()


def _serve(job: Job, players: int | None, local: bool, new: bool, line: Connection) -> None:
    with job.noting_refusal(), open_table(job, players, None, new=new) as table:
        state = table.state
        try:
            listener = network.listen(state.port, local=local)
        except OSError:  # The port of the game under way is taken.
            listener = network.listen(0, local=local)
        state.port = listener.getsockname()[1]
        table.save()
        names = [] if local else network.own_addresses()
        address = f"http://{next(iter(names), network.LOOPBACK)}:{state.port}/{state.players_secret}/"
        told = {
            "address": address,
            "code": segno.make_qr(address).svg_data_uri(scale=5, light="#fff") if names else "",
            "designer": f"http://{network.LOOPBACK}:{state.port}/{state.designer_secret}/",
            "players": len(state.seats),
            "isResumed": bool(state.record),
        }
        serve = server(table, address, lambda: None)
        line.send((told, []))
        serve(listener)
        return
    line.send(({}, job.findings))
