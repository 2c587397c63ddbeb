"""Asks Claude through the `anthropic` SDK. Only a whole reply ever leaves this module."""

import json
import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from typing import Any, cast

import anthropic
import httpx2
from anthropic.types import Message

from v2r.migrators.agent.model.access import KEY_VARIABLE, api_key
from v2r.migrators.agent.model.budget import Budget, Grant, Usage
from v2r.migrators.agent.model.messages import Block, Reply, Request, most_tokens, text_block
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.trace import Trace

_TRIES = 5
_FIRST_PAUSE = 0.5
_LONGEST_SILENCE = 300
_NO_ACCESS = (401, 402, 403)
_WORTH_ANOTHER_TRY = (408, 409, 429)
_CUT_OFF = ("max_tokens", "model_context_window_exceeded")


class _Passing(Exception):
    """A failure that another try may not meet."""

    def __init__(self, what: str, retry_after: str = "") -> None:
        super().__init__(what)
        self.seconds = float(retry_after) if retry_after.replace(".", "", 1).isdecimal() else 0


class Claude:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        # The SDK's own retries would miss a stream that breaks, and sleep past the budget's time.
        self._client = anthropic.Anthropic(api_key=api_key(), max_retries=0, open_telemetry=False)

    def close(self) -> None:
        self._client.close()

    def answer(self, request: Request, trace: Trace) -> Reply:
        """Usage and cost are noted on `trace`, those of failed tries included."""
        grants: list[Grant] = []
        try:
            for tried in range(1, _TRIES + 1):
                try:
                    with self._budget.grant(request.model, request.tokens) as grant:
                        grants.append(grant)
                        return self._reply(request, grant)
                except _Passing as failure:
                    trace.event("intervention", "retry", {"why": str(failure)})
                    last = failure
                if tried < _TRIES:
                    pause = _FIRST_PAUSE * 2 ** (tried - 1) * random.uniform(1, 1.5)
                    self._budget.wait(last.seconds or pause)
            raise Stop("environment", f"The API failed {_TRIES} times: {last}", can_resume=True)
        finally:
            counts = [asdict(each.usage) for each in grants]
            trace.note(
                **{
                    f"{kind}_tokens": sum(each[kind] for each in counts) for kind in asdict(Usage())
                },
                tokens=sum(each.usage.tokens for each in grants),
                usd=sum(each.usd for each in grants),
            )

    def _reply(self, request: Request, grant: Grant) -> Reply:
        try:
            return self._stream(request, grant)
        except anthropic.APIStatusError as error:
            raise self._failure(error) from error
        except (anthropic.APIError, httpx2.HTTPError) as error:
            raise _Passing(f"the connection failed ({error})") from error
        except (ValueError, RuntimeError, IndexError) as error:
            # The SDK raises these on tool input that is no JSON, and on events out of order.
            raise _Passing("the reply was malformed") from error

    def _stream(self, request: Request, grant: Grant) -> Reply:
        inputs: defaultdict[int, str] = defaultdict(str)
        message, is_whole = None, False
        try:
            with self._client.messages.stream(
                model=request.model,
                max_tokens=grant.max_tokens,
                system=cast(Any, request.system),
                tools=cast(Any, request.tools),
                messages=cast(Any, request.messages),
                cache_control={"type": "ephemeral"},
                timeout=min(self._budget.seconds_left(), _LONGEST_SILENCE),
            ) as stream:
                for event in stream:
                    message = stream.current_message_snapshot
                    if event.type == "content_block_delta":
                        inputs[event.index] += getattr(event.delta, "partial_json", "")
                    is_whole = is_whole or event.type == "message_stop"
                    self._budget.seconds_left()
        finally:
            grant.usage = _usage(message, is_whole, grant)
        # The SDK hands over a stream that just ends as if it were complete.
        if not (message and message.stop_reason and is_whole):
            raise _Passing("the stream was cut short")
        return _read(message, inputs, grant.usage.tokens)

    def _failure(self, error: anthropic.APIStatusError) -> Exception:
        status = error.status_code
        said = f"status {status}, {error.message[:300]}"
        # An error in the middle of a stream comes with the stream's own status.
        if status == 200 or status >= 500 or status in _WORTH_ANOTHER_TRY:
            return _Passing(said, error.response.headers.get("retry-after", ""))
        if status in _NO_ACCESS:
            reason = f"The API refused access (status {status}). Check {KEY_VARIABLE}."
            self._budget.halt(stop := Stop("environment", reason, can_resume=True))
            return stop
        if status == 404:
            return Stop("spec", f"The API knows no such model or path: {said}", can_resume=True)
        return Stop("context", f"The API refused the request: {said}", can_resume=True)


def _usage(message: Message | None, is_whole: bool, grant: Grant) -> Usage:
    """A broken stream is billed too, but never says for how much output."""
    if not message:
        return Usage()
    counted = message.usage
    written = most_tokens([each.to_dict(warnings=False) for each in message.content])
    return Usage(
        input=counted.input_tokens or 0,
        output=counted.output_tokens if is_whole else min(written, grant.max_tokens),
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
        content.append(text_block("(no answer)"))
    return Reply(content, str(message.stop_reason), tokens, unusable)


def _arguments(text: str) -> dict[str, Any] | None:
    """The SDK completes JSON that was cut off, which could turn half a patch into a valid one."""
    with suppress(ValueError):
        if isinstance(value := json.loads(text), dict):
            json.dumps(value, ensure_ascii=False).encode()  # Half a surrogate pair is no text.
            return value
    return None
