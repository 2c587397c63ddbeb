"""What a request asks for: which endpoint, which page of a list, and with which values."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from v2r.baselines.answers.hints.graphql_queries import Operation, operation_in
from v2r.baselines.answers.names import kind_of, snake
from v2r.baselines.network.har import Call
from v2r.baselines.network.playback import without_passing_values
from v2r.baselines.network.writes import looks_like_read, looks_like_write
from v2r.environments.serving.static_server import APP_ORIGIN

# An id, a probe's tag, or a made-up text, all of which end in a number.
_VALUE = re.compile(r"[\d,]+|.*(?:\d\d|zq\d+qz).*|undefined|null|NaN|\[object .*")
_COMMANDS = ("a", "act", "action", "api", "cmd", "do", "func", "method", "op", "r", "service")
_OFFSETS = ("offset", "skip", "start", "from")
_CURSORS = ("cursor", "after", "before", "next", "max_id", "last_id")
_USUAL_SIZE = 10


@dataclass(frozen=True)
class Paging:
    number: int | None = None
    """As the app counts. None if it asks for no page."""
    size: int = _USUAL_SIZE


@dataclass(frozen=True)
class Asked:
    call: Call

    @classmethod
    def named(cls, name: str) -> "Asked":
        method, url, *body = name.split(" ", 2)
        return cls(Call(method, url, "".join(body).encode()))

    @cached_property
    def path(self) -> str:
        return unquote(urlsplit(self.call.url).path)

    @cached_property
    def values(self) -> dict[str, Any]:
        """Those of the query and the body, by their innermost name."""
        pairs = parse_qsl(urlsplit(self.call.url).query)
        text = self.call.body.decode(errors="replace")
        with suppress(ValueError, RecursionError):
            return dict([*pairs, *_leaves(json.loads(text))])
        return dict(pairs + (parse_qsl(text) if "\n" not in text else []))

    @cached_property
    def operation(self) -> Operation | None:
        query = self.values.get("query")
        name = self.values.get("operationName")
        return operation_in(query, name and str(name)) if isinstance(query, str) else None

    @cached_property
    def command(self) -> str:
        """What tells requests to one address apart."""
        if self.operation:
            return self.operation.name
        found = (str(self.values.get(each, "")) for each in _COMMANDS)
        return next((each for each in found if re.fullmatch(r"[A-Za-z][A-Za-z_./:]+", each)), "")

    @cached_property
    def endpoint(self) -> str:
        """Such as `GET /api/orders/*`."""
        parts = ("*" if _VALUE.fullmatch(each) else each for each in self.path.split("/"))
        return f"{self.call.method} {'/'.join(parts)}" + (self.command and f"#{self.command}")

    @property
    def name(self) -> str:
        """As export/e2e/answers.js looks it up."""
        url = self.call.url.removeprefix(APP_ORIGIN)
        body = self.call.body.decode(errors="replace")
        is_upload = "WebKitFormBoundary" in body
        return f"{self.call.method} {url} {'' if is_upload else body}".strip()

    @property
    def is_write(self) -> bool:
        if self.operation:
            return self.operation.is_mutation
        url = f"{self.call.url}/{self.command}" if self.call.body else self.call.url
        if self.call.method == "POST":
            return not (looks_like_read(url) or self.paging.number is not None)
        return self.call.method not in ("GET", "HEAD") or looks_like_write(url)

    @property
    def seed(self) -> str:
        """Another search gives other rows. The time of asking changes nothing."""
        return self.endpoint if self.is_write else without_passing_values(self.name)

    @cached_property
    def paging(self) -> Paging:
        numbers = {
            snake(k): int(v) for k, v in self.values.items() if re.fullmatch(r"\d{1,6}", str(v))
        }
        sizes = (v for k, v in numbers.items() if kind_of(k) == "size" or k in ("size", "rows"))
        size = next(sizes, 0) or _USUAL_SIZE
        pages = [
            *(value for key, value in numbers.items() if kind_of(key) == "page"),
            *(-(-value // size) + 1 for key, value in numbers.items() if key in _OFFSETS),
            *(2 for key, value in self.values.items() if snake(key) in _CURSORS and value),
        ]
        return Paging(next(iter(pages), None), size)


def nearest(endpoint: str, known: Iterable[str]) -> str | None:
    """The known endpoint that has a `*` wherever it differs, and the fewest of those."""
    parts = endpoint.split("/")
    fitting = (
        each
        for each in known
        if each.count("/") == len(parts) - 1
        and all(mine in (theirs, "*") for mine, theirs in zip(each.split("/"), parts, strict=True))
    )
    return min(fitting, key=lambda each: (each.count("*"), each), default=None)


def path_pattern(endpoint: str) -> str:
    """In the syntax that Python and JavaScript share."""
    path = endpoint.partition(" ")[2].partition("#")[0]
    return "^" + re.sub(r"[^\w/*-]+", ".+", path, flags=re.ASCII).replace("*", "[^/]+") + "$"


def _leaves(value: object, name: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(each, key)
    elif name and not isinstance(value, list):
        yield name, value
