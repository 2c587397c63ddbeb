"""Chromium's bubble at an invalid field fades on the real clock, so its message is compared."""

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target

APP = page(
    """<form @submit.prevent><input id="name" required><input id="town" required>
    <button id="send">Send</button></form>
    <button id="check" @click="$el.firstChild.checkValidity()">Check</button>
    <button id="tell" @mousedown.prevent @click="tell">Tell</button><p>{{ told }}</p>""",
    """data: () => ({ told: '' }), mounted() { /* mounted */ },
    methods: { tell() { this.told = `at ${document.activeElement.id}` } }""",
)
STEPS = [{"click": each} for each in ("#check", "#tell", "#send", "#tell", "#send")]
TARGET = Target(urls=["/#/"], scenarios={"/#/": STEPS})


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("validation"))
    with bench.verifier(APP) as verifier:
        yield lambda code: verifier.verify(TARGET, bench.site("other", code), whole=True)


def test_an_empty_required_field_is_no_false_alarm_and_gets_the_focus(verify):
    verdict = verify(APP)
    assert (verdict.status, verdict.unstable) == ("verified", [])
    assert all(frame.shots.vue == frame.shots.react for frame in verdict.frames)
    told = [line for moment in verdict.scenarios[0].moments[1:] for line in moment.shows]
    assert told == ["at check", "at name"]


def test_another_message_is_a_difference(verify):
    found = verify(changed(APP, "/* mounted */", "document.forms[0][0].setCustomValidity('No')"))
    assert (found.difference.aspect, len(found.difference.steps)) == ("dialogs", 3)
    assert "Please fill out this field" in found.reason
