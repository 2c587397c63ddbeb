"""The review app: the report with forms. Each form is answered with JSON, for `review.js`."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from http import HTTPStatus
from zipfile import ZipFile

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from v2r.environments.serving.static_server import Site
from v2r.records.repairs import RepairRecords
from v2r.records.runs import Records
from v2r.reports.html import Live, Report, write_run_report
from v2r.reports.review import decisions, permissions
from v2r.reports.review.access import served_privately
from v2r.reports.review.apps import both_apps
from v2r.reports.review.changes import what_changed
from v2r.reports.review.export import exported
from v2r.reports.review.jobs import Again, Jobs
from v2r.reports.review.queue import review_queue
from v2r.specs.errors import V2RError, named
from v2r.specs.run import Outcome, Run

Answer = dict[str, str]


@contextmanager
def review_app(run: Run, records: Records, again: Again) -> Iterator[str]:
    """Yields the address to open."""
    write_run_report(run, records)
    with both_apps(run) as apps:
        app = _App(run, records, Live(decisions.reviewer(run), apps), Jobs(run, records, again))
        routes = [
            Route("/", lambda _: RedirectResponse("review.html")),
            Route("/state.json", app.state),
            Route("/{name}.html", app.document),
            Route("/{item}.zip", app.export),
            Route("/{path:path}", app.file),
            Route("/{action}", app.act, methods=["POST"]),
        ]
        handlers = dict.fromkeys((V2RError, Exception), _refusal)
        with served_privately(Starlette(routes=routes, exception_handlers=handlers)) as address:
            yield f"{address}review.html"


def _refusal(_request: Request, error: Exception) -> Response:
    is_ours = isinstance(error, V2RError)
    status = HTTPStatus.CONFLICT if is_ours else HTTPStatus.INTERNAL_SERVER_ERROR
    text = str(error) if is_ours else f"v2r crashed: {named(error)}"
    return JSONResponse({"error": text.encode(errors="replace").decode()}, status)


@dataclass(frozen=True)
class _App:
    started_on: Run
    records: Records
    live: Live
    jobs: Jobs

    def state(self, _request: Request) -> Response:
        """The job is read first, so that its ending never comes with an older revision."""
        progress, last = self.jobs.progress, self.jobs.last
        running = progress and {"text": str(progress), "done": progress.done, "of": progress.total}
        state = {"running": running, "last": last and asdict(last), "revision": self._revision()}
        return JSONResponse(state)

    def document(self, request: Request) -> Response:
        latest = self.records.latest(self.started_on.source)
        replaced_by = latest if latest != self.started_on.id else None
        live = replace(self.live, replaced_by=replaced_by, revision=self._revision())
        documents = Report.of(self._run(), self.records, live).documents()
        if not (render := documents.get(f"{request.path_params['name']}.html")):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return HTMLResponse(render().encode(errors="replace"))

    def export(self, request: Request) -> Response:
        run = self._run()
        if not (items := [e for e in review_queue(run) if e.id == request.path_params["item"]]):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        packed = io.BytesIO()
        with ZipFile(packed, "w") as archive:
            for name, content in exported(run, items[0]).items():
                archive.writestr(name, content)
        return Response(packed.getvalue(), media_type="application/zip")

    def file(self, request: Request) -> Response:
        report = self.started_on.report
        if not (file := Site(report.parent, report).file(request.path_params["path"])):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return FileResponse(file)

    async def act(self, request: Request) -> Response:
        actions: dict[str, Callable[[FormData], Answer]] = {
            "accept": partial(self._decide, "accepted"),
            "reject": partial(self._decide, "rejected"),
            "undo": self._undo,
            "allow": partial(self._answer, allow=True),
            "refuse": partial(self._answer, allow=False),
            "rerun": partial(self._start, "rerun"),
            "verify": partial(self._start, "verify"),
        }
        if not (action := actions.get(request.path_params["action"])):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        async with request.form(max_fields=10_000) as form:
            return JSONResponse(await run_in_threadpool(action, form))

    def _decide(self, outcome: Outcome, form: FormData) -> Answer:
        before, seen = self._run(), _lines(form, "seen")
        who, why = _text(form, "who"), _text(form, "why")
        name = decisions.decide(before, self.records, seen, outcome, who, why)
        return {"text": f"{outcome.title()}. {self._changes(before, name)}", "undo": name}

    def _undo(self, form: FormData) -> Answer:
        before, name = self._run(), _text(form, "decision")
        decisions.undo(before, self.records, name, _text(form, "who"))
        return {"text": f"Undone. {self._changes(before, name)}"}

    def _answer(self, form: FormData, *, allow: bool) -> Answer:
        run, repairs = self._run(), RepairRecords(self.records.home)
        name, who = _text(form, "request"), _text(form, "who")
        answered = permissions.answer(run, repairs, name, who, allow=allow)
        write_run_report(run, self.records)
        return {"text": "\n".join(permissions.told(answered))}

    def _start(self, command: str, form: FormData) -> Answer:
        return {"job": self.jobs.start(command, _lines(form, "pages"))}

    def _changes(self, before: Run, decision: str) -> str:
        write_run_report(before, self.records)
        after = self._run()
        about = [page.id for page in after.pages if decision in (e.id for e in page.decisions)]
        return what_changed(before, after, about)

    def _run(self) -> Run:
        return decisions.current(self.started_on, self.records)

    def _revision(self) -> str:
        return "{}.{}".format(*self.records.revision(self.started_on.source))


def _text(form: FormData, name: str) -> str:
    return str(form.get(name, ""))


def _lines(form: FormData, name: str) -> list[str]:
    return [line for value in form.getlist(name) for line in str(value).splitlines()]
