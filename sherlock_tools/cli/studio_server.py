"""Serving the page of `write`, until Ctrl-C."""

import threading
from contextlib import suppress

from sherlock_tools.cli.ports import listening, open_browser
from sherlock_tools.cli.terminal import say
from sherlock_tools.files import translations
from sherlock_tools.job import Job
from sherlock_tools.render.options import Options
from sherlock_tools.studio import watcher
from sherlock_tools.studio.routes import routes
from sherlock_tools.studio.session import Session
from sherlock_tools.web import server


def serve(job: Job, options: Options, port: int, no_open: bool) -> None:
    """Tells the page's address, which holds the secret."""
    # A folder without a case stops here, and so does a language that it lacks. A broken case is for the page to show.
    if file := job.load().file:
        translations.choose(file, job.language)
    session = Session(job, options)
    painter, folders = session.painter, [session.editor.folder, *job.assets]
    with listening(server.listen, port, session.usual_port) as listener, suppress(KeyboardInterrupt):  # noqa: SIM117
        with server.serving(routes(session), listener) as address:
            say(f"Write at {address}?key={session.secret} (Ctrl-C stops it).")
            if not no_open:
                open_browser(f"{address}?key={session.secret}")
            threading.Thread(target=session.keep_painting, daemon=True).start()
            for _ in watcher.saves(folders, lambda: painter.view.file.case if painter.view else None):
                session.saved()
