"""Finds out whether the Vue app fails only because of what the verifier does to it."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime

from playwright.async_api import Error

from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.served_scripts import INSTRUMENTS, Instruments
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.explore.capture import Captured
from v2r.specs.evidence import Scenario
from v2r.specs.spec import Acceptance


@dataclass(frozen=True)
class _Health:
    shows: bool
    errors: int

    def is_worse_than(self, other: "_Health") -> bool:
        return (self.shows, -self.errors) < (other.shows, -other.errors)


@dataclass
class Suspicion:
    open_stage: Callable[[Instruments, Knowledge | None], AbstractAsyncContextManager[Stage]]
    acceptance: Acceptance
    _own_errors: set[str] = field(default_factory=set)
    """Those that the app also has without the instruments. They are examined once."""

    async def examine_page(self, captured: Captured) -> Instruments | None:
        problem = captured.summary.problem
        if captured.summary.gate or not captured.recordings:
            return None
        recording = captured.recordings[-1 if problem else 0]
        errors = {e for at in recording.checkpoints[:1] for e in at.thrown + at.logged}
        if not (errors - self._own_errors or (problem and not errors)):
            return None
        scenario = recording.scenario
        fewer = await self.examine(
            scenario.url, scenario.persona, captured.instruments, captured.knowledge
        )
        self._own_errors |= set() if fewer else errors
        return fewer

    async def examine(
        self, url: str, persona: str | None, used: Instruments, known: Knowledge | None = None
    ) -> Instruments | None:
        """The most instruments with which the page loads as it does with none, if that is fewer."""
        scenario = Scenario(url=url, steps=[], explored=True, persona=persona)
        today = used.today or datetime.now(UTC).date().isoformat()

        async def health(dropped: tuple[str, ...]) -> _Health:
            return await self._load(scenario, Instruments(dropped=dropped, today=today), known)

        now = await health(used.dropped)
        if now == _Health(shows=True, errors=0):
            return None
        dropped = INSTRUMENTS
        if not now.is_worse_than(bare := await health(dropped)):
            return None
        for name in (each for each in INSTRUMENTS if each not in used.dropped):
            fewer = tuple(each for each in dropped if each != name)
            dropped = dropped if (await health(fewer)).is_worse_than(bare) else fewer
        return None if dropped == used.dropped else Instruments(dropped=dropped, today=today)

    async def _load(
        self, scenario: Scenario, instruments: Instruments, known: Knowledge | None
    ) -> _Health:
        viewport = self.acceptance.viewports[0]
        async with (
            self.open_stage(instruments, known) as stage,
            visiting(stage, scenario, viewport, BriefVisit) as visit,
        ):
            with suppress(Error):
                if loaded := await visit.advance(None):
                    standing = await visit.ask("standing", scenario.url)
                    shows = standing["rendered"] and (standing["text"] or standing["pictures"])
                    return _Health(bool(shows), len(loaded.thrown + loaded.logged))
        return _Health(shows=False, errors=0)
