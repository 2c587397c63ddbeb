"""An app with no backend at hand gets past its login, and shows filled pages."""

import json
import re

import pytest

from tests.baselines.sites import Bench, changed
from v2r.baselines.answers.hints import Hints
from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.verifier import Verifier
from v2r.specs.answers import Reply
from v2r.specs.evidence import Target
from v2r.specs.spec import Acceptance

APP = """
async function api(path, options) {
  const answer = await (await fetch(`https://api.shed.test${path}`, options)).json();
  if (answer.code === 50008) throw new Error('Logged out');
  if (answer.code !== 20000) throw new Error(answer.message);
  return answer.data;
}
const at = (path, template, data, created, methods) => ({ path, component: {
  template: `<div><h1>Shed</h1>${template}</div>`, data: () => ({ it: null, ...data }),
  created, methods } });
const loads = (path) => async function () { this.it = await api(path) };
const clone = (value) => {
  if (typeof value !== 'object' || !value) return value;
  const copy = Array.isArray(value) ? [] : {};
  for (const key in value) copy[key] = clone(value[key]);
  return copy;
};
const camel = (value) => {
  if (Array.isArray(value)) return value.map(camel);
  if (value.constructor !== Object) return value;
  const name = (key) => key.replace(/_+(.)/g, (_, letter) => letter.toUpperCase());
  return Object.keys(value).reduce((all, key) => ({ ...all, [name(key)]: camel(value[key]) }), {});
};
const views = {
  './tools/index.vue': () => Promise.resolve({ template: '<p>The tools of the shed</p>' }),
  './tools/components/Row.vue': () => Promise.resolve({ template: '<p>A row</p>' }),
};
const layout = '<router-view/>';
const routes = [
  at('/login', `<form @submit.prevent="send"><input v-model="name">
    <input type="password" v-model="password"><button>Go</button></form>`,
    { name: '', password: '' }, undefined, { async send() {
      const body = JSON.stringify(this.$data);
      localStorage.setItem('badge', (await api('/login', { method: 'POST', body })).token);
      this.$router.push('/');
    } }),
  at('/', '<p>Home</p>'),
  at('/orders', `<p v-if="loading">Wait</p><p v-else-if="!rows.length">None {{ why }}</p>
    <p v-for="row in rows">{{ row.customer.name }}|{{ row.qty * row.price }}|{{ label(row) }}</p>
    <button id="next" v-if="total > 10" @click="load(2)">Next</button>`,
    { rows: [], total: 0, loading: true, why: '' }, function () { this.load(1) }, {
      label: (row) => ({ open: 'Open', paid: 'Paid', late: 'Late' })[row.state],
      load(page) {
        api(`/orders?page=${page}&size=10`)
          .then(({ list, total }) => Object.assign(this, { rows: list, total }))
          .catch((error) => { this.why = error.message }).then(() => { this.loading = false });
      } }),
  at('/orders/:id', '<p v-if="it">{{ it.id }}: {{ it.title }}</p>', {},
    async function () { this.it = { ...await api(`/orders/${this.$route.params.id}`) } }),
  at('/cloned', '<p v-if="it">{{ it.owner.email }}</p>', {},
    async function () { this.it = clone(await api('/shed')) }),
  at('/respelt', `<p v-if="it">{{ words.title || 'shed.title' }} {{ it.lastUpdate.lastUpdate.name }}
    <i v-for="each in it.crew">{{ each.firstName.toUpperCase() }}</i></p>`, { words: {} },
    async function () {
      this.words = await api('/lang/en');
      this.it = camel(await api('/crew'));
    }),
  at('/note', '<button id="save" @click="save">Save</button><p>{{ it }}</p>', {}, undefined, {
    save() {
      api('/notes', { method: 'POST', body: '{"text":"Oil"}' })
        .then((note) => { this.it = `Saved ${note.text} as ${note.id}` })
        .catch(() => { this.it = 'Not saved' });
    } }),
  at('/berth', `<p>{{ it && it.title }}</p><form @submit.prevent="send">
    <input v-model="berth"><button>Book</button></form><p>{{ busy ? 'Booking' : said }}</p>`,
    { berth: '', said: '', busy: false }, loads('/harbour'), { async send() {
      if (!/^[A-Z]{2}-[0-9]{3}$/.test(this.berth)) return;
      this.busy = true;
      this.said = `Quay ${(await api('/berths', { method: 'POST', body: this.berth })).quay}`;
      this.busy = false;
    } }),
  at('/search', '<button @click="find">Find</button><p>{{ it }}</p>', {}, undefined, {
    find() {
      api('/found').then((rows) => { this.it = rows.length ? rows[0].name : 'No match' })
        .catch(() => { this.it = 'Try later' });
    } }),
  at('/keys', '<p v-if="me.permissions.includes(`keys:read`)">The keys</p>',
    { get me() { return me } }),
  at('/graph', '<p v-for="each in it">{{ each.title }} by {{ each.writer.name }}</p>', {},
    async function () {
      const body = JSON.stringify({ query: 'query Shelf { shelf { title writer { name } } }' });
      this.it = (await (await fetch('/graphql', { method: 'POST', body })).json()).data.shelf;
    }),
  at('/feed', '<p v-for="line in lines">{{ line }}</p>', { lines: [] }, function () {
    new WebSocket('ws://api.shed.test/feed').onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === 'rain') this.lines.push(`Rain ${message.mm.toFixed(1)}`);
      if (message.type === 'error') this.lines = null;
      if (message.type === 'wind') this.lines.push(`Wind at ${message.city}`);
    };
    new EventSource('/ticks').addEventListener('tick', ({ data }) =>
      this.lines.push(`Tick ${JSON.parse(data).count}`));
  }),
  at('/calls', '<p v-if="it">{{ it }}</p>', {}, function () {
    const socket = new WebSocket('ws://api.shed.test/calls');
    socket.onopen = () => socket.send(JSON.stringify([{ id: 1, method: 'shed.info' }]));
    socket.onmessage = ({ data }) => {
      for (const { id, error, result } of [JSON.parse(data)].flat()) {
        if (error || result === 'ok') continue;
        if (id === 1) socket.send(JSON.stringify({ id: 2, method: 'door', params: result.door }));
        if (id === 2) this.it = `Door of ${result.width.toFixed(1)}`;
      }
    };
  }),
  at('/verdict', '<p v-if="it">{{ word() }} {{ it.name }}</p>', {}, loads('/verdict'),
    { word() { return { 3: { word: 'Passed' }, 4: { word: 'Failed' } }[this.it.result].word } }),
  at('/hooks', '<p v-if="it">{{ it.owner }}: {{ lines }}</p>', { lines: '' }, async function () {
    const answer = await api('/hooks');
    try {
      for (const name in answer.actions) this.lines += answer.actions[name].join('|');
      this.it = answer;
    } catch { /* The page stays empty. */ }
  }),
  at('/bare', '<p v-for="each in it">{{ each.name }}</p>', {}, async function () {
    const answer = await (await fetch('/bare')).json();
    if (answer.status == 500) throw new Error(answer.msg);
    if (answer.msg) console.info(`Told ${answer.msg}`);
    this.it = answer.map(({ name }) => ({ name }));
  }),
  at('/pump', '<p v-if="it">{{ it }}</p>', {}, async function () {
    'use strict';
    const { state, valve, model } = await api('/pump');
    valve.isSeen = true;
    const open = Array.prototype.filter.call(model, (each) => each.title);
    if ('flow' in state && open[0].title) this.it = `Flow ${state.flow.toFixed(1)}`;
  }),
  at('/barn', '<p v-if="it.roof">{{ it.roof.colour }} roof</p>', { it: [] }, loads('/barn')),
  at('/own', '<p v-if="it">{{ it.motto }}</p>', {}, loads('/motto')),
  at('/sealed', '<p v-if="it && it.seal === it.text.length * 7.5">{{ it.text }}</p>', {},
    loads('/seal')),
  at('/crashing', '<ul><li v-for="e in it">{{ e }}</li></ul>', {},
    async function () { this.it = new Uint8Array(atob((await api('/packed')).bytes + '%')) }),
  at('/local/:id', '<p>{{ { 1: "Spade" }[$route.params.id] }}</p>'),
  at('/unknown/:id', '<p>No tool {{ $route.params.id }}</p>'),
];
let me;
async function guard(to, from, next) {
  if (!localStorage.getItem('badge')) return next(to.path === '/login' ? undefined : '/login');
  if (to.path === '/login') return next('/');
  if (me) return next();
  me = await api('/me');
  const menus = JSON.parse(JSON.stringify(await api('/menus')));
  router.addRoutes(menus.map(({ path, component }) =>
    ({ path, component: views[`./${component}.vue`] })));
  next({ ...to, replace: true });
}
"""
OWN = {"GET https://api.shed.test/motto": Reply(body={"code": 20000, "data": {"motto": "Dig"}})}


