"""The ways in that need no form, and what a made-up backend keeps from a real one."""

import pytest

from tests.baselines.sites import page
from v2r.specs.evidence import Link, Target
from v2r.specs.spec import Network

AT = "const at = (path, template, more) => ({ path, component: { template, ...more } });"


def baseline_of(bench, code, route, network=None, **target):
    with bench.verifier(AT + code, network) as verifier:
        return verifier.baseline(Target(urls=[f"/#{route}"], route=route, **target))


GUARDED = """
const routes = [at('/', '<p>Open</p>'), at('/login', '<p>Ask the keeper</p>'),
  at('/safe', '<p>Inside</p>')];
const guard = (to, from, next) =>
  next(to.path === '/safe' && !sessionStorage.getItem('shed_token') ? '/login' : undefined);"""


def test_a_guard_gets_the_token_that_it_looks_for(bench):
    baseline = baseline_of(bench, GUARDED, "/safe")
    assert (baseline.problem, baseline.personas) == (None, ["made-up-user"])
    assert [*baseline.scenarios[0].made_up.login["session_storage"]] == ["shed_token"]


@pytest.mark.parametrize("token", ["text", "JSON.parse(text).token"])
def test_a_login_may_answer_with_nothing_but_the_token(bench, token):
    code = """
    let user = null;
    async function logIn(path) {
      const text = await (await fetch(path, { method: 'POST' })).text();
      user = JSON.parse(atob(TOKEN.split('.')[1].replace(/-/g, '+').replace(/_/g, '/'))).user;
      localStorage.setItem('pass', TOKEN);
    }
    const routes = [
      at('/login', '<form @submit.prevent="go"><input><input type="password"><button/></form>',
        { methods: { async go() { await logIn('/api/login'); this.$router.push('/') } } }),
      at('/', '<p>The shed of {{ user.profile.name }}</p>', { data: () => ({ user }) })];
    async function guard(to, from, next) {
      if (localStorage.pass && !user) await logIn('/api/renew');
      next(user || to.path === '/login' ? undefined : '/login');
    }"""
    baseline = baseline_of(bench, code.replace("TOKEN", token), "/")
    assert (baseline.problem, baseline.personas) == (None, ["made-up-user"])


def test_what_a_layout_asks_for_is_not_expected_on_its_pages(bench):
    code = """
    const within = (path, layout, ...children) => ({ path, component: layout, children });
    const frame = { template: '<main>{{ head.title }}<router-view/></main>',
      data: () => ({ head: {} }),
      async created() { this.head = await (await fetch('/api/head')).json() } };
    const routes = [
      within('/print', { template: '<router-view/>' }, at('sheet', '<p>A sheet</p>')),
      within('/', frame, at('', '<p>Home</p>'), at('rules', '<p>Shut the door</p>'))];"""
    assert baseline_of(bench, code, "/rules").problem is None


def test_a_guard_gets_what_the_app_stores_after_its_first_visit(bench):
    code = """
    const routes = [at('/safe', '<p>Inside</p>'), at('/', '<p>Open</p>', { async created() {
      localStorage.setItem('known', Boolean((await (await fetch('/api/keeper')).json()).name));
    } })];
    const guard = (to, from, next) =>
      next(to.path === '/safe' && !JSON.parse(localStorage.getItem('known')) ? '/' : undefined);"""
    baseline = baseline_of(bench, code, "/safe")
    assert baseline.problem is None
    assert baseline.scenarios[0].made_up.login["storage"] == {"known": "true"}


def test_a_menu_has_the_views_of_each_folder_that_their_names_choose(bench):
    code = """
    const views = { './BedList.vue': { template: '<p>Beds</p>' } };
    const others = { './ToolList.vue': { template: '<p>Tools</p>' }, './Old.vue': {} };
    const routes = [at('/', '<p>Home</p>', { async created() {
      const menu = await (await fetch('/menu')).json();
      this.$router.addRoutes(menu.map(({ path, component: name }) => ({ path, component(done) {
        if (name.startsWith('Bed')) done(views['./' + name + '.vue']);
        else if (name.startsWith('Tool')) done(others['./' + name + '.vue']);
      } })));
    } })];"""
    with bench.verifier(AT + code) as verifier:
        assert {each.path for each in verifier.survey().routes} == {"/", "/BedList", "/ToolList"}


