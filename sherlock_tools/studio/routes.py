"""The addresses of `write` and `preview`. The case needs the secret, and what is posted must come from the page."""

import json
from collections.abc import Callable
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from sherlock_tools.case.kinds import KINDS
from sherlock_tools.case.look import Look
from sherlock_tools.core.faults import OWN_FAULT, REPORT_IT, log_own_fault
from sherlock_tools.core.findings import Place, Refusal, WrongUsage, errors_in
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.job import Job
from sherlock_tools.render.build import PREVIEWED
from sherlock_tools.render.options import PAPERS
from sherlock_tools.studio.change import Change, validated
from sherlock_tools.studio.manuscript import Clash
from sherlock_tools.studio.session import Session
from sherlock_tools.web import pages
from sherlock_tools.web.server import require_key

_MOST_BYTES = 60 * 2**20
_PARAMETERS = TypeAdapter(dict[str, Any])


def routes(session: Session) -> list[Route]:
    """For `server.serving`."""
    html = pages.page(
        "studio" if session.only_looks else "write", "img-src 'self' data:; connect-src 'self'", setup=_setup(session)
    )

    def state(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        session.editor.memory.is_open(request.query_params.get("tab", ""))
        news = session.painter.state.news(request.query_params.get("since"))
        return _json(news) if news else Response(status_code=204)

    def picture(request: Request) -> Response:
        """Its name is a digest, which only those who were let in are told."""
        if not (png := session.painter.picture(request.path_params["name"])):
            raise HTTPException(404)
        return Response(png, media_type="image/png")

    def booklet(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        name, form = request.path_params["name"], request.path_params["form"]
        if name in PREVIEWED and form == "json":
            return _json(session.painter.booklet_state(name))
        if name in PREVIEWED and form == "pdf" and (pdf := session.painter.booklet(name).pdf):
            return Response(pdf, media_type="application/pdf")
        raise HTTPException(404)

    def made(request: Request) -> Response:
        require_key(session.secret, request.query_params.get("key"))
        path = session.requests.made.get(request.path_params["name"])
        if not (path and path.is_file()):
            raise HTTPException(404)
        return FileResponse(path)

    async def posted(request: Request) -> Response:
        _admit(request, session.secret)
        name, tab = request.path_params["name"], request.headers.get("x-tab", "")
        if name not in ("change", "picture", *session.requests.by_name):
            raise HTTPException(404)
        session.editor.memory.is_open(tab)
        body = await _body(request)

        def work(job: Job) -> dict[str, Any]:
            if len(body) > _MOST_BYTES:
                raise WrongUsage(f"That file is larger than {_MOST_BYTES // 2**20} MB. Choose a smaller one.")
            if name in session.requests.by_name:
                answer: dict[str, Any] = validated(session.requests.by_name[name])(
                    job, **_PARAMETERS.validate_python(json.loads(body))
                )
                return answer
            asked = json.loads(body if name == "change" else request.query_params.get("change", ""))
            change = Change.model_validate(asked if name == "change" else {**asked, "value": body})
            try:
                return session.editor.change(tab, change)
            finally:
                session.changed()

        return _json(await run_in_threadpool(_reply, session, tab, work))

    looking = [
        Route("/", lambda request: HTMLResponse(html)),
        Route("/state", state),
        Route("/pictures/{name}.png", picture),
        Route("/booklets/{name}.{form}", booklet),
    ]
    writing = [Route("/made/{name:path}", made), Route("/{name}", posted, methods=["POST"])]
    return looking if session.only_looks else looking + writing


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
        reply["refused"] = session.painter.told(errors)
    except Exception as failure:  # Nothing is written before all has worked.
        reply["refused"] = session.painter.told([CANNOT_EDIT.at(Place(editor.folder), *_explained(failure))])
    revision = editor.revision
    return reply | {
        "manuscript": revision and revision.outline,
        "history": editor.memory.labels(tab),
        **editor.memory.alarms(),
    }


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
