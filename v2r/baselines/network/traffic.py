"""Answers and records every request of one visit."""

import asyncio
import re
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, Error, Page, Request, Route, WebSocketRoute

from v2r.baselines.answers.answering import Answering, names_a_file
from v2r.baselines.answers.values import picture_at
from v2r.baselines.logins.browser_state import accept_cookies, cookie_header
from v2r.baselines.logins.visitors import Visitor
from v2r.baselines.network.har import Answer, Call, Exchange
from v2r.baselines.network.missing_data import (
    WEB_PAGE,
    Lack,
    failure_of,
    is_for_data,
    is_jsonp,
    lack_of,
)
from v2r.baselines.network.pacing import Pacing
from v2r.baselines.network.playback import Playback
from v2r.baselines.network.policy import Fate, Reach
from v2r.baselines.network.writes import is_static_file, looks_like_write, turns_a_page
from v2r.baselines.recording import Recording, digest
from v2r.environments.secrets.masking import Mask, secrets_in
from v2r.environments.serving.static_server import APP_HOST, APP_ORIGIN, Site, content_type
from v2r.specs.answers import DataSource
from v2r.specs.evidence import Scenario

_READ_DATA = ("xhr", "fetch", "eventsource")
_DATA = (*_READ_DATA, "ping")
_BOUNDARY = re.compile(r"-+WebKitFormBoundary\w+")
_BUILD_HASH = re.compile(r"[.-](?=[\w-]*[\dA-Z])[\w-]{8,}\.\w+$")
# The browser's own. They follow from the cookies, the URL and the body, which are compared.
_BROWSER_HEADERS = re.compile(r"cookie|referer|origin|user-agent|content-length|upgrade-.*|sec-.*")
_DEFAULT_VALUES = ("*/*", "en-US", "application/json, text/plain, */*")
_STUB = Answer(200, {"content-type": "application/json"}, b"{}")
_PATIENCE_S = 30
# Playwright tells sockets apart by a random id. A seeded one would be alike in all open pages.
_UNSEEDED_SOCKETS = """window.WebSocket = new Proxy(WebSocket, {
  construct(...given) {
    const seeded = crypto.getRandomValues;
    crypto.getRandomValues = Crypto.prototype.getRandomValues;
    try {
      return Reflect.construct(...given);
    } finally {
      crypto.getRandomValues = seeded;
    }
  },
});"""


