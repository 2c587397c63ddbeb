"""What v2r says when a page redirects to a login."""

import pytest
import yaml

from v2r.baselines.logins.guards import login_advice
from v2r.specs.evidence import Gate
from v2r.specs.spec import Network, Spec

PROGRESS = "router.beforeEach((to, from, next) => { bar.start(); next() })\n"
GUARD = "router.beforeEach((to, from, next) => {\n  next(%s ? undefined : '/login')\n})\n"
AUTH = """const Language = 'language'
export const getLanguage = () => Cookies.get(Language)
const Badge = 'Shed-Badge'
export function whoIsIt() {
  return Cookies.get(Badge)
}"""


@pytest.mark.parametrize(
    ("files", "missed", "guard", "persona"),
    [
        (
            {"a.js": PROGRESS + GUARD % "whoIsIt()", "auth.js": AUTH},
            [],
            "a.js:2",
            {"cookies": {"Shed-Badge": "${LOGIN_TOKEN}"}},
        ),
        (
            {"a.js": GUARD % "sessionStorage.user", "b.js": "Cookies.get('sidebar')"},
            [("storage", "author")],
            "a.js:1",
            {"session_storage": {"user": "${LOGIN_TOKEN}"}},
        ),
        (
            {
                "routes.js": "[{ path: '/', beforeEnter: members }]",
                "b.js": "\nfunction members(to, from, next) {\n  if (!ls.get(A)) next('/login')\n}",
            },
            [("storage", "theme"), ("storage", "pro__Access-Token")],
            "b.js:2",
            {"storage": {"pro__Access-Token": "${LOGIN_TOKEN}"}},
        ),
        (
            {"a.js": PROGRESS, "http.js": "\n\nif (status === 401) router.push('/login')"},
            [],
            "http.js:3",
            None,
        ),
    ],
)
def test_the_guard_and_its_key_are_named_with_lines_for_the_spec(
    tmp_path, files, missed, guard, persona
):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    advice = login_advice(Gate(url="/#/login", missed=missed), {e: tmp_path / e for e in files})
    assert f"The guard at {guard} " in advice
    lines = yaml.safe_load(advice.partition("--spec with: ")[2])
    scripted = {"login": {"url": "/#/login", "steps": ["STEPS"]}}
    assert lines["acceptance"]["personas"]["user"] == (persona or scripted)
    assert not persona or Spec.model_validate(lines).acceptance.personas


def test_a_key_that_only_the_running_app_knows_is_found(bench):
    code = """const at = (path) => ({ path, component: { template: '<p>Here</p>' } });
    const routes = [at('/'), at('/login')];
    const read = (name) => localStorage.getItem(`shed.${name}`);
    const guard = (to, from, next) => next(to.path === '/' && !read('token') ? '/login' : true);"""
    reason = bench.verify(code, network=Network(made_up=False)).reason
    assert "The guard at Shed.vue:4 " in reason
    assert 'storage: {"shed.token": ' in reason
