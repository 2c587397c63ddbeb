"""What a reader of the generated code relies on. Its behaviour is for the samples to prove."""

import re
from pathlib import Path
from random import Random

import pytest

from tests.migrators.compiler.harness.cases import make_case, write_folder
from v2r.environments.process.sidecar import Sidecar, shared_sidecar
from v2r.migrators.compiler import compile_project, driver
from v2r.migrators.compiler.parse.expressions import parse_expression
from v2r.migrators.js import syntax
from v2r.migrators.project import load_project

MANUAL = Path(__file__).parents[3] / "docs/output.md"
USER = """<template>
  <div>
    <Search :shelf="1" /><Lines :order="1" /><Field /><Price :amount="1" @explain="explain" />
  </div>
</template>
<script>
import Field from './Field.vue'
import Lines from './Lines.vue'
import Price from './Price.vue'
import Search from './Search.vue'

export default { components: { Field, Lines, Price, Search }, methods: { explain() {} } }
</script>
"""
API = "export let findBooks, loadLines"
COMMENTED = """<template>
  <div>
    <!-- on a tag -->
    <p @click="grow">{{ double }} {{ unit }}</p>
  </div>
</template>
<script>
import Vue from 'vue'
import { mapGetters } from 'vuex'
import Unused from './Unused.vue'

// on a constant
const STEP = 2

// on the component
export default {
  components: { Unused },
  data: () => ({
    // on data
    size: 1, // after data
  }),
  computed: {
    ...mapGetters(['unit']),
    // on a computed value
    double() { return this.size * 2 },
  },
  watch: {
    // on a watcher
    size() { Vue.nextTick(() => {}) },
  },
  // on a hook
  mounted() { this.size = STEP },
  methods: {
    // on a method
    grow() {
      this.size += STEP // in a method
    },
  },
}
</script>
"""


def convert(folder, sources, **options):
    write_folder(folder, make_case("output", sources).files)
    return compile_project(load_project(folder), **options)


def code_of(result):
    return result.files[result.output]


def test_the_manual_shows_what_the_compiler_writes(tmp_path):
    pairs = re.findall(r"(?s)```vue\n(.*?)```\s+```jsx\n(.*?)```", MANUAL.read_text("utf-8"))
    examples = dict(zip(("Price.vue", "Search.vue", "Lines.vue", "Field.vue"), pairs, strict=True))
    sources = {name: before for name, (before, _) in examples.items()}
    results = convert(tmp_path, sources | {"Main.vue": USER, "api.js": API})
    written = [results[f"src/{name}"] for name in examples]
    assert [each.shape for each in written] == ["function", "hooks", "hooks", "model"]
    assert [code_of(each) for each in written] == [after for _, after in pairs]


@pytest.mark.parametrize(("demote", "shape"), [((), "hooks"), (["src/Main.vue"], "model")])
def test_comments_survive_and_dead_imports_do_not(tmp_path, demote, shape):
    sources = {"Main.vue": COMMENTED, "Unused.vue": "<template><i /></template>"}
    result = convert(tmp_path, sources, demote=demote)["src/Main.vue"]
    code = code_of(result)
    assert result.shape == shape
    comments = re.findall(r"(?://|<!--) ([a-z ]+[a-z])", COMMENTED)
    assert len(comments) == 10
    assert [each for each in comments if each not in code] == []
    imported = re.findall(r"\w+", " ".join(re.findall(r"import (.*) from", code)))
    assert [name for name in imported if len(re.findall(rf"\b{name}\b", code)) < 2] == []
    assert "Unused" not in code


def test_a_directive_that_looks_at_its_component_gives_no_other_one_a_class(tmp_path):
    sources = {
        "Main.vue": USER.replace('<Lines :order="1" />', ""),
        "directive.js": "export const bind = (el, binding, vnode) => vnode.componentInstance",
        **dict.fromkeys(("Details.vue", "Lines.vue", "Price.vue"), "<template><i /></template>"),
    }
    assert {each.shape for each in convert(tmp_path, sources).values()} == {"function", None}


