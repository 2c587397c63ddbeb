"""Which failures get no retry, and which cures cost too much."""

from types import SimpleNamespace as Stub

import pytest

from v2r.flows.migration.recovery.causes import Failure, failures_among
from v2r.flows.migration.recovery.mending import Mender, _Search
from v2r.migrators.diagnostics import diagnostic
from v2r.specs.evidence import Difference


@pytest.mark.parametrize(
    ("aspect", "also", "is_css"),
    [
        ("pixels", [], True),
        ("scrollers", ["pixels: 40 differ"], True),
        ("pixels", ["accessibility: only Vue has '- textbox'"], False),
        ("text", [], False),
    ],
)
def test_a_stylesheet_is_blamed_only_if_nothing_but_the_look_differs(aspect, also, is_css):
    sheet = diagnostic("stylesheet-differs", "src/A.vue", 1, difference="a rule is lost")
    project = Stub(sources=["src/A.vue"], imports=lambda _: [])
    versions = Stub(adopted=Stub(draft=Stub(remarks=[sheet])), original=Stub(project=project))
    found = Difference(url="/", viewport="", steps=[], aspect=aspect, detail="", also=also)
    result = Stub(errors=[], verdict=Stub(difference=found, frames=[]))
    [failure] = failures_among([(Stub(uses=["src/A.vue"]), result)])
    assert Mender(versions, None, None, None)._is_css(failure) == is_css


@pytest.mark.parametrize(
    ("still_translated", "cured", "is_refused"),
    [(set(), 1, True), (set(), 2, False), ({"iview"}, 1, False)],
)
def test_a_cure_that_moves_a_library_is_weighed_against_all_pages(
    still_translated, cured, is_refused
):
    pages = [Stub(id=n, url=f"/{n}", uses=[f"{n}.vue"], libraries=[]) for n in range(9)]
    versions = Stub(
        pages=pages,
        choices=None,
        adopted=Stub(draft=Stub(translated_libraries={"iview"})),
        trial=lambda _: Stub(draft=Stub(translated_libraries=still_translated)),
        judge_load=lambda page, trial=None: Stub(
            status="needs_review" if trial and page.id == 8 else "verified"
        ),
    )
    failure = Failure(("text", ""), pages[:cured])
    retry = Stub(apply=lambda *_: None)
    search = _Search(Mender(versions, None, None, None), retry, None, {failure: pages[0]})
    assert search._harms_others(failure, {"0.vue"}, set()) == is_refused
