import os
import threading
import time
import webbrowser
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from sherlock_tools.cli.printing import card_option, paper_option
from sherlock_tools.cli.shared import Run, assets_option, case_argument, language_option, reporting, say
from sherlock_tools.findings import Refusal
from sherlock_tools.lint import reporters
from sherlock_tools.lint.runner import open_case
from sherlock_tools.render.options import Options, Size


@click.command("preview")
@case_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any free port]")
@click.option("--no-open", is_flag=True, help="Print the page's address, and do not open a browser.")
@card_option
@paper_option
@language_option
@assets_option
@reporting(formats=("text",), reads_case=False)
def command(run: Run, case: Path, port: int, no_open: bool, card: Size, paper: Size, language: str | None) -> None:
    """Show the cards in a browser, and follow every save.

    \b
    Example:
      sherlock-tools preview my-case
    """
    # Slow to load, and --help loads every command.
    from sherlock_tools.studio import server, watching
    from sherlock_tools.studio.live import Live

    read = partial(open_case, case, run.assets, language, hints=True)
    with suppress(Refusal):  # A folder without a case stops here. A broken case is for the page to show.
        read()
    try:
        listener = server.listen(port)
    except OSError as failure:
        cause = f"Port {port} cannot be used: {os.strerror(failure.errno or 0)}."
        raise click.UsageError(f"{cause} Choose another, or leave out --port.") from None
    live = Live(case, read, Options(card=card, paper=paper))
    with listener, suppress(KeyboardInterrupt), server.serving(live, listener) as address:
        say(f"The preview is at {address} (Ctrl-C stops it).")
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        for _ in watching.saves([live.folder, *run.assets], lambda: live.file.case if live.file else None):
            shown, findings = live.refresh()
            outcome = "Up to date" if shown else "Cannot be shown"
            say(f"{time.strftime('%H:%M:%S')} {outcome}: {reporters.summary(findings) or 'no findings'}.", err=True)
            for part, line in () if shown else reporters.as_text(findings):
                say(line, part, err=True)
