"""Opens the Vue app for a person, and keeps what it takes to repeat their session offline."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from playwright.async_api import Browser, Error, Page, async_playwright

from v2r.baselines.browser.contexts import new_context
from v2r.baselines.browser.served_scripts import read_served, recorder_script
from v2r.baselines.browser.visit import Stage, visiting
from v2r.baselines.compare.validity import has_moved, standing_of
from v2r.baselines.logins.browser_state import cookies_of, restore, state_of
from v2r.baselines.logins.sessions import Action, Session, divide
from v2r.baselines.logins.visitors import Admission, Visitor, Visitors
from v2r.baselines.network.archive import Archive
from v2r.baselines.network.har import Exchange
from v2r.baselines.network.traffic import Traffic
from v2r.baselines.recording import Store
from v2r.environments.browser import find_browser, find_visible_browser, launch
from v2r.environments.process.guard import scratch_folder
from v2r.environments.secrets.credentials import Credentials
from v2r.environments.secrets.masking import Mask
from v2r.environments.serving.static_server import APP_ORIGIN, Site, serve
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Scenario
from v2r.specs.logins import ANONYMOUS
from v2r.specs.scenarios import Step
from v2r.specs.spec import Network, Viewport

_GLANCE_S = 0.2


@dataclass(frozen=True)
class Recorder:
    site: Site
    network: Network
    backend: str | None
    viewport: Viewport
    persona: str
    say: Callable[[str], None]

    def record(self, url: str, given: Credentials) -> Session:
        """`given` is what the spec says of the persona, such as a header that the backend wants."""
        executables = find_visible_browser(), find_browser()
        session = asyncio.run(self._watch(executables[0], url, given))
        self.say("Repeating your steps, to keep what a fresh visit asks for")
        return asyncio.run(self._rehearse(executables[1], session, given))

    async def _watch(self, executable: Path, url: str, given: Credentials) -> Session:
        async with async_playwright() as playwright:
            archive = Archive(playwright, None, self.network, self.backend)
            browser = await launch(playwright, executable, visible=True)
            with serve(self.site) as proxy:
                watcher = _Watcher(self.say)
                visitor = Visitor(archive, self._admission(given, []))
                await watcher.open(browser, proxy, self, visitor, url)
                self.say(
                    "Log in and use the app. What you do is sent to its backend, writes too. "
                    "To finish, close the window or press Ctrl-C."
                )
                return await watcher.until_closed()

    async def _rehearse(self, executable: Path, session: Session, given: Credentials) -> Session:
        """A fresh load may ask for what the person's never did, and a step may not repeat."""
        with (
            scratch_folder() as scratch,
            serve(self.site, read_served) as proxy,
        ):
            store = Store(Path(scratch))
            async with async_playwright() as playwright:
                archive = Archive(playwright, store.path("all.har"), self.network, self.backend)
                own = self._admission(session.credentials.under(given), list(session.exchanges))
                visitors = {
                    self.persona: Visitor(archive.of_persona("own"), own),
                    ANONYMOUS: Visitor(archive),
                }
                browser = await launch(playwright, executable)
                stage = Stage(browser, self.site, proxy, Visitors(visitors), store)
                scenarios = {}
                for url in dict.fromkeys([self.site.public_path, *session.urls]):
                    await self._repeat(stage, ANONYMOUS, url, [])
                    steps = session.scenarios.get(url, [])
                    if repeated := await self._repeat(stage, self.persona, url, steps):
                        scenarios[url] = repeated
                    if len(repeated) < len(steps):
                        self.say(f"On {url}, only {len(repeated)} of {len(steps)} steps repeat")
        return replace(
            session,
            scenarios=scenarios,
            exchanges=own.recorded,
            anonymous_exchanges=visitors[ANONYMOUS].admission.recorded,
        )

    async def _repeat(self, stage: Stage, persona: str, url: str, steps: list[Step]) -> list[Step]:
        scenario = Scenario(url=url, steps=[], explored=False, persona=persona)
        repeated = []
        async with visiting(stage, scenario, self.viewport) as visit:
            if await visit.advance(None) and not has_moved(await standing_of(visit), url):
                for step in steps:
                    if not await visit.advance(step):
                        break
                    repeated.append(step)
        # Only an anonymous visitor is rightly refused.
        answered = visit.traffic.answered
        news = answered if persona == ANONYMOUS else _without_refusals(answered)
        stage.visitors[persona].admission.recorded.extend(news)
        return repeated

    def _admission(self, credentials: Credentials, recorded: list[Exchange]) -> Admission:
        return Admission(credentials, f"v2r record REPO --persona {self.persona}", recorded)


class _Watcher:
    def __init__(self, say: Callable[[str], None]) -> None:
        self._say = say
        self._actions: list[Action] = []
        self._latest: Action | None = None
        self._closed = asyncio.Event()
        self._turn = asyncio.Lock()
        self._told: set[str] = set()

    async def open(
        self, browser: Browser, proxy: str, recorder: Recorder, visitor: Visitor, url: str
    ) -> None:
        context = await new_context(browser, proxy, recorder.viewport)
        scenario = Scenario(url=url, steps=[], explored=False)
        self._traffic = Traffic(context, recorder.site, visitor, Mask({}), scenario)
        await self._traffic.attach()
        self._page = page = await context.new_page()
        await restore(page, visitor.admission.credentials)
        await page.expose_function("__v2rAction", self._note)
        await page.add_init_script(recorder_script())
        page.on("close", lambda _: self._closed.set())
        page.on("dialog", lambda _: None)  # With a listener, the dialog is left to the person.
        asyncio.get_running_loop().add_signal_handler(signal.SIGINT, self._closed.set)
        with suppress(Error):  # A slow page can still be used.
            await page.goto(APP_ORIGIN + url)

    async def until_closed(self) -> Session:
        looking = asyncio.create_task(self._keep_looking(self._page))
        await self._closed.wait()
        looking.cancel()
        if not (self._actions and self._latest):
            raise V2RError(
                "Nothing was recorded: the window was closed before anything was done in it.",
                "Run the command again, and log in.",
            )
        answered = self._traffic.answered
        session = divide([*self._actions, self._latest], answered)
        return replace(session, exchanges=_without_refusals(session.exchanges))

    async def _keep_looking(self, page: Page) -> None:
        """Once the window is closed, its state can no longer be read."""
        while True:
            with suppress(Error):
                url = page.url.removeprefix(APP_ORIGIN)
                self._latest = Action(None, url, await state_of(page), len(self._traffic.answered))
            for host in sorted(self._traffic.blocked - self._told):
                self._told.add(host)
                self._say(
                    f"Blocked {host}. Allow it by: environment: {{network: {{allow: [{host}]}}}}"
                )
            await asyncio.sleep(_GLANCE_S)

    async def _note(self, told: dict[str, Any]) -> None:
        answered = len(self._traffic.answered)
        async with self._turn:
            with suppress(Error):
                state = Credentials(cookies=await cookies_of(self._page.context), **told["state"])
                self._actions.append(Action(told["step"], told["url"], state, answered))


def _without_refusals(exchanges: list[Exchange]) -> list[Exchange]:
    return [(call, answer) for call, answer in exchanges if not answer.refuses_login]
