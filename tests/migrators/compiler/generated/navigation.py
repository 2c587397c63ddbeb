"""A random route table, with links and buttons that lead around in it."""

import json
from random import Random

from tests.migrators.compiler.harness.cases import Case, make_case

_MAIN = """import Vue from 'vue'
import VueRouter from 'vue-router'
import Main from './Main.vue'
import Frame from './Frame.vue'
import Page from './Page.vue'

Vue.use(VueRouter)

const router = new VueRouter({{ {options}, routes: [{routes}] }})
{guard}
new Vue({{ router, render: (h) => h(Main) }}).$mount('#app')
"""
_PAGE = """<template>
  <p>{name} {{{{ $route.fullPath }}}} {{{{ $route.query }}}} {{{{ `${{$route.params.id}}` }}}}</p>
</template>

<script>
import {{ log }} from './log'

export default {{
  watch: {{ '$route.{watched}'(now, before) {{ log('{name}', now, before) }} }},
  created() {{ log('{name} made at', this.$route.path) }},
}}
</script>
"""
_OPTIONS = ["mode: 'hash'", "mode: 'history'", "mode: 'history', base: '/shop/'"]
_PAGES = ["Page", "Page", "() => import('./Late.vue')"]
_QUERIES = [{}, {}, {"q": "a b"}, {"q": "1,2(3)", "on": None}, {"n": 5}, {"q": "茶&="}]
_ENDINGS = ["", "", "", "?x=1", "?x=1&x=2", "?b&a=+", "#part"]


def _table(random: Random) -> tuple[list[str], list[str]]:
    """The routes, and addresses that they match."""
    routes, addresses = ["{ path: '/', component: Page }"], ["/", "/none/such/page"]
    for name in ("ash", "elm", "oak"):
        own = f"{{ path: ':id', name: '{name}', component: {random.choice(_PAGES)} }}"
        fixed = f"{{ path: 'new', component: {random.choice(_PAGES)} }}"
        children = [fixed, own, *random.choice([[], ["{ path: '', component: Page }"]])]
        redirect = random.choice(["", f"redirect: '/{name}/new', "])
        routes.append(
            f"{{ path: '/{name}', component: Frame, {redirect}children: [{', '.join(children)}] }}"
        )
        addresses += [f"/{name}", f"/{name}/new", f"/{name}/{random.randint(1, 3)}"]
    routes += random.choice(
        [[], ["{ path: '*', component: Page }"], ["{ path: '*', redirect: '/' }"]]
    )
    return routes, addresses


def _target(random: Random, addresses: list[str]) -> str:
    address, query = random.choice(addresses), random.choice(_QUERIES)
    named = {"name": random.choice(["ash", "elm", "oak"]), "params": {"id": "7"}}
    forms = [address + random.choice(_ENDINGS), {"path": address, "query": query}]
    forms += [named | {"query": query}, {"query": query}, random.choice(["2", "../oak/1"])]
    written = json.dumps(random.choices(forms, [4, 3, 2, 1, 1])[0], ensure_ascii=False)
    return written.replace('"', "'").replace("&", "&amp;")


def navigation(seed: int) -> Case:
    """With an even seed a guard keeps the table on the runtime's router."""
    random = Random(seed)
    routes, addresses = _table(random)
    controls = []
    for number in range(10):
        target, flag = _target(random, addresses), random.choice(["", "", "exact", "replace"])
        method = "replace" if flag == "replace" else "push"
        link = f'<router-link id="c{number}" :to="{target}" {flag}>{number}</router-link>'
        button = (
            f'<b id="c{number}" @click="$router.{method}({target}).catch(() => {{}})">{number}</b>'
        )
        controls.append(random.choice([link, link, button]))
    options = random.choice(_OPTIONS)
    guard = "" if seed % 2 else "router.beforeEach((to, from, next) => next(to.params.id !== '3'))"
    watched = random.choice(["fullPath", "path", "query.q"])
    sources = {
        "main.js": _MAIN.format(options=options, routes=", ".join(routes), guard=guard),
        "Main.vue": f"<template><div>{' '.join(controls)}<router-view /></div></template>",
        "Frame.vue": "<template><section><h2>Frame</h2><router-view /></section></template>",
        **{f"{name}.vue": _PAGE.format(name=name, watched=watched) for name in ("Page", "Late")},
    }
    steps = [{"click": f"#c{random.randrange(10)}"} for _ in range(12)]
    # So that Back stays in the app.
    sources["Main.vue"] = sources["Main.vue"].replace(
        "<router-view />",
        '<router-link id="out" to="/ash/new?far=1">Out</router-link><router-view />',
    )
    steps = [{"click": "#out"}, *steps, {"back": True}, {"forward": True}]
    return make_case(f"navigation-{seed}", sources, steps, "/shop/" if "base" in options else "/")
