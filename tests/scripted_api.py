"""A loopback stand-in for the Messages API, for tests and evaluations that have no key.

It answers from a script, and refuses the requests that the API's documented rules refuse.
"""

import itertools
import json
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from http.server import BaseHTTPRequestHandler
from typing import Any

from v2r.environments.serving.servers import serving
from v2r.migrators.agent.model.messages import Block, Message, without_pictures

KEY = "scripted-key"
Body = dict[str, Any]
_FIELDS = {
    *("model", "max_tokens", "messages", "system", "tools", "tool_choice", "stream", "thinking"),
    *("cache_control", "metadata", "output_config", "stop_sequences", "service_tier"),
}
_BLOCK_FIELDS = {
    "text": {"text"},
    "image": {"source"},
    "tool_use": {"id", "name", "input"},
    "tool_result": {"tool_use_id"},
    "thinking": {"thinking", "signature"},
    "redacted_thinking": {"data"},
}
_OPTIONAL_FIELDS = {"type", "cache_control", "content", "is_error"}
_MOST_BREAKPOINTS = 4
_WINDOW = 200_000


@dataclass
class Answer:
    """A `tool_use` block's input may be raw text, which is streamed as it is."""

    content: list[Block] = field(default_factory=list)
    stop_reason: str | None = None
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    input_tokens: int | None = None
    cut_after: int | None = None
    """The stream ends after this many events."""
    details: Body | None = None
    """Of a refusal, or of an error."""


def call(tool: str, /, **arguments: Any) -> Block:
    return {"type": "tool_use", "name": tool, "input": arguments}


def says(*content: Block | str) -> Answer:
    return Answer([{"type": "text", "text": c} if isinstance(c, str) else c for c in content])


Step = Answer | Block | Callable[[Body], Answer | Block]


def role_of(request: Body) -> str:
    """By the result that the request's `finish` tool takes."""
    results = {"diagnosis": "planner", "summary": "coder", "reject": "validator"}
    results |= {"conclusion": "sub-agent", "decisions": "summariser"}
    tools = (each for each in request.get("tools", []) if each["name"] == "finish")
    names = (name for each in tools for name in each["input_schema"]["properties"])
    return next((results[name] for name in names if name in results), "other")


class ScriptedApi:
    """`scripts` gives each role's answers in order. A step may be a function of the request."""

    def __init__(self, scripts: dict[str, Iterable[Step]]) -> None:
        self.requests: list[Body] = []
        self.trials: list[Body] = []
        """The requests for one token, which only show whether a model can be used."""
        self.workspaces: set[str | None] = set()
        self.rejection: Callable[[Body], Answer | None] = lambda _request: None
        """What an account or a gateway says before any script has its turn."""
        self.refused: list[str] = []
        self.environment: dict[str, str] = {}
        self._scripts = {role: iter(steps) for role, steps in scripts.items()}
        self._numbers = itertools.count(1)
        self._lock = threading.Lock()
        self._histories: dict[str, str] = {}

    @property
    def port(self) -> int:
        return int(self.environment["ANTHROPIC_BASE_URL"].rpartition(":")[2])

    def of(self, role: str) -> list[Body]:
        return [each for each in self.requests if role_of(each) == role]

    def answer(self, key: str, request: Body) -> Answer:
        with self._lock:
            is_trial = request.get("max_tokens") == 1
            (self.trials if is_trial else self.requests).append(request)
            if rejected := Answer(status=401) if key != KEY else self.rejection(request):
                return rejected
            fault = next(self._faults(request), None)
            if is_trial and not fault:
                return Answer(says("Yes").content, "max_tokens")
            step = None if fault else next(self._scripts.get(role_of(request), iter(())), None)
            if step is None:
                self.refused.append(fault or f"the {role_of(request)}'s script has ended")
                return Answer(says(self.refused[-1]).content, status=400)
        made = step(request) if callable(step) else step
        answer = made if isinstance(made, Answer) else says(made)
        content = [self._identified(block, request) for block in answer.content]
        return replace(answer, content=content)

    def _identified(self, block: Block, request: Body) -> Block:
        if block["type"] != "tool_use":
            return block
        name = f"toolu_{id(self):x}_{next(self._numbers)}"
        self._histories[name] = _history(request, len(request["messages"]))
        return block | {"id": name}

    def _faults(self, request: Body) -> Iterator[str]:
        yield from (f"{name}: extra inputs are not permitted" for name in request.keys() - _FIELDS)
        if not (request.get("model") and request.get("max_tokens", 0) > 0):
            yield "model and max_tokens are required"
        if request.get("tool_choice", {}).get("type") in ("any", "tool"):
            yield "this model takes no forced tool use"
        if json.dumps(request).count('"cache_control": {') > _MOST_BREAKPOINTS:
            yield "too many cache breakpoints"
        if _tokens(request) > _WINDOW:
            yield "the prompt is too long"
        yield from _tool_faults(request.get("tools", []))
        messages = request.get("messages", [])
        yield from _message_faults(messages)
        for index, message in enumerate(messages):
            for name in _ids(message, "tool_use", "id") & self._histories.keys():
                if self._histories[name] != _history(request, index):
                    yield f"messages.{index}: an earlier turn was changed"


