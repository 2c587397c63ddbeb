"""Asks Claude through the `anthropic` SDK. Only a whole reply ever leaves this module."""

import json
import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, cast

import anthropic
import httpx2
from anthropic.types import Message
from PIL import Image

from v2r.migrators.agent.model.access import api_key, base_url, workspace_id
from v2r.migrators.agent.model.budget import Budget, Grant, Usage
from v2r.migrators.agent.model.failures import Passing, Rejected, failure_of
from v2r.migrators.agent.model.messages import Block, Refusal, Reply, Request, text_block
from v2r.migrators.agent.model.pictures import image_block
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.trace import Trace
from v2r.specs.errors import V2RError
from v2r.specs.roles import Effort

_TRIES = 5
_FIRST_PAUSE = 0.5
_LONGEST_SILENCE = 300
_TRIAL_TOKENS = 100
_CUT_OFF = ("max_tokens", "model_context_window_exceeded")


class Claude:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        try:
            # The SDK's retries would miss a stream that breaks, and sleep past the budget's time.
            self._client = anthropic.Anthropic(
                api_key=api_key(), base_url=base_url(), max_retries=0, open_telemetry=False
            )
        except (ValueError, httpx2.InvalidURL) as error:
            raise V2RError(
                "ANTHROPIC_BASE_URL or a proxy's address cannot be used.",
                "Give each as a whole URL. A proxy must speak HTTP or SOCKS 5.",
            ) from error

    def close(self) -> None:
        self._client.close()

    def answer(self, request: Request, trace: Trace) -> Reply:
        """Usage and cost are noted on `trace`, those of failed tries included."""
        grants: list[Grant] = []

        def note_retry(why: str) -> None:
            trace.event("intervention", "retry", {"why": why})

        try:
            return self._persist(request, grants, note_retry)
        except Rejected as rejected:
            raise self._stop_for(rejected, request, grants) from rejected
        finally:
            counts = [asdict(each.usage) for each in grants]
            trace.note(
                **{
                    f"{kind}_tokens": sum(each[kind] for each in counts) for kind in asdict(Usage())
                },
                tokens=sum(each.usage.tokens for each in grants),
                usd=sum(each.usd for each in grants),
            )

    def require(self, model: str, effort: Effort | None, *, pictures: bool) -> None:
        """Sends one tiny request. Only if that fails, a second shows whether pictures are why."""
        try:
            self._persist(_trial(model, effort, pictures), [])
        except (Rejected, Stop) as failure:
            cure = failure.cure if isinstance(failure, Rejected) else _cure_for(failure)
            if pictures and getattr(failure, "may_be_the_request", True):
                with suppress(Passing, Rejected, Stop):
                    self._reply(_trial(model, effort, False), [])
                    cure = "It takes no pictures. Set governance.screenshots to false in the spec."
            raise V2RError(f"{model} cannot be used: {failure}", cure) from failure

    def _stop_for(self, rejected: Rejected, request: Request, grants: list[Grant]) -> Stop:
        """The API's wording changes, so a request that cannot be at fault tells the two apart."""
        if rejected.may_be_the_request:
            with suppress(Rejected):
                self._persist(_trial(request.model, request.effort, False), grants)
                return Stop("context", f"The API refused the request: {rejected}.", can_resume=True)
        reason = f"The API refuses every request for {request.model}: {rejected}. {rejected.cure}"
        self._budget.halt(stop := Stop("environment", reason, can_resume=True))
        return stop

    def _persist(
        self, request: Request, grants: list[Grant], on_retry: Callable[[str], object] = str
    ) -> Reply:
        for tried in range(1, _TRIES + 1):
            try:
                return self._reply(request, grants)
            except Passing as failure:
                on_retry(str(last := failure))
            if tried < _TRIES:
                pause = _FIRST_PAUSE * 2 ** (tried - 1) * random.uniform(1, 1.5)
                self._budget.wait(last.seconds or pause)
        raise Stop("environment", f"The API failed {_TRIES} times: {last}", can_resume=True)

    def _reply(self, request: Request, grants: list[Grant]) -> Reply:
        try:
            with self._budget.grant(request) as grant:
                grants.append(grant)
                return self._stream(request, grant)
        except anthropic.APIStatusError as error:
            raise failure_of(error) from error
        except (anthropic.APIError, httpx2.HTTPError) as error:
            raise Passing(f"the connection failed ({error})") from error
        except (ValueError, RuntimeError, IndexError) as error:
            # The SDK raises these on tool input that is no JSON, and on events out of order.
            raise Passing("the reply was malformed") from error

    def _stream(self, request: Request, grant: Grant) -> Reply:
        inputs: defaultdict[int, str] = defaultdict(str)
        message, is_whole = None, False
        worst, grant.usage = grant.usage, Usage()  # A request that is turned away costs nothing.
        with self._client.messages.stream(
            model=request.model,
            max_tokens=grant.max_tokens,
            system=cast(Any, request.system or anthropic.omit),
            tools=cast(Any, request.tools or anthropic.omit),
            messages=cast(Any, request.messages),
            output_config={"effort": request.effort} if request.effort else anthropic.omit,
            workspace_id=workspace_id() or anthropic.omit,
            cache_control={"type": "ephemeral"},
            timeout=min(self._budget.seconds_left(), _LONGEST_SILENCE),
        ) as stream:
            try:
                for event in stream:
                    message = stream.current_message_snapshot
                    if event.type == "content_block_delta":
                        inputs[event.index] += getattr(event.delta, "partial_json", "")
                    is_whole = is_whole or event.type == "message_stop"
                    self._budget.seconds_left()
            finally:
                grant.usage = _usage(message, is_whole, grant) if message else worst
        # The SDK hands over a stream that just ends as if it were complete.
        if not (message and message.stop_reason and is_whole):
            raise Passing("the stream was cut short")
        return _read(message, inputs, grant.usage.tokens)


