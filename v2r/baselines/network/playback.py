"""Answers one visit from the responses that a person's session left."""

import re

from v2r.baselines.network.har import Answer, Call, Exchange

# Times and random numbers, by which apps get round a cache.
_PASSING = re.compile(r"(?<![\w.])(?:1[6-9]\d{8}(?:\d{3})?|0\.\d{8,})(?![\w.])")
_BOUNDARY = re.compile(r"WebKitFormBoundary\w+")


class Playback:
    """A read that follows a write gets the answer that followed that write in the session."""

    def __init__(self, exchanges: list[Exchange]) -> None:
        self._exchanges = exchanges
        self._last_write = -1

    def answer(self, call: Call) -> Answer | None:
        calls = [
            (index, e) for index, (e, _) in enumerate(self._exchanges) if e.method == call.method
        ]
        places = [index for index, each in calls if each == call] or [
            index for index, each in calls if _gist(each) == _gist(call)
        ]
        if not places:
            return None
        place = next((each for each in places if each > self._last_write), places[-1])
        if call.method not in ("GET", "HEAD"):
            self._last_write = max(place, self._last_write)
        return self._exchanges[place][1]


def _gist(call: Call) -> str:
    return without_passing_values(f"{call.url} {call.body.decode(errors='replace')}")


def without_passing_values(text: str) -> str:
    return _PASSING.sub("", _BOUNDARY.sub("", text))
