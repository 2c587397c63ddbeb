"""The review app: the report with forms, on loopback, behind a token in its address."""

import io
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, unquote, urlsplit
from zipfile import ZipFile

from v2r.environments.serving.servers import serving
from v2r.environments.serving.static_server import Site, content_type
from v2r.records.runs import Records
from v2r.reports.html import Live, Report, write_run_report
from v2r.reports.review.apps import both_apps
from v2r.reports.review.decisions import current, decide, page_in, require_latest, reviewer
from v2r.reports.review.export import exported
from v2r.reports.review.queue import review_queue
from v2r.specs.errors import V2RError
from v2r.specs.run import Outcome, PageResult, Run

Again = Callable[[str, PageResult], None]
"""Runs `rerun` or `verify` for a page."""

_LARGEST_FORM = 256 * 1024
_OUTCOMES: dict[str, Outcome] = {"accept": "accepted", "reject": "rejected"}
_HTML = "text/html; charset=utf-8"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; form-action 'self'",
    # The migrated app must not learn the token from a link.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class _Answer:
    status: HTTPStatus
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=lambda: {"Content-Type": _HTML})


@contextmanager
def review_app(run: Run, records: Records, again: Again) -> Iterator[str]:
    """Yields the address to open."""
    token = secrets.token_urlsafe(24)
    write_run_report(run, records)
    with both_apps(run) as apps:
        app = _App(run, records, Live(reviewer(run), apps), again)
        with serving(_guarded(app, token)) as origin:
            yield f"{origin}/{token}/review.html"


@dataclass(frozen=True)
class _App:
    started_on: Run
    records: Records
    live: Live
    again: Again

    def get(self, name: str) -> _Answer:
        if name.endswith(".html"):
            if render := self._report().documents().get(name):
                return _Answer(HTTPStatus.OK, render().encode(errors="replace"))
        elif name.endswith(".zip"):
            return self._export(name.removesuffix(".zip"))
        elif file := Site(self.started_on.report.parent, self.started_on.report).file(name):
            return _Answer(HTTPStatus.OK, file.read_bytes(), {"Content-Type": content_type(file)})
        return _Answer(HTTPStatus.NOT_FOUND)

    def post(self, action: str, form: dict[str, list[str]]) -> _Answer:
        run, seen = self._run(), form.get("page", [""])
        try:
            if action in ("rerun", "verify"):
                require_latest(run, self.records)
                self.again(action, page_in(run, seen[0]))
            elif outcome := _OUTCOMES.get(action):
                who, why = ("".join(form.get(key, [])) for key in ("who", "why"))
                decide(run, self.records, seen, outcome, who, why)
                write_run_report(run, self.records)
            else:
                return _Answer(HTTPStatus.NOT_FOUND)
        except V2RError as error:
            page = self._report().render("refusal.html", error=error, form=form)
            return _Answer(HTTPStatus.CONFLICT, page.encode(errors="replace"))
        return _Answer(HTTPStatus.SEE_OTHER, headers={"Location": "review.html"})

    def _export(self, page: str) -> _Answer:
        run = self._run()
        item = next((each for each in review_queue(run) if each.lead.id == page), None)
        if not item:
            return _Answer(HTTPStatus.NOT_FOUND)
        packed = io.BytesIO()
        with ZipFile(packed, "w") as archive:
            for name, content in exported(run, item).items():
                archive.writestr(name, content)
        return _Answer(HTTPStatus.OK, packed.getvalue(), {"Content-Type": "application/zip"})

    def _run(self) -> Run:
        return current(self.started_on, self.records)

    def _report(self) -> Report:
        latest = self.records.latest(self.started_on.source)
        replaced_by = latest if latest != self.started_on.id else None
        return Report.of(self._run(), replace(self.live, replaced_by=replaced_by))


def _guarded(app: _App, token: str) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self._answer(app.get)

        def do_POST(self) -> None:
            self._answer(self._post)

        def _post(self, action: str) -> _Answer:
            length = self.headers.get("Content-Length", "")
            if not length.isdecimal() or int(length) > _LARGEST_FORM:
                return _Answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
            return app.post(action, parse_qs(self.rfile.read(int(length)).decode(errors="replace")))

        def _answer(self, respond: Callable[[str], _Answer]) -> None:
            given, _, name = urlsplit(self.path).path.removeprefix("/").partition("/")
            if self._is_own() and secrets.compare_digest(given.encode(), token.encode()):
                answer = respond(unquote(name) or "review.html")
            else:
                answer = _Answer(HTTPStatus.FORBIDDEN, b"Open the address that v2r review printed.")
            self.send_response(answer.status)
            for header, value in (_HEADERS | answer.headers).items():
                self.send_header(header, value)
            self.send_header("Content-Length", str(len(answer.body)))
            self.end_headers()
            self.wfile.write(answer.body)

        def _is_own(self) -> bool:
            host, port = self.headers.get("Host"), self.connection.getsockname()[1]
            is_own_host = host in (f"127.0.0.1:{port}", f"localhost:{port}")
            return is_own_host and self.headers.get("Origin") in (None, f"http://{host}")

        def log_message(self, format: str, *args: object) -> None:
            """A log would hold the token."""

    return Handler
