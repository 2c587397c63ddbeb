"""What a visit may leave in the emitted tests."""

from v2r.baselines.export.playwright_tests import playwright_files
from v2r.baselines.export.publishable import publishable
from v2r.environments.secrets.public_text import PublicText
from v2r.specs.evidence import Moment, Scenario, Verdict

SOURCE = PublicText('<h1>Loans</h1><input class="who"><select/><button id="save"> /loans 42')
STEPS = [{"click": "#save"}, {"fill": ["input.who:visible >> nth=2", "Ottoline"]}, {"back": True}]
MOMENTS = [
    Moment(ms=1, at="/loans", shows=["Loans", "Due from Ottoline", "42"]),
    Moment(ms=1, at="/loans/40817", hides=["Due from Ottoline"]),
    *[Moment(ms=1, at="/loans")] * 2,
]


def emitted(**settings):
    fields = {"url": "/loans", "steps": STEPS, "moments": MOMENTS, "explored": False}
    scenario = Scenario(**fields | {"viewport": "320x240"} | settings)
    verdict = Verdict(status="verified", url=scenario.url, scenarios=[scenario])
    files = playwright_files({"loans": publishable(verdict, SOURCE, str)})
    return files.get("e2e/loans.e2e.js", "")


def test_a_visit_with_nothing_from_outside_is_kept_whole():
    assert all(each in emitted() for each in ("Due from Ottoline", "40817", '"back"'))


def test_the_files_of_a_cdn_are_let_through_unless_a_backend_named_them():
    test = emitted(used_backend=True, cdn_files=["//loans/save", "//loans/ottoline"])
    assert '"cdn": ["//loans/save"]' in test


def test_a_backend_a_login_or_a_recording_leaves_only_the_repositorys_words():
    for outside in ({"used_backend": True}, {"persona": "ada"}, {"persona": "anonymous"}):
        test = emitted(**outside)
        assert '"shows": ["Loans"]' in test and '{"click": "#save"}' in test
        assert not any(each in test for each in ("Ottoline", "40817", '"back"'))


def test_the_explorers_own_typing_is_kept_but_not_an_option_or_id_from_the_backend():
    typing = {"fill": ["input.who:visible >> nth=2", " Maple 42 "]}
    for last in ({"select": ["select", ["40817"]]}, {"click": "#ottoline"}):
        test = emitted(used_backend=True, explored=True, steps=[typing, last], moments=MOMENTS[:3])
        assert "Maple" in test and "40817" not in test and "ottoline" not in test.lower()


def test_a_url_from_another_pages_data_gives_no_test():
    assert emitted(url="/loans/40817") == ""
