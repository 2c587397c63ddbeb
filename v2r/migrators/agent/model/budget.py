"""Tokens, dollars and time, shared by all the repairs of a run."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from v2r.migrators.agent.model.messages import Request
from v2r.migrators.agent.stopping import Stop
from v2r.specs.governance import Governance, Price

PRICES = {
    "claude-opus-5-6": Price(input=4, output=20),
    "claude-sonnet-5-6": Price(input=2, output=10),
    "claude-haiku-4-5": Price(input=1, output=5),
}
UNKNOWN_PRICE = Price(input=15, output=75)
"""High on purpose: a model that has no price must not slip past the budget."""
_SHORTEST_ANSWER = 1_000
_CACHE_WRITE, _CACHE_READ = 1.25, 0.1
_MILLION = 1_000_000


@dataclass(frozen=True)
class Usage:
    input: int = 0
    output: int = 0
    cache_write: int = 0
    cache_read: int = 0

    @property
    def tokens(self) -> int:
        return self.input + self.output + self.cache_write + self.cache_read

    def usd(self, price: Price) -> float:
        read = self.input + self.cache_write * _CACHE_WRITE + self.cache_read * _CACHE_READ
        return (read * price.input + self.output * price.output) / _MILLION


@dataclass(eq=False)
class Grant:
    """The right to one request. `usage` is its worst case, until the real one is put there."""

    max_tokens: int
    price: Price
    usage: Usage

    @property
    def usd(self) -> float:
        return self.usage.usd(self.price)


class Budget:
    """A request's worst case is set aside before it is sent, so parallel ones cannot overspend."""

    def __init__(self, governance: Governance) -> None:
        self._limit = governance.budget
        self._prices = PRICES | governance.prices
        self._deadline = time.monotonic() + self._limit.time.total_seconds()
        self._change = threading.Condition()
        self._granted: list[Grant] = []
        self.halted: Stop | None = None
        self.tokens = 0
        self.usd = 0.0

    @contextmanager
    def grant(self, request: Request) -> Iterator[Grant]:
        """For the longest answer that the request allows and that the budget can pay for."""
        price = self._prices.get(request.model, UNKNOWN_PRICE)
        input_tokens, longest = request.tokens, request.max_tokens
        with self._change:
            # Requests under way mostly cost far less than was set aside for them.
            while self._granted and min(self._room(price, input_tokens)) < longest:
                self._change.wait(self.seconds_left())
            self.seconds_left()
            by_tokens, by_usd = self._room(price, input_tokens)
            if min(by_tokens, by_usd) < min(_SHORTEST_ANSWER, longest):
                raise _used_up("tokens" if by_tokens < by_usd else "usd")
            most = int(min(by_tokens, by_usd, longest))
            grant = Grant(most, price, Usage(cache_write=input_tokens, output=most))
            self._granted.append(grant)
        try:
            yield grant
        finally:
            with self._change:
                self._granted.remove(grant)
                self.tokens += grant.usage.tokens
                self.usd += grant.usd
                self._change.notify_all()

    def seconds_left(self) -> float:
        """Stops the repair if there are none, or if all repairs were halted."""
        if self.halted:
            raise Stop(self.halted.cause, self.halted.reason, can_resume=True)
        if (left := self._deadline - time.monotonic()) <= 0:
            raise _used_up("time")
        return left

    def wait(self, seconds: float) -> None:
        if seconds >= self.seconds_left():
            raise _used_up("time")
        with self._change:
            self._change.wait_for(lambda: self.halted, seconds)

    def halt(self, why: Stop) -> None:
        """For what no repair can get past, such as a key that the API refuses."""
        with self._change:
            self.halted = self.halted or why
            self._change.notify_all()

    def _room(self, price: Price, input_tokens: int) -> tuple[float, float]:
        """How many tokens of answer the tokens and the dollars that are left would pay for."""
        asked = Usage(cache_write=input_tokens)
        tokens = self.tokens + sum(each.usage.tokens for each in self._granted) + asked.tokens
        usd = self.usd + sum(each.usd for each in self._granted) + asked.usd(price)
        each_token = price.output / _MILLION
        by_usd = (self._limit.usd - usd) / each_token if each_token else float("inf")
        return self._limit.tokens - tokens, by_usd if usd <= self._limit.usd else 0


def _used_up(key: str) -> Stop:
    return Stop("spec", f"governance.budget.{key} does not allow another step.", can_resume=True)
