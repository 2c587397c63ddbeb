"""Which service workers are retired, and what a visitor who has one sees then."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import write
from tests.flows.shipping.visitors import CACHING_WORKER, returning_visitor
from v2r.migrators.rollout.workers import is_retired, retired_workers

PUSH = "self.addEventListener('push', () => (self.pushes = true))\n"
WORKBOX = """if(!self.define){const e=s=>importScripts(s)}
define(["./workbox-1a2b"],function(e){e.precacheAndRoute([{url:"/index.html"}])})"""
PAGE = """<h1>{}</h1><script src="{}.js"></script>
<script>navigator.serviceWorker.register('sw.js')
sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1</script>"""


def as_texts(files):
    return {path: content.decode() for path, content in files.items()}


@pytest.mark.parametrize(
    ("files", "retired"),
    [
        ({"sw.js": CACHING_WORKER}, ["sw.js"]),
        ({"a/worker.js": WORKBOX, "a/workbox-1a2b.js": CACHING_WORKER}, ["a/worker.js"]),
        ({"sw.js": "importScripts('own.js?v=2')", "own.js": CACHING_WORKER}, ["sw.js"]),
        ({"sw.js": "self.onfetch = (e) => e.respondWith(caches.match(e.request))"}, ["sw.js"]),
        ({"messages.js": PUSH}, []),
        ({"login.js": "addEventListener('fetch', (e) => e.respondWith(withToken(e)))"}, []),
        ({"lesson.js": f"export default `{CACHING_WORKER}`"}, []),
        ({"app.js": CACHING_WORKER, "index.html": "<script src=/app.js></script>"}, []),
    ],
)
def test_only_a_worker_that_serves_from_a_cache_is_retired(tmp_path, files, retired):
    served = retired_workers(write(tmp_path, files))
    assert [path for path in served if is_retired(served[path])] == retired
    assert retired_workers(write(tmp_path, as_texts(served))).keys().isdisjoint(retired)


@pytest.mark.parametrize("url", ["/", "/#/cart"])
def test_a_page_that_the_old_worker_keeps_gives_way_at_once(tmp_path, url):
    """As for one who came during a roll-out: the cached page names a script that is gone."""
    files = {"index.html": PAGE.format("", "gone"), "gone.js": "", "sw.js": CACHING_WORKER + PUSH}
    old = write(tmp_path / "old", files)
    new = {"index.html": PAGE.format("React", "app"), "app.js": ""} | as_texts(retired_workers(old))
    with (
        sync_playwright() as playwright,
        returning_visitor(playwright.chromium, tmp_path / "profile") as visitor,
    ):
        visitor.gets_the_worker_of(old, url).evaluate("caches.open('other app').then(() => {})")
        tab = visitor.comes_back_to(write(tmp_path / "new", new), url)
        expect(tab.locator("h1")).to_have_text("React", timeout=120_000)
        assert tab.url.endswith(url.lstrip("/"))
        tab.wait_for_load_state()
        assert not tab.reload().from_service_worker
        assert tab.evaluate("sessionStorage.loads") == "3"
        assert tab.evaluate("caches.keys()") == ["other app"]
        pushed = "self.dispatchEvent(new ExtendableEvent('push')) && self.pushes"
        assert visitor.context.service_workers[-1].evaluate(pushed)
