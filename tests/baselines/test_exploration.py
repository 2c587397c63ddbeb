"""With no scenario, the verifier finds a page's behaviour and says how much of it ran."""

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Link, Target

WORKBENCH = page(
    """<button id="open" @click="open = true">Open</button>
    <div v-if="open" style="position: fixed; inset: 0; background: white">
      <button class="close" @click="open = false">Close</button>
      <form @submit.prevent="said = mail.includes('@') ? 'sent' : 'refused'; open = false">
        <input v-model="mail" name="mail"><button>Send</button>
      </form>
    </div>
    <select v-model="size"><option>small</option><option>large</option></select>
    <b @mouseenter="said = 'hovered'">Tip</b> <u @dblclick="said = 'twice'">Twice</u>
    <input id="find" @keyup.esc="said = 'escaped'">
    <i draggable="true">Pot</i> <s @dragover.prevent @drop="said = 'dropped'">Shelf</s>
    <div style="height: 30px; overflow: auto" @scroll="said = 'scrolled'">
      <p style="height: 300px">Long</p>
    </div>
    <p>{{ said }} {{ size === 'large' ? 'roomy' : '' }}</p>""",
    "data: () => ({ open: false, mail: '', said: '', size: 'small' })",
)


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("exploration"))
    with bench.verifier(WORKBENCH, explore=30) as verifier:
        yield lambda code: verifier.verify(Target(urls=["/#/"]), bench.site("other", code))


@pytest.mark.parametrize(
    "word", ["sent", "refused", "roomy", "hovered", "twice", "escaped", "dropped", "scrolled"]
)
def test_a_fault_behind_an_action_is_caught(verify, word):
    verdict = verify(changed(WORKBENCH, f"'{word}'", "'wrong'"))
    assert verdict.status == "needs_review"
    assert word in verdict.reason


@pytest.mark.parametrize(("modifier", "key"), [("x", "x"), ("40", "ArrowDown")])
def test_the_key_that_a_template_names_is_pressed(bench, modifier, key):
    code = page(
        f"""<input id="find" @keyup.{modifier}="said = 'heard'">{{{{ said }}}}""",
        "data: () => ({ said: '' })",
    )
    found = bench.verify(code, changed(code, "heard", "wrong"), explore=3).difference
    assert found.steps[-1] == {"press": ["#find", key]}


def test_what_a_splash_screen_covers_is_explored_once_it_has_gone(bench):
    code = page(
        """<button id="go" @click="said = 'heard'">Go</button><p>{{ said }}</p>
        <div v-if="splash" style="position: fixed; inset: 0; background: teal">Welcome</div>""",
        """data: () => ({ said: '', splash: true }),
        mounted() { setTimeout(() => this.splash = false, 1000) }""",
    )
    found = bench.verify(code, changed(code, "heard", "wrong"), explore=8).difference
    assert found.steps == [{"wait": 3000}, {"click": "#go"}]


def test_the_budget_bounds_exploration_and_the_users_steps_run_as_well(bench):
    verdict = bench.verify(WORKBENCH, steps=[{"hover": "b"}], explore=2)
    assert verdict.status == "verified"
    assert [(each.explored, len(each.steps)) for each in verdict.scenarios] == [
        (False, 1),
        (True, 2),
    ]


def test_history_and_stored_state_are_tried(bench):
    code = page(
        """<button id="next" @click="next">Next</button><p>{{ $route.query.n }} {{ kept }}</p>""",
        """data: () => ({ kept: localStorage.kept }), methods: { next() {
          localStorage.kept = 'kept';
          this.$router.push({ query: { n: Number(this.$route.query.n || 0) + 1 } });
        } }""",
    )
    steps = bench.verify(code, changed(code, "kept: localStorage.kept", "kept: ''"), explore=10)
    assert steps.difference.steps[-3:] == [{"back": True}, {"forward": True}, {"reload": True}]


