"""A small budget goes to the controls that lead somewhere, in an order in which they can."""

import pytest

from tests.baselines.sites import Bench
from v2r.baselines.answers.hints.reading import hints_in
from v2r.baselines.answers.maker import Groundwork
from v2r.baselines.verifier import Verifier
from v2r.specs.evidence import Target
from v2r.specs.spec import Acceptance

LIBRARY = """
Vue.component('CrateTable', {
  props: ['rows', 'isStriped', 'isHoverable'],
  methods: { relayEvent() {}, beginSwiping() {} },
  template: `<table><tr v-for="row in rows" @dblclick="relayEvent" @contextmenu="relayEvent"
    @mouseenter="relayEvent" @touchstart="beginSwiping"><td>{{ row }}</td></tr></table>`,
});
Vue.component('CratePicker', {
  props: ['value', 'isRounded'],
  data: () => ({ isUnfolded: false }),
  methods: { settleOn(option) { this.isUnfolded = false; this.$emit('input', option) } },
  template: `<div class="cascader" style="position: relative"><div><input readonly></div>
    <span style="position: absolute; inset: 0" @click="isUnfolded = true">{{ value }}</span>
    <ul v-if="isUnfolded" style="position: relative">
      <li role="option" @click="settleOn('North')">North</li></ul></div>`,
});
"""
APP = """
const view = (template, methods = {}, data = {}) => ({
  methods,
  data: () => ({ said: '', ...data }),
  template: `<div class="page"><h1>The harbour office</h1>${template}<p>{{ said }}</p></div>`,
});
const routes = Object.entries({
  plain: view(''),
  batch: view(
    `<p><input type="checkbox" :checked="ticked" @change="tick"> Ketch</p>
    <select @change="choose"><option></option><option>moor</option><option>tow</option>
      <option>sink</option></select> <button @click="go">Go</button>`,
    { tick({ target }) { this.ticked = target.checked },
      choose({ target }) { this.action = target.value },
      go() {
        if (!this.ticked) return;
        if (this.action === 'moor') this.said = 'moored';
        else if (this.action === 'tow') this.said = 'towed';
        else if (this.action === 'sink') this.said = 'sunk';
        this.ticked = false;
      } },
    { ticked: false, action: '' },
  ),
  folding: view(
    `<button @click="fold">Fold</button>
    <p v-show="isOpen"><button @click="seek">Search</button>
      <button @click="wipe">Reset</button></p>`,
    { fold() { this.isOpen = !this.isOpen }, seek() { this.said = 'sought' },
      wipe() { this.said = 'wiped' } },
    { isOpen: true },
  ),
  tabs: view(
    `<b v-for="n in 8" role="tab" :aria-selected="String(n === tab)" @click="show(n)">T{{ n }} </b>
    <p>pane-{{ tab }}</p>`,
    { show(n) { this.tab = n } },
    { tab: 1 },
  ),
  links: view(
    ['edit', 'copy', 'sell']
      .map((e) => `<a href="#/plain" @click.prevent="${e}">${e}</a> `).join(''),
    { edit() { this.said = 'edited' }, copy() { this.said = 'copied' },
      sell() { this.said = 'sold' } },
  ),
  steps: view(
    `<div v-if="step === 1"><button @click="next">Next</button><button @click="weigh">Weigh</button>
    </div><p v-else>the end</p>`,
    { next() { this.step = 2 }, weigh() { this.said = 'weighed' } },
    { step: 1 },
  ),
  covered: view(
    `<form @submit.prevent><input v-model="boat"><crate-picker v-model="quay"/>
    <button @click="book">Save</button></form>`,
    { book() { if (this.quay && this.boat) this.said = `booked ${this.quay}` } },
    { boat: '', quay: '' },
  ),
  tags: view(
    `<form @submit.prevent><input v-model="title"><button type="button" @click="send">Send</button>
    <input v-model="tag" @keydown.enter="add"></form>`,
    { send() { this.title = this.tag = '' }, add() { if (this.tag) this.said = 'tagged' } },
    { title: '', tag: '' },
  ),
  table: view(`<crate-table :rows="['Ketch', 'Yawl']"/><button @click="count">Count</button>`, {
    count() { this.said = 'counted' },
  }),
}).map(([name, component]) => ({ path: `/${name}`, component }));
"""


def target(name: str) -> Target:
    return Target(urls=[f"/#/{name}"], explore_layout=False)


@pytest.fixture(scope="module")
def verifier(tmp_path_factory):
    source, bench = tmp_path_factory.mktemp("source"), Bench(tmp_path_factory.mktemp("steering"))
    (source / "main.js").write_text(APP)
    with Verifier(
        bench.site("vue", LIBRARY + APP),
        bench.folder / "store",
        Acceptance(explore=16, viewports=["480x320"]),
        groundwork=Groundwork(hints_in(source, source)),
    ) as verifier:
        yield verifier


def steps_of(verifier, name: str) -> list[dict]:
    return [step for visit in verifier.baseline(target(name)).scenarios for step in visit.steps]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("batch", ["moored", "towed", "sunk"]),
        ("folding", ["sought", "wiped"]),
        ("tabs", [f"pane-{number}" for number in range(1, 9)]),
        ("links", ["edited", "copied", "sold"]),
        ("steps", ["weighed", "the end"]),
        ("covered", ["booked North"]),
        ("tags", ["tagged"]),
    ],
)
def test_exploration_reaches(verifier, name, words):
    shown = verifier.text_of(target(name))
    assert [each for each in words if each not in shown] == [], steps_of(verifier, name)


def test_a_wizard_s_step_is_left_after_its_other_controls(verifier):
    assert len(verifier.baseline(target("steps")).scenarios) == 1
    assert steps_of(verifier, "steps")[0] == {"click": "button:visible >> nth=1"}


def test_a_covered_picker_is_filled_with_its_form(verifier):
    actions = [next(iter(each)) for each in steps_of(verifier, "covered")[:5]]
    assert actions == ["click", "form", "click", "click", "click"]


def test_the_listeners_of_a_library_that_has_no_mark_get_few_steps(verifier):
    on_rows = [each for each in steps_of(verifier, "table") if "tr:visible" in str(each)]
    assert 0 < len(on_rows) <= 3
