"""The tests gate: an app's Jest tests move to Vitest, and guard the pages that they concern."""

import json

import pytest

from tests.driving import User, commit, example, write
from tests.environments.repositories import git
from v2r.flows.demo import EXAMPLE
from v2r.flows.migration.units.unit_tests import judge_tests
from v2r.migrators.project import load_app
from v2r.migrators.unit_tests.setup import read_setup
from v2r.specs.builds import CaseResult

MANIFEST = json.loads((EXAMPLE / "package.json").read_bytes())
MANIFEST["scripts"]["test"] = "jest --coverage"
MANIFEST["devDependencies"] |= {
    "@babel/plugin-transform-modules-commonjs": "7.27.1",
    "@vue/test-utils": "1.3.6",
    "@vue/vue2-jest": "29.2.6",
    "jest": "29.7.0",
    "jest-environment-jsdom": "29.7.0",
    "vue-template-compiler": "2.7.16",
}
MANIFEST["babel"] = {"plugins": ["@babel/plugin-transform-modules-commonjs"]}
MANIFEST["jest"] = {
    "testEnvironment": "jsdom",
    "setupFiles": ["<rootDir>/tests/setup.js"],
    "globals": {"LIBRARY": "Leeds"},
    "transform": {r"\.js$": "babel-jest", r"\.vue$": "@vue/vue2-jest"},
}
FINES = """\
import rate from './rate'
export const fine = (days) => (days > 30 ? 50 : days * rate.perDay())
export const later = (callback) => setTimeout(callback, 5)
"""
FILES = {
    "package.json": MANIFEST,
    "scenarios.json": "{}",
    "v2r.yaml": "acceptance: {explore: 0, commands: ['test ! -e src/draft.js']}",
    "src/router.js": """\
import Vue from 'vue'
import VueRouter from 'vue-router'
import Fines from './pages/Fines.vue'
import Hours from './pages/Hours.vue'
Vue.use(VueRouter)
const routes = [{ path: '/', component: Hours }, { path: '/fines', component: Fines }]
export default new VueRouter({ routes })
""",
    "src/rate.js": "export default { perDay: () => 1 }",
    "src/fines.js": FINES,
    "src/pages/Hours.vue": "<template><h1>Open on Saturdays</h1></template>",
    "src/pages/Fines.vue": """\
<template><p>A day late costs {{ cost }} <Days :most="3" /></p></template>
<script>
import Days from '../components/Days.vue'
import { fine } from '../fines'
export default { components: { Days }, data: () => ({ cost: fine(1) }) }
</script>
""",
    "src/components/Days.vue": """\
<template>
  <span :class="{ full: days >= most }" :title="label">
    <button @click="add">Add</button>
    <input v-model="name" @keyup.enter="$emit('named', name)">
    <b v-for="day in days" :key="day">Day {{ day }}</b>
  </span>
</template>
<script>
export default {
  props: { most: Number, label: { type: String, default: 'Days' } },
  data: () => ({ days: 0, name: '' }),
  methods: { add() { this.days += 1; this.$emit('day-added', this.days) } },
}
</script>
""",
    "src/components/Desk.vue": """\
<template>
  <div>
    <h1>{{ $greet($store.state.name) }} at {{ $route.path }}</h1>
    <router-link to="/fines">Fines</router-link>
    <day-count :most="most" @day-added="most += $event" />
    <button id="leave" @click="$store.commit('leave'); $router.push('/fines')">Leave</button>
    <slot>Empty</slot><slot name="row" :row="{ most }" />
  </div>
</template>
<script>
import DayCount from './Days.vue'
export default { components: { DayCount }, data: () => ({ most: 2 }) }
</script>
""",
    "tests/Desk.spec.js": """\
import { createLocalVue, mount, RouterLinkStub, shallowMount } from '@vue/test-utils'
import VueRouter from 'vue-router'
import Vuex from 'vuex'
import Days from '../src/components/Days.vue'
import Desk from '../src/components/Desk.vue'
const $greet = (name) => `Hi ${name}`
it('has a store and a router', async () => {
  const localVue = createLocalVue()
  localVue.use(Vuex)
  localVue.use(VueRouter)
  const mutations = { leave(state) { state.name = 'nobody' } }
  const store = new Vuex.Store({ state: { name: 'Ada' }, mutations })
  const router = new VueRouter({ routes: [{ path: '/' }, { path: '/fines' }] })
  const desk = mount(Desk, { localVue, store, router, mocks: { $greet }, stubs: ['day-count'] })
  expect(desk.find('a').attributes('href')).toBe('#/fines')
  expect(desk.find('input').exists()).toBe(false)
  await desk.find('#leave').trigger('click')
  await new Promise((resolve) => setTimeout(resolve))
  expect([desk.find('h1').text(), desk.vm.$route.path]).toEqual(['Hi nobody at /fines', '/fines'])
})
it('has mocks, slots and stubs', async () => {
  const [$store, push] = [{ state: { name: 'Bo' }, commit() {} }, jest.fn()]
  const desk = shallowMount(Desk, {
    mocks: { $greet, $store, $route: { path: '/desk' }, $router: { push } },
    stubs: { RouterLink: RouterLinkStub },
    slots: { default: '<em class="note">Closed</em>' },
    scopedSlots: { row: '<i slot-scope="given">{{ given.row.most }}</i>' },
  })
  expect([desk.find('h1').text(), desk.find('.note').text()]).toEqual(['Hi Bo at /desk', 'Closed'])
  expect(desk.findComponent(RouterLinkStub).props('to')).toBe('/fines')
  const days = desk.findComponent(Days)
  days.vm.$emit('day-added', 3)
  await desk.find('#leave').trigger('click')
  expect([days.props('most'), days.attributes('most')]).toEqual([5, '5'])
  expect(desk.find('i').text()).toBe('5')
  expect(push).toHaveBeenCalledWith('/fines')
})
""",
    "tests/setup.js": """\
import { config } from '@vue/test-utils'
config.showDeprecationWarnings = false
global.longestLoan = jest.fn(() => LIBRARY.length * 20)
""",
    "tests/fines.spec.js": """\
import { fine, later } from '../src/fines'
jest.mock('../src/rate', () => ({ perDay: jest.fn(() => 2) }))
describe('fines', () => {
  it('grow', () => { expect(fine(2)).toBe(4) })
  it('are capped', () => { expect(fine(longestLoan())).toBe(50) })
  it('come later', (done) => { later(done) })
  it('were once cheaper', () => { expect(fine(1)).toBe(0) })
})
""",
    "tests/store.spec.js": """\
import { createLocalVue } from '@vue/test-utils'
import Vuex from 'vuex'
test('a store', () => {
  createLocalVue().use(Vuex)
  const store = new Vuex.Store({ state: { n: 0 }, mutations: { add: (state) => state.n++ } })
  store.commit('add')
  expect(store.state.n).toBe(1)
})
""",
    "tests/Days.spec.js": """\
import { shallowMount } from '@vue/test-utils'
import Days from '../src/components/Days.vue'
let days
beforeEach(() => { days = shallowMount(Days, { propsData: { most: 2 } }) })
it('counts', async () => {
  expect(days.find('b').exists()).toBe(false)
  await days.find('button').trigger('click')
  expect(days.findAll('b').at(0).text()).toBe('Day 1')
  expect([days.classes(), days.attributes('title')]).toEqual([[], 'Days'])
  await days.setProps({ most: 1 })
  expect(days.classes('full')).toBe(true)
  expect(days.emitted('day-added')).toEqual([[1]])
})
it('is named', async () => {
  await days.find('input').setValue('Ada')
  await days.find('input').trigger('keyup.esc')
  expect(days.emitted().named).toBeUndefined()
  await days.find('input').trigger('keyup.enter')
  expect(days.emitted().named).toEqual([['Ada']])
})
it('starts at none', () => { expect(days.vm.days).toBe(0) })
""",
}