SHOP = """
const layout = `<div><button id="menu" @click="$event.target.append('!')">Menu</button>
  <router-view/></div>`;
const routes = [
  { path: '/', component: { template: `<div><button @click="$router.push('/tools/7')">Go</button>
      <router-link to="/tools/3">Rake</router-link></div>` } },
  { path: '/tools/:id', component: { template: '<p>Tool {{ $route.params.id }}</p>' } },
  { path: '/old', redirect: '/' },
];
setTimeout(() => router.addRoute({ path: '/added', component: { template: '<p>Added</p>' } }));
"""


def test_the_running_router_gives_routes_and_urls(bench):
    with bench.verifier(SHOP, explore=5) as verifier:
        survey = verifier.survey()
        links = verifier.baseline(Target(urls=["/#/"])).links
    assert (survey.mode, survey.prefix) == ("hash", "/#")
    redirects = {route.path: route.redirects for route in survey.routes}
    assert redirects == {"/": False, "/tools/:id": False, "/old": True, "/added": False}
    assert set(links) == {Link(url=f"/#/tools/{n}", route="/tools/:id") for n in (3, 7)}


def test_a_scenario_gives_the_url_of_a_page_that_only_a_handler_leads_to(bench):
    code = page("""<button @click="$router.push('/tools/5')">Open</button>""")
    code += "routes.push({ path: '/tools/:id', component: { template: '<p>Tool</p>' } });"
    with bench.verifier(code) as verifier:
        target = Target(urls=["/#/"], scenarios={"/#/": [{"click": "button"}]})
        assert verifier.baseline(Target(urls=["/#/"])).links == []
        assert verifier.baseline(target).links == [Link(url="/#/tools/5", route="/tools/:id")]


def test_a_fault_is_charged_to_the_page_that_shows_it(bench):
    home, tool = Target(urls=["/#/"], explore_layout=False), Target(urls=["/#/tools/3"])
    with bench.verifier(SHOP, explore=5) as verifier:
        other = bench.site("other", changed(SHOP, "Tool {{", "Toll {{"))
        assert verifier.verify(home, other).status == "verified"
        assert verifier.verify(tool, other).status == "needs_review"
        astray = bench.site("astray", changed(SHOP, "/tools/7", "/tools/8"))
        assert verifier.verify(home, astray).difference.aspect == "url"
        layout = bench.site("layout", changed(SHOP, "'!'", "'?'"))
        assert verifier.verify(home, layout).status == "verified"
        assert verifier.verify(tool, layout).difference.steps == [{"click": "#menu"}]


def test_what_an_action_stores_before_it_leaves_is_compared(bench):
    code = "Vue.prototype.keep = (name) => localStorage.user = name;"
    code += changed(SHOP, "$router.push(", "keep('ada'); $router.push(")
    found = bench.verify(code, changed(code, "'ada'", "''"), explore=3).difference
    assert (found.aspect, found.at) == ("storage", "/#/tools/7")


def test_links_name_the_planned_route_under_a_base_and_through_a_default_child(bench):
    code = """const view = (template) => ({ template: `<div>${template}</div>` });
    const routes = [
      { path: '/', component: view('<router-link to="/@ada">Ada</router-link>') },
      { path: '/@:name', component: view('<router-view/>'),
        children: [{ path: '', component: view('Profile') }] },
    ];
    VueRouter = class extends VueRouter {
      constructor(options) { super({ ...options, base: '/shed/' }) } };
    navigator.serviceWorker.register('/worker.js').then((worker) => worker.waiting);"""
    home = Target(urls=["/#/"], route="/")
    with bench.verifier(code) as verifier:
        [link] = verifier.baseline(home).links
        assert (link.url, link.route) == ("/shed/#/@ada", "/@:name")
        other = bench.site("other", code)
        verdicts = [
            verifier.verify(each, other)
            for each in (home, Target(urls=[link.url], route=link.route))
        ]
    assert [(each.status, each.notes) for each in verdicts] == [("verified", [])] * 2
