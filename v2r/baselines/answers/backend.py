"""The made-up backend: gives the answer to a request, for any outcome."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any, Literal

from pydantic import JsonValue

from v2r.baselines.answers.bodies import Body
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.names import kind_of
from v2r.baselines.answers.requests import Asked, nearest, path_pattern
from v2r.baselines.answers.rows import with_ids_of_its_row
from v2r.baselines.answers.shapes import Shape
from v2r.baselines.answers.values import flag
from v2r.baselines.answers.variants import varied
from v2r.environments.secrets.credentials import Credentials
from v2r.specs.answers import Outcome, Reply

Mode = Literal["untried", "probing", "confirming", "frozen"]
"""Nothing is learnt yet; all values are probes; only unknown ones are; none is."""

_STREAMS = ("WebSocket ", "EventSource ")
_DOWNLOAD = re.compile(r"/(export|download)\w*(/\d+)?/?$", re.IGNORECASE)
_WHY = "The request was turned down on purpose"
_FAILURE = re.compile(r"\w*(error|fail|fatal|logout|kick|expire|disconnect)\w*", re.IGNORECASE)
_ENDS_THE_LOGIN = re.compile(r"40[13]\d*|500(08|12|14)")


@dataclass
class Backend:
    knowledge: Knowledge
    hints: Hints
    mode: Mode = "frozen"
    _shapes: dict[str, Shape] = field(default_factory=dict)

    def is_the_page_s(self, asked: Asked) -> bool:
        return not nearest(asked.endpoint, self.knowledge.shell)

    def reply(self, asked: Asked, outcome: Outcome | None = None) -> Reply:
        shape = self._shape_for(asked)
        if asked.endpoint in self.knowledge.refused:
            return Reply(status=401, body={"message": "Nobody is logged in"})
        is_read = not asked.is_write and self.is_the_page_s(asked)
        kind = (outcome or "").removeprefix("write-")
        is_hit = asked.is_write if kind != outcome else is_read
        echoed = {k: v for k, v in asked.values.items() if asked.is_write and v not in ("", None)}
        if found := re.search(r"/(\d{1,9})/?$", asked.path):
            echoed["id"] = int(found[1])
        claims = self.knowledge.shapes.get("token")
        is_empty = is_hit and kind == "empty"
        body = Body(self.hints, asked.seed, asked.paging, echoed, is_empty, claims).of(shape)
        if is_hit and kind.startswith("variant-"):
            number = int(kind.removeprefix("variant-"))
            body = varied(body, shape, number, self.hints, kept=_envelope(shape).fields)
        if is_hit and kind in ("refusal", "error"):
            return _refusal(shape, is_error=kind == "error", is_graphql=bool(asked.operation))
        is_parsed = shape.item or any(e.success or e.fields for e in shape.fields.values())
        if _DOWNLOAD.search(asked.path) and not is_parsed:
            return Reply(body="name,count\nMaple,3\nWillow,5\n")
        if isinstance(body, dict) and "jsonrpc" in asked.values:
            body |= {"jsonrpc": "2.0", "id": asked.values.get("id")}
        return Reply(body=body)

    def sent(self, asked: Asked, reply: Reply) -> Reply:
        """While answers are learnt, page/copies.js turns a marked one into probes."""
        is_learning = self.mode in ("probing", "confirming")
        # A client with a cache of its own copies what it has selected, and hides all reads.
        if not is_learning or reply.status != 200 or "__typename" in str(asked.values.get("query")):
            return reply
        return Reply(body={"vranswer": json.dumps([0, asked.endpoint]), "made$": reply.body})

    def shape_of(self, key: str) -> Shape:
        """With what the repository adds to what was seen."""
        if key not in self._shapes:
            seen = self.knowledge.shapes.get(key, Shape())
            seen = with_ids_of_its_row(key, seen, self.knowledge.shapes)
            self._shapes[key] = self.hints.completed(seen.described_by(self.hints.operation(key)))
        return self._shapes[key]

    @cached_property
    def messages(self) -> dict[str, list[JsonValue]]:
        streams = {k: self.shape_of(k) for k in self.knowledge.shapes if k.startswith(_STREAMS)}
        bodies = {
            key: Body(self.hints, key).of(shape.merged(Shape(uses=["list"])))
            for key, shape in streams.items()
            if shape.item and shape.item != Shape()
        }
        # A message of failure would put every page that listens into its error state.
        return {
            key: [each for each in body if not _tells_failure(each)]
            for key, body in bodies.items()
            if isinstance(body, list)
        }

    @property
    def slow_paths(self) -> list[str]:
        own = (key for key in self.knowledge.shapes if key not in self.knowledge.shell)
        return [path_pattern(key) for key in own if re.match(r"[A-Z]+ /", key)]

    @property
    def login(self) -> Credentials | None:
        if not (login := self.knowledge.login):
            return None
        entries = {
            section: {key: self._stored(f"storage {key}", text) for key, text in held.items()}
            for section, held in login
            if section.endswith("storage")
        }
        return login.model_copy(update=entries)

    def _stored(self, key: str, text: str) -> str:
        """An entry of the made-up login, with the fields that the app has been seen to read."""
        shape = self.knowledge.shapes.get(key)
        if shape and shape.equals and text == "true":
            return str(flag(shape, True))
        if not shape or not (shape.fields or shape.item):
            return text
        made = Body(self.hints, key).of(shape)
        return json.dumps(_under(made, json.loads(text)), ensure_ascii=False, separators=(",", ":"))

    def _shape_for(self, asked: Asked) -> Shape:
        known = nearest(asked.endpoint, self.knowledge.shapes)
        shape = self.shape_of(known or asked.endpoint)
        if asked.operation:
            return self.hints.completed(asked.operation.shape(shape), adds_fields=False)
        if known:
            return shape
        return self._guess(asked).merged(shape)

    def _guess(self, asked: Asked) -> Shape:
        """An endpoint that nobody has seen is like its nearest neighbour."""
        path, shapes = asked.endpoint.partition(" ")[2], self.knowledge.shapes

        def likeness(key: str) -> tuple[int, bool, int]:
            method, _, other = key.partition(" ")
            pairs = zip(path.split("/"), other.split("/"), strict=False)
            shared = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
            return shared, method == asked.call.method, -abs(len(other) - len(path))

        if not (others := [key for key in shapes if re.match(r"[A-Z]+ /", key)]):
            return Shape()
        neighbour = self.shape_of(max(others, key=likeness))
        if any(each.has("routes") for _, each in neighbour.walk()):
            return _envelope(neighbour)
        is_whole = neighbour.form("") == "object" or not asked.is_write
        return neighbour if is_whole else neighbour.item or Shape()


def _tells_failure(message: JsonValue) -> bool:
    values = message.values() if isinstance(message, dict) else [message]
    return any(isinstance(each, str) and _FAILURE.fullmatch(each) for each in values)


def _tells_outcome(name: str, shape: Shape) -> bool:
    is_named = kind_of(name) in ("outcome", "zero", "absent") or name in ("success", "ok")
    return bool(shape.success) or (is_named and shape.form(name) == "scalar")


def _envelope(shape: Shape) -> Shape:
    return Shape(fields={k: each for k, each in shape.fields.items() if _tells_outcome(k, each)})


def _refusal(shape: Shape, *, is_error: bool, is_graphql: bool) -> Reply:
    """In the app's own envelope if it has one, else by the status."""
    if is_graphql:
        return Reply(status=500 if is_error else 200, body={"errors": [{"message": _WHY}]})
    told = {name: _failing(name, each) for name, each in _envelope(shape).fields.items()}
    words: dict[str, JsonValue] = {"message": _WHY, "msg": _WHY, "errors": {"request": [_WHY]}}
    has_envelope = any(
        each.success or name in ("success", "ok") for name, each in shape.fields.items()
    )
    return Reply(status=500 if is_error else 200 if has_envelope else 422, body=told | words)


def _failing(name: str, shape: Shape) -> JsonValue:
    if kind_of(name) == "yes":
        return flag(shape, False)
    others = (e for e in shape.failures + shape.equals if not _ENDS_THE_LOGIN.fullmatch(str(e)))
    usual = _WHY if kind_of(name) == "absent" else 500
    return next((each for each in others if each not in shape.success), usual)


def _under(made: Any, held: Any) -> Any:
    if not (isinstance(made, dict) and isinstance(held, dict)):
        return held or made
    return held | {
        key: _under(each, held[key]) if key in held else each for key, each in made.items()
    }
