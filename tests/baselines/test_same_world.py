"""Both apps get the same time and chance, and what still varies is charged to neither."""

import base64
import io

import pytest
from PIL import Image

from tests.baselines.sites import MODULES, changed, page
from v2r.baselines.browser import visit
from v2r.baselines.browser.script_edits import edited
from v2r.specs.evidence import Target

# The real time at which the page began to load, which the verifier leaves alone.
NOISE = "String(performance.timeOrigin * 10).slice(-6)"


def test_time_chance_and_animation_repeat(bench):
    code = page(
        """<p>{{ new Date() }} {{ ticks }} {{ drawn }}</p>
        <button id="go" @click="go">Go</button><input autofocus><p ref="turning">Turning</p>
        <p :style="{ transition: 'margin 0.4s', marginLeft: shift }"
           @transitionend="drawn.push(Date.now())">Sliding</p>""",
        """data: () => ({ ticks: 0, shift: '0', drawn: [Math.random(), crypto.randomUUID()] }),
        mounted() {
          setInterval(() => this.ticks++, 70);
          this.$refs.turning.animate({ rotate: '1turn' }, { duration: 900, iterations: Infinity });
        },
        methods: { go() { this.shift = '50px'; this.drawn.push(Math.random()) } }""",
    )
    verdict = bench.verify(code, steps=[{"click": "#go"}, {"wait": 2000}])
    assert (verdict.status, verdict.unstable) == ("verified", [])


def test_a_real_react_app_draws_the_same_numbers_and_pixels(bench):
    code = page("<p>Lot {{ lot }} of AVAWAY</p>", "data: () => ({ lot: Math.random() })")
    modules = {
        "react": "react/cjs/react.production.js",
        "scheduler": "scheduler/cjs/scheduler.production.js",
        "react-dom": "react-dom/cjs/react-dom.production.js",
        "client": "react-dom/cjs/react-dom-client.production.js",
    }
    bundle = "const loaded = {}, require = (name) => loaded[name];" + "".join(
        f"((exports) => {{{(MODULES / file).read_text()}\n}})(loaded['{name}'] = {{}});"
        for name, file in modules.items()
    )
    react = bench.site("react", "")
    (react / "app.js").write_text(
        bundle
        + """const root = loaded.client.createRoot(document.querySelector('#app'));
        const words = ['Lot ', Math.random(), ' of AVA', 'WAY'];
        root.render(loaded.react.createElement('p', null, ...words));"""
    )
    with bench.verifier(code) as verifier:
        verdict = verifier.verify(Target(urls=["/#/"]), react)
    assert (verdict.status, verdict.reason) == ("verified", None)


@pytest.mark.parametrize(
    ("code", "is_framework"),
    [
        (b'var n=0,r=Math.random();e.exports=function(t){return"Symbol("+t}', True),
        (b'var tag="setImmediate$"+Math.random()+"$"', True),
        (b"const key=()=>Math.random().toString(36).substring(2,10)", True),
        (b"const id=Math.random().toString(36).slice(2)", False),
    ],
)
def test_only_frameworks_draw_from_the_other_stream(code, is_framework):
    assert (edited(code) != code) == is_framework


def test_a_late_change_on_one_side_is_waited_for(bench):
    code = page("<p>{{ word }}</p>", "data: () => ({ word: 'Early' }), mounted() {}")
    late = changed(code, "mounted() {}", "mounted() { setTimeout(() => this.word = 'Late', 450) }")
    assert "React has 'Late'" in bench.verify(code, late).reason


def test_a_step_waits_for_an_element_behind_a_slow_timer(bench):
    code = page(
        """<h1>Shed</h1><button v-if="ready" id="late" @click="ready = false">Late</button>""",
        "data: () => ({ ready: false }), mounted() { setTimeout(() => this.ready = true, 5000) }",
    )
    verdict = bench.verify(code, steps=[{"click": "#late"}])
    assert (verdict.status, verdict.checkpoints) == ("verified", 2)


def test_a_small_unstable_part_is_reported_and_hides_nothing_else(bench):
    rows = "".join(f"<p>Shelf {n} holds twine, labels and seed trays</p>" for n in range(6))
    # So small that one changed digit has all the others in its surroundings: two captures may
    # share some digits by chance, and a third not.
    small = '<p style="font-size: 4px">{{ noise }}</p>'
    code = page(rows + small, f"data: () => ({{ noise: {NOISE} }})")
    verdict = bench.verify(code)
    assert verdict.status == "verified"
    assert {each.split()[0] for each in verdict.unstable} == {"text", "pixels", "accessibility"}
    assert "Shelf 9" in bench.verify(code, changed(code, "Shelf 2", "Shelf 9")).reason


def test_a_mostly_unstable_page_is_unverified(bench):
    verdict = bench.verify(page("<h1>{{ noise }}</h1>", f"data: () => ({{ noise: {NOISE} }})"))
    assert verdict.status == "unverified"
    assert "mostly unstable" in verdict.reason


