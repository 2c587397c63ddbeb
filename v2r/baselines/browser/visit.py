"""One visit to one build, in a new tab that is the same for every build."""

import asyncio
import base64
import json
import re
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from playwright.async_api import (
    Browser,
    CDPSession,
    ConsoleMessage,
    Dialog,
    Download,
    Error,
    Frame,
    Locator,
    Page,
)

from v2r.baselines.browser.actions import StepError, perform, subject
from v2r.baselines.browser.contexts import Contexts, Setting
from v2r.baselines.browser.display import Display
from v2r.baselines.browser.served_scripts import ALL_INSTRUMENTS, Instruments, page_script
from v2r.baselines.logins.browser_state import restore
from v2r.baselines.logins.visitors import Visitors
from v2r.baselines.network.missing_data import is_font_list
from v2r.baselines.network.traffic import Traffic
from v2r.baselines.recording import Checkpoint, Element, Pane, Pause, Recording, Store, digest
from v2r.environments.serving.static_server import APP_ORIGIN, Site
from v2r.specs.evidence import Scenario
from v2r.specs.scenarios import Step
from v2r.specs.spec import Viewport

# Virtual milliseconds.
_QUIET = 150
_LONGEST_SETTLE = 6000
_LONGEST_SETTLE_IF_RESTLESS = 1000
_LONGEST_WAIT_FOR_ELEMENT = 8000
_WAIT_SLICE = 250
# Real time.
_ACTION_TIMEOUT_MS = 8000
_LOAD_TIMEOUT_MS = 60_000
STEP_DEADLINE_S = 120
_MOST_PIXELS = 60_000_000
_BY_MOUSE = {"click", "decline", "dblclick", "rightclick", "hover", "drag", "tap", "swipe"}
_BY_THE_TOOLBAR = {"back", "forward", "reload"}
_STACK = re.compile(r"\n    at .*")


@dataclass(frozen=True)
class Stage:
    """A served build, and what it takes to visit it."""

    browser: Browser
    site: Site
    proxy: str
    visitors: Visitors
    store: Store
    instruments: Instruments = ALL_INSTRUMENTS
    contexts: Contexts = field(default_factory=Contexts)
    words: str = ""
    """Those of the Vue app's source, if it is at hand."""


