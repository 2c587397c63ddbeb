"""Notes where in its scripts an app throws, logs an error or sends a request."""

import re
from typing import Any

from playwright.async_api import CDPSession

from v2r.baselines.browser.startup import stack_frame
from v2r.baselines.browser.visit import Stage
from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.specs.evidence import StackFrame

CallFrame = dict[str, Any]

_CALL = re.compile(r"^\s+at (?:.*\()?(http\S+?):(\d+):(\d+)\)?$", re.MULTILINE)
_QUOTED = 30
_DEEPEST = 40


class Stacks:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._events: list[tuple[str, list[CallFrame]]] = []

    async def listen(self, cdp: CDPSession) -> None:
        cdp.on("Runtime.exceptionThrown", lambda event: self._thrown(event["exceptionDetails"]))
        cdp.on("Runtime.consoleAPICalled", self._logged)
        cdp.on("Network.requestWillBeSent", self._sent)
        await cdp.send("Runtime.enable")
        await cdp.send("Network.enable")
        # Clients such as axios send from a promise, far from the app's own call.
        await cdp.send("Runtime.setAsyncCallStackDepth", {"maxDepth": 16})

    def forget(self) -> None:
        self._events = []

    def behind(self, words: str) -> list[StackFrame]:
        """Of the error or the request that these words tell of."""
        _, has_both, reacts = words.partition(", React has ")
        told = (each for each in self._events if each[0] and each[0] in (reacts or words))
        calls = max(told, key=lambda each: len(each[0]), default=("", []))[1]
        if words.startswith("only Vue") and not has_both:
            return []
        own = [each for each in calls if each.get("url", "").startswith(APP_ORIGIN)]
        return [stack_frame(self._stage, each) for each in own[:_DEEPEST]]

    def _thrown(self, details: dict[str, Any]) -> None:
        self._note_error(details.get("exception", {}), details.get("stackTrace"))

    def _logged(self, event: dict[str, Any]) -> None:
        for value in event["args"] if event["type"] == "error" else []:
            self._note_error(value, event.get("stackTrace"))

    def _note_error(self, value: dict[str, Any], trace: dict[str, Any] | None) -> None:
        """An error that is caught and logged has a stack of its own."""
        text = str(value.get("description") or value.get("value") or "")
        own = [
            {"url": url, "lineNumber": int(line) - 1, "columnNumber": int(column) - 1}
            for url, line, column in _CALL.findall(text)
        ]
        message = re.sub(r"^\w*Error: ", "", text.partition("\n")[0])
        # Words quote a message as Python does, so only a part without quotes is sure to be there.
        self._events.append((re.split(r"""['"\\]""", message)[0][:_QUOTED], own or _calls(trace)))

    def _sent(self, event: dict[str, Any]) -> None:
        request = event["request"]
        name = f"{request['method']} {request['url'].removeprefix(APP_ORIGIN)}"
        self._events.append((name[: 4 * _QUOTED], _calls(event["initiator"].get("stack"))))


def _calls(trace: dict[str, Any] | None) -> list[CallFrame]:
    return [*trace["callFrames"], *_calls(trace.get("parent"))] if trace else []
