"""A Vue page that shows nothing of its own matches itself perfectly, and proves nothing."""

import pytest

from tests.baselines.sites import Bench
from v2r.specs.evidence import Target

APP = """
const layout = '<div><h1>The same heading on every page</h1><router-view/></div>';
const at = (path, template, options) => ({ path, component: { template, ...options } });
const routes = [
  at('/blank', '<div style="height: 50px"></div>'),
  at('/crash', '<p>{{ nothing.here }}</p>'),
  at('/words', '<p>Loading...</p>'),
  at('/spinner', '<div style="height: 20px; background: grey"></div>', {
    mounted() { this.$el.animate({ rotate: '1turn' }, { duration: 900, iterations: Infinity }) } }),
  at('/overlay', '<p>Fine</p>', {
    mounted() { document.body.append(document.createElement('vite-error-overlay')) } }),
  at('/slow', '<p>{{ word }}</p>', { data: () => ({ word: 'Loading' }),
    mounted() { setTimeout(() => this.word = 'Here at last', 2000) } }),
  at('/throws', '<p>Still here</p>', { mounted() { setTimeout(() => { throw Error('alike') }) } }),
  at('/private', '<p>Private</p>'),
  at('/login', '<p>Log in</p>'),
  { path: '/gone', redirect: '/404' },
  at('/404', '<p>Not found</p>'),
  at('*', '<p>Nothing here</p>'),
];
const guard = (to, from, next) => next(to.path === '/private' ? '/login' : undefined);
"""


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("validity"))
    with bench.verifier(APP) as verifier:
        other = bench.site("other", APP)
        yield lambda path, **target: verifier.verify(Target(urls=[f"/#{path}"], **target), other)


@pytest.mark.parametrize(
    ("path", "route", "reason", "cure"),
    [
        ("/blank", "/blank", "is blank", 'urls: {"/blank"'),
        ("/crash", "/crash", "does not render its own component after the error", "urls:"),
        ("/words", None, "never stops loading", "urls:"),
        ("/spinner", None, "never stops loading", "urls:"),
        ("/overlay", None, "error overlay", "urls:"),
        ("/private", "/private", "/#/login, which asks for a login", "personas:"),
        ("/gone", None, "redirects /#/gone to /#/404", "urls:"),
        ("/added-later", "/added-later", "No route", "urls:"),
    ],
)
def test_it_is_unverified_with_a_reason_and_a_cure(verify, path, route, reason, cure):
    verdict = verify(path, route=route)
    assert verdict.status == "unverified"
    assert reason in verdict.reason
    assert cure in verdict.reason
    assert verdict.shots.vue.is_file()
    assert verdict.asks_login == (path == "/private")


@pytest.mark.parametrize(("path", "route"), [("/login", "/login"), ("/x", "*"), ("/slow", "/slow")])
def test_a_page_that_shows_its_own_component_is_verified(verify, path, route):
    assert verify(path, route=route).status == "verified"


def test_an_error_on_both_sides_is_noted(verify):
    verdict = verify("/throws")
    assert verdict.status == "verified"
    assert verdict.notes == ["The Vue app has an error of its own: alike"]


@pytest.mark.parametrize("selector", ["#absent", "p["])
def test_a_scenario_that_fails_on_vue_proves_nothing(verify, selector):
    verdict = verify("/login", scenarios={"/#/login": [{"click": selector}]})
    assert verdict.status == "unverified"
    assert "Step 1" in verdict.reason


@pytest.mark.parametrize("route", ["/admin", None])
def test_the_login_page_never_stands_for_a_route_that_is_added_after_it(tmp_path, route):
    code = """
    const routes = [{ path: '/login', component: { template: '<p>Log in</p>' } }];
    const guard = (to, from, next) => next(to.path === '/login' ? undefined : '/login');"""
    bench = Bench(tmp_path)
    with bench.verifier(code) as verifier:
        verdict = verifier.verify(Target(urls=["/#/admin"], route=route), bench.site("other", code))
    assert verdict.status == "unverified"
    assert "asks for a login" in verdict.reason
    assert verdict.asks_login
