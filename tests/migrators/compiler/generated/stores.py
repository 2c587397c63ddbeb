"""Random Vuex modules, some of them used in ways that a Zustand store would not follow."""

from random import Random

from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

# A mutation, and what a component gives to it.
_SAFE = [
    ("(state) { state.count++ }", ""),
    ("(state, by) { state.count += by; state.title = `at ${state.count}` }", "2"),
    ("(state, title) { state.title = title; state.count = 0 }", "'new'"),
    ("(state, name) { state.user = { name } }", "'Lin'"),
    ("(state, name) { state.user.name += name }", "'!'"),
    ("(state) { state.rows.push({ id: ++state.count + 10, n: 0 }) }", ""),
    ("(state) { state.rows = state.rows.filter((row) => row.n < 2) }", ""),
    ("(state) { for (const row of state.rows) row.n++ }", ""),
    (
        "(state, id) { const row = state.rows.find((each) => each.id === id); if (row) row.n = 5 }",
        "1",
    ),
    ("(state) { state.rows.reverse() }", ""),
]
_OF_A_ROW = [
    "(state, row) { row.n++; state.title = `row ${row.n}` }",
    "(state, row) { state.rows.splice(state.rows.indexOf(row), 1) }",
    "(state, row) { state.rows = state.rows.filter((each) => each !== row) }",
]
_UNSAFE = [
    ("(state) { state.user.age = 3 }", ""),
    ("(state) { state.rows[0] = { id: 9, n: 9 } }", ""),
    ("(state, user) { state.user = user }", "this.draft"),
    ("(state) { state.user = state.rows[0] || state.user }", ""),
]
_HAZARDS = [
    "this.draft.name += '?'",
    "this.kept = this.rows",
    "this.user.name = 'outside'",
    "const user = this.user; this.$store.commit('{name}/m0', {first}); log(user.name)",
    "this.rows.forEach((row) => {{ this.one(row); this.one(row) }})",
]
_COMPONENT = """<template>
  <div>
    {{{{ count }}}} {{{{ title }}}} {{{{ user.name }}}} {{{{ user.age }}}}
    {{{{ total }}}} {{{{ kept.length }}}}
    <i v-for="(row, at) in rows" :key="at" :data-act="at || undefined"
      @click="one(row)">{{{{ row.id }}}}:{{{{ row.n }}}}</i>
    {buttons}
  </div>
</template>

<script>
import {{ mapGetters, mapMutations, mapState }} from 'vuex'
import {{ log }} from './log'

export default {{
  data: () => ({{ draft: {{ name: 'draft' }}, kept: [] }}),
  computed: {{
    ...mapState('{name}', ['count', 'title', 'user', 'rows']),
    ...mapGetters('{name}', ['total']),
  }},
  watch: {{ count(now) {{ log('{name}', now) }} }},
  methods: {{ ...mapMutations('{name}', ['one']), {methods} }},
}}
</script>
"""
_MODULE = """export default {{
  namespaced: true,
  state: () => ({{
    count: 0, title: '', user: {{ name: 'Ada' }},
    rows: [{{ id: 1, n: 0 }}, {{ id: 2, n: 1 }}, {{ id: 3, n: 0 }}],
  }}),
  getters: {{ total: (state) => state.rows.reduce((sum, row) => sum + row.n, 0) }},
  mutations: {{ {mutations} }},
  actions: {{
    later({{ commit, state }}) {{
      return Promise.resolve().then(() => {{ commit('m0', {first}); return state.count }})
    }},
  }},
}}
"""
_MAIN = """import Vue from 'vue'
import Vuex from 'vuex'
import Main from './Main.vue'
{imports}

Vue.use(Vuex)

new Vue({{
  store: new Vuex.Store({{ modules: {{ {names} }} }}),
  render: (h) => h(Main),
}}).$mount('#app')
"""


def _pair(random: Random, name: str, *, is_safe: bool) -> tuple[str, str]:
    """A module, and the component that uses it."""
    chosen = random.sample(_SAFE, 4) + random.sample(
        _UNSAFE, 0 if is_safe else random.randint(0, 1)
    )
    first = chosen[0][1] or "null"
    bodies = [
        f"this.$store.commit('{name}/m{at}'{given and f', {given}'}); log(this.count, this.title)"
        for at, (_, given) in enumerate(chosen)
    ]
    bodies.append(f"this.$store.dispatch('{name}/later').then((count) => log(count, this.total))")
    hazards = [] if is_safe else random.sample(_HAZARDS, 2)
    bodies += [each.format(name=name, first=first) for each in hazards]
    order = [*range(len(bodies))] * 2
    random.shuffle(order)
    mutations = [f"m{at}{code}" for at, (code, _) in enumerate(chosen)]
    component = _COMPONENT.format(
        name=name,
        buttons=" ".join(f'<b data-act="a{at}" @click="a{at}()">{at}</b>' for at in order),
        methods=", ".join(f"a{at}() {{ {body} }}" for at, body in enumerate(bodies)),
    )
    listed = ", ".join([*mutations, f"one{random.choice(_OF_A_ROW)}"])
    return _MODULE.format(mutations=listed, first=first), component


def stores(seed: int) -> Case:
    random, names = Random(seed), [f"part{number}" for number in range(6)]
    pairs = {name: _pair(random, name, is_safe=at % 2 == 0) for at, name in enumerate(names)}
    sources = page({name.title(): pair[1] for name, pair in pairs.items()}, "[0]", "", 0)
    sources |= {f"store/{name}.js": pair[0] for name, pair in pairs.items()}
    imports = "\n".join(f"import {name} from './store/{name}'" for name in names)
    sources["main.js"] = _MAIN.format(imports=imports, names=", ".join(names))
    return make_case(f"stores-{seed}", sources, [{"click": "#tour"}])
