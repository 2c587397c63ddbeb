"""A page whose data never came matches itself perfectly, and proves nothing."""

from http.server import BaseHTTPRequestHandler

import pytest

from tests.baselines.sites import Bench, page
from v2r.environments.serving.servers import serving
from v2r.specs.evidence import Target
from v2r.specs.spec import Network

APP = """
const heading = '<h1>The orders of this month</h1>';
const table = `<table><thead><tr><th>Order</th></tr></thead>
  <tbody><tr v-for="row in rows"><td>{{ row }}</td></tr></tbody></table>`;
const at = (path, body, created) => ({ path, component: {
  template: `<div>${heading}${body}</div>`, data: () => ({ rows: [] }), created,
  methods: { async load(url, options) {
    try { this.rows = [...await (await fetch(url, options)).json()] } catch {} } } } });
const loads = (...request) => function () { this.load(...request) };
const form = '<p>Please log in</p><input type="password"><button>Log in</button>';
const stripes = [{ backgroundPosition: '0 0' }, { backgroundPosition: '40px 0' }];
const sliding = [{ transform: 'none' }, { transform: 'translateX(40px)' }];
const withBar = (path, width, keyframes) => ({ path, component: {
  template: `<div>${'Hoes, '.repeat(50)}
    <div ref="bar" class="progress-bar" style="height: 4px; width: ${width}"></div></div>`,
  mounted() {
    this.$refs.bar.animate(keyframes, { duration: 900, iterations: Infinity });
    window.tracker.start();
  } } });
const routes = [
  withBar('/share', '30%', stripes),
  withBar('/striped', '100%', stripes),
  withBar('/sliding', '30%', sliding),
  at('/filled', table, loads('/api/orders')),
  at('/empty', table, loads('/api/none')),
  at('/blocked', table, loads('https://api.shed.test/orders')),
  at('/lost', '<p>No sign of trouble</p>', loads('/api/404')),
  at('/down', table, loads('/api/503')),
  at('/coded', table, loads('/api/coded')),
  at('/fallback', table, loads('/api/page')),
  at('/posted', table, loads('/api/orders/search', { method: 'POST' })),
  at('/socket', table, () => new WebSocket('ws://api.shed.test/feed')),
  at('/later', table, function () { setTimeout(() => this.load('/api/503'), 1500) }),
  at('/asked', `<button id="go" @click="load('/api/503')">Go</button>${table}`),
  at('/unasked', '<p v-for="row in rows">{{ row }}</p>', function () { this.load(this.api.url) }),
  at('/rejected', `<p>${'Hoes, '.repeat(50)}</p>`, () => void Promise.reject(Error('No address'))),
  { path: '/waiting', component: { created() { this.api.load() },
    template: `<div>${'Hoes, '.repeat(50)}<div role="progressbar">…</div></div>` } },
  { path: '/static', component: { template: heading, created() { window.tracker.start() } } },
  { path: '/prose', component: { template: `<div>${'Hoes, '.repeat(50)}<ul></ul></div>`,
    mounted() { window.tracker.start() } } },
  { path: '/fetched', component: { template: '<p>{{ rows }}</p>',
    data: () => ({ rows: '', error: null }),
    async created() { this.rows = await (await fetch('/api/orders')).json() },
    mounted() { window.tracker.start() } } },
  at('/plea', '<p>Please log in to see your orders.</p>'),
  at('/chinese', '<p>请先登录</p>'),
  at('/german', '<p>Bitte melden Sie sich an.</p>'),
  at('/welsh', '<p>Rhaid mewngofnodi: <router-link to="/login">yma</router-link></p>'),
  at('/locked', '<p>此页仅对会员开放。<router-link to="/login">入口</router-link></p>'),
  at('/essay', `<p>${'给刀片上油。'.repeat(13)}<router-link to="/login">退出</router-link></p>`),
  at('/inline', '<input type="password"><button>Sign in</button>'),
  at('/profile', '<p>Name:</p>', loads('/api/me')),
  at('/about', '<p>We sell tools.</p>', loads('/api/me')),
  at('/article', `<p>${'Oil the blade. '.repeat(20)}</p><p>Please log in to comment.</p>`),
  at('/login', form, loads('https://api.shed.test/captcha')),
  at('/', form, loads('/api/me')),
  at('/login-history', '<p>None</p>', loads('/api/403')),
  at('/waived', '<p>We sell tools.</p>', loads('https://api.shed.test/banner')),
  at('/tracked', '<p>We sell tools.</p>', function () {
    this.load('https://www.google-analytics.com/g/collect?v=2');
    this.load('https://fonts.gstatic.com/s/roboto.woff2');
    this.load('/api/track', { method: 'POST' });
    navigator.sendBeacon('https://elsewhere.test/seen');
  }),
];
"""
ANSWERS = {
    "/api/orders": (200, '["Spade"]'),
    "/api/none": (200, "[]"),
    "/api/404": (404, ""),
    "/api/503": (503, ""),
    "/api/403": (403, ""),
    "/api/me": (401, ""),
    "/api/coded": (200, '{"code": 500, "msg": "No database"}'),
    "/api/page": (200, "<!DOCTYPE html><div id=app></div>"),
}


