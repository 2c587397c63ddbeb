"""The components of `homes`, with some members in a mixin, or written as `<script setup>`."""

import re
from random import Random

from tests.migrators.compiler.generated.homes import (
    ALIASES,
    CHILDREN,
    OPTIONS,
    READS,
    VIEWS,
    WRITES,
)
from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

COMPONENTS = 30
FIELDS = {
    "a": "0",
    "b": "1",
    "calls": "0",
    "text": "''",
    "list": "[2, 1]",
    "rows": "[{ n: 1 }]",
    "picked": "{ n: 0 }",
    "form": "{ size: 0, inner: { depth: 0 } }",
}
EFFECTS = [
    "",
    "bump()",
    "onMounted(() => (b.value = a.value + 4))",
    "watch(() => props.seed, (now, before) => { text.value = `${before}>${now}` })",
    "watch(a, (now) => { b.value = now + b.value })",
    "watch(() => form.value.size, (now) => { text.value += now }, { immediate: true })",
    "watch(sum, (now, before) => log('sum', now, before))",
    "watch(list, () => b.value++)",
    "watch(form, () => b.value++, { deep: true })",
    "watch(a, () => log('a', b.value)); bump()",
]
_TEMPLATE = """<template>
  <div>
    <p ref="view">{{ a }} {{ b }} {{ sum }} {{ text }} {{ list.join() }}</p>
    <p>{{ form.size }} {{ form.inner.depth }}</p>
    <dial ref="dial" @turned="b = $event" />
    %s
    <button data-act="one" @click="one" /><button data-act="two" @click="two" />
    <button data-act="three" @click="three" />
  </div>
</template>
"""
_HELPERS = "import { grow, later } from './helpers'\nimport { log } from './log'\n"
_TAGS = "".join(f"import {each} from './{each}.vue'\n" for each in ("Dial", "RowView", "Twice"))


def _statements(random: Random, unwanted: str, only: str = "") -> str:
    """`only` names the members that they may use."""

    def suits(code: str) -> bool:
        is_within = not only or {*re.findall(r"this\.(\w+)", code)} <= {*only.split()}
        return is_within and not re.search(unwanted, code)

    kinds = [WRITES, WRITES, READS, READS, *[ALIASES] * (random.random() < 0.2)]
    pools = [pool for each in kinds if (pool := [*filter(suits, each)])]
    chosen = (random.choice(random.choice(pools)) for _ in range(3))
    return "; ".join(each.format(n=random.randint(1, 3)) for each in chosen)


def _options(random: Random, fields: list[str], names: list[str], only: str = "") -> str:
    data = ", ".join(f"{name}: {FIELDS[name]}" for name in fields)
    unwanted = "shared|const {{ a" if only else "shared"
    methods = "".join(f"async {e}() {{ {_statements(random, unwanted, only)} }}," for e in names)
    return f"data: () => ({{ {data} }}), methods: {{ {methods}"


def _with_a_mixin(random: Random, name: str) -> dict[str, str]:
    theirs = ["a", "b", *random.sample([*FIELDS][2:], 2)]
    seen = " ".join([*theirs, "sum", "bump", "seed", random.choice([*FIELDS])])
    own = [each for each in FIELDS if each not in theirs]
    effects = [random.choice([*(f"{each}," for each in OPTIONS), *[""] * 9]) for _ in range(2)]
    mixin = f"""{_HELPERS}
export default {{
  computed: {{ sum() {{ return this.a + this.b }} }}, {effects[0]}
  {_options(random, theirs, ["one"], seen)} bump() {{ this.a = this.a + 2 }} }},
}}
"""
    script = f"""{_TAGS}{_HELPERS}import counting from './of{name}'

export default {{
  mixins: [counting], components: {{ Dial, RowView, Twice }}, props: ['seed'], {effects[1]}
  {_options(random, own, ["two", "three"])} }},
}}
"""
    return {f"of{name}.js": mixin, name: f"<script>\n{script}</script>\n"}


def _functions(random: Random, names: list[str], only: str = "") -> str:
    unwanted = r"shared|= this\b[^.]|\$set" + r"|\$refs" * bool(only)
    code = "\n".join(
        f"async function {e}() {{ {_statements(random, unwanted, only)} }}" for e in names
    )
    code = re.sub(r"this\.\$refs\.(\w+)", r"\1.value", code).replace("this.seed", "props.seed")
    return re.sub(r"this\.(\w+)", r"\1.value", re.sub(r"this\.\$?(bump|nextTick)", r"\1", code))


def _with_setup(random: Random, name: str) -> dict[str, str]:
    imports = f"import {{ computed, nextTick, onMounted, ref, watch }} from 'vue'\n{_HELPERS}"
    shared = f"""const a = ref(0), b = ref(1)
const sum = computed(() => a.value + b.value)
const bump = () => (a.value = a.value + 2)
{_functions(random, ["one"], "a b sum bump seed")}"""
    files, head = {}, ""
    if random.random() < 0.5:
        names = "{ a, b, sum, bump, one }"
        body = f"export function use{name}(props) {{\n{shared}\nreturn {names}\n}}\n"
        files = {f"use{name}.js": imports + body}
        head = f"import {{ use{name} }} from './use{name}'\n"
        shared = f"const {names} = use{name}(props)"
    fields = "\n".join(f"const {each} = ref({FIELDS[each]})" for each in [*FIELDS][2:])
    script = f"""{imports}{_TAGS}{head}
const props = defineProps(['seed'])
const view = ref(null), dial = ref(null)
{shared}
{fields}
{_functions(random, ["two", "three"])}
{random.choice(EFFECTS)}
"""
    return files | {name: f"<script setup>\n{script}</script>\n"}


def parts(seed: int) -> Case:
    random, components, modules = Random(seed), {}, {}
    for number in range(COMPONENTS):
        name = f"Random{number}"
        modules |= (_with_setup if number % 2 else _with_a_mixin)(random, name)
        template = _TEMPLATE % "\n    ".join(random.sample(VIEWS, 2))
        components[name] = template.replace("<dial", "<Dial") + modules.pop(name)
    files = page(components, "[0, 5]", ':seed="state"', pause=5)
    steps = [{"click": "#tour"}, {"click": "#next"}, {"click": "#tour"}]
    return make_case(f"parts-{seed}", files | modules | CHILDREN, steps)
