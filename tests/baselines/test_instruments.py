"""The verifier's edits and instruments never change what an app means, or get it the blame."""

import base64
import hashlib
import json
import random
import subprocess

import pytest

from tests.baselines.sites import page
from v2r.baselines.browser.script_edits import edited
from v2r.specs.evidence import Target

POLYFILL = "var px = Math.random(); window.uid = (key) => 'Symbol(' + key + px;"
LOT = page("<p>Lot {{ lot }}</p>", "data: () => ({ lot: Math.random() })")


@pytest.mark.parametrize("call", ["eval({});", "new (Function({}))();"])
def test_modules_in_strings_run_and_their_polyfills_draw_apart(bench, call):
    code = call.format(json.dumps(POLYFILL)) + LOT
    verdict = bench.verify(code, LOT)
    assert (verdict.status, verdict.notes) == ("verified", [])


def test_text_that_looks_like_edited_code_is_shown_as_written(bench):
    samples = [POLYFILL, 'import("./a.js")', "this.matcher.addRoutes(routes)"]
    code = page('<p v-for="s in samples">{{ s }}</p>', f"data: () => ({{ samples: {samples} }})")
    assert bench.verify(code).scenarios[0].moments[0].shows == samples


def test_edited_scripts_compute_what_the_originals_do():
    draw = random.Random(16)
    cores = [
        'typeof Math.random() + "Symbol(é🌱"',
        "typeof Math.random().toString(36).substring(2, 10)",
        "({ Math: { random: () => 4 } }).Math.random() + 'Symbol('",
        "((myMath) => myMath.random() + 'Symbol(')({ random: () => 5 })",
        "(function () { const self = null, n = 7; return (() => this.matcher.addRoutes(n))() })"
        ".call({ matcher: { addRoutes: (n) => n + 1 } })",
        "((Reflect, self) => typeof import('./none.js').catch(() => {}))()",
        "({ import: (name) => name }).import('./a.js')",
        "/Math.random().toString(36).substring(2,10)/.source",
    ]
    wrappers = [
        json.dumps,
        lambda code: f"eval({json.dumps(code)})",
        lambda code: f"eval({json.dumps(code, ensure_ascii=False)})",
        lambda code: f"eval({json.dumps(code)} + '')",
        lambda code: f"({{ eval: String }}).eval({json.dumps(code)})",
        lambda code: f"Function({json.dumps('return ' + code)}).call(globalThis)",
        lambda code: f"`${{{code}}}`",
        lambda code: f"(() => {{ let a = 1\n// {POLYFILL}\nreturn {code} }})()",
    ]
    cases = []
    for _ in range(300):
        code = draw.choice(cores)
        for wrap in draw.choices(wrappers, k=draw.randrange(4)):
            code = wrap(code)
        cases.append(code)
    script = f"console.log(JSON.stringify([{', '.join(cases)}]))".encode()
    world = b"Math.v2rOwn = Math.random; globalThis.__v2r = { addedRoutes() {}, track: (p) => p };"
    outputs = [
        subprocess.run(["node"], input=each, capture_output=True, check=True).stdout
        for each in (script, edited(script), world + edited(script))
    ]
    assert edited(script) != script
    for case, original, *others in zip(cases, *map(json.loads, outputs), strict=True):
        assert others == [original, original], case


def test_an_app_that_checks_its_scripts_does_without_the_edit_and_gets_no_blame(bench):
    verifier = bench.verifier(POLYFILL + page("<h1>The harbour office</h1>"))
    index, script = bench.folder / "vue/index.html", bench.folder / "vue/app.js"
    checksum = base64.b64encode(hashlib.sha256(script.read_bytes()).digest()).decode()
    index.write_text(
        index.read_text().replace('"/app.js"', f'/app.js integrity="sha256-{checksum}"')
    )
    with verifier:
        assert verifier.survey().mode == "hash"
        verdict = verifier.verify(Target(urls=["/#/"]), index.parent)
    assert verdict.status == "verified"
    [note] = verdict.notes
    assert "separate random numbers for frameworks. That is a fault of v2r" in note


@pytest.mark.parametrize(
    ("check", "instrument"),
    [
        ("!String(Math.random).includes('native')", "seeded random numbers"),
        ("new Date() < new Date('2025-06-01')", "fixed date"),
        ("true", None),
    ],
)
def test_only_the_instrument_that_breaks_a_page_is_dropped(bench, check, instrument):
    data = f"data() {{ if ({check}) throw new Error('No'); return {{ tools: ['Rake'] }} }}"
    code = page("<p>{{ tools[0] }}</p>", data)
    verdict = bench.verify(code)
    blamed = [note.split("v2r's ")[1].split(".")[0] for note in verdict.notes if "v2r" in note]
    assert (verdict.status, blamed) == (
        ("verified", [instrument]) if instrument else ("unverified", [])
    )