class Traffic:
    def __init__(
        self,
        context: BrowserContext,
        site: Site,
        visitor: Visitor,
        mask: Mask,
        scenario: Scenario,
    ) -> None:
        self.answering = Answering(visitor.backend, scenario) if visitor.backend else None
        """None if nothing is made up."""
        self.data: set[DataSource] = set()
        self.is_making_up_a_login = False
        self.rewrite: Callable[[bytes], bytes] | None = None
        """For the scripts that stand in for a CDN's."""
        self.blocked: set[str] = set()
        self.stubbed: set[str] = set()
        self.failed: set[str] = set()
        self.lacks: list[Lack] = []
        self.late_lacks: list[Lack] = []
        """Those of `lacks` that were first asked for after an action."""
        self.got_data = False
        self.missing_stylesheets: set[str] = set()
        self.from_registry: set[str] = set()
        self.has_acted = False
        """A step other than waiting has been taken."""
        self.departure: str | None = None
        """The first page outside the app that the browser was kept from."""
        self.unanswered: set[str] = set()
        self.answered: list[Exchange] = []
        self.refused: str | None = None
        """The first request that carried the visitor's login, and was told that it is no good."""
        self.scripts: dict[str, Path] = {}
        self.finished = 0
        self.used_backend = False
        self._site = site
        self._context = context
        self._admission = visitor.admission
        self._playback = Playback(visitor.admission.recorded)
        self._archive = visitor.archive
        self._is_made_up = visitor.is_made_up
        self._mask = mask
        self._sent: list[str] = []
        self._asked_on_load: set[Call] = set()
        # To open such a page as /orders/7/cancel is itself an action.
        self._is_an_action = looks_like_write(APP_ORIGIN + scenario.url.replace("#", ""))
        self._open: dict[Request, asyncio.Event] = {}
        self._turn = asyncio.Lock()
        self._pacing: Pacing | None = None

    async def attach(self) -> None:
        context = self._context
        context.on("request", self._started)
        context.on("requestfinished", self._ended)
        context.on("requestfailed", self._ended)
        await context.route("**/*", self._route)
        await context.route_web_socket(re.compile(""), self._socket)

    async def detach(self) -> None:
        """A socket route cannot be removed, but the next visit's goes before it."""
        context = self._context
        context.remove_listener("request", self._started)
        context.remove_listener("requestfinished", self._ended)
        context.remove_listener("requestfailed", self._ended)
        await context.unroute_all(behavior="ignoreErrors")

    async def prepare(self, page: Page) -> None:
        self._pacing = Pacing(page)
        await page.add_init_script(_UNSEEDED_SOCKETS)
        if script := self.answering and self.answering.page_script:
            await page.add_init_script(script)

    def sum_up(self, recording: Recording) -> None:
        recording.blocked = sorted(self.blocked)
        recording.stubbed = sorted(map(self._mask, self.stubbed))
        failed = (str(each) for each in self.lacks if each.cause == "failed")
        recording.unanswered = sorted({*self.unanswered, *failed})
        recording.from_registry = sorted(self.from_registry)
        recording.used_backend = self.used_backend
        recording.data = sorted(self.data)
        if self.answering and (self.answering.is_needed or self._is_made_up):
            login = self._admission.credentials if self._is_made_up else None
            recording.made_up = self._mask.within(self.answering.made_up(login))

    def take(self) -> list[str]:
        """The requests since the last call. Their order within one step is not compared."""
        sent, self._sent = self._sent, []
        return sorted(sent)

    async def idle(self) -> None:
        while self._open:
            await self._end_of(next(iter(self._open)))

    async def _end_of(self, request: Request) -> None:
        if ended := self._open.get(request):
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), _PATIENCE_S)
            self._open.pop(request, None)

    def _started(self, request: Request) -> None:
        # A player keeps its request open for as long as it likes.
        if request.resource_type != "media":
            self._open[request] = asyncio.Event()

    def _ended(self, request: Request) -> None:
        self.finished += 1
        if ended := self._open.pop(request, None):
            ended.set()

    def _socket(self, socket: WebSocketRoute) -> None:
        """The socket opens, but never to a server: any message could be a write."""
        name = f"WebSocket {socket.url}"
        self._sent.append(name)
        self.stubbed.add(name)
        if self.answering and self.answering.has_messages():
            self.data.add("made up")
            self.got_data = True
        else:
            self._note_lack(Lack("WebSocket", self._mask(socket.url), "socket", is_certain=False))
        socket.on_message(lambda message: self._sent.append(f"{name} {message!r}"))

    async def _route(self, route: Route) -> None:
        with suppress(Error):  # The page may close or move on at any time.
            request = route.request
            own = urlsplit(request.url).netloc == APP_HOST and request.method in ("GET", "HEAD")
            file = self._site.file(request.url) if own else None
            is_page = request.resource_type == "document"
            is_data = request.resource_type in _DATA or request.method not in ("GET", "HEAD")
            if file and request.resource_type == "script":
                self.scripts[request.url] = file
            is_served = file or not (
                _frames_a_file(request) if is_page else self._archive.has_server(request.url)
            )
            if self.answering and (picture := picture_at(request.url)) and not is_page:
                await _fulfil(route, picture)
            elif own and not is_data and is_served:
                if not file:
                    self._note_missing(request)
                await route.continue_()
            elif is_data or is_page:
                self._sent.append(_describe(request, file, self._mask))
                await self._answer_in_turn(route, file)
            else:
                await self._answer(route, None)

    async def _answer_in_turn(self, route: Route, file: Path | None) -> None:
        """Answers arrive in the order of asking, however long each one takes."""
        request = route.request
        pacing = None if _framed(request) else self._pacing
        with pacing.navigating() if pacing and request.is_navigation_request() else nullcontext():
            async with self._turn:
                if pacing:
                    await pacing.wait()
                await self._answer(route, file)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._end_of(request), 2)

    async def _answer(self, route: Route, file: Path | None) -> None:
        request = route.request
        if file:
            self.got_data |= request.resource_type in _DATA
            await route.fulfill(path=file, content_type=content_type(file))
            return
        call, answer = await self._ask(request)
        if made_up := self._made_up(request, call, answer):
            await (_fulfil(route, made_up) if made_up.status else route.abort())
            return
        self._note_outcome(request, call, answer)
        if answer is Fate.BLOCK:
            self.blocked.add(urlsplit(call.url).netloc)
        elif isinstance(answer, Answer) and answer.is_from_registry:
            self.from_registry.add(call.url)
            if self.rewrite and request.resource_type == "script":
                answer = replace(answer, body=self.rewrite(answer.body))
        elif isinstance(answer, Answer):
            self.used_backend |= self._archive.has_server(call.url) or answer.status != 404
        if request.is_navigation_request() and not (
            isinstance(answer, Answer) and _framed(request)
        ):
            if not _framed(request):
                self.departure = self.departure or request.url.partition("?")[0]
            await route.fulfill(status=204)  # The browser stays where it is.
            return
        answer = _STUB if answer is Fate.STUB else answer
        if isinstance(answer, Fate) or not answer.status:
            await route.abort()
            return
        await _fulfil(route, answer)

    def _made_up(self, request: Request, call: Call, answer: Answer | Fate) -> Answer | None:
        """For a data request that nothing else answers. A backend's own failure stands."""
        archive = self._archive
        if not (self.answering and _asks_for_data(request) and is_for_data(call)):
            return None
        if archive.is_waived(call) or archive.is_denied(call.url):
            return None
        if isinstance(answer, Answer):
            is_own = not archive.has_server(call.url) or archive.is_mocked(call.url)
            is_missing = not answer.is_from_registry and _knows_no_such_request(call, answer)
            if not (is_own and is_missing) or names_a_file(call.url):
                return None
        self.got_data = True
        made_up = self.answering.answer(call, as_script=request.resource_type == "script")
        self.data |= self.answering.sources
        return made_up

    def _note_outcome(self, request: Request, call: Call, answer: Answer | Fate) -> None:
        if isinstance(answer, Fate) or failure_of(call, answer):
            self._note_missing(request)
        if not _asks_for_data(request) or self._archive.is_waived(call):
            return
        if lack := lack_of(call, answer, self._mask(call.url.removeprefix(APP_ORIGIN))):
            self._note_lack(lack)
        else:
            self.got_data |= isinstance(answer, Answer)

    def _note_lack(self, lack: Lack) -> None:
        if lack not in self.lacks:
            self.lacks.append(lack)
            self.late_lacks += [lack] if self.has_acted else []

    def _note_missing(self, request: Request) -> None:
        if request.resource_type == "stylesheet" and not _framed(request):
            self.missing_stylesheets.add(request.url)

    async def _ask(self, request: Request) -> tuple[Call, Answer | Fate]:
        headers, is_persona = request.headers, bool(self._admission.renewal)
        is_data = request.resource_type in _DATA
        if is_persona:
            headers = headers | await cookie_header(self._context, request.url)
            if is_data or urlsplit(request.url).netloc == APP_HOST:
                headers |= self._admission.credentials.headers
        asked = Call(request.method, request.url, request.post_data_buffer or b"", headers)
        recorded = self._playback.answer(asked)
        if not self.has_acted:
            self._asked_on_load.add(asked)
        call, answer = (asked, recorded) if recorded else await self._send(request, asked)
        name = self._mask(f"{call.method} {call.url.removeprefix(APP_ORIGIN)}")
        if answer is Fate.STUB:
            self.stubbed.add(name)
        if isinstance(answer, Fate) or answer.is_from_registry:
            return call, answer
        if _asks_for_data(request) and not _knows_no_such_request(call, answer):
            is_mocked = self._archive.is_mocked(call.url)
            self.data.add("recorded" if recorded else "mocked" if is_mocked else "live")
        if not answer.status:
            self.unanswered.add(name)
        elif not recorded:
            self.answered.append((asked, answer))
        if is_data and not 0 < answer.status < 400:
            self.failed.add(f"{name} ({answer.status or 'no answer'})")
        if not is_persona:
            return call, answer
        if answer.refuses_login and self._carries_login(call):
            self.refused = self.refused or name
        headers = dict(answer.headers)
        await accept_cookies(self._context, call.url, headers.pop("set-cookie", ""))
        return call, replace(answer, headers=headers)

    async def _send(self, request: Request, call: Call) -> tuple[Call, Answer | Fate]:
        if self.is_making_up_a_login:
            # The app's own mocks may know a login, and no other server is to see the attempt.
            return await self._archive.live().answer(call, reach=Reach.NONE)
        is_new = call not in self._asked_on_load or self._is_an_action
        return await self._archive.answer(
            call, after_action=is_new, reach=self._reach(request, call)
        )

    def _reach(self, request: Request, call: Call) -> Reach:
        """No URL tells for sure that a GET only reads. What a page asks on loading has to."""
        is_data = _asks_for_data(request)
        is_part = request.resource_type in ("script", "stylesheet", "font") and not is_data
        if not self.answering or is_part or (not is_data and is_static_file(call.url)):
            return Reach.ALLOWED
        if self._is_made_up:
            return Reach.NONE
        was_asked = any(turns_a_page(call.url, each.url) for each in self._asked_on_load)
        return Reach.ALLOWED if was_asked else Reach.NAMED

    def _carries_login(self, call: Call) -> bool:
        """After an explored logout a refusal is only right."""
        sent = " ".join([call.url, call.body.decode(errors="replace"), *call.headers.values()])
        return self._mask.finds(sent) or not secrets_in(self._admission.credentials)