def _trial(model: str, effort: Effort | None, with_picture: bool) -> Request:
    pictures = [image_block(Image.new("RGB", (32, 32)))] if with_picture else []
    messages = [{"role": "user", "content": [*pictures, text_block("Say yes.")]}]
    return Request(model, [], [], messages, _TRIAL_TOKENS, max_tokens=1, effort=effort)


def _cure_for(stop: Stop) -> str:
    return "Raise it." if stop.cause == "spec" else "Check the network and ANTHROPIC_BASE_URL."


def _usage(message: Message, is_whole: bool, grant: Grant) -> Usage:
    """A broken stream is billed too, and its thinking may never have been shown."""
    counted = message.usage
    return Usage(
        input=counted.input_tokens or 0,
        output=counted.output_tokens if is_whole else grant.max_tokens,
        cache_write=counted.cache_creation_input_tokens or 0,
        cache_read=counted.cache_read_input_tokens or 0,
    )


def _read(message: Message, inputs: dict[int, str], tokens: int) -> Reply:
    """Keeps the blocks that the API takes back: no empty text, and no unfinished thinking."""
    content: list[Block] = []
    unusable = {}
    for index, block in enumerate(message.content):
        if block.type == "tool_use":
            arguments = _arguments(inputs[index]) if inputs.get(index) else block.input
            is_last = index == len(message.content) - 1
            if is_last and message.stop_reason in _CUT_OFF:
                unusable[block.id] = "Your reply was cut off inside this call. Send less at once."
            elif message.stop_reason == "schema_enforcement_failed" or arguments is None:
                unusable[block.id] = "The input of this call is not a whole JSON object."
            call = {"type": "tool_use", "id": block.id, "name": block.name}
            content.append(call | {"input": arguments or {}})
        elif block.type == "text" and block.text.strip():
            content.append(text_block(block.text))
        elif block.type == "redacted_thinking" or (block.type == "thinking" and block.signature):
            content.append(block.to_dict())
    if not any(each["type"] in ("text", "tool_use") for each in content):
        content.append(
            text_block("(cut off)" if message.stop_reason in _CUT_OFF else "(no answer)")
        )
    return Reply(content, str(message.stop_reason), tokens, unusable, _refusal(message))


def _refusal(message: Message) -> Refusal | None:
    if message.stop_reason != "refusal":
        return None
    details = message.stop_details
    return Refusal(details.category, details.explanation) if details else Refusal(None, None)


def _arguments(text: str) -> dict[str, Any] | None:
    """The SDK completes JSON that was cut off, which could turn half a patch into a valid one."""
    with suppress(ValueError):
        if isinstance(value := json.loads(text), dict):
            json.dumps(value, ensure_ascii=False).encode()  # Half a surrogate pair is no text.
            return value
    return None
