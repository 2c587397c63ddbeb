"""Takes a built app through its steps in Chromium."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from playwright.sync_api import Error, Page, Request, sync_playwright

from tests.migrators.compiler.harness.cases import Step
from v2r.environments.browser import find_browser
from v2r.environments.serving.servers import serving

_WIDTH, _HEIGHT = 1100, 760
_FLAGS = [
    "--disable-gpu",
    "--disable-partial-raster",
    "--disable-lcd-text",
    "--disable-smooth-scrolling",
    "--disable-background-networking",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    # One renderer serves every run, and a run is too short to repay optimised code.
    "--renderer-process-limit=1",
    "--disable-site-isolation-trials",
    "--in-process-gpu",
    "--js-flags=--min-semi-space-size=16 --no-maglev",
]


@dataclass
class Checkpoint:
    label: str
    state: dict[str, list[str]]
    png: bytes | None = None


@dataclass
class Trace:
    checkpoints: list[Checkpoint] = field(default_factory=list)
    stopped: str | None = None
    """Why the last steps could not be taken."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        is_page = "text/html" in self.headers.get("Accept", "")
        if is_page and not Path(self.translate_path(self.path)).is_file():
            self.path = "/index.html"
        super().do_GET()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # A later app can get the same port.
        super().end_headers()

    def log_message(self, *_args: object) -> None:
        pass


class Browser:
    """One tab serves every run, because opening a tab costs more than most samples do."""

    def __init__(self, page: Page) -> None:
        self._loading: set[Request] = set()
        self._adopt(page)

    @property
    def version(self) -> str:
        browser = self._page.context.browser
        return browser.version if browser else ""

    def record(self, dist: Path, url: str, steps: list[Step], *, pixels: bool) -> Trace:
        trace = Trace()
        label = "load"
        with serving(partial(_Handler, directory=str(dist))) as origin:
            try:
                self._page.mouse.move(_WIDTH - 1, _HEIGHT - 1)
                self._loading.clear()
                self._page.goto(origin + url)
                trace.checkpoints.append(self._observe(label, pixels))
                for number, step in enumerate(steps, 1):
                    label = f"step {number} {json.dumps(step, ensure_ascii=False)}"
                    self._perform(step)
                    trace.checkpoints.append(self._observe(label, pixels))
                self._page.evaluate("localStorage.clear(), sessionStorage.clear(), window.name=''")
            except Error as error:
                trace.stopped = f"{label}: {error.message.splitlines()[0]}"
                stuck = self._page
                self._adopt(stuck.context.new_page())
                stuck.close()
        return trace

    def _adopt(self, page: Page) -> None:
        self._page = page
        page.on("request", lambda request: self._loading.add(request))
        page.on("requestfinished", lambda request: self._loading.discard(request))
        page.on("requestfailed", lambda request: self._loading.discard(request))

    def _observe(self, label: str, pixels: bool) -> Checkpoint:
        page = self._page
        for _ in range(40):
            was_loading = bool(self._loading)
            # Unlike `evaluate`, this gives up on a page that is caught in a loop.
            page.wait_for_function("probe.settle().then(() => true)", timeout=20_000)
            if not (was_loading or self._loading):
                break
        state = json.loads(page.evaluate("JSON.stringify(probe.read())"))
        state["errors"] = [re.sub(r"127\.0\.0\.1:\d+", "host", each) for each in state["errors"]]
        if not pixels:
            return Checkpoint(label, state)
        page.evaluate("probe.joinText()")
        png = page.screenshot(full_page=True, caret="hide", animations="disabled", timeout=30_000)
        page.evaluate("probe.splitText()")
        return Checkpoint(label, state, png)

    def _perform(self, step: Step) -> None:
        page = self._page
        match next(iter(step.items())):
            case ("click" | "dblclick" | "hover" as action, selector):
                getattr(page.locator(selector).first, action)()
            case ("fill" | "press" as action, [selector, text]):
                getattr(page.locator(selector).first, action)(text)
            case ("type", [selector, text]):
                page.locator(selector).first.press_sequentially(text, delay=20)
            case ("select", [selector, value]):
                page.locator(selector).first.select_option(value)
            case ("back", _):
                page.go_back()
            case ("forward", _):
                page.go_forward()
            case ("reload", _):
                page.reload()
            case ("wait", milliseconds):
                page.wait_for_timeout(milliseconds)
            case _:
                raise ValueError(f"Unknown step: {step}")


@contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_browser(), args=_FLAGS)
        context = chromium.new_context(
            viewport={"width": _WIDTH, "height": _HEIGHT}, locale="en-US", timezone_id="UTC"
        )
        context.set_default_timeout(30_000)
        context.set_default_navigation_timeout(30_000)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        yield Browser(context.new_page())
