"""Which failures are put down to a stylesheet, and so get no retry."""

from types import SimpleNamespace as Stub

import pytest

from v2r.flows.migration.recovery.causes import failures_among
from v2r.flows.migration.recovery.mending import Mender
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