_NOTE = """<template>
  <div>
    <input v-model="words" :class="{ empty: empty }" /><Field v-model="words" />
    <keep-alive include="Kept"><Kept /></keep-alive>
  </div>
</template>
<script>
import Field from './Field.vue'
import Kept from './Kept.vue'

export default {
  name: 'error',
  components: { Field, Kept },
  data: () => ({ words: '' }),
  computed: { empty() { return !this.words } },
}
</script>
"""
_NAMED = "<template><i /></template><script>export default {{ name: '{}' }}</script>"


def test_the_code_has_nothing_that_a_reviewer_would_strike_out(tmp_path):
    sources = {f"{name}.vue": _NAMED.format(name) for name in ("Field", "Kept")}
    results = convert(tmp_path, sources | {"Main.vue": _NOTE})
    main, field, kept = (code_of(results[f"src/{e}.vue"]) for e in ("Main", "Field", "Kept"))
    for wanted in ("function ErrorComponent(", "clsx({ empty })", "Change={setWords}"):
        assert wanted in main
    assert ("displayName" in field, "displayName" in kept) == (False, True)


def test_a_script_that_does_not_touch_vue_keeps_its_layout(tmp_path):
    script = 'export const sizes = [ 1,2,\n    3 ]   // "as written"\n'
    results = convert(tmp_path, {"Main.vue": "<template><i /></template>", "sizes.js": script})
    assert code_of(results["src/sizes.js"]) == script


@pytest.mark.parametrize("trouble", ["process.exit(1)", "for (;;);"], ids=["dies", "hangs"])
def test_a_failing_sidecar_is_the_result_of_one_file(tmp_path, monkeypatch, trouble):
    class Troubled:
        """Hands one file to a process that fails on it."""

        def call(self, op, **args):
            if "TROUBLE" not in str(args):
                return shared_sidecar(driver.SIDECAR).call(op, **args)
            with Sidecar(tmp_path / "failing", timeout=1) as failing:
                return failing.call(op, **args)

    write_folder(tmp_path / "failing", {"package.json": "{}", "main.mjs": trouble})
    monkeypatch.setattr(driver, "shared_sidecar", lambda _: Troubled())
    template = "<template><i>{}</i></template>".format
    results = convert(tmp_path / "app", {"Bad.vue": template("TROUBLE"), "Main.vue": template("")})
    assert [each.code for each in results["src/Bad.vue"].diagnostics] == ["sidecar-failed"]
    assert results["src/Bad.vue"].stays_vue
    assert (results["src/Main.vue"].errors, results["src/Main.vue"].shape) == ([], "function")


def test_filters_are_split_only_at_bars_outside_all_else():
    random = Random(1)
    values = ["a", "a || b", "'x|y'", '"|"', "`|${a}`", "(a | b)", "[a | b]", "{ k: a | b }"]
    values += ["/a|b/.test(c)", "a / b", "f(/[|/]/, '\\'|')"]
    for _ in range(300):
        value = random.choice(values)
        filters = [(f"f{n}", random.sample(values, random.randint(0, 2))) for n in range(3)]
        filters = filters[: random.randint(0, 3)]
        written = (name + (f"({', '.join(given)})" if given else "") for name, given in filters)
        parsed = parse_expression(random.choice(["|", " | "]).join([value, *written]), 1, "js")
        found = [(each.name, [*map(syntax.text, each.arguments)]) for each in parsed.filters]
        assert (syntax.text(parsed.node), found) == (value, filters)


@pytest.mark.parametrize(
    ("lang", "code"),
    [
        ("ts", "interface Tool {\n  name: string\n  in_use: boolean\n}"),
        ("js", "a = 1\nin2 = 2"),
        ("js", "a = (b)\xa0? c : d"),
    ],
)
def test_what_the_grammars_misread_is_read_all_the_same(lang, code):
    shown = "const shown = `one\nin_two\xa0?`"
    root = syntax.parse(f"{code}\n{shown}", lang)
    assert not root.has_error
    assert syntax.text(root).endswith(shown)
