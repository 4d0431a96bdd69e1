"""Serving the page of `write` or `preview`, until Ctrl-C."""

import threading
import time
from contextlib import suppress

from sherlock_tools.cli.ports import listening, open_browser
from sherlock_tools.cli.terminal import say
from sherlock_tools.core.findings import Finding
from sherlock_tools.files import translations
from sherlock_tools.job import Job
from sherlock_tools.lint import reporters
from sherlock_tools.render.options import Options
from sherlock_tools.studio import watcher
from sherlock_tools.studio.routes import routes
from sherlock_tools.studio.session import Session
from sherlock_tools.web import server


def serve(job: Job, options: Options, port: int, no_open: bool, *, only_looks: bool = False) -> None:
    """Tells the page's address, which holds the secret. One that only looks also tells how each save turned out."""
    # A folder without a case stops here, and so does a language that it lacks. A broken case is for the page to show.
    if file := job.afresh(language=None).load():
        translations.choose(file, job.language)
    session = Session(job, options, only_looks=only_looks)
    painter, folders = session.painter, [session.editor.folder, *job.assets]
    listener = listening(server.listen, port, 0 if only_looks else session.usual_port)
    with listener, suppress(KeyboardInterrupt), server.serving(routes(session), listener) as start:
        address = f"{start}?key={session.secret}"
        say(f"{'The preview is' if only_looks else 'Write'} at {address} (Ctrl-C stops it).")
        if not no_open:
            open_browser(address)
        if not only_looks:
            threading.Thread(target=session.keep_painting, daemon=True).start()
        for _ in watcher.saves(folders, lambda: painter.view.file.case if painter.view else None):
            if only_looks:
                _tell(*painter.paint())
            else:
                session.saved()


def _tell(is_shown: bool, findings: list[Finding]) -> None:
    outcome = "Up to date" if is_shown else "Cannot be shown"
    say(f"{time.strftime('%H:%M:%S')} {outcome}: {reporters.summary(findings) or 'no findings'}.", err=True)
    for part, line in () if is_shown else reporters.as_text(findings):
        say(line, part, err=True)
