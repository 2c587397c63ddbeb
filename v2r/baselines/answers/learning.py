"""Learns the shapes of answers by running the Vue app on probes. It takes no pictures."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from threading import Lock

from playwright.async_api import Error

from v2r.baselines.answers.backend import Backend, Mode
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.knowledge import Knowledge
from v2r.baselines.answers.names import KINDS, NUMBERS
from v2r.baselines.answers.shapes import Shape
from v2r.baselines.answers.watching import watched
from v2r.baselines.browser.brief_visit import BriefVisit
from v2r.baselines.browser.served_scripts import Instruments, read_served
from v2r.baselines.browser.visit import Stage, Visit, visiting
from v2r.baselines.compare.validity import Standing, standing_of
from v2r.specs.answers import MADE_UP_USER
from v2r.specs.evidence import Scenario, Survey
from v2r.specs.scenarios import Step
from v2r.specs.spec import Viewport

_PAGE_FILES = "spots probes copies operators forms tour"
_MODULE_SYNTAX = re.compile(r"^import [^;]+;|^export ", re.MULTILINE)
_DEADLINE_S = 150
_MOST_ROUNDS = 6
_A_MOMENT: Step = {"wait": 3000}
# All visits begin at once, and would each rewrite the same large script.
_REWRITING = Lock()


@dataclass
class Round:
    """What one visit has shown."""

    standing: Standing | None = None
    endpoints: list[str] = field(default_factory=list)
    """Those that were asked on loading."""
    survey: Survey = field(default_factory=Survey)
    needs_answers: bool = False
    errors: list[str] = field(default_factory=list)
    has_news: bool = False


@dataclass
class Learner:
    stage: Stage
    watching: Callable[[Stage], str]
    """Gives the proxy that serves the stage's scripts rewritten."""
    hints: Hints
    viewport: Viewport
    knowledge: Knowledge
    last: Round = field(default_factory=Round)

    async def learn_page(
        self,
        url: str,
        presses: int = 0,
        *,
        layout: bool = False,
        steps: Sequence[Step] = (),
        is_anonymous: bool = False,
    ) -> Round:
        """First on probes, then on the values themselves, while it fails anew or asks for more."""
        failures: list[list[str]] = [[]]
        for number in range(_MOST_ROUNDS):
            mode: Mode = "confirming" if number else "probing"
            endpoints = {*self.knowledge.shapes}
            last = await self.look(
                url, mode, presses, layout=layout, steps=steps, is_anonymous=is_anonymous
            )
            has_got_further = {*self.knowledge.shapes} != endpoints
            if not last.has_news or (number and last.errors in failures and not has_got_further):
                break
            failures += [last.errors] if number else []
        return last

    async def look(
        self,
        url: str,
        mode: Mode,
        presses: int = 0,
        *,
        layout: bool = False,
        steps: Sequence[Step] = (),
        is_anonymous: bool = False,
    ) -> Round:
        seen, before = Round(), self.knowledge
        async with self.visit(url, mode, is_anonymous=is_anonymous) as visit:
            if await visit.advance(None):
                seen.standing = await standing_of(visit)
                if seen.standing.waiting and not seen.standing.asks_password:
                    await visit.advance(_A_MOMENT)
                    seen.standing = await standing_of(visit)
                seen.endpoints = _endpoints(visit)
                seen.survey = Survey(**await visit.ask("survey"))
                for step in steps:
                    if not await visit.advance(step):
                        break
                if presses:
                    visit.traffic.has_acted = True
                    tour = "settings => __v2rLearning.tour(settings)"
                    await visit.page.evaluate(tour, {"most": presses, "layout": layout})
                    await visit.advance({"wait": 0})
        seen.errors = [e for at in visit.recording.checkpoints for e in at.thrown + at.logged]
        seen.has_news = self.knowledge.shapes != before.shapes
        seen.needs_answers = bool(visit.traffic.answering and visit.traffic.answering.is_needed)
        self.last = seen
        return seen

    @asynccontextmanager
    async def visit(self, url: str, mode: Mode, *, is_anonymous: bool) -> AsyncIterator[Visit]:
        """What it shows is added to the knowledge. A page that fails or hangs teaches less."""
        backend = Backend(self.knowledge, self.hints, mode)
        visitors = self.stage.visitors.answered_by(backend)
        persona = visitors.names[-1 if is_anonymous else 0]
        scenario = Scenario(url=url, steps=[], explored=True, persona=persona)
        is_watched = mode in ("probing", "confirming")
        reports: list[str] = []
        proxy = self.watching(self.stage) if is_watched else self.stage.proxy
        stage = replace(self.stage, proxy=proxy, visitors=visitors)
        async with visiting(stage, scenario, self.viewport, BriefVisit) as visit:
            if is_watched:
                held = visitors[persona].admission.credentials
                stored = held.storage | held.session_storage if persona == MADE_UP_USER else {}
                await _watch(visit, backend, stored, reports)
            with suppress(Error, TimeoutError):
                async with asyncio.timeout(_DEADLINE_S):
                    yield visit
                    await visit.page.evaluate("window.__v2rLearning?.report()")
                    # An answer comes after the events that precede it.
                    await visit.cdp.send("Runtime.getIsolateId")
        self._note(visit, reports)

    def _note(self, visit: Visit, reports: list[str]) -> None:
        knowledge = self.knowledge.with_shapes({each: Shape() for each in _endpoints(visit)})
        for report in reports:
            shapes = {key: Shape(**each) for key, each in json.loads(report).items()}
            knowledge = knowledge.with_shapes(shapes)
        is_exposed = self.stage.visitors.has_real_login or visit.traffic.used_backend
        self.knowledge = knowledge.model_copy(
            update={"is_public": knowledge.is_public and not is_exposed}
        )


def _endpoints(visit: Visit) -> list[str]:
    answering = visit.traffic.answering
    return sorted({asked.endpoint for asked, _ in answering.given}) if answering else []


async def _watch(
    visit: Visit, backend: Backend, stored: dict[str, str], reports: list[str]
) -> None:
    given = {
        "shapes": {
            key: backend.shape_of(key).model_dump(exclude_defaults=True)
            for key in backend.knowledge.shapes
        },
        "kinds": KINDS,
        "numbers": NUMBERS,
        "stored": {text: f"storage {key}" for key, text in stored.items()},
        "exact": backend.mode == "confirming",
    }
    visit.cdp.on("Runtime.bindingCalled", lambda event: reports.append(event["payload"]))
    await visit.cdp.send("Runtime.enable")
    await visit.cdp.send("Runtime.addBinding", {"name": "v2rLearnt"})
    script = in_one_scope(_PAGE_FILES)
    await visit.page.add_init_script(script.replace("/* given */", f"...{json.dumps(given)}"))
    visit.traffic.rewrite = watched


@cache
def in_one_scope(names: str, last: str = "") -> str:
    folder = Path(__file__).with_name("page")
    parts = ((folder / f"{name}.js").read_text(encoding="utf-8") for name in names.split())
    joined = _MODULE_SYNTAX.sub("", "\n".join(parts))
    return f"(() => {{\nif (window !== top) return;\n{joined}\n{last}}})();"


def read_watched(file: Path, instruments: Instruments) -> bytes:
    content = read_served(file, instruments)
    if file.suffix not in (".js", ".mjs"):
        return content
    with _REWRITING:
        return watched(content)
