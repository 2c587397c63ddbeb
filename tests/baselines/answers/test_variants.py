"""Made-up answers that fit what the app does with them, in each state that it knows."""

import pytest

from tests.baselines.sites import Bench, changed
from v2r.baselines.answers.hints.reading import hints_in
from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.verifier import Verifier
from v2r.specs.evidence import Target
from v2r.specs.spec import Acceptance

APP = """
const api = async (path, options) => (await (await fetch(`/api${path}`, options)).json()).data;
const at = (path, template, data, created, methods) => ({ path, component: {
  template: `<div><h1>Shed</h1>${template}</div>`, data: () => data, created, methods } });
const routes = [
  at('/', '<p>Home</p>', {}),
  at('/order', `<p v-if="it">{{ it.title }} is {{ stage() }}
    <button v-if="it.state === 'sent'" @click="track">Track</button></p><p>{{ said }}</p>`,
    { it: null, said: '' }, async function () { this.it = await api('/order') }, {
      stage() {
        if (this.it.state === 'open') return 'waiting';
        if (this.it.state === 'paid') return 'settled';
        return this.it.state === 'sent' ? 'under way' : '';
      },
      track() { this.said = 'tracked' } }),
  at('/post', '<p v-if="it">{{ it.title }} is {{ whose() }}</p>', { it: null, me: null },
    async function () {
      this.me = await (await fetch('/api/me', { method: 'PUT' })).json();
      this.it = await api('/post');
    }, { whose() { return this.it.username === this.me.username ? 'mine' : 'theirs' } }),
  at('/edit', `<p v-if="it">Editing {{ it.title }}</p>
    <button @click="$router.back()">Done</button>`,
    { it: null }, async function () { this.it = await api('/draft') }),
  at('/tree', '<p>{{ labels(nodes) }}</p>', { nodes: [] },
    async function () { this.nodes = await api('/tree') }, {
      labels: (top) => (top instanceof Array ? top : top.children).map((e) => e.label).join() +
        (top instanceof Array ? ' in a list' : ' under a root') }),
  at('/saves', `<p v-if="loading">Wait</p><p v-for="row in rows">{{ row.name }}</p>
    <button @click="first">First</button><button @click="second">Second</button>`,
    { rows: [], loading: false }, function () { this.load() }, {
      async load() { this.loading = true; this.rows = await api('/rows'); this.loading = false },
      async first() { await api('/first', { method: 'POST' }); this.load() },
      async second() { await api('/second', { method: 'POST' }); this.load() } }),
];
"""


def target(name: str) -> Target:
    return Target(urls=[f"/#/{name}"], explore_layout=False)


@pytest.fixture(scope="module")
def bench(tmp_path_factory) -> Bench:
    return Bench(tmp_path_factory.mktemp("variants"))


@pytest.fixture(scope="module")
def verifier(bench, tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    (source / "main.js").write_text(APP)
    with Verifier(
        bench.site("vue", APP),
        bench.folder / "store",
        Acceptance(explore=12, viewports=["480x320"]),
        groundwork=Groundwork(hints_in(source, source)),
    ) as verifier:
        yield verifier


def test_a_single_thing_is_seen_in_each_state_with_the_controls_of_that_state(verifier):
    shown = verifier.text_of(target("order"))
    assert [e for e in ("waiting", "settled", "under way", "tracked") if e not in shown] == []


def test_two_values_that_are_compared_are_also_seen_unequal(verifier):
    shown = verifier.text_of(target("post"))
    assert "is mine" in shown
    assert "is theirs" in shown


def test_a_fault_in_another_state_is_caught(verifier, bench):
    verdict = verifier.verify(target("order"), bench.site("other", changed(APP, "settled", "due")))
    assert verdict.status == "needs_review"
    assert "with the outcome variant-" in verdict.reason


def test_what_takes_the_place_of_a_list_is_a_list(verifier):
    assert "in a list" in verifier.text_of(target("tree"))


def test_a_button_that_goes_back_loses_nothing_that_was_learnt(verifier):
    assert verifier.baseline(target("edit")).problem is None


def test_one_spinner_is_waited_for_once(verifier):
    outcomes = [each.outcome for each in verifier.baseline(target("saves")).scenarios]
    assert outcomes.count("slow") == 1