def verifier_in(bench: Bench, store: str, explore: int) -> Verifier:
    acceptance = Acceptance(explore=explore, viewports=["480x320"])
    groundwork = Groundwork(Hints(replies=OWN))
    return Verifier(bench.site("vue", APP), bench.folder / store, acceptance, groundwork=groundwork)


def target(route: str) -> Target:
    url = "/#" + route.replace(":id", "1")
    return Target(urls=[url], route=route, is_guess=":" in route, explore_layout=False)


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("made-up"))


@pytest.fixture(scope="module")
def loading(bench):
    with verifier_in(bench, "loading", explore=0) as verifier:
        yield verifier


@pytest.fixture(scope="module")
def exploring(bench):
    with verifier_in(bench, "exploring", explore=1) as verifier:
        yield verifier


def shown(baseline, outcome=None) -> str:
    visits = (each for each in baseline.scenarios if each.outcome == outcome)
    return "\n".join(line for each in visits for at in each.moments for line in at.shows)


@pytest.mark.parametrize(
    ("route", "text"),
    [
        ("/orders/:id", r"1: \w+ \w+ \d+"),
        ("/cloned", r"\w+@example\.com"),
        ("/respelt", r"shed\.title \w+ \w+ \d+ [A-Z]+ [A-Z]+ \d+"),
        ("/calls", r"Door of \d+\.0"),
        ("/verdict", r"Passed \w+"),
        ("/hooks", r"\w+ \d+: .+\|.+"),
        ("/bare", r"(\w+ \w+ \d+\n){2}"),
        ("/pump", r"Flow \d+\.0"),
        ("/barn", r"\S+ roof"),
        ("/keys", "The keys"),
        ("/tools", "The tools of the shed"),
        ("/graph", r"(\w+ \w+ \d+ by \w+ \w+ \d+\n){2}"),
        ("/feed", r"(?s)(?=.*Rain \d+\.0)(?=.*Wind at \w+)(?=.*Tick \d+)"),
        ("/local/:id", "Spade"),
    ],
)
def test_the_page_is_filled(loading, route, text):
    baseline = loading.baseline(target(route))
    assert (baseline.problem, baseline.personas) == (None, ["made-up-user"])
    assert re.search(text, shown(baseline))


