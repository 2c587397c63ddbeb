"""The apps that a reviewer opens keep to the verifier's network rules."""

import pytest
from playwright.sync_api import expect

from tests.baselines.sites import backend_server
from tests.driving import write
from tests.reports.runs import finished_run
from v2r.baselines.network.har import Answer, Call, write_har
from v2r.environments.serving.static_server import APP_ORIGIN
from v2r.reports.review.server import review_app
from v2r.specs.answers import MadeUp, Reply
from v2r.specs.evidence import Scenario

PAGE = """<!doctype html><meta charset="utf-8"><script src="API/library.js"></script>
<h1>Café</h1><button>Delete</button>
<script>
const text = (...asked) => fetch(...asked).then((answer) => answer.text(), () => 'blocked');
const xhr = (method, url) => new Promise((done) => {
  const request = Object.assign(new XMLHttpRequest(), { onloadend: () => done(request.response) });
  request.open(method, url);
  request.send();
});
const loaded = (element) => new Promise((done) => {
  element.onload = element.onerror = done;
  document.body.append(element);
});
const made = (tag, fields) => Object.assign(document.createElement(tag), fields);
const inWorker = (code) => new Promise((done) => {
  new Worker(URL.createObjectURL(new Blob([code]))).onmessage = done;
});
document.querySelector('button').onclick = async () => {
  const answers = await Promise.all([
    text('API/orders/7', { method: 'DELETE' }),
    text('/api/orders/7', { method: 'DELETE' }),
    text(new Request('API/orders', { method: 'POST', body: 'Spade' })),
    xhr('DELETE', 'API/orders/7'),
    xhr('GET', 'API/orders/7/delete'),
    text('API/go?/orders/7/delete'),
  ]);
  navigator.sendBeacon('API/orders/7');
  await loaded(made('img', { src: 'API/orders/7/delete' }));
  await loaded(made('iframe', { src: 'API/orders/7/delete' }));
  await inWorker(`fetch('API/orders/7', { method: 'POST' }).finally(() => postMessage(1))`);
  document.body.appendChild(made('form', { method: 'post', action: 'API/orders/7' })).submit();
  open('API/orders/7/delete');
  location.href = 'API/orders/7/delete';
  console.log('Answers:', ...answers);
};
</script>"""


@pytest.fixture
def backend():
    with backend_server() as server:
        yield server


def opened(tab, address, app):
    tab.goto(address.replace("review.html", "page-cart.html"))
    with tab.expect_popup() as popup:
        tab.get_by_role("link", name=f"in {app}", exact=True).click()
    expect(popup.value.locator("h1")).to_have_text("Café")
    return popup.value


def press_delete(shown):
    """Playwright's locators would wait for the navigation that is never let through."""
    is_last = {"predicate": lambda said: said.text.startswith("Answers:"), "timeout": 120_000}
    with shown.expect_console_message(**is_last) as message:
        shown.get_by_role("button", name="Delete").click()
    return message.value.text.split()[1:]


def stored(folder, records, backend, **network):
    records.save(run := finished_run(folder, environment={"network": network}))
    for dist in (run.original.dist, run.react_dist):
        write(dist, {"index.html": PAGE.replace("API", backend.origin)})
    return run


@pytest.mark.parametrize("app", ["Vue", "React"])
def test_reads_reach_an_allowed_backend_and_delete_does_not(tmp_path, records, tab, backend, app):
    network = {"allow": [backend.host], "backends": {"/api": backend.origin}}
    with review_app(
        stored(tmp_path / "run", records, backend, **network), records, None
    ) as address:
        shown = opened(tab, address, app)
        assert press_delete(shown) == ["{}"] * 6
        assert "Spade" in shown.evaluate("text('/api/tools')")
        assert "Spade" in shown.evaluate(f"xhr('GET', '{backend.origin}/sheds')")
        assert shown.evaluate("document.compatMode") == "CSS1Compat"
    reads = ["/library.js", "/go?/orders/7/delete", "/tools", "/sheds"]
    assert backend.seen == [f"GET {path}" for path in reads]


def test_by_default_nothing_leaves_and_the_runs_answers_are_given(tmp_path, records, tab, backend):
    run = stored(tmp_path / "run", records, backend)
    recorded = Call("GET", f"{APP_ORIGIN}/api/tools"), Answer(200, {}, b"As in the run")
    write_har(run.folder / "evidence/responses.har", [recorded])
    with review_app(run, records, None) as address:
        shown = opened(tab, address, "React")
        assert press_delete(shown) == ["blocked", "{}", "blocked", "blocked"]
        assert shown.evaluate("text('/api/tools')") == "As in the run"
        port = shown.evaluate("location.port")
        assert tab.request.get(f"http://127.0.0.1:{port}/api/tools").status == 403
    assert backend.seen == []


def test_an_app_without_a_backend_gets_the_runs_made_up_answers_and_login(
    tmp_path, records, tab, backend
):
    run = stored(tmp_path / "run", records, backend)
    replies = {"GET /api/tools": Reply(body=["Made up"])}
    login = {"cookies": {"token": "a1"}, "storage": {"user": "Ada"}}
    made_up = MadeUp(replies=replies, login=login)
    page = next(each for each in run.pages if each.verdict)
    scenarios = [Scenario(url="/", steps=[], explored=True, made_up=made_up)]
    page.verdict = page.verdict.model_copy(update={"scenarios": scenarios})
    records.save(run)
    with review_app(run, records, None) as address:
        shown = opened(tab, address, "Vue")
        assert shown.evaluate("text('/api/tools?page=2')") == '["Made up"]'
        assert shown.evaluate("[document.cookie, localStorage.user]") == ["token=a1", "Ada"]
    assert backend.seen == []
