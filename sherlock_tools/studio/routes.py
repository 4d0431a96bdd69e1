"""The addresses of `write` and `preview`. The case needs the secret, and what is posted must come from the page."""

import json
from collections.abc import Callable
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route

from sherlock_tools.case.kinds import KINDS, PLAIN_KINDS
from sherlock_tools.case.look import Look
from sherlock_tools.core.faults import OWN_FAULT, REPORT_IT, log_own_fault
from sherlock_tools.core.findings import Place, Refusal, WrongUsage, errors_in
from sherlock_tools.edit.importing.adding import MOST_BYTES
from sherlock_tools.files.output import CANNOT_EDIT
from sherlock_tools.job import Job
from sherlock_tools.render.build import PREVIEWED
from sherlock_tools.render.options import PAPERS
from sherlock_tools.studio.change import Change, validated
from sherlock_tools.studio.manuscript import Clash
from sherlock_tools.studio.painter import told
from sherlock_tools.studio.rich_text import as_document
from sherlock_tools.studio.session import Session, name_of
from sherlock_tools.studio.shelf import OWN, Shelf
from sherlock_tools.web import pages
from sherlock_tools.web.server import require_key

_PARAMETERS = TypeAdapter(dict[str, Any])


def routes(shelf: Shelf) -> list[BaseRoute]:
    """For `server.serving`. The first case, or the shelf, is at the top, and any case under /at/CASE/LANGUAGE/."""

    def session_of(request: Request) -> Session | None:
        if "case" not in request.path_params:
            return shelf.first
        if not (session := shelf.session(request.path_params["case"], request.path_params["language"])):
            raise HTTPException(404)
        return session

    def admitted(request: Request) -> Session:
        require_key(shelf.secret, request.query_params.get("key"))
        if not (session := session_of(request)):
            raise HTTPException(404)
        return session

    def page(request: Request) -> Response:
        """It holds nothing of the case, and opens none."""
        where = request.path_params or (
            {"case": name_of(shelf.job.case), "language": shelf.job.language or OWN} if shelf.first else {}
        )
        return HTMLResponse(_page(shelf, where.get("case", ""), where.get("language", "")))

    def state(request: Request) -> Response:
        session = admitted(request)
        session.editor.memory.is_open(request.query_params.get("tab", ""))
        news = session.painter.state.news(request.query_params.get("since"))
        return _json(news) if news else Response(status_code=204)

    def picture(request: Request) -> Response:
        """Its name is a digest, which only those who were let in are told."""
        if not (png := shelf.picture(request.path_params["name"])):
            raise HTTPException(404)
        return Response(png, media_type="image/png")

    def booklet(request: Request) -> Response:
        painter, name, form = admitted(request).painter, request.path_params["name"], request.path_params["form"]
        if name in PREVIEWED and form == "json":
            return _json(painter.booklet_state(name))
        if name in PREVIEWED and form == "pdf" and (pdf := painter.booklet(name).pdf):
            return Response(pdf, media_type="application/pdf")
        raise HTTPException(404)

    def made(request: Request) -> Response:
        path = admitted(request).making.made.get(request.path_params["name"])
        if not (path and path.is_file()):
            raise HTTPException(404)
        return FileResponse(path)

    async def posted(request: Request) -> Response:
        _admit(request, shelf.secret)
        session = await run_in_threadpool(session_of, request)
        name, tab = request.path_params["name"], request.headers.get("x-tab", "")
        if name not in (("change", *session.requests) if session else shelf.requests):
            raise HTTPException(404)
        body = await _body(request)

        def work(job: Job) -> dict[str, Any]:
            if len(body) > MOST_BYTES:
                raise WrongUsage(f"That file is larger than {MOST_BYTES // 2**20} MB. Choose a smaller one.")
            # With a file for a body, the parameters are in the address.
            asked = _PARAMETERS.validate_python(json.loads(request.query_params.get("with", body)))
            asked |= {"value": body} if "with" in request.query_params else {}
            if session and name == "change":
                return session.change(tab, Change.model_validate(asked))
            answer: dict[str, Any] = validated((session or shelf).requests[name])(job, **asked)
            return answer

        reply = await run_in_threadpool(_reply, shelf, session, work)
        if session and name in ("change", "hello"):
            reply |= await run_in_threadpool(session.standing, tab)
        return _json(reply)

    looking = [
        Route("/", page),
        Route("/state", state),
        Route("/pictures/{name}.png", picture),
        Route("/booklets/{name}.{form}", booklet),
    ]
    writing = [*looking, Route("/made/{name:path}", made), Route("/{name}", posted, methods=["POST"])]
    return [*looking] if shelf.only_looks else [Mount("/at/{case}/{language}", routes=writing), *writing]


def _page(shelf: Shelf, case: str, language: str) -> bytes:
    setup = {
        "case": case,
        "language": language,
        "hasShelf": shelf.has_many,
        "kinds": KINDS,
        "plainKinds": PLAIN_KINDS,
        "themes": get_args(Look.model_fields["theme"].annotation),
        "booklets": list(PREVIEWED),
        "paper": next(name for name, size in PAPERS.items() if size == shelf.options.paper),
    }
    if shelf.only_looks:
        return pages.page("look", "img-src 'self' data:; connect-src 'self'", setup=setup)
    # What is pasted from a word processor has its styles in attributes.
    return pages.page("studio", "img-src 'self' data:; connect-src 'self'; style-src-attr 'unsafe-inline'", setup=setup)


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
            if len(body) <= MOST_BYTES:
                body += chunk
    except ClientDisconnect:
        raise HTTPException(400) from None
    return bytes(body)


def _reply(shelf: Shelf, session: Session | None, work: Callable[[Job], dict[str, Any]]) -> dict[str, Any]:
    """A `Reply` of templates/web/studio/types.d.ts."""
    job = session.editor.job() if session else shelf.job.afresh()
    try:
        return {"result": work(job)}
    except Clash as clash:
        theirs = as_document(clash.theirs) if isinstance(clash.theirs, str) else None
        return {"clash": {"theirs": clash.theirs, "document": theirs, "gone": clash.is_gone}}
    except Refusal as refusal:
        errors = errors_in((*job.findings, *refusal.findings))
    except Exception as failure:  # Nothing is written before all has worked.
        errors = [CANNOT_EDIT.at(Place(job.folder), *_explained(failure))]
    revision = session and session.editor.revision
    return {"refused": told(errors, job.folder, *((revision.case, revision.marks) if revision else ()))}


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