def test_a_page_that_hangs_fails_and_the_next_is_still_judged(bench, monkeypatch):
    code = page("""<button id="go" @click="go">Go</button>""", "methods: { go() {} }")
    target = Target(urls=["/#/"], scenarios={"/#/": [{"click": "#go"}]})
    hanging = changed(code, "go() {}", "go() { setTimeout(() => { for (;;); }) }")
    with bench.verifier(code) as verifier:
        verifier.baseline(target)
        with monkeypatch.context() as patch:
            patch.setattr(visit, "STEP_DEADLINE_S", 5)
            assert "stopped responding" in verifier.verify(target, bench.site("a", hanging)).reason
        assert verifier.verify(target, bench.site("b", code)).status == "verified"


def test_a_scaled_picture_is_not_smoothed(bench):
    stripes, png = Image.new("1", (90, 90)), io.BytesIO()
    stripes.putdata([255 * (index % 2) for index in range(90 * 90)])
    stripes.save(png, "PNG")
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    verdict = bench.verify(page(f'<img src="{source}" width="41"><h1>A fence</h1>'))
    with Image.open(verdict.shots.vue) as shot:
        assert {grey for _, grey in shot.convert("L").crop((10, 10, 45, 45)).getcolors()} == {
            0,
            255,
        }


def test_a_long_page_is_pictured_whole_and_does_not_notice(bench):
    code = page(
        '<p style="height: 3000px">Seen: {{ noticed }}</p><p ref="end" style="color:red">End</p>',
        """data: () => ({ noticed: 0 }), mounted() {
          const notice = () => this.noticed++;
          onresize = matchMedia('(max-width: 300px)').onchange = notice;
          const watcher = new IntersectionObserver(([end]) => end.isIntersecting && notice());
          watcher.observe(this.$refs.end);
        }""",
    )
    verdict = bench.verify(code, steps=[{"wait": 1}] * 5)
    assert [each.shows for each in verdict.scenarios[0].moments] == [
        ["Seen: 0", "End"],
        *[[]] * 5,
    ]
    difference = bench.verify(code, changed(code, "color:red", "color:blue")).difference
    assert (difference.aspect, difference.region[1] > 3000) == ("pixels", True)


def test_what_slides_under_the_mouse_is_hovered_with_or_without_a_later_layout(bench):
    code = page(
        """<h1>The harbour office</h1><button id="go" @click="go">Go</button>
        <p ref="card" @mouseenter="hovered = true"
           style="position: fixed; inset: 0; margin: 0; translate: 100%">{{ hovered }}</p>""",
        """data: () => ({ hovered: false }),
        methods: { go() {
          const run = this.$refs.card.animate({ translate: '0' }, { duration: 300, fill: 'both' });
          run.onfinish = () => (document.body.style.paddingBottom = '1px');
          setTimeout(() => (document.body.style.paddingBottom = ''), 450);
        } }""",
    )
    no_layout = changed(code, "'1px'", "''")
    assert bench.verify(code, no_layout, steps=[{"click": "#go"}]).status == "verified"


def test_a_field_is_filled_after_all_that_its_focus_sets_off(bench):
    code = page(
        """<h1>The harbour office</h1><input v-model="time" @focus="$refs.list.scrollTop = 20">
        <div ref="list" style="height: 20px; overflow: auto" @scroll="roll($event.target)">
          <p style="height: 900px" /></div>""",
        """data: () => ({ time: '' }),
        methods: { roll(list) {
          if (list.scrollTop < 300) list.scrollTop += 20; else this.time = '10:00';
        } }""",
    )
    typed_last = changed(code, "else this.time = '10:00';", "")
    verdict = bench.verify(code, typed_last, steps=[{"fill": ["input", "noon"]}])
    assert (verdict.status, verdict.unstable) == ("verified", [])


def test_a_visit_finds_nothing_that_an_earlier_one_left(bench):
    code = page(
        "<h1>The harbour office</h1><p>Found {{ found }}</p>",
        """data: () => ({ found: '' }), async created() {
          const kept = [localStorage.length, sessionStorage.length, document.cookie, window.name];
          const stores = await indexedDB.databases();
          this.found = JSON.stringify([...kept, stores.length, history.length]);
          localStorage.a = sessionStorage.a = document.cookie = window.name = 'a=1';
          indexedDB.open('till'), history.pushState({}, '');
          onpagehide = () => localStorage.late = document.cookie = 'late=1';
        }""",
    )
    with bench.verifier(code) as verifier:
        target = Target(urls=["/#/"], scenarios={f"/?{n}#/": [{"wait": 1}] for n in range(3)})
        scenarios = verifier.baseline(target).scenarios
    shown = {line for each in scenarios for at in each.moments for line in at.shows}
    assert len(scenarios) == 4
    assert {line for line in shown if "[" in line} == {'Found [0,0,"","",0,2]'}


@pytest.mark.parametrize("step", ["back", "reload"])
def test_the_mouse_leaves_the_page_for_the_browsers_own_buttons(bench, step):
    link = '<a href="#/?open" @mouseleave="note">Open</a>'
    note = "methods: { note() { localStorage.mouse = 'left' } }"
    code = page(f"<h1>The harbour office</h1>{link}", note)
    steps = [{"click": "a"}, {step: True}]
    difference = bench.verify(code, changed(code, "left", "gone"), steps=steps).difference
    assert (difference.aspect, difference.steps) == ("storage", steps)