class Visit:
    def __init__(
        self,
        page: Page,
        cdp: CDPSession,
        profiler: CDPSession | None,
        traffic: Traffic,
        stage: Stage,
        recording: Recording,
    ) -> None:
        self.cdp = cdp
        self.profiler = profiler
        """The session in which V8 counts what runs, if it does."""
        self.traffic = traffic
        self.recording = recording
        self.page = page
        self.pictured: list[Checkpoint] = []
        """Those of an earlier visit to this build that began alike. They need no new pictures."""
        self.display = Display(page, cdp, recording.viewport)
        self.store = stage.store
        self.instruments = stage.instruments
        self._mask = stage.visitors.mask
        self._restless = False
        self._declines = False
        self._label = ""
        self._thrown: list[str] = []
        self._logged: list[str] = []
        self._logged_here: list[str] = []
        self._address = APP_ORIGIN + recording.scenario.url
        self._dialogs: list[str] = []
        self._downloads: list[Download] = []
        self._is_wipeable = True
        page.on("framenavigated", self._navigated)
        page.on("pageerror", lambda error: self._thrown.append(error.message))
        page.on("console", self._console)
        page.on("dialog", self._dialog)
        page.on("download", lambda download: self._downloads.append(download))
        page.on("filechooser", lambda _: self._dialogs.append("file chooser"))
        page.on("popup", lambda _: self._dialogs.append("new window"))

    async def ask(self, function: str, argument: object = None) -> Any:
        """Call a function of page/index.js. If the app navigates meanwhile, ask the new page."""
        # Playwright's own way to carry a large value costs more than finding it did.
        call = f"async value => JSON.stringify(await __v2r.{function}(value) ?? null)"
        for tries_left in reversed(range(5)):
            try:
                return json.loads(await self.page.evaluate(call, argument))
            except Error as error:
                if not tries_left or "context was destroyed" not in error.message:
                    raise
                await self.page.wait_for_load_state()
        raise AssertionError

    async def advance(self, step: Step | None, pause: Pause | None = None) -> Checkpoint | None:
        """Load the page or take a step, and record a checkpoint. None if that is impossible."""
        try:
            checkpoint = await asyncio.wait_for(self._advance(step, pause), STEP_DEADLINE_S)
        except TimeoutError:
            self.recording.stopped = "the page stopped responding"
            self._is_wipeable = False
        except (Error, StepError) as error:
            self.recording.stopped = self._mask(str(error)).splitlines()[0]
        else:
            self.recording.checkpoints.append(checkpoint)
            return checkpoint
        return None

    async def inspect(self) -> None:
        with suppress(Error, TimeoutError):
            found = await asyncio.wait_for(self.ask("inspect"), _ACTION_TIMEOUT_MS / 1000)
            self.recording.elements = [Element(**each) for each in self._mask.within(found)]

    async def close(self) -> bool:
        """False if the next visit needs another context."""
        with suppress(Error, TimeoutError):
            if self._is_wipeable:
                async with asyncio.timeout(_ACTION_TIMEOUT_MS / 1000):
                    # What an app stores as its tab closes could arrive after the wiping.
                    await self.cdp.send("Emulation.setScriptExecutionDisabled", {"value": True})
                    await self.page.close()
                    await self.traffic.detach()
                return True
        return False

    async def _advance(self, step: Step | None, pause: Pause | None) -> Checkpoint:
        if step is None:
            # Settling waits for the rest. A page that tries to leave at once has no load event.
            url, answering = self.recording.scenario.url, self.traffic.answering
            first = answering.backend.knowledge.entered_from if answering else None
            await self.page.goto(APP_ORIGIN + (first or url), wait_until="commit")
            if first:
                await self.ask("goOnTo", url)
        else:
            self.traffic.has_acted |= "wait" not in step
            self._address = self.page.url
            if self.traffic.answering:
                self.traffic.answering.step = len(self.recording.checkpoints)
            await self._act(step)
        return await self._checkpoint(await self._settle((step or {}).get("wait", 0), pause))

    async def _act(self, step: Step) -> None:
        await self.ask("beginStep", len(self.recording.checkpoints))
        self._declines, self._label = "decline" in step, ""
        if "display" in step:
            await self.display.change(step["display"])
            return
        if step.keys() & _BY_THE_TOOLBAR:
            # Chromium only sometimes hovers what such a step brings under a resting mouse.
            await self.page.mouse.move(-1, -1)
        is_plain_click = self.recording.scenario.explored and "click" in step
        # Playwright's way to make sure of a click costs several times what the click does.
        if is_plain_click and (point := await self.ask("aim", step["click"])):
            await self.page.mouse.click(*point)
            return
        if element := subject(self.page, step):
            await self._await_element(element, step)
            if "fill" in step:
                # What the focus sets off in the next frame would otherwise race the typing.
                await element.focus()
                await self.ask("rest", True)
        await perform(self.page, step)

    async def _await_element(self, element: Locator, step: Step) -> None:
        """A user's step may count on a slow timer. An explored one never does."""
        if not self.recording.scenario.explored:
            by_mouse = step.keys() & _BY_MOUSE
            ready = "top.__v2r.isReachable(element)" if by_mouse else "!element.disabled"
            naming = f"([element]) => element && {ready} && [top.__v2r.labelOf(element)]"
            for _ in range(_LONGEST_WAIT_FOR_ELEMENT // _WAIT_SLICE):
                if named := await element.evaluate_all(naming):
                    [self._label] = named
                    return
                await self.ask("settle", {"least": _WAIT_SLICE, "most": _WAIT_SLICE, "quiet": 0})
        if not await element.count():
            raise StepError("no such element")

    async def _settle(self, wait: float, pause: Pause | None) -> Pause:
        longest = _LONGEST_SETTLE_IF_RESTLESS if self._restless else _LONGEST_SETTLE
        if pause:
            most = pause.elapsed if pause.restless else pause.elapsed + longest
            limits = {"least": pause.elapsed, "most": most, "quiet": 0}
        else:
            limits = {"least": wait, "most": wait + longest, "quiet": _QUIET}
        taken = Pause(**await self.ask("settle", limits))
        self._restless = taken.restless
        # Pictures that stylesheets ask for are known only out here.
        for _ in range(10):
            finished = self.traffic.finished
            await self.traffic.idle()
            if finished == self.traffic.finished:
                break
            await self.ask("rest", True)
        return taken

    async def _checkpoint(self, pause: Pause) -> Checkpoint:
        seen = await self.ask("observe")
        if same := self._same_as_before(seen["aspects"]):
            picture, tree = same.picture, same.aspects["accessibility"]
            panes, scrolled = same.panes, same.scrolled
        else:
            png, snapshot = await asyncio.gather(
                self._screenshot(seen["width"], seen["height"]),
                self.page.locator(":root").aria_snapshot(timeout=_LOAD_TIMEOUT_MS),
            )
            picture, tree = self.store.add_picture(png), snapshot.splitlines()
            panes, scrolled = await self._scrollers(seen["scrollers"], seen["height"])
        if seen["has_joined_text"]:
            await self.ask("release")
        missing = self.traffic.missing_stylesheets | {*seen["refused_stylesheets"]}
        unstyled = sorted(e.removeprefix(APP_ORIGIN) for e in missing if not is_font_list(e))
        aspects = seen["aspects"] | {
            "missing stylesheets": unstyled,
            "markup": await self.ask("markup") if unstyled else [],
            "accessibility": tree,
            "requests": self.traffic.take(),
            "dialogs": self._dialogs + seen["aspects"]["dialogs"],
            "downloads": [await _describe(download) for download in self._downloads],
        }
        if self.recording.scenario.persona:
            self._mask = self._mask.with_new_tokens(aspects["cookies"] + aspects["storage"])
        checkpoint = Checkpoint(
            aspects=self._mask.within(aspects),
            picture=picture,
            scrolled=scrolled,
            panes=panes,
            pause=pause,
            component_numbers=await self.ask("componentNumbers") if unstyled else [],
            label=self._mask(self._label),
            thrown=self._mask.within(self._thrown),
            logged=self._mask.within(self._logged),
            logged_here=self._mask.within(self._logged_here),
        )
        self._logged_here = []
        self._thrown, self._logged, self._dialogs, self._downloads = [], [], [], []
        return checkpoint

    def _same_as_before(self, aspects: dict[str, list[str]]) -> Checkpoint | None:
        for earlier in self.pictured[len(self.recording.checkpoints) :][:1]:
            shown = self._mask.within(aspects).items()
            if all(earlier.aspects[name] == lines for name, lines in shown if name != "dialogs"):
                return earlier
        self.pictured = []
        return None

    async def _scrollers(self, state: str, page_height: int) -> tuple[list[Pane], str | None]:
        if state == "none":
            return [], None
        if state == "same":
            last = self.recording.checkpoints[-1]
            return last.panes, last.scrolled
        try:
            if not (panes := [Pane(**each) for each in await self.ask("unfold", page_height)]):
                return [], None
            width, height = (max(each.box[side] for each in panes) for side in (2, 3))
            return panes, self.store.add_picture(await self._screenshot(width, height, page_height))
        finally:
            await self.ask("fold")

    async def _screenshot(self, width: int, height: int, top: int = 0) -> bytes:
        if width * height > _MOST_PIXELS:
            raise StepError(f"the page is too large to compare: {width}x{height} pixels")
        options: dict[str, Any] = {"optimizeForSpeed": True}
        if top or (width, height) != self.display.size:
            options["clip"] = {"x": 0, "y": top, "width": width, "height": height, "scale": 1}
        return base64.b64decode((await self.cdp.send("Page.captureScreenshot", options))["data"])

    def _navigated(self, frame: Frame) -> None:
        """Only the app's own origin is wiped."""
        if frame.url.startswith("http") and not frame.url.startswith(f"{APP_ORIGIN}/"):
            self._is_wipeable = False

    def _console(self, message: ConsoleMessage) -> None:
        # The browser's own messages, such as of a failed request, have no arguments.
        if message.type == "error" and message.args:
            text = _STACK.sub("", message.text).strip()
            self._logged.append(text)
            if self.page.url == self._address:
                self._logged_here.append(text)

    def _dialog(self, dialog: Dialog) -> Awaitable[None]:
        """Exploration says yes, unless its step declines. Under a user's steps, it is no."""
        self._dialogs.append(f"{dialog.type}: {dialog.message}")
        is_curious = self.recording.scenario.explored and not self._declines
        agrees = is_curious or dialog.type == "beforeunload"
        return dialog.accept("Maple") if agrees else dialog.dismiss()


async def _describe(download: Download) -> str:
    failure = await download.failure()
    content = failure or digest((await download.path()).read_bytes())
    return f"{download.suggested_filename} ({content})"


@asynccontextmanager
async def visiting(
    stage: Stage,
    scenario: Scenario,
    viewport: Viewport,
    kind: type[Visit] = Visit,
    *,
    counts_code: bool = False,
) -> AsyncIterator[Visit]:
    script = page_script(stage.instruments)
    setting = Setting(stage.browser, stage.proxy, viewport, script, counts_code)
    visitor = stage.visitors[scenario.persona]
    recording = Recording(scenario=scenario, viewport=viewport)
    async with stage.contexts.lend(setting) as loan:
        traffic = Traffic(loan.context, stage.site, visitor, stage.visitors.mask, scenario)
        try:
            await traffic.attach()
            page = await loan.context.new_page()
            page.set_default_timeout(_ACTION_TIMEOUT_MS)
            page.set_default_navigation_timeout(_LOAD_TIMEOUT_MS)
            await restore(page, visitor.admission.credentials)
            await traffic.prepare(page)
            cdp = await loan.context.new_cdp_session(page)
            await cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})
            visit = kind(
                page, cdp, loan.process if counts_code else None, traffic, stage, recording
            )
            await visit.display.hold_size()
            yield visit
            loan.is_reusable = await visit.close()
        finally:
            traffic.sum_up(recording)
