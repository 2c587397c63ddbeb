"""What lies behind a valid form, a file, a gesture, a long wait, another display or a return."""

import pytest

from tests.baselines.sites import Bench, changed
from v2r.specs.evidence import Target

APP = r"""
const layout = `<div><router-link to="/kept">Kept</router-link>
  <router-link to="/plain">Plain</router-link>
  <keep-alive include="Kept"><router-view/></keep-alive></div>`;
const view = (template, options = {}, data = {}) => ({
  ...options,
  data: () => ({ said: '', ...data }),
  template: `<div class="page"><h1>The harbour office</h1>${template}<p>{{ said }}</p></div>`,
});
const BERTH = /^[A-Z]{2}-\d{3}$/;
document.head.insertAdjacentHTML('beforeend', `<style>
  .looks i { display: none } .elsewhere { color: red }
  @media (max-width: 400px) { .looks .narrow { display: block } }
  @media (width >= 40em) { .looks .wide { display: block } }
  @media (max-width: 900px) { .elsewhere { color: blue } }
  @media print { .looks .paper { display: block } }
  @media (prefers-color-scheme: dark) { .looks .night { display: block } }</style>`);
const routes = Object.entries({
  plain: view(''),
  wizard: view(
    `<form v-if="!said && step === 1" @submit.prevent="next">
      <input v-model="mail" type="email" required><input v-model="berth">
      <input v-model.number="crew" type="number" min="200" max="300" required>
      <button>Next</button></form>
    <div v-else-if="!said" role="dialog">
      <select v-model="boat"><option value=""></option><option>Ketch</option></select>
      <label><input type="checkbox" v-model="agrees"> I agree</label><input v-model="note">
      <button :disabled="!agrees" @click="book">Book</button></div>`,
    { methods: {
      next() { if (BERTH.test(this.berth)) this.step = 2 },
      book() { if (this.boat && this.note.length >= 11) this.said = `booked for ${this.crew}` },
    } },
    { step: 1, mail: '', berth: '', crew: '', boat: '', agrees: false, note: '' },
  ),
  questions: view(
    '<button v-if="!gone" id="drop" @click="drop">Drop</button><b @click="rename">Rename</b>',
    { methods: {
      drop() { this.gone = confirm('Sure?'); this.said = this.gone ? 'dropped' : 'spared' },
      rename() { this.said = window['pro' + 'mpt']('Name?') ? 'renamed' : 'nameless' },
    } },
    { gone: false },
  ),
  editing: view(
    `<button id="add" @click="mode = 'added'">Add</button>
    <button id="edit" @click="mode = 'edited'">Edit</button>
    <div v-if="mode" role="dialog" style="position: fixed; inset: 0; background: white">
      <button @click="mode = ''">Cancel</button><button @click="said = mode; mode = ''">OK</button>
    </div>`, {}, { mode: '' },
  ),
  batch: view(
    `<p v-if="!isBusy"><input type="checkbox" @change="tick"> Ketch</p>
    <form @submit.prevent><span class="select"><v-pick v-model="action"/></span>
      <input v-model="note"><button @click="apply">Apply</button></form>`,
    { components: { VPick: { name: 'v-pick', props: ['value'], data: () => ({ open: false }),
        template: `<div><input readonly :value="value" @click="open = true">
          <ul v-if="open">
            <li role="option" @click="open = false; $emit('input', 'moor')">Moor</li>
          </ul></div>` } },
      watch: { note() {
        this.ticked = false; this.isBusy = true; this.$nextTick(() => this.isBusy = false)
      } },
      methods: {
        tick({ target }) { this.ticked = target.checked },
        apply() { if (this.action === 'moor' && this.ticked && this.note) this.said = 'moored' },
      } },
    { action: '', note: '', ticked: false, isBusy: false },
  ),
  printing: view('<button @click="framed">Slip</button><button @click="apart">Bill</button>', {
    methods: {
      framed() {
        const frame = document.body.appendChild(document.createElement('iframe'));
        frame.contentDocument.body.append('A slip');
        frame.contentWindow.print();
        frame.remove();
      },
      apart() { const other = open(); other.document.write('A bill'); other.print() },
    },
  }),
  working: view('', { created() {
    const work = 'const end = Date.now() + 400; while (Date.now() < end); postMessage(`worked`)';
    const worker = new Worker(URL.createObjectURL(new Blob([`onmessage = () => { ${work} }`])));
    worker.onmessage = ({ data }) => this.said = data;
    worker.postMessage(1);
  } }),
  files: view(
    `<label>Table <input type="file" accept=".csv" hidden @change="read"></label>
    <button @click="browse">Browse</button>`,
    { methods: {
      async read({ target }) { this.said = `read ${await target.files[0].text()}` },
      browse() {
        const input = Object.assign(document.createElement('input'), { type: 'file' });
        input.onchange = async () => {
          this.said = `pictured ${(await createImageBitmap(input.files[0])).width}`;
        };
        input.click();
      },
    } },
  ),
  touch: view(
    `<div style="height: 60px" @touchstart="from = $event.touches[0].clientX" @touchend="end"/>
    <iframe srcdoc="<button onclick='parent.postMessage(1, `+"`*`"+`)'>In</button>"/>`,
    { mounted() { onmessage = () => this.said = 'framed' },
      methods: { end({ changedTouches: [{ clientX }] }) {
        this.said = ['leftwards', 'tapped', 'rightwards'][Math.sign(clientX - this.from) + 1];
      } } },
    { from: 0 },
  ),
  timers: view('', { mounted() {
    let left = 30;
    setTimeout(() => this.said = 'expired', 900000);
    const ticking = setInterval(function () {
      if (--left < 1) { clearInterval(ticking); document.body.append('counted down'); }
    }, 1000);
  } }),
  looks: view(`<div class="looks"><i class="narrow">narrow</i><i class="wide">wide</i>
    <i class="paper">paper</i><i class="night">night</i></div>`),
  phone: view('', { created() { this.said = window.innerWidth < 400 ? 'pocket' : 'desk' } }),
  kept: view(`<button @click="said += 'I'">More</button>`, {
    name: 'Kept',
    beforeRouteLeave(to, from, next) { next(confirm('Leave?')) },
  }),
  steered: {
    data: () => ({ count: 0, open: false }),
    methods: {
      flip() { this.open = !this.open },
      climb() { if (++this.count > 2) document.title = 'top' },
    },
    render(h) {
      const button = (id, click) => h('button', { attrs: { id }, on: { click } }, id);
      const state = `The harbour office: ${this.open} ${this.count}`;
      return h('div', [button('flip', this.flip), button('climb', this.climb), state]);
    },
  },
}).map(([name, component]) => ({ path: `/${name}`, component }));
"""


