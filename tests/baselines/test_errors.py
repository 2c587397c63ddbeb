"""What React alone logs or throws is a difference, whatever else goes wrong in both apps."""

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.baselines.compare.errors import unmatched
from v2r.specs.evidence import Target

APP = page(
    """<button id="save" @click="save">Save</button>""",
    """created() { /* load */ }, methods: { save() {
      console.error('Error: the old trouble');
      setTimeout(() => { const tools = {}; tools.sharpen() });
      /* save */
    } }""",
)
TARGET = Target(urls=["/#/"], scenarios={"/#/": [{"click": "#save"}]})


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("errors"))
    with bench.verifier(APP) as verifier:
        yield lambda old, new: verifier.verify(TARGET, bench.site("other", changed(APP, old, new)))


@pytest.mark.parametrize(
    ("old", "new", "detail"),
    [
        ("/* load */", "console.error('Could not save')", "React logs 'Could not save'"),
        ("/* save */", "console.error({ saved: false })", "React logs '{saved: false}'"),
        ("the old trouble", "a new trouble", "React logs 'Error: a new trouble'"),
        ("tools.sharpen", "tools.oil", "React throws 'tools.oil is not a function'"),
    ],
)
def test_an_error_of_react_alone_is_a_difference(verify, old, new, detail):
    verdict = verify(old, new)
    assert (verdict.status, verdict.difference.detail) == ("needs_review", detail)


def test_a_name_that_a_minifier_changed_is_none(verify):
    assert verify("tools", "t").status == "verified"


def test_an_action_answers_for_what_it_logs_before_it_leaves_the_page(bench):
    code = """const routes = [
      { path: '/', component: { template: '<button @click="save">Save</button>',
        methods: { save() { /* save */ this.$router.push('/next') } } } },
      { path: '/next', component: { template: '<p>Next</p>', created() { /* next */ } } }];"""
    logs = "console.error('Could not save');"
    with bench.verifier(code, explore=1) as verifier:
        here, there = (
            verifier.verify(Target(urls=["/#/"]), bench.site("other", changed(code, place, logs)))
            for place in ("/* save */", "/* next */")
        )
    assert (here.status, there.status) == ("needs_review", "verified")


@pytest.mark.parametrize(
    ("react", "vue", "is_alike"),
    [
        ("TypeError: n is not a function", "TypeError: this.save is not a function", True),
        ("e.rows(...).map is not a function", "t.rows(...).map is not a function", True),
        ("Request failed: Xe", "Request failed: AxiosError", True),
        ("Could not add", "Could not get", False),
        ("AMap is not defined", "google is not defined", False),
        ("Cannot read properties of null (reading 'a')", "Cannot read properties of null", False),
        ("Could not load /api/a.json", "Could not load /api/b.json", False),
        (
            "(e.kind || S(...)).trim is not a function",
            "(t.kind || Object(...)(...)).trim is not a function",
            True,
        ),
        (
            'Avoided redundant navigation to current location: "/".',
            'Navigating to current location ("/") is not allowed',
            True,
        ),
    ],
)
def test_errors_are_paired_by_what_survives_a_build(react, vue, is_alike):
    assert unmatched([react, react], [vue]) == [react] * (2 - is_alike)
