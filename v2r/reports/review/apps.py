"""Serves both apps to a reviewer's own browser, under the verifier's network rules.

The browser is told to reach no other origin. `outside.js` sends the app's requests for other hosts
here instead, where the verifier's archive answers them, stubs them or blocks them.
"""

import json
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from html.parser import HTMLParser
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from tempfile import TemporaryDirectory

from anyio.from_thread import start_blocking_portal
from playwright.async_api import async_playwright

from v2r.baselines.answers.stored import StoredAnswers
from v2r.baselines.network.archive import Archive
from v2r.baselines.network.har import Answer, Call
from v2r.baselines.network.policy import Fate
from v2r.environments.serving.servers import serving
from v2r.environments.serving.static_server import APP_ORIGIN, Site, content_type, open_site
from v2r.specs.run import Run

_OUTSIDE = re.compile(r"/__v2r/(https?)/([^/]+)")
_ABSOLUTE = re.compile(r"""(?i)(\s(?:src|href)\s*=\s*["']?)(?:(https?):)?//""")
_SCRIPT = Path(__file__).with_name("outside.js")
_SCRIPT_URL = f"/__v2r/{_SCRIPT.name}"
_STUB = Answer(200, {"content-type": "application/json"}, b"{}")
_NOT_SENT = {"host", "origin", "referer", "connection", "content-length", "accept-encoding"}
_CONFINED = {
    "content-security-policy": "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; "
    "form-action 'self'; sandbox allow-scripts allow-same-origin allow-forms allow-modals "
    "allow-downloads allow-pointer-lock",
    "cache-control": "no-store",
    "referrer-policy": "same-origin",
}

Ask = Callable[[Call], Answer | Fate]


@contextmanager
def both_apps(run: Run) -> Iterator[dict[str, str]]:
    """Each build gets an origin of its own, whose name cannot be guessed."""
    dists = {"Vue": run.original and run.original.dist, "React": run.react_dist}
    verdicts = (page.verdict for page in run.pages if page.verdict)
    made_up = StoredAnswers(each for verdict in verdicts for each in verdict.scenarios)
    script = b"{ const login = %b;\n%b}" % (
        json.dumps(made_up.login).encode(),
        _SCRIPT.read_bytes(),
    )
    with ExitStack() as held:
        ask, origins = held.enter_context(_network(run, made_up)), {}
        for name, dist in dists.items():
            if dist:
                host = f"{name.lower()}-{secrets.token_hex(12)}.localhost"
                origin = held.enter_context(serving(_handler(open_site(dist), host, ask, script)))
                origins[name] = origin.replace("127.0.0.1", host)
        yield origins


@contextmanager
def _network(run: Run, made_up: StoredAnswers) -> Iterator[Ask]:
    """With a copy of the run's responses, so that a reviewer's clicks change no evidence."""
    lock, archives = threading.Lock(), list[Archive]()
    with TemporaryDirectory() as folder, start_blocking_portal() as portal, ExitStack() as held:
        responses = Path(folder, "responses.har")

        def stop(playwright_stop: Callable[..., object]) -> None:
            with suppress(Exception):  # Ctrl-C has stopped Playwright's process already.
                portal.call(playwright_stop)

        def ask(call: Call) -> Answer | Fate:
            with lock:
                if not archives:  # Playwright takes a second to start.
                    with suppress(FileNotFoundError):
                        shutil.copyfile(run.folder / "evidence" / responses.name, responses)
                    playwright = portal.call(async_playwright().start)
                    held.callback(stop, playwright.stop)
                    network = run.spec.environment.network
                    archives.append(Archive(playwright, responses, network, None))
            found = portal.call(lambda: archives[0].answer(call, after_action=True))[1]
            is_missing = isinstance(found, Fate) or found.status == HTTPStatus.NOT_FOUND
            return (made_up.answer(call) if is_missing else None) or found

        yield ask


def _handler(site: Site, host: str, ask: Ask, script: bytes) -> type[BaseHTTPRequestHandler]:
    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            is_own = self.headers.get("Host", "").partition(":")[0] == host
            if not is_own or "Service-Worker" in self.headers:
                self.send_error(HTTPStatus.FORBIDDEN)
            elif answer := self._of_the_build() or self._of_the_network():
                self._send(answer)

        do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = respond

        def _of_the_build(self) -> Answer | None:
            if self.command not in ("GET", "HEAD") or _OUTSIDE.match(self.path):
                return None
            if self.path == _SCRIPT_URL:
                return Answer(200, {"content-type": content_type(_SCRIPT)}, script)
            file = site.file(self.path)
            if not (file := file or (site.page(self.path) if self._is_navigation() else None)):
                return None
            kind, content = content_type(file), file.read_bytes()
            is_page = kind == "text/html" and self._is_navigation()
            return Answer(200, {"content-type": kind}, _confined(content) if is_page else content)

        def _of_the_network(self) -> Answer | None:
            """None for a request that is blocked, which the page sees as a lost connection."""
            outside = _OUTSIDE.match(self.path)
            origin = f"{outside[1]}://{outside[2]}" if outside else APP_ORIGIN
            prefix = outside[0] if outside else ""
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {k.lower(): v for k, v in self.headers.items() if k.lower() not in _NOT_SENT}
            answer = ask(Call(self.command, origin + self.path.removeprefix(prefix), body, headers))
            if self._is_navigation():
                return Answer(HTTPStatus.NO_CONTENT, {}, b"")  # The browser stays where it is.
            if isinstance(answer, Fate):
                return _STUB if answer is Fate.STUB else None
            cookies = (f"{each.partition(';')[0]}; Path={prefix}/" for each in answer.cookies)
            own = answer.headers | {"set-cookie": "\n".join(cookies)}
            return Answer(answer.status, own, answer.body) if answer.status else None

        def _is_navigation(self) -> bool:
            return self.headers.get("Sec-Fetch-Mode") == "navigate"

        def _send(self, answer: Answer) -> None:
            self.send_response(answer.status)
            for name, values in (answer.headers | _CONFINED).items():
                for value in values.splitlines():
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(answer.body)))
            self.end_headers()
            self.wfile.write(answer.body)

        def log_message(self, format: str, *args: object) -> None:
            """A log would hold the origin's name."""

    return Handler


def _confined(page: bytes) -> bytes:
    """With our script ahead of the app's, and its tags for other hosts aimed at this one."""
    text = page.decode("latin-1")  # Any encoding comes through unchanged.
    tags: list[str] = []

    class Tags(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            if tag in ("script", "link", "img"):
                tags.append(self.get_starttag_text() or "")

    Tags().feed(text)
    for tag in tags:
        own = _ABSOLUTE.sub(lambda url: f"{url[1]}/__v2r/{(url[2] or 'http').lower()}/", tag)
        text = text.replace(tag, own)
    # Ahead of the doctype it would change the layout rules, and <meta charset> must stay early.
    doctype = re.match(r"(?is)(\xef\xbb\xbf)?(\s|<!--.*?-->)*(<!doctype[^>]*>)?", text)
    start = doctype.end() if doctype else 0
    return f'{text[:start]}<script src="{_SCRIPT_URL}"></script>{text[start:]}'.encode("latin-1")