@contextmanager
def scripted_api(scripts: dict[str, Iterable[Step]], port: int = 0) -> Iterator[ScriptedApi]:
    """Its `environment` holds the variables that lead the SDK to it.

    A stored repair holds for one address, so a later run may need an earlier one's `port`.
    """
    api = ScriptedApi(scripts)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            is_known = self.path == "/v1/messages" and "anthropic-version" in self.headers
            key = self.headers.get("authorization", "").removeprefix("Bearer ")
            api.workspaces.add(self.headers.get("anthropic-workspace-id"))
            answer = api.answer(key, request) if is_known else Answer(status=404)
            self.send_response(answer.status)
            kind = "text/event-stream" if answer.status == 200 else "application/json"
            for name, value in ({"content-type": kind} | answer.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(_body(answer, request).encode())

        def log_message(self, format: str, *arguments: Any) -> None:
            """Requests are kept in `api.requests`."""

    with serving(Handler, port) as origin:
        api.environment = {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": origin}
        yield api


def _tool_faults(tools: list[Block]) -> Iterator[str]:
    if len({each["name"] for each in tools}) < len(tools):
        yield "tool names must be unique"
    for tool in tools:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,128}", tool["name"]):
            yield f"{tool['name']} is no valid name for a tool"
        if tool["input_schema"].get("type") != "object":
            yield f"{tool['name']}: input_schema must be of type object"
        if tool["input_schema"].keys() & {"oneOf", "anyOf", "allOf"}:
            yield f"{tool['name']}: input_schema takes no combinator at its top"


def _message_faults(messages: list[Message]) -> Iterator[str]:
    if not messages or {messages[0]["role"], messages[-1]["role"]} != {"user"}:
        yield "the first and the last message must be the user's"
    asked: set[str] = set()
    for index, message in enumerate(messages):
        blocks = _blocks(message)
        if not blocks:
            yield f"messages.{index}: content must not be empty"
        leading = {"content": blocks[: len(asked)]}
        if not asked == _ids(leading, "tool_result") == _ids(message, "tool_result"):
            yield f"messages.{index}: must begin with one tool_result for each tool_use before it"
        asked = _ids(message, "tool_use", "id")
        for block in (*blocks, *(inner for each in blocks for inner in _blocks(each))):
            yield from (f"messages.{index}: {fault}" for fault in _block_faults(block))


def _block_faults(block: Block) -> Iterator[str]:
    kind = block.get("type", "")
    if block.keys() - _OPTIONAL_FIELDS != _BLOCK_FIELDS.get(kind):
        yield f"a {kind} block cannot have the fields {sorted(block)}"
    elif kind == "text" and not block["text"].strip():
        yield "text must not be empty"
    elif kind == "tool_use" and not isinstance(block["input"], dict):
        yield "a tool's input must be an object"
    elif kind == "thinking" and block["signature"] != f"signed {block['thinking']}":
        yield "a thinking block was changed"


def _blocks(message: Message) -> list[Block]:
    content = message.get("content", [])
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _ids(message: Message, kind: str, key: str = "tool_use_id") -> set[str]:
    return {each[key] for each in _blocks(message) if each["type"] == kind}


def _history(request: Body, messages: int) -> str:
    parts = [request.get("system"), request.get("tools"), request["messages"][:messages]]
    return json.dumps(parts, sort_keys=True)


def _tokens(request: Body) -> int:
    return len(json.dumps(request | {"messages": without_pictures(request["messages"])})) // 4


def _body(answer: Answer, request: Body) -> str:
    if answer.status != 200:
        said = "".join(each["text"] for each in answer.content) or "scripted"
        error = {"type": "api_error", "message": said, "details": answer.details}
        return json.dumps({"type": "error", "error": error})
    events = itertools.islice(_events(answer, request), answer.cut_after)
    return "".join(f"event: {each['type']}\ndata: {json.dumps(each)}\n\n" for each in events)


def _events(answer: Answer, request: Body) -> Iterator[Body]:
    usage = {"input_tokens": answer.input_tokens or _tokens(request), "output_tokens": 1}
    message = {"id": "msg_scripted", "type": "message", "role": "assistant", "content": []}
    yield {
        "type": "message_start",
        "message": message | {"model": request["model"], "usage": usage},
    }
    for index, block in enumerate(answer.content):
        start, deltas = _streamed(block)
        yield {"type": "content_block_start", "index": index, "content_block": start}
        yield from ({"type": "content_block_delta", "index": index, "delta": d} for d in deltas)
        yield {"type": "content_block_stop", "index": index}
    has_call = any(each["type"] == "tool_use" for each in answer.content)
    reason = answer.stop_reason or ("tool_use" if has_call else "end_turn")
    written = min(len(json.dumps(answer.content)) // 4 + 1, request["max_tokens"])
    delta = {"stop_reason": reason, "stop_details": answer.details}
    ending = {"delta": delta, "usage": {"output_tokens": written}}
    yield {"type": "message_delta"} | ending
    yield {"type": "message_stop"}


def _streamed(block: Block) -> tuple[Block, list[Block]]:
    if block["type"] == "tool_use":
        text = block["input"] if isinstance(block["input"], str) else json.dumps(block["input"])
        halves = (text[: len(text) // 2], text[len(text) // 2 :])
        deltas = [{"type": "input_json_delta", "partial_json": each} for each in halves]
        return block | {"input": {}}, deltas
    if block["type"] == "thinking":
        signature = {"type": "signature_delta", "signature": f"signed {block['thinking']}"}
        thought = {"type": "thinking_delta", "thinking": block["thinking"]}
        return block | {"thinking": "", "signature": ""}, [thought, signature]
    return block | {"text": ""}, [{"type": "text_delta", "text": block["text"]}]
