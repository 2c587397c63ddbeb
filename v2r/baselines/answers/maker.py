"""Learns the app's start once, and then each page from that alone, so order changes nothing."""

import json
import re
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pydantic import JsonValue

from v2r.baselines.answers.answering import UnlearntError
from v2r.baselines.answers.backend import Backend, Mode
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.layouts import asked_by_the_shell, note_those_of_its_layout
from v2r.baselines.answers.learning import Learner, read_watched
from v2r.baselines.answers.menus import views_by_route
from v2r.baselines.answers.outcomes import askings_in, with_outcomes
from v2r.baselines.answers.requests import nearest
from v2r.baselines.browser.served_scripts import Instruments
from v2r.baselines.browser.visit import Stage
from v2r.baselines.compare.absence import is_entrance
from v2r.baselines.compare.validity import shows_login
from v2r.baselines.explore.capture import Captured, capture
from v2r.baselines.export.answer_files import without_repeats
from v2r.baselines.logins.made_up import (
    come_again,
    come_from_within,
    get_past,
    learn_entrance,
    log_in_by_form,
    login_page,
)
from v2r.baselines.logins.visitors import Visitors
from v2r.baselines.recording import digest
from v2r.environments.serving.dists import files_under
from v2r.environments.serving.static_server import serve
from v2r.specs.evidence import Baseline, Scenario, Target
from v2r.specs.logins import ANONYMOUS
from v2r.specs.spec import Acceptance

_MAY_ASK = re.compile(rb"XMLHttpRequest|fetch\(|WebSocket|EventSource|axios|\.ajax\(|password")
_MOST_PRESSES = 24
_NO_ID = "987654"


@dataclass(frozen=True)
class Groundwork:
    """What all pages start from. It can be sent to another machine."""

    hints: Hints = field(default_factory=Hints)
    app: Knowledge | None = None
    """None until it has been learnt."""


