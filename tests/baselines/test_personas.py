"""Pages behind a login: who reaches them, and what must be the same for each visitor."""

import json
import re
import stat

import pytest

from tests.baselines.members import PASSWORD, TOKENS, members_server
from tests.baselines.sites import Bench, changed, page
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Target
from v2r.specs.spec import Network

APP = """
const at = (path, template, options) => ({ path, component: { template, ...options } });
const call = (path, options) => fetch(`https://api.shed.test/v1${path}`, {
  headers: { authorization: `Bearer ${localStorage.getItem('token')}` }, ...options });
let user;
const routes = [
  at('/login', `<form @submit.prevent="send"><input type="password" v-model="password">
    <button>Log in</button></form>`, {
    data: () => ({ password: '' }),
    methods: { async send() {
      const answer = await call('/login', { method: 'POST', body: this.password });
      if (!answer.ok) return;
      localStorage.setItem('token', (await answer.json()).token);
      this.$router.push('/');
    } } }),
  at('/', '<p>Hello {{ user.name }} <button v-if="user.name === `Ada`">Prune</button></p>', {
    data: () => ({ user }) }),
  at('/late', '<p>Tools</p>', { created: () => call('/expired') }),
  at('/:other', '<p>Some other page</p>'),
];
async function guard(to, from, next) {
  if (!localStorage.getItem('token')) return next(to.path === '/login' ? undefined : '/login');
  if (to.path === '/login') return next('/');
  if (user) return next();
  user = await (await call('/me')).json();
  if (user.name === 'Ada') router.addRoutes([at('/admin/keys', '<p>The keys</p>')]);
  next({ ...to, replace: true });
}
"""
STEPS = [{"fill": ["input", "${SHED_PASSWORD}"]}, {"click": "button"}]
PERSONAS = {
    "admin": {"login": {"url": "/#/login", "steps": STEPS}},
    "editor": {"storage": {"token": "${SHED_TOKEN}"}},
}


def network_of(server):
    return Network(backends={"https://api.shed.test/v1": f"{server.origin}/api"})


@pytest.fixture(scope="module")
def shed(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("personas"))
    with pytest.MonkeyPatch.context() as patch, members_server() as server:
        patch.setenv("SHED_PASSWORD", PASSWORD)
        patch.setenv("SHED_TOKEN", TOKENS["Eve"])
        with bench.verifier(APP, network_of(server), personas=PERSONAS) as verifier:

            def verify(route, other=APP, **target):
                target = Target(urls=[f"/#{route}"], route=route, **target)
                return verifier.verify(target, bench.site("other", other))

            verify.verifier, verify.server = verifier, server
            verify.evidence = bench.folder / "store"
            yield verify


def test_the_survey_finds_the_routes_of_every_role(shed):
    survey = shed.verifier.survey("/#/")
    assert "/admin/keys" in [route.path for route in survey.routes]
    assert survey.route == "/"


@pytest.mark.parametrize(
    ("route", "personas"),
    [("/", ["admin", "editor"]), ("/admin/keys", ["admin"]), ("/login", ["anonymous"])],
)
def test_a_page_is_verified_under_those_who_reach_it(shed, route, personas):
    verdict = shed(route)
    assert (verdict.status, verdict.personas) == ("verified", personas)
    assert verdict.checkpoints == 3
    assert verdict.scenarios[0].persona == personas[0]


@pytest.mark.parametrize(
    ("route", "old", "new", "reason"),
    [
        ("/", "{{ user.name }}", "Ada", "text on loading /#/ as editor"),
        ("/admin/keys", "if (user.name === 'Ada')", "", "text on loading /#/admin/keys as editor"),
        ("/login", "if (to.path === '/login') return next('/');", "", "url on loading /#/login as"),
    ],
)
def test_a_difference_for_one_persona_fails_the_page(shed, route, old, new, reason):
    verdict = shed(route, changed(APP, old, new))
    assert verdict.status == "needs_review"
    assert reason in verdict.reason