def test_the_server_s_menu_holds_the_views_and_not_their_parts(loading):
    paths = {route.path for route in loading.survey().routes}
    assert {each for each in paths if each.startswith("/tools")} == {"/tools"}


def test_the_login_page_is_seen_by_the_anonymous_visitor(loading):
    assert loading.baseline(target("/login")).personas == ["anonymous"]


def test_the_team_s_own_answer_comes_first(loading):
    baseline = loading.baseline(target("/own"))
    assert "Dig" in shown(baseline)
    assert baseline.scenarios[0].data == ["made up", "mocked"]


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        ("/sealed", "shows nothing of its data"),
        ("/crashing", "stays empty after the error"),
        ("/unknown/:id", "A made-up value shows nothing"),
    ],
)
def test_a_page_that_stays_empty_proves_nothing(loading, route, reason):
    assert reason in loading.baseline(target(route)).problem


def test_rows_differ_and_each_outcome_that_the_code_handles_is_seen(exploring):
    baseline = exploring.baseline(target("/orders"))
    rows = re.findall(r"(.+)\|([\d.]+)\|(\w+)", shown(baseline))
    names, sums, states = map(set, zip(*rows, strict=True))
    assert (len(names), len(sums), states) == (6, 6, {"Open", "Paid", "Late"})
    assert "None" in shown(baseline, "empty")
    assert "Wait" in shown(baseline, "slow")
    assert "turned down" in shown(baseline, "error")


def test_the_code_after_a_write_runs(exploring):
    baseline = exploring.baseline(target("/note"))
    assert re.search(r"Saved Oil as \d+", shown(baseline))
    assert "Not saved" in shown(baseline, "write-error")


def test_a_read_that_follows_an_action_has_its_other_outcomes_too(exploring):
    baseline = exploring.baseline(target("/search"))
    assert "No match" in shown(baseline, "empty")
    assert "Try later" in shown(baseline, "error")


def test_a_write_that_only_a_valid_form_reaches_is_learnt_and_may_be_slow(bench):
    with verifier_in(bench, "forms", explore=8) as verifier:
        baseline = verifier.baseline(target("/berth"))
    assert re.search(r"Quay \w+ \w+ \d+", shown(baseline))
    assert "Booking" in shown(baseline, "slow")


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("Shed", "Shed", "verified"),
        ("row.qty * row.price", "row.qty + row.price", "needs_review"),
        ("this.why = error.message", "", "needs_review"),
    ],
)
def test_both_apps_get_the_same_answers(bench, exploring, old, new, status):
    verdict = exploring.verify(target("/orders"), bench.site("other", changed(APP, old, new)))
    assert (verdict.status, verdict.data, verdict.unstable) == (status, ["made up"], [])


def test_a_page_s_answers_do_not_depend_on_the_pages_before_it(loading, exploring):
    loading.baseline(target("/cloned"))
    one, other = (
        each.baseline(target("/orders/:id")).scenarios[0] for each in (loading, exploring)
    )
    assert json.dumps(one.made_up.model_dump()) == json.dumps(other.made_up.model_dump())