class AnswerMaker:
    def __init__(self, groundwork: Groundwork, acceptance: Acceptance, *, is_on: bool) -> None:
        self.app = groundwork.app or Knowledge()
        self.hints = groundwork.hints
        self._is_learnt = groundwork.app is not None
        self.servers = ExitStack()
        self._is_on = is_on
        self._proxies: dict[Instruments, str] = {}
        self._acceptance = acceptance

    async def learn_app(self, stage: Stage, world: str) -> None:
        """What the app asks as it starts, and how to get past its login."""
        key = digest(world, "the app's answers")
        if self._is_on and not self._is_learnt and _may_ask(stage.site.root):
            kept = stage.store.load(key, Knowledge)
            self.app = kept or stage.store.save(key, await self._learn_start(stage))

    @property
    def groundwork(self) -> Groundwork:
        return Groundwork(self.hints, self.app)

    def visitors(self, visitors: Visitors, knowledge: Knowledge | None = None) -> Visitors:
        backend = Backend(knowledge or self.app, self.hints)
        return visitors.answered_by(backend) if self._is_on else visitors

    @property
    def views(self) -> dict[str, str]:
        """The source file of each route that a made-up menu has added."""
        found = (views_by_route(each, self.hints) for each in self.app.shapes.values())
        return {route: file for each in found for route, file in each.items()}

    async def capture(self, stage: Stage, target: Target, acceptance: Acceptance) -> Captured:
        """A page that asks for nothing costs nothing more."""
        if not self._is_on:
            return await capture(stage, target, acceptance)
        learner, url = self._learner(stage, self.app), target.urls[0]
        if target.is_guess and not await self._means_something(learner, url):
            captured = await self._capture(learner, "frozen", target, _only_loading(acceptance))
            summary = Baseline(problem=_no_url(target))
            return captured.model_copy(update={"summary": summary})
        try:
            if learner.knowledge.shapes:
                raise UnlearntError
            captured = await self._capture(learner, "untried", target, acceptance)
        except UnlearntError as error:
            await self._learn(learner, target, acceptance, *error.args)
            captured = await self._capture(learner, "frozen", target, acceptance)
        if captured.summary.problem and await self._log_in_for(learner, url, captured):
            if learner.knowledge.shapes:
                await self._learn(learner, target, acceptance)
            captured = await self._capture(learner, "frozen", target, acceptance)
        is_unfilled = captured.summary.problem and learner.knowledge.shapes
        if is_unfilled and await note_those_of_its_layout(learner, url):
            captured = await self._capture(learner, "frozen", target, acceptance)
        if not captured.summary.problem and await self._learn_late_requests(learner, captured):
            again = await self._capture(learner, "frozen", target, acceptance)
            captured = captured if again.summary.problem else again
        if (budget := acceptance.explore) and not captured.summary.problem:
            stage = replace(stage, visitors=self.visitors(stage.visitors, captured.knowledge))
            captured = await with_outcomes(
                captured, stage, budget, has_layout=target.explore_layout
            )
        scenarios = list(without_repeats(captured.summary.scenarios))
        summary = captured.summary.model_copy(update={"scenarios": scenarios})
        return captured.model_copy(update={"summary": summary})

    def _learner(self, stage: Stage, knowledge: Knowledge) -> Learner:
        viewport = self._acceptance.viewports[0]
        return Learner(stage, self._watching_proxy, self.hints, viewport, knowledge)

    def _watching_proxy(self, stage: Stage) -> str:
        if (used := stage.instruments) not in self._proxies:
            server = serve(stage.site, partial(read_watched, instruments=used))
            self._proxies[used] = self.servers.enter_context(server)
        return self._proxies[used]

    async def _means_something(self, learner: Learner, url: str) -> bool:
        """The page asks for a made-up id's data, or shows more for it than for one that is none."""
        seen = await learner.look(url, "frozen")
        if {*seen.endpoints} - {*self.app.shell} or not seen.standing:
            return True
        if shows_login(seen.standing, url):
            return True  # That is the greater obstacle.
        other = (await learner.look(re.sub(r"\b1\b", _NO_ID, url), "frozen")).standing
        held = other.content.held.replace(_NO_ID, "1") if other else ""
        return seen.standing.content.held != held

    async def _capture(
        self, learner: Learner, mode: Mode, target: Target, acceptance: Acceptance
    ) -> Captured:
        backend = Backend(learner.knowledge, self.hints, mode)
        stage = replace(learner.stage, visitors=learner.stage.visitors.answered_by(backend))
        captured = await capture(stage, target, acceptance)
        return captured.model_copy(update={"knowledge": learner.knowledge})

    async def _learn(
        self, learner: Learner, target: Target, acceptance: Acceptance, *led_there: Scenario
    ) -> None:
        presses = min(acceptance.explore, _MOST_PRESSES)
        walks = [(each.url, each.steps) for each in led_there if each.steps]
        for address, steps in [*walks, *target.scenarios.items()]:
            await learner.learn_page(address, steps=steps)
        for url in reversed(target.urls):
            seen = await learner.learn_page(url, presses, layout=target.explore_layout)
            # Someone who is logged in is kept from the login page.
            if seen.standing and not seen.standing.stayed and is_entrance(url):
                await learn_entrance(learner, url, presses)

    async def _learn_late_requests(self, learner: Learner, captured: Captured) -> bool:
        """Those that only exploration has reached. True if their guessed answers lacked a field."""
        before = Backend(learner.knowledge, self.hints)
        late = [
            each
            for each in askings_in(captured)
            if not all(nearest(e.endpoint, before.knowledge.shapes) for e in each.requests)
        ]
        for last in {id(each.recording): each for each in late}.values():
            visit = last.recording.scenario
            is_anonymous = visit.persona == ANONYMOUS
            await learner.look(visit.url, "confirming", steps=last.steps, is_anonymous=is_anonymous)
        after = Backend(learner.knowledge, self.hints)
        return any(
            {*_fields(after.reply(asked).body)} - {*_fields(before.reply(asked).body)}
            for each in late
            for asked in each.requests
        )

    async def _learn_start(self, stage: Stage) -> Knowledge:
        learner, home = self._learner(stage, Knowledge()), stage.site.public_path
        seen = await learner.look(home, "frozen")
        if seen.needs_answers:
            seen = await learner.learn_page(home)
        if not (self._acceptance.personas or await get_past(learner, home, seen)):
            if seen.standing and shows_login(seen.standing, home):
                return learner.knowledge.model_copy(update={"resists_login": True})
            # An app that is open to all may still show more to a user.
            login = login_page(seen.survey) if seen.needs_answers else None
            if login and await log_in_by_form(learner, login):
                await learner.learn_page(home)
        knowledge = learner.knowledge
        return knowledge.model_copy(update={"shell": await asked_by_the_shell(learner)})

    async def _log_in_for(self, learner: Learner, url: str, captured: Captured) -> bool:
        """For a page with a guard of its own."""
        if self._acceptance.personas or self.app.resists_login:
            return False
        seen = None if self.app.login else await learner.look(url, "frozen")
        if seen and await get_past(learner, url, seen, from_within=True):
            return True
        loads = (at for each in captured.recordings[:1] for at in each.checkpoints[:1])
        has_moved = any(each.aspects["url"] != [url] for each in loads)
        return has_moved and (
            await come_again(learner, url) or await come_from_within(learner, url)
        )


def _fields(value: JsonValue, path: str = "") -> Iterator[str]:
    if isinstance(value, list):
        yield from (each for item in value[:1] for each in _fields(item, f"{path}[]"))
    for name, inner in value.items() if isinstance(value, dict) else ():
        yield f"{path}.{name}"
        yield from _fields(inner, f"{path}.{name}")


def _only_loading(acceptance: Acceptance) -> Acceptance:
    return acceptance.model_copy(update={"explore": 0, "viewports": acceptance.viewports[:1]})


def _no_url(target: Target) -> str:
    route = json.dumps(target.route, ensure_ascii=False)
    return (
        "The route has parameters, and nothing in the app links to it. A made-up value shows "
        f'nothing of its own. Name a URL: acceptance: {{urls: {{{route}: ["URL"]}}}}'
    )


def _may_ask(dist: Path) -> bool:
    scripts = (each for each in files_under(dist) if each.suffix in (".js", ".mjs", ".html"))
    return any(_MAY_ASK.search(each.read_bytes()) for each in scripts)