def test_a_scenario_needs_to_work_for_one_persona(shed):
    verdict = shed("/", scenarios={"/#/": [{"click": "text=Prune"}]})
    assert verdict.status == "verified"
    assert [len(each.steps) for each in verdict.scenarios] == [1, 0, 0]


def test_secrets_are_compared_but_never_shown(shed):
    leak = (
        "localStorage.setItem('copy', localStorage.token + ' ' + fresh); if (user) return next();"
    )
    leak = f"const fresh = sessionStorage.token = '{TOKENS['Ada'][::-1]}'; {leak}"
    verdict = shed("/", changed(APP, "if (user) return next();", leak))
    assert re.search("copy=«admin:secret-.» «app:secret-", verdict.reason)
    assert shed.server.seen.count("POST /api/login") == 1
    files = [each for each in shed.evidence.rglob("*") if each.is_file()]
    secrets = [each.encode() for each in (PASSWORD, *TOKENS.values())]
    holders = [each for each in files if any(secret in each.read_bytes() for secret in secrets)]
    assert [(each.name, stat.S_IMODE(each.stat().st_mode)) for each in holders] == [
        ("admin.json", 0o600)
    ]
    assert json.loads(holders[0].read_bytes())["storage"] == {"token": TOKENS["Ada"]}


def test_a_login_that_expires_is_no_difference_and_no_pass(shed):
    verdict = shed("/late")
    assert verdict.status == "unverified"
    assert "login of the persona admin has expired" in verdict.reason
    assert "GET https://api.shed.test/v1/expired" in verdict.reason


def test_a_login_is_kept_between_runs_until_it_expires(bench, monkeypatch):
    monkeypatch.setenv("SHED_PASSWORD", PASSWORD)
    logins = []
    with members_server() as server:
        settings = {"network": network_of(server), "personas": {"admin": PERSONAS["admin"]}}
        for route in (None, "/late", None):
            with bench.verifier(APP, **settings) as verifier:
                logins.append(server.seen.count("POST /api/login"))
                if route:
                    target = Target(urls=[f"/#{route}"], route=route)
                    assert "logs in anew" in verifier.baseline(target).problem
    assert logins == [1, 1, 2]


def test_a_wrong_password_stops_the_run(bench, monkeypatch):
    monkeypatch.setenv("SHED_PASSWORD", "not-the-password")
    with members_server() as server, pytest.raises(V2RError) as refusal:
        bench.verifier(APP, network_of(server), personas={"admin": PERSONAS["admin"]}).__enter__()
    assert "admin cannot log in" in refusal.value.cause
    assert "/v1/login (401)" in refusal.value.cure


def test_a_cookie_that_another_host_sets_in_a_redirect_is_a_login(bench, monkeypatch):
    monkeypatch.setenv("SHED_PASSWORD", PASSWORD)
    code = page(
        """<p v-if="name">Hello {{ name }}</p>
        <form v-else @submit.prevent="ask('session', { method: 'POST', body: password })">
          <input type="password" v-model="password"><button>Log in</button></form>""",
        """data: () => ({ name: '', password: '' }), created() { this.ask('me') },
        methods: { async ask(path, options) {
          const url = `https://api.shed.test/v1/${path}`;
          const answer = await fetch(url, { credentials: 'include', ...options });
          this.name = (await answer.json()).name;
        } }""",
    )
    personas = {"eve": {"login": {"url": "/#/", "steps": STEPS}}}
    with members_server() as server:
        verdict = bench.verify(code, network=network_of(server), personas=personas)
    assert verdict.status == "verified"
    assert [each.moments[0].shows for each in verdict.scenarios] == [["Hello Eve"], ["Log in"]]


