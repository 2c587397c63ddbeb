"""Ten times the components, and ten times the pages, in generated apps."""

from collections.abc import Iterator
from pathlib import Path

from evals.speed.measuring import Cost, Row
from evals.speed.subject import Subject
from v2r.flows.demo import EXAMPLE

_COMPONENTS, _PAGES = 100, 5
_COMPONENT = """\
<template>
  <section>
    <h2>Shelf NUMBER</h2>
    <button @click="items.push(items.length)">Add</button>
    <ul><li v-for="item in items" :key="item" :class="{ odd: item % 2 }">{{ item }}</li></ul>
    <Below v-if="items.length > 3" />
  </section>
</template>
<script>
import Below from 'BELOW'
export default { components: { Below }, data: () => ({ items: [0] }) }
</script>
<style scoped>.odd { color: teal; margin-left: NUMBERpx }</style>
"""
ROUTER = """\
import Vue from 'vue'
import VueRouter from 'vue-router'
Vue.use(VueRouter)
export default new VueRouter({ routes: [ROUTES] })
"""


def components(subject: Subject) -> Iterator[Row]:
    # The first app of each three only fills the caches.
    apps = [_app(subject, size, pages=1) for size in (2, _COMPONENTS, _COMPONENTS * 10)]
    _, small, large = (subject.v2r("convert", app, "--out", f"{app}-out") for app in apps)
    yield from _rows(f"Converting {_COMPONENTS * 10} components", large, small, _COMPONENTS)


def pages(subject: Subject) -> Iterator[Row]:
    assert subject.small
    apps = [_app(subject, size, pages=size) for size in (1, _PAGES, _PAGES * 10)]
    _, small, large = (subject.v2r("migrate", app) for app in apps)
    yield from _rows(f"Migrating {_PAGES * 10} pages", large, small, _PAGES)


def _rows(work: str, large: Cost, small: Cost, few: int) -> Iterator[Row]:
    yield Row(f"{work}, against {few}", large.cpu, small.cpu, "CPU s", 11)
    yield Row(f"{work}, v2r's own memory", large.megabytes, 1000, "MB", 1)


def _app(subject: Subject, size: int, *, pages: int) -> Path:
    """The components form a tree, so that the analysis has uses to follow."""
    files = {
        f"src/shelves/Shelf{n}.vue": _COMPONENT.replace("NUMBER", str(n)).replace(
            "BELOW", f"./Shelf{n // 2}.vue" if n else "./End.vue"
        )
        for n in range(size)
    }
    routes = (
        f"{{ path: '/{n or ''}', component: () => import('./shelves/Shelf{n}.vue') }}"
        for n in range(pages)
    )
    files["src/shelves/End.vue"] = "<template><hr></template>"
    files["src/router.js"] = ROUTER.replace("ROUTES", ",\n".join(routes))
    files["scenarios.json"] = "{}"
    return subject.repository(f"generated-{size}-{pages}", EXAMPLE, files)
