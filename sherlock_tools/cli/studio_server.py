"""Serving the page of `write` or `preview`, until Ctrl-C."""

import time
from contextlib import closing, suppress

from sherlock_tools.cli.ports import listening, open_browser
from sherlock_tools.cli.terminal import say
from sherlock_tools.core.findings import Finding
from sherlock_tools.files import translations
from sherlock_tools.job import Job
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.studio.routes import routes
from sherlock_tools.studio.shelf import Shelf
from sherlock_tools.web import server


def serve(
    job: Job, options: Options, port: int, no_open: bool, *, has_many: bool = False, only_looks: bool = False
) -> None:
    """Tells the page's address, which holds the secret. One that only looks also tells how each save turned out."""
    # A folder without a case stops here, and so does a language that it lacks. A broken case is for the page to show.
    if not has_many and (file := job.afresh(language=None).load()):
        translations.choose(file, job.language)
    shelf = Shelf(job, options, has_many=has_many, only_looks=only_looks)
    listener = listening(server.listen, port, 0 if only_looks else shelf.usual_port)
    with listener, suppress(KeyboardInterrupt), server.serving(routes(shelf), listener) as start, closing(shelf):
        address = f"{start}?key={shelf.secret}"
        say(f"{'The preview is' if only_looks else 'Write'} at {address} (Ctrl-C stops it).")
        if not no_open:
            open_browser(address)
        if shelf.first and only_looks:
            for _ in shelf.first.saves():
                _tell(*shelf.first.painter.paint())
        elif shelf.first:
            shelf.first.start()
        while True:
            time.sleep(1)


def _tell(is_shown: bool, findings: list[Finding]) -> None:
    outcome = "Up to date" if is_shown else "Cannot be shown"
    say(f"{time.strftime('%H:%M:%S')} {outcome}: {reporters.summary(findings) or 'no findings'}.", err=True)
    for part, line in () if is_shown else reporters.as_text(findings):
        say(line, part, err=True)