def test_the_apps_own_tests_and_commands_guard_its_pages(tmp_path):
    app, user = example(tmp_path / "app", FILES), User(tmp_path / "home")
    run = user.json("migrate", app)
    assert {page["status"] for page in run["pages"]} == {"verified"}
    [now] = tmp_path.glob("home/runs/*/logs/react-test.log")
    [before] = tmp_path.glob("home/runs/*/vue/unit-tests.log")
    assert "1 failed, 9 passed" in before.read_text(), now.read_text()
    said = json.dumps(run["diagnostics"], ensure_ascii=False)
    assert "“fines > were once cheaper” fails, and did not pass on the Vue app either" in said
    assert "The test 'starts at none' is left to do" in said
    assert "Desk.spec" not in said
    assert "part of the tests' set-up is left out of the React app" in said
    written = git(app, "ls-tree", "-r", "--name-only", f"{run['branch']}:react").splitlines()
    assert {"tests/Desk.spec.js", "tests/store.spec.js", "e2e/fines.e2e.js"} <= {*written}

    # No page shows a fine this large, so only the test can object.
    git(app, "checkout", "--quiet", run["branch"])
    commit(app, {"react/src/fines.js": FINES.replace("50", "60"), "react/src/draft.js": ""})
    run = user.json("verify", status=1)
    reasons = {page["route"]: page["reason"] for page in run["pages"]}
    assert all("`test ! -e src/draft.js` failed" in each for each in reasons.values())
    assert ["1 more" in reasons[route] for route in ("/", "/fines")] == [False, True]
    [failed] = [each for each in run["diagnostics"] if each["code"] == "test-failed"]
    assert "“fines > are capped” passed on the Vue app and fails now" in failed["message"]


def case(title, failure=None, file="tests/fines.spec.js"):
    return CaseResult(file=file, title=title, failure=failure)


@pytest.mark.parametrize(
    ("failing", "before", "severity", "file"),
    [
        (case("a", "no"), [case("a")], "error", "src/fines.js"),
        (case("a", "no"), [case("a", "no"), case("b")], "warning", "tests/fines.spec.js"),
        (case("a", "no"), [], "warning", "tests/fines.spec.js"),
        (case("a", "no"), None, "error", "src/fines.js"),
        (case("", "cannot load"), [case("a", "no"), case("b")], "error", "src/fines.js"),
        (case("a", "no", "new.test.js"), [], "error", "new.test.js"),
    ],
)
def test_a_failure_is_excused_only_if_it_is_known_to_be_old(
    tmp_path, failing, before, severity, file
):
    project = load_app(write(example(tmp_path / "app"), FILES))
    [found] = judge_tests(project, [case("b"), failing], lambda: before)
    assert (found.severity, found.file) == (severity, file)


@pytest.mark.parametrize(("jsdom", "names"), [("11.12.0", {"name": "nodejs"}), ("12.0.0", {})])
def test_the_window_keeps_the_name_that_the_apps_jsdom_gave_it(tmp_path, jsdom, names):
    project = load_app(write(example(tmp_path / "app"), FILES), installed={"jsdom": jsdom})
    assert read_setup(project).variables == names | {"LIBRARY": "Leeds"}
