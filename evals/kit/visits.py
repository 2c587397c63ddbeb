"""Takes a case's steps in one build, on the verifier's virtual clock."""

import base64
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Browser, CDPSession, Error, Page, Route

from evals.kit.builds import ELEMENT, PACKAGES
from evals.kit.cases import Case, perform
from v2r.baselines.browser.served_scripts import page_script, read_served

_ORIGIN = "http://127.0.0.1"  # Every request is answered from the disk.
_LIBRARIES = ["vue/dist/vue.min.js", "vue-router/dist/vue-router.min.js", "lib/index.js"]
_PROBE = Path(__file__).with_name("probe.js")


@dataclass(frozen=True)
class Moment:
    step: str
    aspects: dict[str, list[str]]
    picture: bytes


@dataclass
class Side:
    dist: Path
    page: Page
    cdp: CDPSession
    errors: list[str]
    case: Case | None = None

    async def take(self, case: Case, index: int) -> Moment:
        """Index 0 loads the case."""
        page, self.case = self.page, case
        step = case.steps[index - 1] if index else "load"
        try:
            if index:
                await page.evaluate("step => (__v2r.release(), __kit.reseed(step))", index)
                await perform(page, step)
            else:
                await page.mouse.move(999, 699)
                await page.goto(f"{_ORIGIN}/?{case.name}")
        except Error as error:
            self.errors.append(f"The step failed: {error.message.splitlines()[0]}")
        wait = float(step.removeprefix("wait ")) if step.startswith("wait ") else 0
        seen = await page.evaluate("wait => __kit.step(wait)", wait)
        tree = await page.locator(":root").aria_snapshot(timeout=60_000)
        shot = await self.cdp.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        aspects = {"errors": [*self.errors], **seen, "accessibility": tree.splitlines()}
        self.errors.clear()
        return Moment(step, aspects, base64.b64decode(shot["data"]))

    async def answer(self, route: Route) -> None:
        path = urlsplit(route.request.url).path[1:]
        file = next(
            (e / path for e in (self.dist, PACKAGES, ELEMENT) if (e / path).is_file()), None
        )
        if route.request.method == "POST":
            await route.fulfill(status=500 if "fail" in path else 200, json={"path": path})
        elif not path:
            await route.fulfill(body=self._html(), content_type="text/html; charset=utf-8")
        elif file and file.parent == self.dist and path.endswith(".js"):
            await route.fulfill(body=read_served(file), content_type="text/javascript")
        else:
            await (route.fulfill(path=file) if file else route.fulfill(status=404))

    def _html(self) -> str:
        assert self.case
        settings = json.dumps({"name": self.case.name, "options": self.case.options})
        libraries = _LIBRARIES if self.dist.parent.name == "vue" else []
        sheets = ["lib/theme-chalk/index.css", "app.css"]
        return "".join(
            [
                "<!doctype html>",
                *(f'<link rel="stylesheet" href="/{each}">' for each in sheets),
                '<body><div id="app"></div>',
                *(f'<script src="/{each}"></script>' for each in libraries),
                f"<script>Object.assign(__kit, {settings}).reseed(0)</script>",
                '<script src="/app.iife.js"></script>',
            ]
        )


@asynccontextmanager
async def opened(browser: Browser, dist: Path) -> AsyncIterator[Side]:
    context = await browser.new_context(
        viewport={"width": 1000, "height": 700}, locale="en-US", timezone_id="UTC"
    )
    context.set_default_timeout(8000)
    context.set_default_navigation_timeout(60_000)
    await context.add_init_script(page_script() + _PROBE.read_text(encoding="utf-8"))
    page = await context.new_page()
    side = Side(dist, page, await context.new_cdp_session(page), [])

    await side.cdp.send("Animation.setPlaybackRate", {"playbackRate": 0})

    def note(message):
        if message.type == "error" and message.args:
            side.errors.append(message.text[:600])

    page.on("pageerror", lambda error: side.errors.append((error.stack or error.message)[:600]))
    page.on("console", note)
    page.on("filechooser", lambda _: None)
    await page.route("**", side.answer)
    try:
        yield side
    finally:
        await context.close()
