"""What stays in the browser's memory after many visits to an app's pages."""

from pathlib import Path

from playwright.sync_api import CDPSession, sync_playwright

from v2r.environments.browser import find_browser
from v2r.environments.serving.static_server import open_site, serve

VISITS = 200
_WARM_UP = 10
_MARKS = {
    "/list": ".remove, #sold, .van-collapse-item",
    "/overlay": "#open",
    "/form": "#save, #add",
}
_VISIT = """async ([marks, times]) => {
  for (let round = 0; round < times; round++) {
    for (const [path, mark] of Object.entries(marks)) {
      history.pushState(null, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
      for (let frames = 0; !document.querySelector(mark); frames++) {
        if (frames > 100) throw new Error(`${path} did not open`);
        await new Promise(requestAnimationFrame);
      }
    }
  }
  await new Promise((resolve) => setTimeout(resolve, 1000));
}"""


def _count(session: CDPSession) -> dict[str, int]:
    for _ in range(3):  # One collection can free only what held the rest.
        session.send("HeapProfiler.collectGarbage")
    counters = session.send("Memory.getDOMCounters")
    return {name: counters[name] for name in ("nodes", "jsEventListeners")}


def _marks(app: str) -> dict[str, str]:
    """By address, what shows that its page is open."""
    pages = Path(__file__).parent.glob(f"apps/{app}/src/pages/*.vue")
    return {f"/{each.stem}": f"#{each.stem}" for each in sorted(pages)} or _MARKS


def growth(dist: Path, app: str) -> dict[str, int]:
    """Nodes that are off the page count too, so a watcher that is left behind shows in them."""
    executable, marks = find_browser(), _marks(app)
    with serve(open_site(dist)) as origin, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=executable).new_page()
        page.route(lambda url: not url.startswith(origin), lambda route: route.abort())
        session = page.context.new_cdp_session(page)
        page.goto(origin + [*marks][-1])
        page.evaluate(_VISIT, [marks, _WARM_UP])
        before = _count(session)
        page.evaluate(_VISIT, [marks, VISITS])
        return {name: count - before[name] for name, count in _count(session).items()}