@pytest.mark.parametrize(("path", "answers"), [("/news?", 4), ("/socket.io/?EIO=4&", 0)])
def test_a_poll_that_never_pauses_is_cut_off(bench, monkeypatch, path, answers):
    monkeypatch.setattr("v2r.baselines.answers.answering._MOST_IN_A_STEP", 4)
    code = """let count = 0;
    const poll = () => fetch(`PATHt=${count}`).then(() => poll(count++), () => {});
    const routes = [at('/', '<p>Open</p>', { created: poll })];"""
    [visit] = baseline_of(bench, code.replace("PATH", path), "/").scenarios
    assert len(visit.made_up.replies) == answers


def test_nor_is_what_a_guard_asks_for_unless_the_page_looks_empty(bench):
    code = """
    const beforeEnter = async (to, from, next) =>
      next((await (await fetch('/api/pass')).json()).holder.trim() ? undefined : '/');
    const children = [at('a', '<p>Spades</p>'), at('b', '<p>Rakes</p>'), at('c', '<p>Hoes</p>'),
      at('d', '<p>No data</p>')];
    const routes = [at('/', '<p>Home</p>'),
      { ...at('/in', '<router-view/>'), beforeEnter, children }];"""
    assert baseline_of(bench, code, "/in/a").problem is None
    assert "shows nothing of its data" in baseline_of(bench, code, "/in/d").problem


def test_routes_are_looked_for_behind_a_login_form_that_stays_at_the_root(bench):
    code = """
    const routes = [at('/home', '<p>Home</p>', { created() {
        this.$router.addRoutes([at('/beds', '<p>Beds</p>')]) } }),
      at('/', `<form @submit.prevent="go"><input><input type="password">
        <button>Login</button></form>`,
        { methods: { go() { sessionStorage.user = 'eve'; this.$router.push('/home') } } })];"""
    with bench.verifier(AT + code) as verifier:
        assert "/beds" in {each.path for each in verifier.survey("/#/").routes}


def test_a_stored_flag_is_spelt_as_the_guard_tests_it(bench):
    code = """
    const routes = [at('/', '<p>Home</p>'), at('/no', '<p>Keepers only</p>'),
      at('/login', '<form @submit.prevent="go"><input><input type="password"><button/></form>',
        { methods: { async go() {
          const { is_keeper, token } = await (await fetch('/enter', { method: 'POST' })).json();
          Object.assign(localStorage, { is_keeper, token });
          this.$router.push('/');
        } } })];
    const guard = (to, from, next) => next(to.path !== '/' ? undefined
      : !localStorage.token ? '/login'
      : localStorage.getItem('is_keeper') === '1' ? undefined : '/no');"""
    baseline = baseline_of(bench, code, "/")
    assert baseline.problem is None
    assert baseline.scenarios[0].made_up.login["storage"]["is_keeper"] == "1"


def test_a_page_whose_route_comes_too_late_for_a_load_is_entered_from_within(bench):
    code = (
        AT
        + """
    const routes = [{ path: '*', redirect: '/' }, at('/', '<p>Home</p>', { async created() {
      await fetch('/api/menu');
      this.$router.addRoutes([at('/beds', '<p>Beds</p>')]);
    } })];"""
    )
    target = Target(urls=["/#/beds"], route="/beds")
    with bench.verifier(code) as verifier:
        alike, unlike = bench.site("a", code), bench.site("b", code.replace("Beds", "Rows"))
        assert verifier.verify(target, alike).status == "verified"
        assert "Vue has 'Beds'" in verifier.verify(target, unlike).reason


