"""Each thing that a user or a server could notice is compared, and the evidence names it."""

import pytest
from PIL import Image

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target

APP = page(
    """<h1 class="name" style="color: rgb(40, 40, 40)">Shed</h1>
    <i style="display: block; width: 1px; height: 1px; background: #000"></i>
    <input id="note" aria-label="Note"><input type="hidden" value="kept">
    <button id="save" @click="save">Save</button>
    <p class="count">{{ count }} saved</p>""",
    """data: () => ({ count: 0 }), methods: { save() {
      this.count += 1;
      document.title = 'Saved';
      localStorage.tool = 'spade';
      document.cookie = 'seat=bench; expires=' + new Date(Date.now() + 6e4).toUTCString();
      fetch('/api/save', { method: 'POST', body: '{"size":1}' });
      this.$router.replace('/?saved=1');
      alert('Done');
      window.open('/help');
      const link = document.createElement('a');
      link.href = URL.createObjectURL(new Blob(['a,b']));
      link.download = 'tools.csv';
      link.click();
      /* end */
    } }""",
)
TARGET = Target(urls=["/#/"], scenarios={"/#/": [{"click": "#save"}]})


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("comparison"))
    with bench.verifier(APP) as verifier:
        yield lambda old, new: verifier.verify(TARGET, bench.site("other", changed(APP, old, new)))


def test_a_shade_within_the_tolerance_is_verified(verify):
    verdict = verify("rgb(40, 40, 40)", "rgb(50, 50, 50)")
    assert (verdict.status, verdict.checkpoints, verdict.unstable) == ("verified", 2, [])
    assert verdict.stubbed == ["POST /api/save"]


@pytest.mark.parametrize(
    ("old", "new", "aspect", "detail"),
    [
        ("+= 1", "+= 2", "text", "Vue has '1 saved', React has '2 saved'"),
        ("background: #000", "background: #0d0d0d", "pixels", "1 pixels differ"),
        ('value="kept"', 'value="lost"', "controls", "lost"),
        ('aria-label="Note"', "", "accessibility", "Note"),
        ("'Saved'", "'Stored'", "title", "Stored"),
        ("saved=1", "saved=2", "url", "/#/?saved=2"),
        ("'spade'", "'rake'", "storage", "tool=rake"),
        ("seat=bench", "seat=stool", "cookies", "seat=stool"),
        ('"size":1', '"size":"1"', "requests", '"size":"1"'),
        ("alert('Done')", "", "dialogs", "alert: Done"),
        ("/help", "/faq", "dialogs", "new window: /faq"),
        ("a,b", "a;b", "downloads", "tools.csv"),
        ("/* end */", "document.activeElement.blur()", "focus", "only Vue has 'button"),
        ("/* end */", "setTimeout(() => { throw new Error('late') }, 400)", "errors", "late"),
        ("/* end */", "missing()", "errors", "missing is not defined"),
        ('id="save"', 'id="store"', "step", "no such element"),
    ],
)
def test_a_difference_is_found(verify, old, new, aspect, detail):
    verdict = verify(old, new)
    assert verdict.status == "needs_review"
    assert verdict.difference.aspect == aspect
    assert detail in verdict.reason


def test_evidence_leads_to_the_element_its_style_and_its_line(bench):
    code = page(
        """<h1>Shed</h1>
        <button id="open" @click="open = true">Open</button>
        <p v-if="open" class="hint" style="color: green">Mind the step</p>""",
        "data: () => ({ open: false })",
    )
    verdict = bench.verify(code, "\n\n" + changed(code, "green", "red"), explore=3)
    found = verdict.difference
    assert found.steps == [{"click": "#open"}]
    assert found.element.endswith("p.hint")
    assert found.styles["color"] == ("rgb(0, 128, 0)", "rgb(255, 0, 0)")
    assert (str(found.vue_source), str(found.react_source)) == ("Shed.vue:3", "Shed.jsx:5")
    with Image.open(verdict.shots.diff) as diff:
        assert (230, 0, 90) in [colour for _, colour in diff.crop(found.region).getcolors()]


def test_the_whole_page_is_compared_at_every_viewport(bench):
    code = page("""<h1>Shed</h1><p style="margin-top: 1500px">Far end</p>""")
    sheet = """const sheet = document.head.appendChild(document.createElement('style'));
      sheet.textContent = '@media (max-width: 400px) { p { color: red } }';"""
    found = bench.verify(code, sheet + code, viewports=["480x320", "320x480"]).difference
    assert (found.viewport, found.aspect) == ("320x480", "pixels")
    assert found.region[1] > 1500
