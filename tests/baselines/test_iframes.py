"""What a frame of the app's own origin is given."""

import json

import pytest

from tests.baselines.sites import Bench, changed, page
from v2r.specs.evidence import Target


def framing(address):
    shown = f'<div><h1>The harbour office</h1><iframe v-if="isTop" src="{address}"/></div>'
    mark = "if (window !== top) top.document.body.append('The app runs in the frame');"
    return mark + page(shown, "data: () => ({ isTop: window === top })")


@pytest.mark.parametrize(
    ("address", "runs"), [("/api/monitor/login.html", False), ("/reports/7", True)]
)
def test_the_app_stands_in_for_a_route_but_not_for_a_backends_page(tmp_path, address, runs):
    with Bench(tmp_path).verifier(framing(address), explore=0) as verifier:
        assert ("runs in the frame" in verifier.text_of(Target(urls=["/#/"]))) == runs


def test_another_page_of_the_backend_is_a_difference(tmp_path):
    app = framing("/api/monitor/login.html")
    assert Bench(tmp_path).verify(app, app, explore=0).status == "verified"
    other = Bench(tmp_path).verify(app, changed(app, "login", "index"), explore=0)
    assert (other.status, other.difference.aspect) == ("needs_review", "requests")


def test_the_caret_of_a_frame_is_not_pictured(bench):
    field = "<input style='caret-color: red; caret-animation: manual; outline: none'>"
    code = page(f'<h1>Shed</h1><iframe srcdoc="{field}"></iframe>')
    steps = [{"click": "iframe >> frame >> input"}]
    assert bench.verify(code, changed(code, "red", "blue"), steps=steps).reason is None


def test_time_stands_still_until_a_frame_has_loaded(tmp_path):
    # Each script is asked for once the last has come, so the frame is slow to load.
    chain = """const next = (left) => left && document.head.append(Object.assign(
      document.createElement('script'),
      { src: `/missing-${left}.js`, onerror: () => next(left - 1) }
    )); next(30)"""
    inside = json.dumps(f"<script>{chain}</script>")
    options = f"""data: () => ({{ inside: '', words: 'Waiting' }}),
      methods: {{ show() {{ setTimeout(() => (this.words = 'Previewed'), 400) }} }},
      mounted() {{ setTimeout(() => (this.inside = {inside}), 400) }}"""
    frame = '<iframe v-if="inside" :srcdoc="inside" @load="show" />'
    code = page(f"<div><h1>The harbour office</h1>{{{{ words }}}}{frame}</div>", options)
    with Bench(tmp_path).verifier(code, explore=0) as verifier:
        assert "Previewed" in verifier.text_of(Target(urls=["/#/"]))


def test_time_stands_still_until_a_written_frame_has_its_stylesheets(tmp_path):
    options = """data: () => ({ words: 'Waiting' }),
      methods: { load(left) {
        if (!left) return setTimeout(() => (this.words = 'Editing'), 400)
        const inside = this.$refs.frame.contentDocument, link = inside.createElement('link')
        link.onload = link.onerror = () => this.load(left - 1)
        Object.assign(link, { rel: 'stylesheet', href: `/missing-${left}.css` })
        inside.head.append(link)
      } },
      mounted() { setTimeout(() => this.load(40), 400) }"""
    code = page('<div><h1>The harbour office</h1>{{ words }}<iframe ref="frame" /></div>', options)
    with Bench(tmp_path).verifier(code, explore=0) as verifier:
        assert "Editing" in verifier.text_of(Target(urls=["/#/"]))
