"""Serving a table until Ctrl-C, and telling the host what they need. The terminal gets no word of the cards."""

import sys
from contextlib import suppress
from functools import partial

import segno
import typer

from sherlock_tools.cli.ports import listening, open_browser
from sherlock_tools.cli.terminal import say
from sherlock_tools.core.phrases import count
from sherlock_tools.host import network
from sherlock_tools.host.game import HostedGame
from sherlock_tools.host.server import server
from sherlock_tools.lint import reporters


def host(table: HostedGame, port: int, public_url: str | None, *, local: bool, no_open: bool) -> None:
    """With port 0, that of the game under way, or else any."""
    state, earlier_port = table.state, table.state.port
    listen = partial(network.listen, local=local)
    with listening(listen, port, earlier_port) as listener, suppress(KeyboardInterrupt):
        state.port = listener.getsockname()[1]
        table.save()
        names = [] if local else network.own_addresses()
        bases = [public_url] if public_url else [f"http://{name}:{state.port}" for name in names or [network.LOOPBACK]]
        address, *others = (f"{base}/{state.players_secret}/" for base in bases)
        designer = f"http://{network.LOOPBACK}:{state.port}/{state.designer_secret}/"
        news = _News(table)
        serve = server(table, address, news.tell)
        say(f"Players open {address}", "heading")
        if public_url or names:
            _show_qr_code(address)
        for other in others:
            say(f"If their phones cannot reach that, try {other}")
        say(_who_can_reach(local, bool(names), public_url, state.port))
        say(f"The designer's view shows every card, so keep it to yourself: {designer}")
        if earlier_port not in (0, state.port):
            say(f"The port was {earlier_port} before. Free the seats in the designer's view, so that all can rejoin.")
        if table.job.findings:
            say(f"The case has {reporters.summary(table.job.findings)}. `sherlock-tools lint --layout` shows more.")
            table.job.findings.clear()  # They quote cards, and players may be looking on.
        news.tell()
        if not no_open:
            open_browser(designer)
        serve(listener)
    if table.session and not state.recorded and not table.trouble:
        say("\nThe game is saved. Run the same command to go on with it.")


def _who_can_reach(local: bool, has_network: bool, public_url: str | None, port: int) -> str:
    tunnel = f" The tunnel must lead to port {port}." if public_url else ""
    if local:
        return f"Listening on this computer only.{tunnel}"
    if not has_network:
        return f"Listening on the local network, but this computer is on none. Connect it, and start again.{tunnel}"
    return f"Listening on the local network: anyone on it who has the address can join. --local prevents that.{tunnel}"


def _show_qr_code(address: str) -> None:
    """In black on white whatever the terminal's colours, since some cameras cannot read it the other way round."""
    rows = [list(row) for row in segno.make_qr(address, error="l").matrix_iter(border=2)]
    pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=False)
    lines = ["".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]
    with suppress(UnicodeEncodeError):
        "▄▀█".encode(sys.stdout.encoding)
        for line in lines:
            typer.secho(line, fg="black", bg="bright_white")


class _News:
    """Says how the table stands, whenever that has changed."""

    def __init__(self, table: HostedGame) -> None:
        self._table = table
        self._said: list[str] = []

    def tell(self) -> None:
        lines = self._lines()
        with suppress(OSError):  # A terminal that has gone must not stop the game.
            for line in lines:
                if line not in self._said:
                    say(line)
        self._said = lines

    def _lines(self) -> list[str]:
        table, state = self._table, self._table.state
        lines = [f"{seat.name} has seat {at}." for at, seat in enumerate(state.seats, start=1) if seat.secret]
        meant, seats = table.file.case.players, len(state.seats)
        if meant and not meant.min <= seats <= meant.max:
            side, bound = ("least", meant.min) if seats < meant.min else ("most", meant.max)
            lines.append(f"The case is meant for at {side} {count(bound, 'player')}. It is hosted for {seats} anyway.")
        if state.recorded:
            record = reporters.shown(state.recorded)
            lines.append(f"The game is over. Wrote {record}. Players can add remarks until you press Ctrl-C.")
            lines += [] if state.is_finished else ["Not all have opened the solution. For another game, add --new."]
        elif table.session:
            lines.append("The game is under way. Ctrl-C pauses it, and --new would give it up.")
        else:
            lines.append(f"The table has {count(len(state.seats), 'seat')}. Ctrl-C stops it.")
        return [*lines, f"Not saved: {table.trouble}"] if table.trouble else lines
