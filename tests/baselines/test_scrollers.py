"""All the content of every scroller is compared, and the app does not notice."""

import pytest
from PIL import Image

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target

LINES = '<p v-for="n in {}" style="margin: 0">Line {{{{ n }}}}</p>'
BOX = "height: 60px; width: 140px; float: left"
APP = page(
    f"""<h1>Shed</h1>
    <div id="list" style="height: 200px; width: 140px; overflow: auto">{LINES.format(40)}
      <p class="last" style="color: #010101">The end</p>
      <div style="height: 50px; overflow: auto">{LINES.format(9)}
        <b style="color: #020202">in</b></div>
    </div>
    <div style="{BOX}; overflow-x: auto; white-space: nowrap" dir="rtl">
      <i v-for="n in 40" style="display: inline-block">word</i>
      <b style="color: #030303">far</b></div>
    <div style="{BOX}; overflow: auto; display: flex; flex-direction: column-reverse">
      {LINES.format(20)}<b style="color: #040404">oldest</b></div>
    <div style="overflow: hidden; transform: scale(1); background: black; color: white">
      <div style="{BOX}; overflow: hidden">{LINES.format(20)}
        <b style="color: #fefefe">own bar</b></div>
    </div>"""
)


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("scrollers"))
    with bench.verifier(APP) as verifier:
        yield lambda code: verifier.verify(
            Target(urls=["/#/"]), bench.site("other", code), whole=True
        )


def test_equal_content_is_verified(verify):
    verdict = verify(APP)
    assert (verdict.status, verdict.unstable) == ("verified", [])


def test_a_red_last_line_is_found_shown_and_traced(verify):
    verdict = verify(changed(APP, "#010101", "red"))
    found = verdict.difference
    assert (verdict.status, found.aspect) == ("needs_review", "scrollers")
    assert "div#list" in found.detail
    assert found.element.endswith("p.last")
    assert found.styles["color"] == ("rgb(1, 1, 1)", "rgb(255, 0, 0)")
    with Image.open(verdict.shots.react) as picture:
        assert (255, 0, 0) in [colour for _, colour in picture.crop(found.region).getcolors()]
    assert verdict.frames[0].shots == verdict.shots


@pytest.mark.parametrize("colour", ["#020202", "#030303", "#040404", "#fefefe"])
def test_nested_reversed_and_scripted_scrollers_count_too(verify, colour):
    assert verify(changed(APP, colour, "red")).difference.aspect == "scrollers"


def test_the_end_of_a_long_page_that_scrolls_in_its_body_counts(bench):
    sheet = """document.documentElement.style.cssText = 'height: 100%; overflow: hidden';
      document.body.style.cssText = 'height: 100%; margin: 0; overflow: auto';"""
    code = sheet + page(LINES.format(1200) + '<b style="color: black">The end</b>')
    assert bench.verify(code, changed(code, "black", "red")).difference.aspect == "scrollers"


def test_the_app_notices_nothing(bench):
    code = page(
        f"""<div id="list" style="height: 80px; overflow: auto" @scroll="seen.scroll++"
          @mouseleave="seen.leave++" @mouseenter="seen.enter++">
          <input id="note" @blur="seen.blur++">
          {LINES.format(40)}<input autofocus v-if="ready"></div>
        <button id="tell" @click="tell">Tell</button><p>{{{{ told }}}}</p>""",
        """data: () => ({ told: '', ready: false,
          seen: { scroll: 0, enter: 0, leave: 0, blur: 0 } }),
        mounted() {
          const count = (name) => () => this.seen[name] = (this.seen[name] ?? 0) + 1;
          new ResizeObserver(count('size')).observe(this.$el);
          new IntersectionObserver(count('sight')).observe(list);
          new MutationObserver(count('change')).observe(list, { attributes: true });
          note.focus();
          this.ready = true;
        },
        methods: { tell() {
          const counts = Object.entries(this.seen).sort().flat().join(' ');
          this.told = `${counts} at ${list.scrollTop} ${list.getAttributeNames()}`;
        } }""",
    )
    steps = [{"hover": "#list"}, {"scroll": ["#list", 100]}, {"wait": 100}, {"click": "#tell"}]
    verdict = bench.verify(code, steps=steps)
    assert verdict.status == "verified"
    assert verdict.scenarios[0].moments[-1].shows == [
        "blur 1 enter 1 leave 1 scroll 1 sight 1 size 1 at 100 id,style"
    ]


@pytest.mark.parametrize(
    ("rule", "step"),
    [
        (":checked ~ div b::after { content: '!'; color: green }", {"click": "#mark"}),
        (":has(> :checked) { --ink: green } b { color: var(--ink) }", {"click": "#mark"}),
        ("@media (prefers-color-scheme: dark) { b { color: green } }", {"display": "dark"}),
    ],
)
def test_a_step_that_restyles_hidden_content_from_outside_is_pictured_anew(bench, rule, step):
    sheet = f"document.head.appendChild(document.createElement('style')).append(`{rule}`);"
    code = sheet + page(
        f"""<input id="mark" type="checkbox">
        <div style="height: 80px; overflow: auto">{LINES.format(20)}<b>The end</b></div>"""
    )
    steps = [{"wait": 100}, step]
    found = bench.verify(code, changed(code, "green", "red"), steps=steps).difference
    assert (found.aspect, found.steps) == ("scrollers", steps)


def test_a_choice_that_changes_no_markup_is_pictured_anew(bench):
    code = page(
        f"""<div style="height: 80px; overflow: auto">{LINES.format(20)}
        <select id="boat"><option>Ketch</option><option>Yawl</option></select></div>"""
    )
    marking = changed(code, 'id="boat"', 'id="boat" @change="$event.target.dataset.used = 1"')
    steps = [{"wait": 100}, {"select": ["#boat", "Yawl"]}]
    assert bench.verify(code, marking, steps=steps).reason is None


def test_a_transparent_box_has_no_content_to_picture(bench):
    code = page(f'<h1>Shed</h1><div style="{BOX}; opacity: 0">{LINES.format(9)}</div>')
    clipped = changed(code, "opacity: 0", "opacity: 0; overflow: hidden")
    shown = changed(clipped, "opacity: 0", "opacity: 0.001")
    assert bench.verify(code, clipped).status == "verified"
    assert "only in React does div hold more" in bench.verify(code, shown).reason
