"""The cause that a page's failure is put down to."""

import pytest

from v2r.reports.traces import cause_of, repairs_in
from v2r.specs.evidence import Difference, Verdict
from v2r.specs.repairs import Span
from v2r.specs.run import PageResult
from v2r.specs.translation import Diagnostic

DIFFERENCE = Difference(url="/", viewport="400x300", steps=[], aspect="text", detail="A word")


def error(kind):
    return Diagnostic(code="a", severity="error", kind=kind, file="A.vue", line=1, message="A")


def page(status, seen=None, errors=(), **verdict):
    seen = seen and Verdict(status=seen, url="/", **verdict)
    return PageResult(id="home", route="/", status=status, verdict=seen, errors=list(errors))


@pytest.mark.parametrize(
    ("result", "cause"),
    [
        (page("verified", "verified"), None),
        (page("unverified"), "spec"),
        (page("unverified", "unverified"), "spec"),
        (page("unverified", "unverified", unstable=["text"]), "verifier"),
        (page("needs_review", "verified"), "verifier"),
        (page("needs_review", "needs_review", difference=DIFFERENCE), "compiler"),
        (page("needs_review", "verified", [error("unsupported")]), "compiler"),
        (page("needs_review", errors=[error("bad-input")]), "environment"),
    ],
)
def test_a_page_that_no_model_saw_has_a_cause_too(result, cause):
    assert cause_of(result) == cause


def test_the_last_repair_of_a_page_gives_its_cause():
    fields = {"parent": None, "run": "r", "unit": "A.vue", "kind": "repair", "name": "A.vue"}
    spans = [
        Span(id=name, start=1, end=2, cause=cause, facts={"pages": [of]}, **fields)
        for name, cause, of in (
            ("a", "tool", "home"),
            ("b", "model", "home"),
            ("c", "spec", "other"),
        )
    ]
    assert cause_of(page("needs_review", errors=[error("internal")]), repairs_in(spans)) == "model"
