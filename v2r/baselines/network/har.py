"""Requests with their answers, and the HAR files that keep them."""

import base64
import json
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from v2r.environments.secrets.private_files import write_private

_LONGEST_REFUSAL = 400
# Many APIs answer 200, and say in the body that the login is no good.
_REFUSAL = re.compile(
    r"""\A\s*\{[^{\[]*"(?:(?:err(?:or)?_?)?code|status(?:_?code)?)"\s*:\s*"?401\b"""
    r"""|\A\s*\{[^{\[]*"(?:msg|message|error|detail)"\s*:\s*"[^"]{0,30}"""
    r"""(?:(?:token|session|login|jwt)[^"]{0,15}expired|(?:登录|token|令牌)[^"]{0,6}(?:过期|失效))""",
    re.IGNORECASE,
)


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
    is_from_registry: bool = False
    """It stands in for a CDN's copy of a package."""

    @property
    def cookies(self) -> list[str]:
        return self.headers.get("set-cookie", "").splitlines()

    @property
    def refuses_login(self) -> bool:
        short = self.body if len(self.body) < _LONGEST_REFUSAL else b""
        return self.status == 401 or bool(_REFUSAL.search(short.decode(errors="replace")))

    def with_cookies(self, earlier: list[str]) -> "Answer":
        header = {"set-cookie": "\n".join([*earlier, *self.cookies])}
        return replace(self, headers=self.headers | header) if earlier else self


Exchange = tuple[Call, Answer]


def read_har(file: Path) -> list[Exchange]:
    return [_from_entry(each) for each in json.loads(file.read_bytes())["log"]["entries"]]


def write_har(file: Path, exchanges: list[Exchange]) -> None:
    entries = [_to_entry(*each) for each in exchanges]
    log = {"version": "1.2", "creator": {"name": "v2r", "version": "1"}, "entries": entries}
    write_private(file, json.dumps({"log": log}).encode())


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


def _from_entry(entry: dict[str, Any]) -> Exchange:
    request, response = entry["request"], entry["response"]
    body = request["postData"]["text"].encode(errors="surrogateescape")
    headers = {header["name"]: header["value"] for header in response["headers"]}
    answer = Answer(response["status"], headers, base64.b64decode(response["content"]["text"]))
    return Call(request["method"], request["url"], body), answer