def test_cookies_headers_and_session_storage_reach_the_app_and_its_backend(bench):
    code = """const routes = [{ path: '/', component: {
      template: '<p>{{ seen }}</p>', data: () => ({ seen: '' }),
      async created() {
        const ask = async (path) => (await (await fetch(`/api${path}`)).json()).name ?? 'nobody';
        this.seen = `${await ask('/me')} ${sessionStorage.getItem('shelf')}`;
      } } }];"""
    personas = {
        "baker": {"cookies": {"session": TOKENS["Ada"]}, "session_storage": {"shelf": {"row": 2}}},
        "header": {"headers": {"Authorization": f"Bearer {TOKENS['Eve']}"}},
    }
    with members_server() as server:
        verdict = bench.verify(code, backend=server.origin, personas=personas)
    assert verdict.status == "verified"
    shown = [each.moments[0].shows for each in verdict.scenarios]
    assert shown == [['Ada {"row":2}'], ["Eve null"], ["nobody null"]]


@pytest.mark.parametrize(
    ("routes", "route"),
    [
        (
            "{ ...at('/', '<router-view/>'), children: [at('', 'Home'), at('login', 'Log in')] }",
            "/",
        ),
        ("{ ...at('/a', '<router-view/>'), children: [at('login', 'Log in')] }", "/a"),
        ("at('/:slug', 'Any article')", "/added-after-login"),
    ],
)
def test_another_page_never_stands_for_the_one_behind_the_login(bench, routes, route):
    code = f"""
    const at = (path, text) => ({{ path, component: {{ template: `<div>${{text}}</div>` }} }});
    const routes = [{routes}];
    const guard = (to, from, next) => next({{ '/': '/login', '/a': '/a/login' }}[to.path]);"""
    with bench.verifier(code) as verifier:
        target = Target(urls=[f"/#{route}"], route=route)
        assert verifier.verify(target, bench.site("other", code)).status == "unverified"


@pytest.mark.parametrize(
    ("created", "extra", "reason"),
    [
        ("fetch('/api/tools')", "", "the backend refuses GET /api/tools"),
        ("location.href = 'https://sso.test/in?a=1'", "", "to https://sso.test/in, outside"),
        ("", "const layout = '<input type=password>';", "shows a login in place of /#/"),
    ],
)
def test_a_login_without_a_redirect_is_still_no_pass(bench, created, extra, reason):
    code = page("<h1>Your tools</h1>", f"created() {{ {created} }}") + extra
    with members_server() as server:
        verdict = bench.verify(code, backend=server.origin)
    assert verdict.status == "unverified"
    assert reason in verdict.reason
    assert "personas:" in verdict.reason


def test_a_login_that_the_app_throws_away_has_expired(bench):
    code = """const at = (path) => ({ path, component: { template: '<p>Here</p>' } });
    const routes = [at('/'), at('/login')];
    const guard = (to, from, next) => {
      document.cookie = 'badge=; max-age=0';
      next(to.path === '/' ? '/login' : undefined);
    };"""
    verdict = bench.verify(code, personas={"ada": {"cookies": {"badge": "outdated"}}})
    assert "ada has expired or is not valid: at /#/, the Vue app removed badge" in verdict.reason


@pytest.mark.parametrize("logout", ["", "localStorage.clear();"])
def test_a_good_login_that_is_checked_by_a_stubbed_post_names_that_request(bench, logout):
    code = """const at = (path) => ({ path, component: { template: '<p>Here</p>' } });
    const routes = [at('/'), at('/login')];
    async function guard(to, from, next) {
      if (to.path === '/login') return next();
      const answer = await fetch(`/who?id=${localStorage.id}`, { method: 'POST' });
      if ((await answer.json()).name) return next();
      LOGOUT
      next('/login');
    }""".replace("LOGOUT", logout)
    personas = {"ada": {"storage": {"id": TOKENS["Ada"]}}}
    verdict = bench.verify(code, network=Network(made_up=False), personas=personas)
    assert verdict.status == "unverified"
    assert 'only read: environment: {network: {reads: ["POST /who' in verdict.reason
    assert TOKENS["Ada"] not in verdict.reason


def test_a_login_is_compared_in_a_header_of_any_name(bench):
    code = page("Tools", "created() { fetch('/app.js', { headers: { badge: localStorage.id } }) }")
    personas = {"ada": {"storage": {"id": TOKENS["Ada"]}}}
    verdict = bench.verify(code, changed(code, "badge: localStorage.id", ""), personas=personas)
    assert verdict.difference.aspect == "requests"
