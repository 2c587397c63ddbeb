"""The React version of `semantics` against its original: time in the browser, and size."""

import gzip
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, CDPSession, sync_playwright

from evals.compiler.judge import perform
from evals.speed.measuring import Row
from evals.speed.subject import SCENARIOS, Subject
from v2r.environments.browser import find_browser
from v2r.environments.react.app import ReactApp
from v2r.environments.serving.static_server import open_site, serve

_ROUNDS, _PAGES = 5, 10
_PLAIN_ROUNDS = 25  # It has few clicks, and one round can be off by a fifth.
Scenarios = dict[str, list[dict[str, Any]]]
_PLAIN_CLICKS: Scenarios = {
    "/": [{"click": "#in-stock"}] * 10,
    "/tools/2": [{"click": each} for each in ("#borrow", "nav >> text=Loans", ".return")],
}
_PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
_SPLITTING = """\
import { mergeConfig } from 'vite';
import shared from './shared.config.mjs';

const groups = [
  { name: 'frameworks', test: /node_modules/, priority: 2 },
  { name: 'support', test: /sized\\/v2r\\//, priority: 1 },
];
const split = { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } };
export default (env) => mergeConfig(typeof shared === 'function' ? shared(env) : shared, split);
"""


def timing(subject: Subject) -> Iterator[Row]:
    """The CPU time of the page's main thread. The two apps take turns."""
    times = _medians(subject.run, dict([*SCENARIOS.items()][:_PAGES]))
    for work, (react, vue) in zip(("Loading a page", "Updating after a click"), times, strict=True):
        yield Row(f"{work}, React against Vue", react, vue, "CPU ms", 1.2)


def plain_timing(subject: Subject) -> Iterator[Row]:
    """The bundled example, each of whose components is plain."""
    run = subject.small_run
    assert run["plain"]["share"] == 1, "The example is no longer a plain app."
    _, (react, vue) = _medians(run, _PLAIN_CLICKS, _PLAIN_ROUNDS)
    yield Row("Updating a plain app after a click, React against Vue", react, vue, "CPU ms", 1.1)


def _medians(run: Any, scenarios: Scenarios, count: int = _ROUNDS) -> list[list[float]]:
    """For loads and for clicks, React's milliseconds and Vue's."""
    dists = [Path(run[name]) for name in ("react_dist", "vue_dist")]
    executable = find_browser()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        rounds = [[_visit(browser, dist, scenarios) for dist in dists] for _ in range(count)]
    return [[median(e[app][part] for e in rounds) * 1000 for app in (0, 1)] for part in (0, 1)]


def _visit(browser: Browser, dist: Path, scenarios: Scenarios) -> tuple[float, float]:
    """The mean of the loads, and that of the clicks."""
    loads, clicks = [], []
    with serve(open_site(dist)) as origin:
        for url, steps in scenarios.items():
            with browser.new_page() as page:
                session = page.context.new_cdp_session(page)
                session.send("Performance.enable", {"timeDomain": "threadTicks"})
                page.goto(origin + url, wait_until="networkidle")
                loads.append(_busy(session))
                for step in steps:
                    if "click" not in step:
                        perform(page, step)
                        continue
                    # From inside the page, or Playwright's own checks would outweigh the update.
                    element = page.locator(step["click"]).first.element_handle()
                    element.evaluate(f"() => {_PAINTED}")
                    before = _busy(session)
                    element.evaluate(f"(element) => (element.click(), {_PAINTED})")
                    clicks.append(_busy(session) - before)
    return sum(loads) / len(loads), sum(clicks) / len(clicks)


def _busy(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "TaskDuration")


def size(subject: Subject) -> Iterator[Row]:
    """The React app is built again, with the frameworks and the runtime in chunks of their own."""
    app = shutil.copytree(subject.run["app_dir"], subject.folder / "sizes/sized")
    (app / "vite.config.mjs").rename(app / "shared.config.mjs")
    (app / "vite.config.mjs").write_text(_SPLITTING, encoding="utf-8")
    built = ReactApp(app, subject.folder / "logs").build(app / "dist")
    assert built.ok, built.problems
    scripts = sorted(app.glob("dist/assets/*.js"))
    runtime = [each for each in scripts if each.name.startswith("support-")]
    own = [each for each in scripts if not each.name.startswith(("support-", "frameworks-"))]
    vue = sorted(Path(subject.run["vue_dist"]).glob("js/*.js"))
    original = [each for each in vue if not each.name.startswith("chunk-vendors")]
    yield Row("The app's own scripts, gzipped", _gzipped(own), _gzipped(original), "kB", 1.2)
    yield Row("The runtime in it, gzipped", _gzipped(runtime), 15, "kB", 1)


def _gzipped(files: Iterable[Path]) -> float:
    contents = [each.read_bytes() for each in files]
    assert contents, "The build's files have other names than this benchmark expects."
    return len(gzip.compress(b"".join(contents))) / 1000