def target(name: str) -> Target:
    return Target(urls=[f"/#/{name}"], explore_layout=False)


@pytest.fixture(scope="module")
def bench(tmp_path_factory) -> Bench:
    return Bench(tmp_path_factory.mktemp("deep"))


@pytest.fixture(scope="module")
def verifier(bench):
    with bench.verifier(APP, explore=12) as verifier:
        yield verifier


def steps_of(verifier, name: str) -> list[dict]:
    return [step for visit in verifier.baseline(target(name)).scenarios for step in visit.steps]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("wizard", ["booked for 250"]),
        ("questions", ["spared", "dropped", "renamed", "nameless"]),
        ("editing", ["added", "edited"]),
        ("batch", ["moored"]),
        ("working", ["worked"]),
        ("files", ["read name,amount", "pictured 240"]),
        ("touch", ["leftwards", "rightwards", "tapped", "framed"]),
        ("timers", ["counted down", "expired"]),
        ("looks", ["narrow", "wide", "paper", "night"]),
        ("phone", ["desk", "pocket"]),
    ],
)
def test_exploration_reaches(verifier, name, words):
    shown = verifier.text_of(target(name))
    assert [each for each in words if each not in shown] == [], steps_of(verifier, name)


@pytest.mark.parametrize(
    ("name", "old", "new", "last_step"),
    [
        ("wizard", "booked for", "hooked for", "click"),
        ("questions", "this.gone = confirm('Sure?')", "this.gone = !confirm('Sure?')", "decline"),
        ("printing", "A slip", "A slap", "click"),
        ("printing", "A bill", "A ball", "click"),
        ("timers", "900000", "90000", "skip"),
        ("looks", "max-width: 400px", "max-width: 399px", "display"),
        ("kept", 'include="Kept"', 'include="Other"', "click"),
    ],
)
def test_a_fault_there_is_caught(verifier, bench, name, old, new, last_step):
    verdict = verifier.verify(target(name), bench.site("other", changed(APP, old, new)))
    assert verdict.status == "needs_review"
    assert [*verdict.difference.steps[-1]] == [last_step]
    assert verdict.unstable == []


def test_a_page_is_seen_only_on_the_displays_that_it_depends_on(verifier):
    looks = [each["display"] for each in steps_of(verifier, "looks")]
    assert looks == ["print", "dark", "400x320", "640x320", "screen"]
    assert steps_of(verifier, "plain") == []


def test_a_leave_guard_is_answered_both_ways_and_the_page_is_entered_again(verifier):
    [visit] = verifier.baseline(target("kept")).scenarios
    assert [next(iter(each)) for each in visit.steps[-3:]] == ["decline", "click", "click"]
    assert [each.at for each in visit.moments[-3:]] == ["/#/kept", "/#/plain", "/#/kept"]


def test_a_control_is_repeated_while_it_leads_to_code_that_has_not_run(verifier):
    clicks = [each["click"] for each in steps_of(verifier, "steered")]
    assert (clicks.count("#flip"), clicks.count("#climb")) == (2, 3)
    exploration = verifier.baseline(target("steered")).exploration
    assert (exploration.unused, exploration.budget_ran_out) == ([], False)


def test_a_verdict_says_what_the_budget_left_untried(tmp_path):
    bench = Bench(tmp_path)
    with bench.verifier(APP, explore=1) as verifier:
        verdict = verifier.verify(target("steered"), bench.site("other", APP))
    assert verdict.status == "verified"
    assert verdict.exploration.model_dump() == {
        "actions": 1,
        "unused": ["climb"],
        "budget_ran_out": True,
    }
