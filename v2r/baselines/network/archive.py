"""Sends each read to its host once, and answers from a HAR file ever after."""

import asyncio
from collections import defaultdict
from pathlib import Path
from urllib.parse import urljoin

from playwright.async_api import Error, Playwright

from v2r.baselines.network.cdn import Cdn
from v2r.baselines.network.har import Answer, Call, read_har, write_har
from v2r.baselines.network.missing_data import failure_of
from v2r.baselines.network.policy import (
    Fate,
    Reach,
    backend_pairs,
    fate,
    lists_host,
    lists_request,
    moved,
)
from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.specs.spec import Network

_MOST_REDIRECTS = 10
_TIMEOUT_MS = 20_000
_TRANSPORT_HEADERS = {"content-length", "content-encoding", "transfer-encoding", "connection"}


class Archive:
    """Without a `file` nothing is kept, and writes are sent too. That is how one logs in."""

    def __init__(
        self,
        playwright: Playwright,
        file: Path | None,
        network: Network,
        backend: str | None,
        cdn: Cdn | None = None,
    ) -> None:
        self.cdn = cdn or Cdn(file and file.parent)
        self._playwright = playwright
        self._file = file
        self._network = network
        self._backend = backend
        self._pairs = backend_pairs(network) + ([(APP_ORIGIN, backend)] if backend else [])
        self._locks: defaultdict[Call, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._kept = dict(read_har(file) if file and file.exists() else [])
        self._answers: dict[Call, Answer] = {}

    def live(self) -> "Archive":
        return Archive(self._playwright, None, self._network, self._backend, self.cdn)

    def of_persona(self, name: str) -> "Archive":
        file = self._file and self._file.with_stem(f"{self._file.stem}-{name}")
        return Archive(self._playwright, file, self._network, self._backend, self.cdn)

    def has_server(self, url: str) -> bool:
        return not url.startswith(f"{APP_ORIGIN}/") or bool(moved(url, self._pairs))

    def is_waived(self, call: Call) -> bool:
        """The spec itself says that this request is to get no answer."""
        return lists_request(self._network.never, call.method, call.url)

    def is_denied(self, url: str) -> bool:
        return lists_host(self._network.deny, moved(url, self._pairs) or url)

    def is_mocked(self, url: str) -> bool:
        """The app's own dev server answers it."""
        is_own = url.startswith(f"{APP_ORIGIN}/") and not moved(url, backend_pairs(self._network))
        return is_own and bool(self._backend)

    async def answer(
        self, call: Call, *, after_action: bool = False, reach: Reach = Reach.ALLOWED
    ) -> tuple[Call, Answer | Fate]:
        """Follow redirects here, so that the policy sees every hop. Returns the last one."""
        cookies: list[str] = []
        for _ in range(_MOST_REDIRECTS):
            decided = fate(
                self._network,
                call.method,
                call.url,
                sends_writes=not self._file,
                after_action=after_action,
                reach=reach,
            )
            if decided is Fate.BLOCK:
                return call, await self._from_registry(call) or decided
            if decided is Fate.STUB:
                return call, decided
            answer = await self._once(call, asks_again=not after_action)
            if answer.status not in (301, 302, 303, 307, 308) or "location" not in answer.headers:
                return call, answer.with_cookies(cookies)
            url = self._redirected(call.url, answer.headers["location"])
            same_host = url.split("/")[:3] == call.url.split("/")[:3]
            # A login often sets its cookie in a redirect.
            cookies = [*cookies, *answer.cookies] if same_host else []
            headers = _with_cookies(call.headers, answer.cookies) if same_host else {}
            keeps_body = answer.status in (307, 308)
            call = Call(
                *((call.method, url, call.body) if keeps_body else ("GET", url, b"")), headers
            )
        return call, Fate.BLOCK

    def _redirected(self, url: str, location: str) -> str:
        """A server names its own address, which the app knows by another."""
        real = urljoin(moved(url, self._pairs) or url, location)
        pairs = sorted(self._pairs, key=lambda pair: not url.startswith(pair[0]))
        return moved(real, ((other, start) for start, other in pairs)) or real

    async def _from_registry(self, call: Call) -> Answer | None:
        is_wanted = call.method == "GET" and not lists_host(self._network.deny, call.url)
        return await self.cdn.answer(call.url) if is_wanted else None

    async def _once(self, call: Call, *, asks_again: bool) -> Answer:
        """With `asks_again`, a failure of an earlier run is not final: the backend may be back."""
        if not self._file:
            return await self._send(call)
        async with self._locks[call]:
            if call in self._answers:
                return self._answers[call]
            kept = self._kept.get(call)
            if kept and not (asks_again and failure_of(call, kept)):
                return self._answers.setdefault(call, kept)
            answer = self._answers[call] = await self._send(call)
            if answer.status and not answer.refuses_login:
                self._kept[call] = answer
                write_har(self._file, list(self._kept.items()))
            return answer

    async def _send(self, call: Call) -> Answer:
        if not self.has_server(call.url):
            return Answer(404, {"content-type": "text/plain"}, b"Not found")
        url = moved(call.url, self._pairs) or call.url
        client = await self._playwright.request.new_context()
        try:
            response = await client.fetch(
                url,
                method=call.method,
                headers=call.headers,
                data=call.body or None,
                max_redirects=0,
                timeout=_TIMEOUT_MS,
            )
            headers = {k: v for k, v in response.headers.items() if k not in _TRANSPORT_HEADERS}
            return Answer(response.status, headers, await response.body())
        except Error:
            return Answer(0, {}, b"")
        finally:
            await client.dispose()


def _with_cookies(headers: dict[str, str], set_cookies: list[str]) -> dict[str, str]:
    pairs = [*headers.get("cookie", "").split("; "), *(e.partition(";")[0] for e in set_cookies)]
    latest = {pair.partition("=")[0]: pair for pair in pairs if pair}
    return headers | {"cookie": "; ".join(latest.values())} if latest else headers
