"""Sends each read to its host once, and answers from a HAR file ever after."""

import asyncio
import base64
import json
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any
from urllib.parse import urljoin

from playwright.async_api import Error, Playwright

from v2r.baselines.policy import Fate, fate
from v2r.baselines.recording import Store
from v2r.environments.static_server import APP_ORIGIN
from v2r.specs.spec import Network

_FILE = "responses.har"
_MOST_REDIRECTS = 10
_TIMEOUT_MS = 20_000
_TRANSPORT_HEADERS = {"content-length", "content-encoding", "transfer-encoding", "connection"}


@dataclass(frozen=True)
class Call:
    method: str
    url: str
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict, compare=False)


@dataclass(frozen=True)
class Answer:
    status: int
    """0 if the host could not be reached."""
    headers: dict[str, str]
    body: bytes


class Archive:
    def __init__(
        self, playwright: Playwright, store: Store, network: Network, backend: str | None
    ) -> None:
        self.network = network
        self.backend = backend
        self._playwright = playwright
        self._store = store
        self._locks: defaultdict[Call, asyncio.Lock] = defaultdict(asyncio.Lock)
        saved = store.path(_FILE)
        self._entries = json.loads(saved.read_bytes())["log"]["entries"] if saved.exists() else []
        self._answers = dict(map(_from_entry, self._entries))

    async def answer(self, call: Call) -> tuple[Call, Answer | Fate]:
        """Follow redirects here, so that the policy sees every hop. Returns the last one."""
        for _ in range(_MOST_REDIRECTS):
            if (decided := fate(self.network, call.method, call.url)) is not Fate.SEND:
                return call, decided
            answer = await self._once(call)
            if answer.status not in (301, 302, 303, 307, 308) or "location" not in answer.headers:
                return call, answer
            url = urljoin(call.url, answer.headers["location"])
            if self.backend and url.startswith(f"{self.backend}/"):
                url = APP_ORIGIN + url.removeprefix(self.backend)
            same_host = url.split("/")[:3] == call.url.split("/")[:3]
            headers = call.headers if same_host else {}
            keeps_body = answer.status in (307, 308)
            call = Call(
                *((call.method, url, call.body) if keeps_body else ("GET", url, b"")), headers
            )
        return call, Fate.BLOCK

    async def _once(self, call: Call) -> Answer:
        async with self._locks[call]:
            if call not in self._answers:
                answer = self._answers[call] = await self._send(call)
                if answer.status:
                    self._entries.append(_to_entry(call, answer))
                    creator = {"name": "v2r", "version": "1"}
                    log = {"version": "1.2", "creator": creator, "entries": self._entries}
                    self._store.write(_FILE, json.dumps({"log": log}).encode())
            return self._answers[call]

    async def _send(self, call: Call) -> Answer:
        url = call.url
        if url.startswith(f"{APP_ORIGIN}/"):
            if not self.backend:
                return Answer(404, {"content-type": "text/plain"}, b"Not found")
            url = self.backend + url.removeprefix(APP_ORIGIN)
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


def _to_entry(call: Call, answer: Answer) -> dict[str, Any]:
    """Request headers are left out, because they can hold credentials."""
    common = {"httpVersion": "HTTP/1.1", "cookies": [], "headersSize": -1, "bodySize": -1}
    body = {"mimeType": "", "text": call.body.decode(errors="surrogateescape")}
    request = {"method": call.method, "url": call.url, "headers": [], "queryString": []}
    response = {
        "status": answer.status,
        "statusText": "",
        "redirectURL": answer.headers.get("location", ""),
        "headers": [{"name": name, "value": value} for name, value in answer.headers.items()],
        "content": {
            "size": len(answer.body),
            "mimeType": answer.headers.get("content-type", ""),
            "encoding": "base64",
            "text": base64.b64encode(answer.body).decode(),
        },
    }
    return {
        "startedDateTime": datetime.now(UTC).isoformat(),
        "time": 0,
        "cache": {},
        "timings": {"send": 0, "wait": 0, "receive": 0},
        "request": common | request | {"postData": body},
        "response": common | response,
    }


def _from_entry(entry: dict[str, Any]) -> tuple[Call, Answer]:
    request, response = entry["request"], entry["response"]
    body = request["postData"]["text"].encode(errors="surrogateescape")
    headers = {header["name"]: header["value"] for header in response["headers"]}
    answer = Answer(response["status"], headers, base64.b64decode(response["content"]["text"]))
    return Call(request["method"], request["url"], body), answer
