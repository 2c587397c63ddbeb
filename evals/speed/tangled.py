"""Ten times the code, of the kinds in which everything may reach everything else."""

from collections.abc import Callable, Iterator

from evals.speed.measuring import Row
from evals.speed.subject import Subject
from v2r.flows.demo import EXAMPLE

_MEMBERS, _COMPONENTS, _MOST = 60, 200, 12
_WIDGET = """\
<template>
  <section>
    <component :is="shown" ref="inner" />
    <WidgetBELOW v-if="count > 3" ref="below" />
    <button @click="tell">Widget NUMBER: {{ count }}</button>
  </section>
</template>
<script>
import emitter from '../emitter'
import { outermost } from '../climbing'
export default {
  name: 'WidgetNUMBER',
  mixins: [emitter],
  props: { shown: String },
  data: () => ({ count: 0 }),
  methods: {
    tell() {
      this.count += this.$children.length + this.$refs.inner.count
      this.$parent.$emit('told', outermost(this))
    },
  },
}
</script>
"""
_SHARED = {
    "src/climbing.js": """\
export function outermost(vm) {
  while (vm.$parent) vm = vm.$parent
  return vm
}
""",
    "src/emitter.js": """\
export default {
  methods: {
    broadcast(name) { this.$children.forEach((child) => child.$emit(name)) },
  },
}
""",
    "src/register.js": """\
import Vue from 'vue'
const widgets = require.context('./widgets', false, /\\.vue$/)
widgets.keys().map(widgets).forEach((each) => Vue.component(each.default.name, each.default))
""",
}


def ring(size: int) -> dict[str, str]:
    """A third each of data, computed values and methods. Each method calls the next."""
    turns = range(size // 3)
    markup = (f'<button @click="step{n}">{{{{ double{n} }}}}</button>' for n in turns)
    data = (f"count{n}: 0," for n in turns)
    computed = (f"double{n}() {{ return this.count{n} * 2 }}," for n in turns)
    methods = (
        f"step{n}() {{ if (this.count{n}++ < 3) this.step{(n + 1) % len(turns)}() }},"
        for n in turns
    )
    lines = ["<template><div>", *markup, "</div></template>", "<script>", "export default {"]
    lines += ["data: () => ({", *data, "}),", "computed: {", *computed, "},"]
    lines += ["methods: {", *methods, "},", "}", "</script>"]
    return {"src/Ring.vue": "\n".join(lines)}


def widgets(size: int) -> dict[str, str]:
    return _SHARED | {
        f"src/widgets/Widget{n}.vue": _WIDGET.replace("NUMBER", str(n)).replace(
            "BELOW", str(n // 2)
        )
        for n in range(size)
    }


def members(subject: Subject) -> Iterator[Row]:
    yield _row(subject, ring, _MEMBERS, "members that call each other in a ring", "src/Ring.vue")


def relatives(subject: Subject) -> Iterator[Row]:
    yield _row(subject, widgets, _COMPONENTS, "components that reach into each other", "")


def _row(
    subject: Subject, make: Callable[[int], dict[str, str]], few: int, what: str, only: str
) -> Row:
    # The first app of the three only fills the caches.
    apps = [
        subject.repository(f"{make.__name__}-{n}", EXAMPLE, make(n)) for n in (6, few, few * 10)
    ]
    _, small, large = (subject.v2r("convert", app / only, "--out", f"{app}-out") for app in apps)
    return Row(f"Converting {few * 10} {what}, against {few}", large.cpu, small.cpu, "CPU s", _MOST)
