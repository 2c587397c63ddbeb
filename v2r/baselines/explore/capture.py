"""Records the baseline of a page: the user's scenarios, and what exploration finds."""

import asyncio
from itertools import product
from typing import get_args

from playwright.async_api import Error
from pydantic import BaseModel

from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.browser.served_scripts import Instruments
from v2r.baselines.browser.visit import STEP_DEADLINE_S, Stage, Visit, visiting
from v2r.baselines.compare.validity import gate_of, problem_of, standing_of
from v2r.baselines.explore.displays import Displays
from v2r.baselines.explore.ending import SLOW_TIMERS
from v2r.baselines.explore.explorer import Explorer, summary_of
from v2r.baselines.explore.own_code import OwnCode
from v2r.baselines.explore.walk import Walk
from v2r.baselines.export.playwright_tests import with_moments
from v2r.baselines.logins.access import PageAccess, WorthlessError
from v2r.baselines.recording import Recording, shared_start
from v2r.specs.answers import Variant
from v2r.specs.evidence import Baseline, Link, Scenario, Survey, Target
from v2r.specs.logins import ANONYMOUS
from v2r.specs.scenarios import Step
from v2r.specs.spec import Acceptance, Viewport

_MOST_VISITS = 6
_SHARE_OF_A_VARIANT = 8


class Captured(BaseModel):
    summary: Baseline
    recordings: list[Recording]
    instruments: Instruments = Instruments()
    knowledge: Knowledge | None = None
    """What its made-up answers follow from."""


async def capture(stage: Stage, target: Target, acceptance: Acceptance) -> Captured:
    session = _Session(stage, target, acceptance)
    problem = gate = None
    try:
        for persona, viewport in product(stage.visitors.names, acceptance.viewports):
            for url, steps in target.scenarios.items():
                await session.follow(persona, url, steps, viewport)
            for url in dict.fromkeys(target.urls):
                if url == target.urls[0] and acceptance.explore:
                    await session.explore(persona, url, viewport)
                elif url not in target.scenarios:
                    await session.follow(persona, url, [], viewport)
        session.access.require_all()
    except WorthlessError as error:
        problem, gate = str(error), error.gate
    except (Error, TimeoutError) as error:
        cause = str(error).partition("\n")[0] or "it stopped responding"
        problem = f"The Vue page could not be read: {cause}"
    recordings = session.access.in_order(session.recordings, is_worthless=bool(problem))
    mask = stage.visitors.mask
    summary = Baseline(
        problem=problem and mask(problem),
        gate=gate,
        links=[each for each in session.links if not mask.finds(each.url)],
        scenarios=[
            with_moments(each).model_copy(update={"cdn_files": each.from_registry})
            for each in recordings
        ],
        exploration=None if problem else summary_of(session.explorers),
        personas=session.access.personas,
        notes=stage.instruments.notes + ([] if problem else mask.within(session.access.notes)),
    )
    return Captured(summary=summary, recordings=recordings, instruments=stage.instruments)


