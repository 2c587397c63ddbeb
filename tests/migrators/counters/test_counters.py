"""Counters change nothing that code does, and run exactly when their code does."""

import json
import random
import re
import subprocess
from itertools import count
from pathlib import Path

from v2r.migrators.counters import add_counters, scripts
from v2r.migrators.project.blocks import split_blocks

RECEIVER = """let ran = [];
Object.defineProperty(Math, 'v2rRan', { set: (number) => ran.push(number) });
Math.v2rEach = (number, list) => (list.length && ran.push(number), list);
"""
EXPRESSIONS = ["M && E", "M || E", "M ?? E", "M ? E : E", "((a) => E)()", "`${E}`"]
STATEMENTS = [
    *("if (M) S", "if (M) { S } else { S }", "for (const a of [M].filter(Boolean)) S"),
    *("{ if (M) return M;\nS }", "switch (M) { case 1: S; break; default: S }"),
    *("(function () { 'use strict'; S })();", "try { if (M) throw M; S } catch { S }"),
    "{ if (M) M // a remark, and no semicolon\n{ S } }",
]


def node(script):
    root = Path(__file__).parents[3]
    done = subprocess.run(
        ["node"], input=RECEIVER + script, capture_output=True, text=True, cwd=root
    )
    assert not done.stderr, done.stderr
    return json.loads(done.stdout)


def test_generated_scripts():
    draw, marks = random.Random(17), count(1)

    def grown(form, depth):
        def part(found):
            if found[0] == "M" or not depth:
                mark = f"mark({next(marks)}, {draw.choice(['0', '1', 'null'])})"
                return f"{mark};" if found[0] == "S" else mark
            inner = grown(draw.choice(STATEMENTS if found[0] == "S" else EXPRESSIONS), depth - 1)
            return inner if found[0] == "S" else f"({inner})"

        return re.sub(r"\b[MES]\b", part, form)

    sources = {f"{n}.js": f"() => {{ {grown('S; E', 3)} }}" for n in range(150)}
    files = add_counters(sources, {})
    pairs = ", ".join(f"[{sources[path]},\n{each.text}]" for path, each in files.items())
    results = node(
        f"""let seen; const mark = (number, value) => (seen.push(number), value);
        const run = (code) => {{ [seen, ran] = [[], []]; return [code() ?? 0, seen, ran] }};
        console.log(JSON.stringify([{pairs}].map((pair) => pair.map(run))))"""
    )
    checked = 0
    for counted, (original, (*outcome, ran)) in zip(files.values(), results, strict=True):
        assert (outcome, counted.gaps) == (original[:2], []), counted.text
        for probe in counted.probes:
            if first := re.match(r"\(*mark\((\d+)", probe.text):
                assert (probe.number in ran) == (int(first[1]) in original[1]), counted.text
                checked += 1
    assert checked > 500


def test_a_script_that_counters_would_break_is_left_as_it_is(monkeypatch):
    monkeypatch.setattr(scripts, "with_counters", lambda *_: "if (")
    counted = add_counters({"a.js": "run(() => 1)"}, {})["a.js"]
    assert (counted.text, counted.gaps) == (
        "run(() => 1)",
        ["a.js:1 a script that v2r cannot put counters in"],
    )


TEMPLATE = """<div :class="{ on: yes && 'é' }" title="a &amp; &quot;b&quot;">
  <p v-if="no">1</p> <!-- between --> <p v-else-if="yes">{{ no || 'x&lt;y' | twice }}</p>
  <p v-else>3</p><br><input disabled>
  <template v-for="(n, i) of yes ? [1, 2] : []"><i v-if="i">&lt;{{ n }}&nbsp;</i></template>
  <b v-for="n in []" @click="no = true" />
  <u v-pre :a="no ? 1 : 2">{{ no ? 1 : 2 }}</u>
  <box><template #shown="{ a }"><s>{{ a }}</s></template><template #unused><s /></template></box>
  <box><s slot="shown" slot-scope="{ a }">{{ a }}</s></box>
</div>"""


def test_a_template_renders_as_it_did():
    [counted] = add_counters({"A.vue": f"<template>{TEMPLATE}</template>"}, {}).values()
    templates = [TEMPLATE, split_blocks(counted.text)[0].content]
    before, after, ran = node(
        f"""const {{ window }} = new (require('jsdom').JSDOM)();
        Object.assign(globalThis, {{ window, document: window.document }});
        const Vue = require('vue/dist/vue.common.prod.js');
        Vue.filter('twice', (text) => text + text);
        Vue.component('box', {{ template: '<p><slot name="shown" :a="7" /></p>' }});
        const html = (template) =>
          new Vue({{ template, data: {{ yes: true, no: false }} }}).$mount().$el.outerHTML;
        console.log(JSON.stringify([...{json.dumps(templates)}.map(html), ran]))"""
    )
    assert after == before and "x&lt;yx&lt;y" in before
    assert [(each.line, each.text) for each in counted.probes if each.number not in ran] == [
        (2, 'v-if="no"'),
        (3, "v-else"),
        (4, "[]"),
        (5, 'v-for="n in []"'),
        (5, '@click="no = true"'),
        (7, "#unused"),
    ]


def test_pug_keeps_its_lines_and_what_cannot_be_counted_is_named():
    sources = {
        "A.vue": '<template lang="pug">\np Seats\n  i a\n  b(v-if="isFull") none\n</template>',
        "b.js": "\nexport default { template: '<p v-if=\"a\" />' }",
    }
    pug, script = add_counters(sources, {}).values()
    assert (pug.probes[-1].line, pug.probes[-1].text) == (4, 'v-if="isFull"')
    assert script.gaps == ["b.js:2 a template in a string"]
