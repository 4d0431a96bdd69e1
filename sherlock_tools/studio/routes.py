"""The addresses of `write`. All of the case needs the secret, and what is posted must come from the page itself."""

import json
from collections.abc import Callable
from typing import Any, get_args

from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.look import Look
from sherlock_tools.core.faults import OWN_FAULT, REPORT_IT, log_own_fault
from sherlock_tools.core.findings import Place, Refusal, WrongUsage, errors_in
from sherlock_tools.edit.yaml_file import CANNOT_EDIT
from sherlock_tools.job import Job
from sherlock_tools.render.build import PREVIEWED
from sherlock_tools.render.options import PAPERS
from sherlock_tools.studio.change import Change
from sherlock_tools.studio.manuscript import Clash
from sherlock_tools.studio.painter import told
from sherlock_tools.studio.requests import HANDLERS
from sherlock_tools.studio.session import Session
from sherlock_tools.web import pages
from sherlock_tools.web.server import require_key

_MOST_BYTES = 60 * 2**20


def routes(session: Session) -> list[Route]:
    """For `server.serving`."""
    html = pages.page("write", "img-src 'self' data:; connect-src 'self'", setup=_setup(session))

    def state(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        news = session.painter.state.news(request.query_params.get("since"))
        return _json(news) if news else Response(status_code=204)

    def picture(request: Request) -> Response:
        """Its name is a digest, which only those who were let in are told."""
        if not (png := session.painter.picture(request.path_params["name"])):
            raise HTTPException(404)
        return Response(png, media_type="image/png")

    def booklet(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        if (name := request.path_params["name"]) not in PREVIEWED:
            raise HTTPException(404)
        return _json({"pages": session.painter.booklet(name)})

    def made(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        path = session.made.get(request.path_params["name"])
        if not (path and path.is_file()):
            raise HTTPException(404)
        return FileResponse(path)

    async def posted(request: Request) -> Response:
        _admit(request, session.secret)
        name, tab = request.path_params["name"], request.headers.get("x-tab", "")
        if name not in ("change", "picture", *HANDLERS):
            raise HTTPException(404)
        body = await _body(request)

        def work(job: Job) -> dict[str, Any]:
            if len(body) > _MOST_BYTES:
                raise WrongUsage(f"That file is larger than {_MOST_BYTES // 2**20} MB. Choose a smaller one.")
            if name in HANDLERS:
                return HANDLERS[name](session, job, dict(json.loads(body)))
            asked = json.loads(body if name == "change" else request.query_params.get("change", ""))
            change = Change.model_validate(asked if name == "change" else {**asked, "value": body})
            try:
                return session.editor.change(tab, change)
            finally:
                session.changed()

        return _json(await run_in_threadpool(_reply, session, tab, work))

    return [
        Route("/", lambda request: HTMLResponse(html)),
        Route("/state", state),
        Route("/pictures/{name}.png", picture),
        Route("/booklets/{name}.json", booklet),
        Route("/made/{name:path}", made),
        Route("/{name}", posted, methods=["POST"]),
    ]


def _setup(session: Session) -> dict[str, Any]:
    return {
        "folder": session.name,
        "kinds": KINDS,
        "themes": get_args(Look.model_fields["theme"].annotation),
        "booklets": list(PREVIEWED),
        "paper": next(name for name, size in PAPERS.items() if size == session.options.paper).title(),
    }


def _admit(request: Request, secret: str) -> None:
    """The Host is known to be this computer by now."""
    if request.headers.get("origin") != f"http://{request.headers['host']}":
        raise HTTPException(403)
    require_key(secret, request.headers.get("x-secret"))


async def _body(request: Request) -> bytes:
    """All is read, or the browser would not hear the answer. No more is kept than shows that it is too much."""
    body = bytearray()
    try:
        async for chunk in request.stream():
            if len(body) <= _MOST_BYTES:
                body += chunk
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


def _reply(session: Session, tab: str, work: Callable[[Job], dict[str, Any]]) -> dict[str, Any]:
    """A `Reply` of templates/web/write/core/server.js."""
    editor, reply = session.editor, dict[str, Any]()
    job = editor.job()
    try:
        reply["result"] = work(job)
    except Clash as clash:
        reply["clash"] = {"theirs": clash.theirs, "gone": clash.is_gone}
    except Refusal as refusal:
        errors = errors_in((*job.findings, *refusal.findings))
        reply["refused"] = told(errors, editor.folder)
    except Exception as failure:  # Nothing is written before all has worked.
        reply["refused"] = told([CANNOT_EDIT.at(Place(editor.folder), *_explained(failure))], editor.folder)
    reading = editor.reading
    return reply | {"manuscript": reading and reading.outline, "history": editor.histories[tab].labels()}


def _explained(failure: Exception) -> tuple[str, str]:
    if isinstance(failure, WrongUsage):
        return str(failure), ""
    if isinstance(failure, ValidationError | json.JSONDecodeError | UnicodeDecodeError):
        return "This page asked for something that makes no sense.", "Load it again."
    if isinstance(failure, OSError) and failure.strerror:
        return f"This computer refused: {failure.strerror}.", "Mend that, and try again."
    log_own_fault()
    return OWN_FAULT, REPORT_IT


def _json(value: object) -> Response:
    """In ASCII, since half a character, as a browser may send it, has no UTF-8."""
    return Response(json.dumps(value, separators=(",", ":")), media_type="application/json")