def api(answers):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = answers(self)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

        def log_message(self, *args):
            pass

    return serving(Handler)


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("missing-data"))
    with (
        api(lambda request: ANSWERS.get(request.path, (404, ""))) as origin,
        bench.verifier(APP, Network(never=["GET /banner"], made_up=False), origin) as verifier,
    ):
        other = bench.site("other", APP)

        def verdict(path):
            steps = {"/#/asked": [{"click": "#go"}]} if path == "/asked" else {}
            return verifier.verify(Target(urls=[f"/#{path}"], route=path, scenarios=steps), other)

        yield verdict


@pytest.mark.parametrize(
    ("path", "reason", "cure"),
    [
        ("/blocked", "GET https://api.shed.test/orders is blocked", "allow: [api.shed.test]"),
        ("/lost", "GET /api/404 answers 404", "backends:"),
        ("/down", "GET /api/503 answers 503", "backends:"),
        ("/coded", "GET /api/coded answers with the error code 500", "backends:"),
        ("/fallback", "GET /api/page answers with a web page", "backends:"),
        ("/posted", "POST /api/orders/search is not sent", 'reads: ["POST /api/orders/search"]'),
        ("/socket", "WebSocket ws://api.shed.test/feed", ""),
        ("/later", "GET /api/503 answers 503", "backends:"),
        ("/asked", "GET /api/503 answers 503", "backends:"),
        ("/unasked", "stays empty after the error “TypeError: Cannot read", "build:"),
        ("/rejected", "stays empty after the error “No address”", "build:"),
        ("/waiting", "stays empty after the error “TypeError: Cannot read", "build:"),
        ("/striped", "stays empty after the error “TypeError: Cannot read", "build:"),
        ("/sliding", "stays empty after the error “TypeError: Cannot read", "build:"),
        ("/locked", "入口”", "personas:"),
        ("/plea", "“Please log in to see your orders.”", "personas:"),
        ("/chinese", "“请先登录”", "personas:"),
        ("/german", "“Bitte melden Sie sich an.”", "personas:"),
        ("/welsh", "Rhaid mewngofnodi: yma”", "personas:"),
        ("/inline", "asks for a login: “Sign in”", "personas:"),
        ("/", "the backend refuses GET /api/me", "personas:"),
        ("/login-history", "the backend refuses GET /api/403", "personas:"),
        ("/profile", "the backend refuses GET /api/me", "personas:"),
    ],
)
def test_it_is_unverified_and_the_reason_names_the_cause(verify, path, reason, cure):
    verdict = verify(path)
    assert verdict.status == "unverified"
    assert reason in verdict.reason
    assert cure in verdict.reason


@pytest.mark.parametrize(
    "path", ["/filled", "/empty", "/about", "/article", "/essay", "/login", "/waived", "/tracked"]
)
def test_a_page_that_has_all_it_needs_is_verified(verify, path):
    verdict = verify(path)
    assert (verdict.status, verdict.reason) == ("verified", None)


@pytest.mark.parametrize("path", ["/static", "/prose", "/fetched", "/share"])
def test_an_error_beside_a_whole_page_does_not_count(verify, path):
    verdict = verify(path)
    assert (verdict.status, verdict.reason) == ("verified", None)


LIST = page(
    "<h1>Orders</h1><p>{{ rows }}</p>",
    """data: () => ({ rows: '' }),
    async created() { this.rows = await (await fetch('/api/orders')).text() }""",
)


def test_a_backend_that_is_back_is_asked_again(bench):
    statuses = [200, 503]
    with api(lambda _: (statuses.pop(), "Spade")) as origin:
        verdicts = [
            bench.verify(LIST, backend=origin, network=Network(made_up=False)).status
            for _ in range(2)
        ]
    assert verdicts == ["unverified", "verified"]


def test_a_persona_without_the_right_does_not_undo_one_with_it(bench):
    personas = {name: {"cookies": {"role": f"role-of-{name}"}} for name in ("clerk", "owner")}

    def answers(request):
        return (200, "Spade") if "role-of-owner" in str(request.headers) else (403, "")

    with api(answers) as origin:
        verdict = bench.verify(LIST, backend=origin, personas=personas)
    assert (verdict.status, verdict.personas) == ("verified", ["owner"])
