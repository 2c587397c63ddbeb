"""The cheap checks: whether a build starts, and whether a page's first load matches."""

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target

APP = "setTimeout(() => { throw Error('alike') });\n" + page(
    """<h1>Shed</h1><button id="add" @click="count += 1">{{ count }}</button>""",
    "data: () => ({ count: 0 })",
)
TARGET = Target(urls=["/#/"], scenarios={"/#/": [{"click": "#add"}]})


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    return Bench(tmp_path_factory.mktemp("first-load"))


@pytest.fixture(scope="module")
def verifier(bench):
    with bench.verifier(APP) as running:
        yield running


def test_a_load_that_matches_is_not_the_verdict_on_the_page(bench, verifier):
    other = bench.site("other", changed(APP, "+= 1", "+= 2"))
    load = verifier.compare_load(TARGET, other)
    assert (load.status, load.checkpoints) == ("verified", 1)
    assert [each.steps for each in load.scenarios] == [[]]
    assert verifier.verify(TARGET, other).status == "needs_review"


def test_a_load_that_differs_says_how(bench, verifier):
    load = verifier.compare_load(TARGET, bench.site("other", changed(APP, ">Shed<", ">Hut<")))
    assert (load.status, load.difference.aspect) == ("needs_review", "text")


def test_an_error_of_both_apps_is_not_reacts(bench, verifier):
    startup = verifier.startup("/#/", bench.site("other", APP))
    assert (startup.started, startup.errors) == (True, [])


@pytest.mark.parametrize(
    ("line", "word", "message"),
    [
        ("const later = () => import('./a.js'); missing();", "missing", "ReferenceError: missing"),
        ("const broken = ;", ";", "SyntaxError"),
    ],
)
def test_a_build_that_does_not_start_is_traced_to_its_line(bench, verifier, line, word, message):
    startup = verifier.startup("/#/", bench.site("other", f"\n{line}\n{APP}"))
    [error] = startup.errors
    assert not startup.started
    assert error.message.startswith(message)
    place = error.stack[0]
    assert (place.url, place.line, place.column) == ("/app.js", 2, line.index(word) + 1)