async def _fulfil(route: Route, answer: Answer) -> None:
    shared = {"access-control-allow-origin": APP_ORIGIN, "access-control-allow-credentials": "true"}
    await route.fulfill(status=answer.status, headers=answer.headers | shared, body=answer.body)


def _asks_for_data(request: Request) -> bool:
    kind = request.resource_type
    return kind in _READ_DATA or (kind == "script" and is_jsonp(request.url))


def _knows_no_such_request(call: Call, answer: Answer) -> bool:
    """As a dev server answers where it has no mock, or passes on to a backend that is not there."""
    is_passed_on = answer.status >= 500 and not answer.body.lstrip().startswith(b"{")
    is_page = answer.status == 200 and failure_of(call, answer) == WEB_PAGE
    return answer.status in (0, 404) or is_passed_on or is_page


def _framed(request: Request) -> bool:
    try:
        return request.frame.parent_frame is not None
    except Error:  # A new window has no frame yet.
        return False


def _frames_a_file(request: Request) -> bool:
    """One that the build lacks is a backend's page. The index would start the app again there."""
    return bool(Path(urlsplit(request.url).path).suffix) and _framed(request)


def _is_set_by_the_app(request: Request, header: str, value: str) -> bool:
    if header in ("accept", "accept-language"):
        return request.resource_type in _READ_DATA and value not in _DEFAULT_VALUES
    return not _BROWSER_HEADERS.fullmatch(header)


def _describe(request: Request, file: Path | None, mask: Mask) -> str:
    url = request.url.removeprefix(APP_ORIGIN)
    if file and _BUILD_HASH.search(file.name):
        url = f"the built file with the content {digest(file.read_bytes())}"
    body = (request.post_data_buffer or b"").decode(errors="backslashreplace")
    # Credentials are compared without being written into evidence.
    headers = [
        f"[{name}: {value if name == 'content-type' else digest(mask(value))[:8]}]"
        for name, value in sorted(request.headers.items())
        if _is_set_by_the_app(request, name, value)
    ]
    parts = [request.method, url, body and _BOUNDARY.sub("--", body)]
    parts += [header.split("; boundary=")[0] for header in headers]
    return " ".join(filter(None, parts))
