"""What carries a migration's steps out: Prefect, or plain threads."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import ParamSpec, Protocol, TypeVar

from v2r.specs.plan import PlannedPage

Given = ParamSpec("Given")
Result = TypeVar("Result")


class Runner(Protocol):
    def step(
        self, name: str, work: Callable[Given, Result], /, *args: Given.args, **named: Given.kwargs
    ) -> Result: ...

    def each(
        self, name: str, work: Callable[[PlannedPage], Result], pages: list[PlannedPage]
    ) -> list[Result]:
        """In parallel. The results are in the order of the pages."""


@dataclass(frozen=True)
class Threads:
    pool: ThreadPoolExecutor

    def step(
        self, _name: str, work: Callable[Given, Result], /, *args: Given.args, **named: Given.kwargs
    ) -> Result:
        return work(*args, **named)

    def each(
        self, name: str, work: Callable[[PlannedPage], Result], pages: list[PlannedPage]
    ) -> list[Result]:
        return list(self.pool.map(work, pages))
