"""Writes a repair's spans as they begin and end, so that an interrupted one has a trace too."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from v2r.migrators.agent.stopping import stop_for
from v2r.records.repairs import Shelf
from v2r.specs.repairs import Cause, Span, SpanKind


class Trace:
    """A place in the tree of spans. Without a `span` it is the top."""

    def __init__(self, shelf: Shelf[Span], unit: str, span: Span | None = None) -> None:
        self._shelf, self._unit, self._span = shelf, unit, span

    @contextmanager
    def child(self, kind: SpanKind, name: str, **facts: Any) -> Iterator["Trace"]:
        span = self._begin(kind, name, facts)
        self._shelf.put(span.id, span)
        trace = Trace(self._shelf, self._unit, span)
        try:
            yield trace
        except Exception as error:
            stop = stop_for(error)
            trace.fail(stop.cause, stop.reason)
            self._end(span)
            raise
        self._end(span)

    def event(self, kind: SpanKind, name: str, content: dict[str, Any], **facts: Any) -> None:
        self._end(self._begin(kind, name, facts).model_copy(update={"content": content}))

    def note(self, **facts: Any) -> None:
        assert self._span
        self._span.facts |= facts

    def keep(self, **content: Any) -> None:
        """For what holds code or prompts, and so stays on this machine."""
        assert self._span
        self._span.content |= content

    def fail(self, cause: Cause, failure: str) -> None:
        assert self._span
        self._span.cause, self._span.failure = cause, failure

    def _begin(self, kind: SpanKind, name: str, facts: dict[str, Any]) -> Span:
        return Span(
            id=secrets.token_hex(8),
            parent=self._span.id if self._span else None,
            run=self._shelf.owner,
            unit=self._unit,
            kind=kind,
            name=name,
            start=time.time_ns(),
            facts=facts,
        )

    def _end(self, span: Span) -> None:
        span.end = time.time_ns()
        self._shelf.put(span.id, span)