def test_so_is_one_whose_guard_runs_before_the_app_has_read_its_login(bench):
    code = """
    const state = Vue.observable({ user: null, asks: false });
    const routes = [at('/cart', '<p>The cart</p>'),
      at('/', `<p>Home <i v-if="state.asks"><input type="password">
        <button @click="go">Login</button></i></p>`, { data: () => ({ state }),
        created() { state.user = localStorage.getItem('buyer') },
        methods: { go() { localStorage.setItem('buyer', 'eve'); state.asks = false } } })];
    const guard = (to, from, next) =>
      next(to.path === '/cart' && !state.user ? ((state.asks = true), '/') : undefined);"""
    baseline = baseline_of(bench, code, "/cart")
    assert (baseline.problem, baseline.personas) == (None, ["made-up-user"])


def test_the_spec_turns_it_off(bench):
    assert baseline_of(bench, GUARDED, "/safe", Network(made_up=False)).gate


def test_the_login_page_stays_when_only_the_backend_knows_who_is_logged_in(bench):
    code = """
    const routes = [at('/', '<p>Home</p>'), at('/login', '<p>Who? <input type="password"></p>')];
    async function guard(to, from, next) {
      const isIn = (await fetch('/api/me')).ok;
      next(isIn === (to.path === '/login') ? (isIn ? '/' : '/login') : undefined);
    }"""
    assert baseline_of(bench, code, "/login").problem is None


def test_a_route_that_only_holds_others_is_judged_by_where_it_leads(bench):
    code = """
    const holding = (path) => ({ ...at(path, '<router-view/>'),
      children: [at('in', '<p>In</p>')] });
    const routes = [holding('/open'), holding('/shut'), at('/401', '<p>No</p>')];
    const guard = (to, from, next) => next(/open$|shut/.test(to.path) ? '/401' : undefined);"""
    found = {
        route: baseline_of(bench, code, route, child=Link(url=f"/#{route}/in", route=f"{route}/in"))
        for route in ("/open", "/shut")
    }
    assert (found["/open"].problem, found["/shut"].problem is None) == (None, False)
    assert "judged by where it leads" in found["/open"].notes[-1]


def test_opening_a_page_that_is_named_for_a_write_sends_none(bench, backend):
    code = f"""const get = (end) => fetch('{backend.origin}/orders/1' + end);
    const routes = [at('/orders/:id/cancel', '<p>The order is cancelled</p>',
      {{ created() {{ ['', '/cancel'].forEach(get) }} }})];"""
    with bench.verifier(AT + code, Network(allow=[backend.host])) as verifier:
        verifier.baseline(Target(urls=["/#/orders/1/cancel"]))
    assert backend.seen == ["GET /orders/1"]


def test_after_a_click_an_allowed_host_gets_only_the_next_page_and_named_reads(bench, backend):
    code = page(
        """<p>{{ text }}</p><button id="go" @click="go">Go</button>""",
        f"""data: () => ({{ text: '' }}), created() {{ this.get('/tools?page=1') }}, methods: {{
          async get(path) {{ this.text = await (await fetch('{backend.origin}' + path)).text() }},
          go() {{
            ['/tools/7/star', '/tools?page=2', '/tools?done=7', '/named'].forEach(this.get);
            new Image().src = '{backend.origin}/tools/8/star';
          }} }}""",
    )
    network = Network(allow=[backend.host], reads=["GET /named"])
    verdict = bench.verify(code, network=network, explore=1)
    assert (verdict.status, verdict.data) == ("verified", ["live", "made up"])
    assert sorted(backend.seen) == ["GET /named", "GET /tools?page=1", "GET /tools?page=2"]


def test_a_page_behind_its_own_login_may_throw(bench):
    code = GUARDED.replace("Inside</p>'", "Inside</p>', { mounted() { window.tracker.start() } }")
    baseline = baseline_of(bench, code, "/safe")
    assert (baseline.problem, baseline.personas) == (None, ["made-up-user"])
