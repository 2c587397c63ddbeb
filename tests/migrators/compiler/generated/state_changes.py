"""Random methods that change state, observed by random watchers, hooks and children."""

from random import Random

from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

COMPONENTS = 24
METHODS = 5
REPLACEMENTS = [
    "this.a++",
    "this.b = {n}",
    "this.a = this.seed + {n}",
    "this.on = !this.on",
    "this.text += '{n}'",
    "this.list = [...this.list, {n}]",
    "this.list = this.list.filter((each) => each !== {n})",
    "this.map = {{ ...this.map, k{n}: {n} }}",
    "this.rows = this.rows.map((row) => ({{ ...row, n: row.n + 1 }}))",
]
READS = [
    "log('read', this.a, this.sum)",
    "this.b = this.sum % 7",
    "if (this.on) this.a += this.list.length",
    "for (const each of this.list) this.b += each",
    "this.$nextTick(() => log('tick', this.a, this.text))",
    "this.$nextTick(() => this.b++)",
    "await null",
    "await this.$nextTick()",
    "setTimeout(() => (this.a = this.b + {n}))",
    "this.bump()",
]
MUTATIONS = [
    "this.list.push({n})",
    "this.list.splice(0, 1)",
    "this.list.reverse()",
    "this.list.sort()",
    "this.list[0] = {n}",
    "this.list.length = 1",
    "this.$set(this.list, 1, {n})",
    "this.map.k{n} = {n}",
    "this.$set(this.map, 'k{n}', this.a)",
    "this.$delete(this.map, 'k{n}')",
    "delete this.map.k{n}",
    "Object.assign(this.map, {{ k1: {n} }})",
    "this.rows[0].n++",
    "this.rows.forEach((row) => (row.n += {n}))",
    "this.rows.unshift({{ id: this.rows.length, n: {n} }})",
    "this.rows.reverse()",
    "log('dom', this.$el.innerText)",
    "this.$forceUpdate()",
]
WATCHERS = [
    "a(now, before) { log('a', now, before) }",
    "b(now) { this.text = `b${now}` }",
    "sum: { immediate: true, handler(now, before) { log('sum', now, before) } }",
    "list(now, before) { log('list', now, now === before) }",
    "rows: { deep: true, handler() { log('rows', this.total) } }",
    "'map.k1'(now) { this.a = now || 0 }",
    "seed(now) { this.b = now }",
    "on: 'bump'",
]
HOOKS = [
    "created() { this.a = this.seed + 1 }",
    "mounted() { this.b++ }",
    "beforeUpdate() { log('beforeUpdate', this.a) }",
    "updated() { log('updated', this.$el.innerText) }",
]
VIEWS = [
    "{{ a }}/{{ b }}",
    "{{ sum }} {{ total }}",
    '<i v-if="on">{{ text }}</i><b v-else>{{ list.join() }}</b>',
    '<u v-for="(value, key) in map" :key="key">{{ key }}={{ value }}</u>',
    '<s v-for="each in list">{{ each }},</s>',
    '<tally v-for="row in rows" :key="row.id" :value="row.n" />',
    '<tally v-if="on" :value="a" @grown="b = $event" />',
    '<echo :value="sum">{{ text }}</echo>',
]
CHILDREN = {
    "Tally.vue": """<template>
  <em>[{{ value }} after {{ changes }}]</em>
</template>
<script>
import { log } from './log'

export default {
  props: ['value'],
  data: () => ({ changes: 0 }),
  watch: {
    value(now, before) {
      this.changes++
      if (now > before) this.$emit('grown', this.changes)
    },
  },
  mounted() {
    log('tally mounted', this.value)
  },
  destroyed() {
    log('tally destroyed', this.value)
  },
}
</script>
""",
    "Echo.vue": """<template>
  <q>{{ value }} <slot /></q>
</template>
<script>
export default { props: ['value'] }
</script>
""",
}
_COMPONENT = """<template>
  <div>
    {views}
    {buttons}
  </div>
</template>

<script>
import Echo from './Echo.vue'
import Tally from './Tally.vue'
import {{ log }} from './log'

export default {{
  components: {{ Echo, Tally }},
  props: ['seed'],
  data: () => ({{
    a: 0, b: 1, on: true, text: '', list: [2, 1], map: {{ k1: 0 }}, rows: [{{ id: 0, n: 1 }}],
  }}),
  computed: {{
    sum() {{ return this.a + this.b }},
    total() {{ return this.rows.reduce((total, row) => total + row.n, this.list.length) }},
  }},
  {observers}
  methods: {{
    bump() {{ this.a += 2 }},
    {methods}
  }},
}}
</script>
"""


def _method(random: Random, name: str, statements: list[str]) -> str:
    body = [random.choice(statements) for _ in range(random.randint(1, 3))]
    code = "; ".join(each.format(n=random.randint(1, 3)) for each in body)
    return f"{'async ' * ('await' in code)}{name}() {{ {code} }},"


def _component(random: Random) -> str:
    # The plainer ones can be hooks; a single statement of the other kinds must prevent that.
    daring = random.randrange(4)
    statements = [
        REPLACEMENTS,
        REPLACEMENTS + random.sample(READS + MUTATIONS, 2),
        REPLACEMENTS + READS,
        REPLACEMENTS + READS + MUTATIONS,
    ][daring]
    watchers = random.sample(WATCHERS, random.randint(0, daring))
    observers = random.sample(HOOKS, random.randint(0, daring // 2 + 1) * bool(daring))
    observers += [f"watch: {{ {', '.join(watchers)} }}"] * bool(watchers)
    names = [f"change{number}" for number in range(METHODS)]
    return _COMPONENT.format(
        views="\n    ".join(random.sample(VIEWS, random.randint(3, 6))),
        buttons="".join(f'<button data-act="{name}" @click="{name}" />' for name in names),
        observers="".join(f"{each},\n  " for each in observers),
        methods="\n    ".join(_method(random, name, statements) for name in names),
    )


def state_changes(seed: int) -> Case:
    random = Random(seed)
    components = {f"Random{number}": _component(random) for number in range(COMPONENTS)}
    files = page(components, "[0, 5]", ':seed="state"', pause=2)
    steps = [{"click": "#tour"}, {"click": "#next"}, {"click": "#tour"}]
    return make_case(f"changes-{seed}", files | CHILDREN, steps)
