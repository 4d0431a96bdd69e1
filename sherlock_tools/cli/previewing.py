"""Serving the page of `preview`, until Ctrl-C."""

import time
from contextlib import suppress

from sherlock_tools.cli.ports import listening, open_browser
from sherlock_tools.cli.terminal import say
from sherlock_tools.job import Job
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.studio import watcher
from sherlock_tools.studio.live import Live
from sherlock_tools.web import server


def serve(job: Job, options: Options, port: int, no_open: bool) -> None:
    """Tells the page's address, and then how each save turned out."""
    job.load()  # A folder without a case stops here. A broken case is for the page to show.
    listener, live = listening(server.listen, port), Live(job, options)
    with listener, suppress(KeyboardInterrupt), server.serving(server.preview_routes(live), listener) as address:
        address = f"{address}?key={live.key}"
        say(f"The preview is at {address} (Ctrl-C stops it).")
        if not no_open:
            open_browser(address)
        for _ in watcher.saves([live.folder, *job.assets], lambda: live.view.file.case if live.view else None):
            shown, findings = live.refresh()
            outcome = "Up to date" if shown else "Cannot be shown"
            say(f"{time.strftime('%H:%M:%S')} {outcome}: {reporters.summary(findings) or 'no findings'}.", err=True)
            for part, line in () if shown else reporters.as_text(findings):
                say(line, part, err=True)
