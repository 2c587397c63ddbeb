"""Answers that have been written down: by a team, or in the verdicts of a run."""

import json
import re
from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase

from v2r.baselines.answers.requests import Asked
from v2r.baselines.answers.values import picture_at
from v2r.baselines.network.har import Answer, Call
from v2r.specs.answers import Reply
from v2r.specs.evidence import Scenario


def reply_to(request: str, replies: Mapping[str, Reply]) -> Reply | None:
    """Failing one for the same query and body, by method and path. `*` is any text."""

    def gist(name: str) -> str:
        return " ".join(re.split("[ ?]", name)[:2])

    alike = (each for name, each in replies.items() if fnmatchcase(gist(request), gist(name)))
    return replies.get(request) or next(alike, None)


def as_answer(reply: Reply) -> Answer:
    """Text is sent as it is, and all else as JSON."""
    if isinstance(reply.body, str):
        kind, text = "text/plain", reply.body
    else:
        kind = "application/json"
        text = json.dumps(reply.body, ensure_ascii=False, separators=(",", ":"))
    headers = {"content-type": f"{kind}; charset=utf-8"}
    return Answer(reply.status, headers, text.encode(errors="replace"))


class StoredAnswers:
    """What the visits of a run were given, for someone who opens the apps afterwards."""

    def __init__(self, scenarios: Iterable[Scenario]) -> None:
        parts = [each.made_up for each in scenarios if each.made_up and not each.outcome]
        self.login = next((each.login for each in parts if each.login), {})
        """`cookies`, `storage` and `session_storage`."""
        self._replies = {name: reply for each in parts for name, reply in each.replies.items()}

    def answer(self, call: Call) -> Answer | None:
        reply = reply_to(Asked(call).name, self._replies)
        return as_answer(reply) if reply else picture_at(call.url) if self._replies else None
