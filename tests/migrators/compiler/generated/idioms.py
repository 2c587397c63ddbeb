"""Slots that may be empty, unkeyed siblings, unusual targets of `v-model`, and async options."""

import json
from random import Random

from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

EACH = 8
STATES = 5
VALUES = {"a": [True, False], "b": [True, False], "rows": [[], [1], [1, 2]], "word": ["", "w", " "]}

CONTENTS = [
    *("", " ", "{{ word }}", "{{ null }}", '<i v-if="a">i</i>', '<i v-for="row in rows">r</i>'),
    *('<template v-if="a" />', '<template v-if="b">{{ word }}</template>', "<!-- note -->"),
    *('<i v-if="a" /> <b v-if="b" />', '<i v-show="a">shown</i>', '<slot name="none" />'),
]
FILLINGS = [
    *("{}", "<template #default>{}</template>", "<template #head>{}</template>"),
    *('<template slot="head">{}</template>', '<template #head="scope">{}</template>'),
    '<template v-if="b" #head>{}</template>',
]
SIBLINGS = [
    *('<tally v-if="a" name="{n}" />', '<tally v-if="!a" name="{n}" />', '<tally name="{n}" />'),
    *('<tally v-if="b" name="{n}" />', '<tally v-for="row in rows" :name="row" />'),
    *('<i v-if="b">{n}</i>', '<tally v-if="a" name="{n}" /><tally v-else name="else" />'),
    '<p v-if="a"><b /><tally name="{n}" /></p><p v-else><tally name="else" /></p>',
    '<template v-if="b"><tally name="{n}" /></template>',
]
TARGETS = [
    *("text", "form.name", "form['name']", "form[key]", "form.missing", "list[0]", "list[at + 1]"),
    *("form.inner[key]", "pick().name", "(a ? form : form.inner).name", "$data.text", "own"),
    *("row", "row.name", "items[index].name", "form.inner && form.inner.name"),
]
CONTROLS = [
    '<input data-act="type" v-model="{}" @click="type">',
    '<field v-model="{}" />',
    '<component :is="\'field\'" v-model="{}" />',
]
ASYNC_OPTIONS = [
    *(f"async {hook}() {{ BODY }}" for hook in ("beforeCreate", "created", "mounted", "updated")),
    "watch: { async count() { BODY }, a: { immediate: true, async handler() { BODY } } }",
    "computed: { async late() { BODY }, both: { get: () => 1, async set(value) { BODY } } }",
    "filters: { async slow() { BODY } }",
    "directives: { mark: { async bind() { BODY }, async update() { BODY } } }",
    "async provide() { BODY }",
]
ASYNC_HANDLERS = [
    *('@click="run"', '@click="run(1)"', '@click.stop="run"', '@click="count++; run()"'),
    *('@click="async () => { await run() }"', '@click="() => run()"', '@click="relay"'),
    *('@click="a && run()"', '@click="useLater"'),
]
CHILDREN = {
    "Frame.vue": """<template>
  <p>[<slot name="head" :n="1">no head</slot>|<slot>nothing</slot>|<slot name="head" :n="2" />]</p>
</template>
""",
    "Tally.vue": """<template>
  <em>{{ name }} was {{ first }};</em>
</template>
<script>
export default { props: ['name'], data() { return { first: this.name } } }
</script>
""",
    "Field.vue": """<template>
  <button data-act="emit" @click="$emit('input', 'emitted')">{{ value }}</button>
</template>
<script>
export default { props: ['value'] }
</script>
""",
    "main.js": """import Vue from 'vue'
import Main from './Main.vue'
import { log } from './log'

Vue.config.errorHandler = (error) => log('handled', error.message)
// All fail in one order, since only where a rejection goes is compared.
const waiting = []
const flush = () => waiting.splice(0).sort().forEach(([name, reject]) => reject(new Error(name)))
window.fail = (name) => new Promise((_, reject) => {
  waiting.push([name, reject])
  setTimeout(flush)
})
new Vue({ render: (h) => h(Main) }).$mount('#app')
""",
}
_COMPONENT = """<template>
  <div>{template}</div>
</template>

<script>
import Field from './Field.vue'
import Frame from './Frame.vue'
import Tally from './Tally.vue'

export default {{
  components: {{ Field, Framed: Frame, Tally }},
  props: {props},
  {options}
}}
</script>
"""
_BOUND = """data: () => ({
    text: 't', key: 'name', at: 0, list: ['x'], items: [{ name: 'i' }],
    form: { name: 'f', inner: { name: 'n' } },
  }),
  computed: { own: { get() { return this.text }, set(value) { this.text = value + '!' } } },
  methods: {
    pick() { return this.form },
    type({ target }) { target.value = 'typed'; target.dispatchEvent(new Event('input')) },
  },"""


def _slots(random: Random, _: int) -> tuple[str, str]:
    filled = (random.choice(FILLINGS).format(random.choice(CONTENTS)) for _ in range(6))
    return "".join(f'<framed key="{n}">{each}</framed>' for n, each in enumerate(filled)), ""


def _siblings(random: Random, _: int) -> tuple[str, str]:
    chosen = [random.choice(SIBLINGS).format(n=n) for n in range(random.randint(2, 4))]
    return random.choice(["", " "]).join(chosen), ""


def _models(random: Random, _: int) -> tuple[str, str]:
    controls = (random.choice(CONTROLS).format(each) for each in random.sample(TARGETS, 3))
    rows = "".join(f'<p v-for="(row, index) in items">{each}</p>' for each in controls)
    return rows + "{{ text }} {{ form }} {{ list }} {{ items }}", _BOUND


def _async(random: Random, number: int) -> tuple[str, str]:
    options = random.sample(ASYNC_OPTIONS, random.randint(0, 3))
    options.append(
        "methods: { async run() { BODY }, relay() { return this.run() }, "
        "async useLater() { BODY } }"
    )
    code = ",\n  ".join(options)
    for turn in range(code.count("BODY")):
        code = code.replace("BODY", f"await window.fail('{number}.{turn}')", 1)
    shown = {"computed": '{{ typeof late }}<a data-act="set" @click="both = 2" />'}
    shown |= {"filters": "{{ count | slow }}", "directives": "<i v-mark />"}
    extras = "".join(markup for option, markup in shown.items() if f"{option}:" in code)
    handlers = random.sample(ASYNC_HANDLERS, 3)
    buttons = "".join(f'<button data-act="{n}" {each} />' for n, each in enumerate(handlers))
    return "{{ count }}" + extras + buttons, f"data: () => ({{ count: 0 }}),\n  {code},"


def idioms(seed: int) -> Case:
    random = Random(seed)
    components = {}
    for number, write in enumerate([_slots, _siblings, _models, _async] * EACH):
        template, options = write(random, number)
        components[f"Random{number}"] = _COMPONENT.format(
            template=template, props=list(VALUES), options=options
        )
    states = [{name: random.choice(each) for name, each in VALUES.items()} for _ in range(STATES)]
    files = page(components, json.dumps(states), 'v-bind="state"', pause=0)
    steps = [*[{"click": "#next"}] * (STATES - 1), {"click": "#tour"}]
    return make_case(f"idioms-{seed}", files | CHILDREN, steps, errors=True)
