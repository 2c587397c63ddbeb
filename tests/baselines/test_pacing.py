"""Whether code or data comes first is not left to chance."""

import time

import pytest

from tests.baselines.sites import changed, page
from v2r.baselines import verifier as front_door
from v2r.baselines.network import pacing
from v2r.specs.evidence import Target

RACE = page(
    "<p>The order was {{ order.join() }}</p>",
    """data: () => ({ order: [] }), created() {
      fetch('/crew.json').then(() => this.order.push('data'));
      LOAD.then(() => this.order.push('code'));
    }""",
)
SCRIPT = """new Promise((onload) => document.head.append(
  Object.assign(document.createElement('script'), { src: '/late.js', onload })))"""


def shown_by(bench, code: str) -> str:
    dist = bench.site("vue", code)
    (dist / "late.js").write_text("")
    (dist / "crew.json").write_text('"Ada"')
    with bench.verifier(code) as verifier:
        return verifier.text_of(Target(urls=["/#/"]))


@pytest.mark.parametrize("load", ["import('/late.js')", SCRIPT])
def test_code_comes_before_data_however_slow_it_is(bench, monkeypatch, load):
    read = front_door.read_served

    def slowly(file, instruments):
        time.sleep(0.4 * (file.name == "late.js"))
        return read(file, instruments)

    monkeypatch.setattr(front_door, "read_served", slowly)
    assert "The order was code,data" in shown_by(bench, changed(RACE, "LOAD", load))


@pytest.mark.parametrize(
    ("asking", "expected"),
    [
        (
            """const request = new XMLHttpRequest();
            request.open('GET', '/crew.json', false); request.send();
            this.said = request.response""",
            'Aboard: "Ada"',
        ),
        (
            """this.said = location.search;
            if (!this.said) { fetch('/crew.json'); location.href = '/?again#/' }""",
            "Aboard: ?again",
        ),
    ],
)
def test_a_page_that_cannot_reply_is_not_waited_for(bench, monkeypatch, asking, expected):
    monkeypatch.setattr(pacing, "_PATIENCE_S", 3600)
    code = page(
        "<p>Aboard: {{ said }}</p>", f"data: () => ({{ said: '' }}), created() {{{asking}}}"
    )
    assert expected in shown_by(bench, code)


def test_an_app_that_takes_longer_to_rest_keeps_the_same_date_and_polls(bench):
    code = page(
        '<button id="now" @click="said = Date.now()">Now</button><p>{{ said }} {{ polls }}</p>',
        """data: () => ({ said: 'Not asked yet', polls: 0 }), mounted() {},
        created() { setInterval(() => this.polls++, 380) }""",
    )
    slower = changed(code, "mounted() {}", "mounted() { setTimeout(() => {}, 400) }")
    steps = [{"click": "#now"}, {"wait": 700}, {"click": "#now"}]
    assert bench.verify(code, slower, steps=steps).reason is None


def test_a_picture_that_is_being_encoded_is_waited_for(bench):
    code = page(
        "<p>The picture is {{ state }}</p>",
        """data: () => ({ state: 'on its way' }), created() {
          const canvas = document.createElement('canvas');
          canvas.width = canvas.height = 4000;
          canvas.getContext('2d').fillRect(0, 0, 9, 9);
          canvas.toBlob(() => this.state = `ready at ${performance.now() | 0}`);
        }""",
    )
    assert "The picture is ready at 0" in shown_by(bench, code)


def test_what_a_debounce_does_on_one_side_alone_is_seen(bench):
    code = page("<p>The boat is {{ word }}</p>", "data: () => ({ word: 'early' }), mounted() {}")
    debounced = """mounted() {
      const due = Date.now() + 400;
      const check = () => Date.now() < due ? setTimeout(check, 200) : this.word = 'late';
      check();
    }"""
    assert (
        "React has 'The boat is late'"
        in bench.verify(code, changed(code, "mounted() {}", debounced)).reason
    )


@pytest.mark.parametrize(("text", "expected"), [("new", "It holds [new]"), ("", "It holds []")])
def test_an_editor_that_keeps_its_own_selection_is_filled(bench, text, expected):
    code = page(
        """<div id="editor" contenteditable @keydown="press" @beforeinput.prevent="write">
          {{ held }}</div><p>It holds [{{ held }}]</p>""",
        """data: () => ({ held: 'old', hasAll: false }), methods: {
          press({ key, ctrlKey, metaKey }) { this.hasAll ||= key === 'a' && (ctrlKey || metaKey) },
          write({ data }) { this.held = (data ?? '') + (this.hasAll ? '' : this.held) },
        }""",
    )
    target = Target(urls=["/#/"], scenarios={"/#/": [{"fill": ["#editor", text]}]})
    with bench.verifier(code) as verifier:
        assert expected in verifier.text_of(target)


def test_a_transition_that_changes_no_style_is_waited_for(bench):
    code = page(
        """<p>The boat is <transition :duration="1000"><b v-if="isHere">here and</b></transition>
        away</p>""",
        "data: () => ({ isHere: true }), mounted() { this.isHere = false }",
    )
    assert "here and" not in shown_by(bench, code)
    assert "here and" in shown_by(bench, changed(code, "1000", "3000"))
