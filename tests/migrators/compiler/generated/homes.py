"""Small random components, most of which are plain. One wrong home shows as an old value."""

from random import Random

from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

COMPONENTS = 36
WRITES = [
    "this.a++",
    "this.a += this.seed + {n}",
    "this.b = this.a * {n}",
    "this.text = this.text + '{n}'",
    "this.form.size = this.a + {n}",
    "this.form.size++",
    "this.form.inner.depth += {n}",
    "this.form = {{ size: {n}, inner: {{ depth: this.b }} }}",
    "this.$set(this.form, 'size', {n})",
    "this.list.push(this.a)",
    "this.list.splice(0, 1, {n}, this.b)",
    "this.list.reverse()",
    "this.list = this.list.filter((each) => each !== {n})",
    "this.rows = this.rows.map((row) => ({{ n: row.n + 1 }}))",
    "this.picked = this.rows[0]",
    "this.calls++",
    "this.bump()",
    "this.$refs.dial.turn({n})",
    "for (const each of [1, 2]) this.b += this.b % 3 + each",
]
READS = [
    "log(this.a, this.b, this.calls)",
    "log(this.sum, this.seed)",
    "log(this.form.size, this.form.inner.depth)",
    "log(this.list.join(), this.text)",
    "if (this.a % 2) this.text += this.a",
    "{{ const {{ a, text }} = this; log(a, text) }}",
    "await null",
    "await new Promise((resolve) => setTimeout(resolve))",
    "await this.$nextTick(); log(this.$refs.view.innerText)",
    "Promise.resolve().then(() => (this.b = this.a + this.b))",
    "{{ const self = this; setTimeout(function () {{ self.a += self.list.length }}) }}",
]
ALIASES = [
    "this.picked.n += {n}",
    "this.rows.forEach((row) => row.n++)",
    "{{ const old = this.form; this.form.size = 9; log(old.size) }}",
    "this.picked = this.form.inner; this.form.inner.n = {n}",
    "this.form = shared; this.form.size++; log(shared.size)",
    "grow(this.list)",
    "later(this.form)",
    "{{ const row = {{ n: {n} }}; this.rows = [row]; setTimeout(() => row.n++) }}",
    "this.list[0] = 7",
    "this.form.extra = {n}",
]
OPTIONS = [
    "created() { this.a = this.seed + 1 }",
    "created() { this.bump() }",
    "mounted() { this.b = this.a + 4 }",
    "watch: { seed(now, before) { this.text = `${before}>${now}` } }",
    "watch: { a(now) { this.b = now + this.b } }",
    "watch: { 'form.size': { immediate: true, handler(now) { this.text += now } } }",
    "watch: { sum(now, before) { log('sum', now, before) } }",
    "watch: { a() { this.b++ }, b(now) { this.text += now } }",
    "watch: { list() { this.b++ } }",
]
VIEWS = [
    '<i v-for="row in rows">{{ row.n }},</i>',
    "<b>{{ picked.n }} {{ form.extra }}</b>",
    '<row-view :row="rows[0]" />',
    '<row-view :row="picked" />',
    '<twice data-act="twice" @step="a += $event" />',
    '<twice data-act="sync" :size.sync="form.size" @step="b = form.size" />',
    '<p data-act="outer" @click="b += a"><u data-act="inner" @click="a++" /></p>',
]
CHILDREN = {
    "RowView.vue": """<template><q>{{ row.n }}</q></template>
<script>
export default { props: ['row'] }
</script>
""",
    "Twice.vue": """<template><button @click="go" /></template>
<script>
export default {
  props: ['size'],
  methods: {
    go() {
      this.$emit('update:size', this.size + 1)
      this.$emit('step', 1)
      this.$emit('step', 2)
    },
  },
}
</script>
""",
    "Dial.vue": """<template><s>{{ angle }}</s></template>
<script>
export default {
  data: () => ({ angle: 0 }),
  methods: {
    turn(by) {
      this.angle += by
      this.$emit('turned', this.angle)
    },
  },
}
</script>
""",
    "helpers.js": """export function grow(list) {
  list.push(list.length)
}
export const later = (form) => setTimeout(() => form.size++)
""",
}
_COMPONENT = """<template>
  <div>
    <p ref="view">{{{{ a }}}} {{{{ b }}}} {{{{ sum }}}} {{{{ text }}}} {{{{ list.join() }}}}</p>
    <p>{{{{ form.size }}}} {{{{ form.inner.depth }}}}</p>
    <dial ref="dial" @turned="b = $event" />
    {views}
    {buttons}
  </div>
</template>

<script>
import Dial from './Dial.vue'
import RowView from './RowView.vue'
import Twice from './Twice.vue'
import {{ grow, later }} from './helpers'
import {{ log }} from './log'

const shared = {{ size: 1, inner: {{ depth: 1 }} }}

export default {{
  components: {{ Dial, RowView, Twice }},
  props: ['seed'],
  data: () => ({{
    a: 0, b: 1, calls: 0, text: '', list: [2, 1], rows: [{{ n: 1 }}], picked: {{ n: 0 }},
    form: {{ size: 0, inner: {{ depth: 0 }} }},
  }}),
  computed: {{ sum() {{ return this.a + this.b }} }},
  {options}
  methods: {{
    bump() {{ this.a = this.a + 2 }},
    {methods}
  }},
}}
</script>
"""


def _method(random: Random, name: str, odd: list[str]) -> str:
    body = [*odd, *(random.choice(random.choice([WRITES, READS])) for _ in range(4))]
    code = "; ".join(each.format(n=random.randint(1, 3)) for each in random.sample(body, len(body)))
    return f"{'async ' * ('await' in code)}{name}() {{ {code} }},"


def _component(random: Random) -> str:
    names = [f"change{number}" for number in range(3)]
    aliases = [random.sample(ALIASES, int(random.random() < 0.12)) for _ in names]
    return _COMPONENT.format(
        views="\n    ".join(random.sample(VIEWS, 3)),
        buttons="".join(f'<button data-act="{name}" @click="{name}" />' for name in names),
        options="".join(f"{each}," for each in random.sample(OPTIONS, random.randint(0, 1))),
        methods="\n    ".join(map(_method, [random] * 3, names, aliases)),
    )


def homes(seed: int) -> Case:
    random = Random(seed)
    components = {f"Random{number}": _component(random) for number in range(COMPONENTS)}
    files = page(components, "[0, 5]", ':seed="state"', pause=5)
    steps = [{"click": "#tour"}, {"click": "#next"}, {"click": "#tour"}]
    return make_case(f"homes-{seed}", files | CHILDREN, steps)
