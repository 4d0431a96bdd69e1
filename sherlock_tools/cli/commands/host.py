from typing import Annotated
from urllib.parse import urlsplit

from typer import BadParameter, Context, Option

from sherlock_tools.case.model import MOST_PLAYERS
from sherlock_tools.cli.options import Assets, CasePath, Language, Port
from sherlock_tools.cli.run import running
from sherlock_tools.cli.terminal import say


def _web_address(value: str | None) -> str | None:
    if value is None:
        return None
    try:
        parts = urlsplit(value)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment)
    except ValueError:
        is_sound = False
    if not is_sound or len(value) > 500 or len(value.split()) > 1:
        raise BadParameter("give the address that the tunnel printed, such as https://my-table.example.com.")
    return value.strip().rstrip("/")


def command(
    ctx: Context,
    case: CasePath,
    players: Annotated[
        int | None,
        Option(min=1, max=MOST_PLAYERS, metavar="N", show_default="3, if the case allows", help="How many seats."),
    ] = None,
    port: Port = 0,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the designer's view in a browser.")] = False,
    local: Annotated[bool, Option("--local", help="Listen on this computer only, and not on its network.")] = False,
    public_url: Annotated[
        str | None,
        Option(callback=_web_address, metavar="URL", help="The address of a tunnel that leads here, for remote play."),
    ] = None,
    new: Annotated[bool, Option("--new", help="Give up the game that is under way, and start another.")] = False,
    seed: Annotated[int | None, Option(metavar="N", help="Shuffle the same way every time.")] = None,
    language: Language = None,
    assets: Assets = None,
) -> None:
    """Playtest with friends, each on their own phone. Run it again to resume.

    \b
    Examples:
      sherlock-tools host my-case
      sherlock-tools host my-case --players 5 --language es
    """
    with running(ctx, case, assets, language) as run:
        say("Setting the table. The address follows once the cards are drawn.", err=True)
        from sherlock_tools.cli.host_server import host  # Slow to load, and --help loads every command.
        from sherlock_tools.host.setup import open_table

        with open_table(run.job, players, seed, port=port, new=new) as table:
            host(table, port, public_url, local=local, no_open=no_open)