class _Session:
    def __init__(self, stage: Stage, target: Target, acceptance: Acceptance) -> None:
        self.explorers: list[Explorer] = []
        self.access = PageAccess(stage, target.route)
        self.links: dict[Link, None] = {}
        self.recordings: list[Recording] = []
        self._stage = stage
        self._target = target
        self._budget = acceptance.explore
        self._code = OwnCode()
        self._displays = Displays(acceptance.viewports)

    async def follow(
        self, persona: str | None, url: str, steps: list[Step], viewport: Viewport
    ) -> None:
        scenario = Scenario(url=url, steps=[], explored=False, persona=persona)
        if self.access.was_turned_away(scenario):
            return
        async with visiting(self._stage, scenario, viewport) as visit:
            if not await self._open(visit, may_wait=not steps):
                return
            for step in steps:
                if not await self._take(visit, step):
                    self.access.note_failure(visit.recording, step)
                    visit.recording.stopped = None  # Another persona may get further.
                    return
                await self._note_arrival(visit)
            self.access.note_success(visit.recording)

    async def explore(self, persona: str | None, url: str, viewport: Viewport) -> None:
        layout = self._target.explore_layout
        explorer = Explorer(self._budget, self._code, self._displays, layout=layout)
        # Counting slows a load, and where a persona has been let in, a stranger seldom is.
        counts = not (persona == ANONYMOUS and self.access.personas)
        variants: dict[Variant, set[str]] = {}
        for number in range(_MOST_VISITS):
            scenario = Scenario(url=url, steps=[], explored=True, persona=persona)
            if self.access.was_turned_away(scenario):
                return
            async with visiting(self._stage, scenario, viewport, counts_code=counts) as visit:
                await self._code.start(visit, self._stage.words)
                if not await self._open(visit):
                    return
                self.explorers += [] if number else [explorer]
                await self._code.find(visit)
                if (answering := visit.traffic.answering) and explorer.budget.is_ample:
                    variants = {each: answering.changed_by(each) for each in get_args(Variant)}
                    wanted = sum(map(self._code.waits_for, variants.values()))
                    explorer.budget.reserved = wanted * self._budget // _SHARE_OF_A_VARIANT
                walk = Walk(visit, self._take, explorer.budget, self._code, layout=layout)
                wants_another = await explorer.wander(walk)
                self.links |= dict.fromkeys(walk.links)
                if walk.is_at_page:
                    await self._note_links(visit)
            if not wants_another:
                break
        for variant, names in variants.items():
            if self._code.waits_for(names):
                varied = scenario.model_copy(update={"steps": [], "outcome": variant})
                await self._look_around(explorer, varied, viewport)

    async def _look_around(
        self, explorer: Explorer, scenario: Scenario, viewport: Viewport
    ) -> None:
        async with visiting(self._stage, scenario, viewport, counts_code=True) as visit:
            await self._code.start(visit, self._stage.words)
            if not (loaded := await visit.advance(None)):
                return
            self.recordings.append(visit.recording)
            # A state in which the app leaves the page is the next page's to show.
            loaded.left_page = not (await standing_of(visit)).stayed
            if not loaded.left_page:
                await self._code.find(visit)
                layout = self._target.explore_layout
                await explorer.look_around(
                    Walk(visit, self._take, explorer.budget, self._code, layout=layout)
                )

    async def _open(self, visit: Visit, *, may_wait: bool = True) -> bool:
        """False if the visitor does not reach the page."""
        recording = visit.recording
        visit.pictured = shared_start(recording.scenario, recording.viewport, self.recordings)
        self.recordings.append(recording)
        url = recording.scenario.url
        if not await visit.advance(None):
            raise WorthlessError(f"The Vue app does not load {url}: {recording.stopped}.")
        if answering := visit.traffic.answering:
            answering.require_learning(recording)
        return await asyncio.wait_for(self._check(visit, may_wait=may_wait), STEP_DEADLINE_S)

    async def _check(self, visit: Visit, *, may_wait: bool) -> bool:
        standing = await standing_of(visit)
        route = self._target.route
        is_at_login = gate_of(standing, visit.recording.scenario.url) and standing.asks_password
        is_unfilled = may_wait and standing.absence.looks_empty and not visit.traffic.got_data
        may_improve = standing.waiting and not is_at_login
        if may_improve and (is_unfilled or problem_of(standing, visit, route)):
            await self._take(visit, SLOW_TIMERS)
            standing = await standing_of(visit)
        if not self.access.admits(visit, standing):
            return False
        await self._note_links(visit)
        return True

    async def _note_links(self, visit: Visit) -> None:
        self.links |= dict.fromkeys(Survey(**await visit.ask("survey")).links)

    async def _note_arrival(self, visit: Visit) -> None:
        """A page that only a handler leads to has no link, but a scenario may go there."""
        before, after = (each.aspects["url"][0] for each in visit.recording.checkpoints[-2:])
        if after != before and (route := await visit.ask("currentRoute")):
            self.links[Link(url=after, route=route)] = None

    async def _take(self, visit: Visit, step: Step, label: str = "") -> bool:
        if taken := await visit.advance(step):
            taken.label = taken.label or self._stage.visitors.mask(label)
            visit.recording.scenario.steps.append(step)
        self.access.require_login(visit)
        if taken and visit.traffic.has_acted:
            await self.access.require_data(visit)
        return bool(taken)
