"""The made-up answers of one visit."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from urllib.parse import urlsplit

from pydantic import JsonValue

from v2r.baselines.answers.backend import Backend
from v2r.baselines.answers.requests import Asked
from v2r.baselines.answers.stored import as_answer, reply_to
from v2r.baselines.answers.variants import changed_names
from v2r.baselines.network.har import Answer, Call
from v2r.baselines.network.writes import looks_like_write
from v2r.baselines.recording import Recording
from v2r.environments.secrets.credentials import Credentials
from v2r.specs.answers import DataSource, MadeUp, Reply, Variant
from v2r.specs.evidence import Scenario

# An app that polls without a pause would never let the page settle.
_MOST_ALIKE = 60
_MOST_IN_A_STEP = 100
# SockJS and Socket.IO ask again at once, and no JSON is an answer to them.
_LONG_POLL = re.compile(r"/\d{3}/\w+/(xhr\w*|jsonp\w*|eventsource)(\?|$)|[?&]EIO=\d")
_ENVELOPE = ("code", "status", "msg", "message")
_CALLBACKS = re.compile(r"callback|jsonp\w*|cb", re.IGNORECASE)


class UnlearntError(Exception):
    """The page needs made-up answers, and none has been learnt for it."""


class Answering:
    def __init__(self, backend: Backend, scenario: Scenario) -> None:
        self.backend = backend
        self.given: list[tuple[Asked, Reply]] = []
        self.sources: set[DataSource] = set()
        self.is_needed = False
        self.step = 0
        self._has_asked = False
        self._times_asked = Counter[tuple[int, str]]()
        self._outcome, self._outcome_from = scenario.outcome, scenario.outcome_from
        self._slow = backend.slow_paths if scenario.outcome == "slow" else []

    @property
    def page_script(self) -> str | None:
        is_learning = self.backend.mode in ("probing", "confirming")
        if not (is_learning or self.backend.messages or self._slow):
            return None
        settings = {
            "messages": self.backend.messages,
            "slow": self._slow,
            "slowFrom": self._outcome_from,
            "probing": is_learning,
        }
        code = (files("v2r.baselines.export") / "e2e/in-page.js").read_text(encoding="utf-8")
        return f"({code.replace('export function', 'function')})({json.dumps(settings)})"

    def made_up(self, login: Credentials | None) -> MadeUp:
        held = login and {
            "cookies": {each.name: each.value for each in login.cookies},
            "storage": login.storage,
            "session_storage": login.session_storage,
        }
        return MadeUp(
            login=held or {},
            replies={asked.name: reply for asked, reply in self.given},
            messages=self.backend.messages,
            slow=self._slow,
            entered_from=self.backend.knowledge.entered_from,
            is_public=self.backend.knowledge.is_public,
        )

    @property
    def reads(self) -> list[Asked]:
        """What is posted as the page loads is asked for its answer too."""
        return [
            each
            for each, _ in self.given
            if not looks_like_write(each.call.url) or each.call.method == "GET"
        ]

    def values_given_to(self, requests: list[Asked]) -> set[str]:
        """Those by which the answers can be told on the page."""
        bodies = (reply.body for asked, reply in self.given if asked in requests)
        return {each for body in bodies for each in _telling(body)}

    def changed_by(self, variant: Variant) -> set[str]:
        """The names of the fields that would have had another value in this visit."""
        made = (e for e in self.given if not reply_to(e[0].name, self.backend.hints.replies))
        others = ((usual, self.backend.reply(asked, variant)) for asked, usual in made)
        return {name for usual, other in others for name in changed_names(usual.body, other.body)}

    def require_learning(self, recording: Recording) -> None:
        """After each step. What another page asks for is that page's to learn."""
        has_asked, self._has_asked = self._has_asked, False
        places = {
            each.aspects["url"][0].partition("?")[0]
            for each in recording.checkpoints[:1] + recording.checkpoints[-1:]
        }
        is_here = len(places) == 1 or any(each.is_write for each, _ in self.given)
        if has_asked and is_here and self.backend.mode == "untried":
            raise UnlearntError(recording.scenario)

    def has_messages(self) -> bool:
        """Asked when a socket opens."""
        self.is_needed = self._has_asked = True
        return any(key.startswith("WebSocket ") for key in self.backend.messages)

    def answer(self, call: Call, *, as_script: bool) -> Answer:
        self.is_needed = self._has_asked = True
        if self._is_endless(call):
            return Answer(0, {}, b"")
        if "text/event-stream" in call.headers.get("accept", ""):
            self.sources.add("made up")
            return Answer(200, {"content-type": "text/event-stream"}, b"retry: 86400000\n\n")
        asked = Asked(call)
        own = reply_to(asked.name, self.backend.hints.replies)
        outcome = self._outcome if self.step >= self._outcome_from else None
        reply = own or self.backend.reply(asked, outcome)
        self.given.append((asked, reply))
        self.sources.add("mocked" if own else "made up")
        answer = as_answer(own or self.backend.sent(asked, reply))
        if not as_script:
            return answer
        names = (str(each) for key, each in asked.values.items() if _CALLBACKS.fullmatch(key))
        script = f"{next(names, '')}(JSON.parse({json.dumps(answer.body.decode())}))"
        return Answer(reply.status, {"content-type": "text/javascript"}, script.encode())

    def _is_endless(self, call: Call) -> bool:
        """The query may hold the time, so that no two polls are alike."""
        place = self.step, call.url.partition("?")[0]
        self._times_asked[place] += 1
        return (
            bool(_LONG_POLL.search(call.url))
            or self._times_asked[place] > _MOST_IN_A_STEP
            or sum(each.call == call for each, _ in self.given) >= _MOST_ALIKE
        )


def _telling(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        for name, each in value.items():
            yield from (
                () if name in _ENVELOPE and not isinstance(each, dict | list) else _telling(each)
            )
    elif isinstance(value, list):
        for each in value:
            yield from _telling(each)
    elif isinstance(value, str) and len(value) > 2:
        yield value[:10] if value[:4].isdigit() else value
    elif isinstance(value, int | float) and value > 10:
        yield str(int(value))


def names_a_file(url: str) -> bool:
    """A file that the build lacks is missing on its real server too."""
    path = urlsplit(url).path
    is_program = re.search(r"\.(php|do|action|as[hmp]x?|jsp|cgi)$|/api/", path)
    return bool(re.search(r"\.[a-z]\w{1,4}$", path)) and not is_program
