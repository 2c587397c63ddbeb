"""Random form controls, each with what may or may not let React control it."""

# ruff: noqa: E501

from random import Random

from tests.migrators.compiler.harness.cases import Case, make_case

COMPONENTS = 24
_OPTIONS = '<option value="a">A</option><option value="b">B</option>'
_NUMBERS = '<option v-for="n in [3, 7]" :key="n" :value="n">{{ n }}</option>'
# The markup, the modifiers that it may have, its first values, and what a button sets.
_CONTROLS = [
    *[
        (
            '<input v-model{}="field"{}>',
            ["", "", "", ".trim", ".lazy", ".number"],
            ["''", "null"],
            "'x'",
        )
    ]
    * 3,
    ('<textarea v-model{}="field"{}></textarea>', ["", "", ".trim"], ["'a'"], "''"),
    ('<input type="checkbox" v-model{}="field"{}>', [""], ["false", "true", "0"], "true"),
    ('<input type="radio" value="b" v-model{}="field"{}>', ["", ".number"], ["'a'"], "'a'"),
    (f'<select v-model{{}}="field"{{}}>{_OPTIONS}</select>', [""], ["'a'", "''"], "'a'"),
    ('<select v-model{}="field"{}>NUMBERS</select>', ["", ".number"], ["3", "'3'"], "3"),
]
_BESIDE = ["", "", "", "", "{{ field }}", "{{ doubled }}"]
_HANDLERS = ["", "", "", "", ' @input="report"', ' @click="report"', ' @keyup="report"']
_COMPONENT = """<template>
  <p>{control}{beside}<b @click="report" /><i @click="field = {reset}" /></p>
</template>

<script>
import {{ log }} from './log'

export default {{
  data: () => ({{ field: {first} }}),
  computed: {{ doubled() {{ return this.field + this.field }} }},
  methods: {{ report() {{ log(this.field) }} }},{watch}
}}
</script>
"""
_MAIN = """<template>
  <div><button id="tour" onclick="tour()">Tour</button>{sections}</div>
</template>

<script>
{imports}

export default {{ components: {{ {names} }} }}
</script>
"""
# It is no part of the app, which would otherwise be known to make up events.
_TOUR = """const pause = () => new Promise((resolve) => setTimeout(resolve))
const tell = (field, type, more) => field.dispatchEvent(new InputEvent(type, { bubbles: true, ...more }))
const compose = (field, phase) => field.dispatchEvent(new CompositionEvent(`composition${phase}`, { bubbles: true }))

function type(field, value, isComposing) {
  Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value').set.call(field, value)
  tell(field, 'input', { isComposing })
}

function actionsOn(field) {
  if (field.tagName === 'SELECT') return [() => ((field.selectedIndex = 1), tell(field, 'input'), tell(field, 'change'))]
  if (['checkbox', 'radio'].includes(field.type)) return [() => field.click()]
  return [
    () => (field.focus(), type(field, ' 12 ', false)),
    () => (compose(field, 'start'), type(field, ' 12 ni', true)),
    () => (type(field, ' 12 你', true), compose(field, 'end')),
    () => (tell(field, 'keyup'), tell(field, 'change'), field.blur()),
  ]
}

async function tour() {
  for (const section of document.querySelectorAll('section')) {
    const field = section.querySelector('input, textarea, select')
    const [report, reset] = ['b', 'i'].map((tag) => () => section.querySelector(tag).click())
    for (const action of [...actionsOn(field), report, reset, report]) {
      action()
      await pause()
      console.log(JSON.stringify([section.id, field.value, field.checked, section.innerText]))
    }
  }
}
"""
_PAGE = """<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>Controls</title><link rel="icon" href="data:,"></head>
<body><div id="app"></div><script src="/tour.js"></script>
<script type="module" src="/src/main.js"></script></body></html>
"""


def _component(random: Random) -> str:
    pick = random.choice
    markup, modifiers, firsts, reset = pick(_CONTROLS)
    return _COMPONENT.format(
        control=markup.format(pick(modifiers), pick(_HANDLERS)).replace("NUMBERS", _NUMBERS),
        beside=pick(_BESIDE),
        first=pick(firsts),
        reset=reset,
        watch=pick(["", "", "", "", "\n  watch: { field(now, before) { log(now, before) } },"]),
    )


def controls(seed: int) -> Case:
    random = Random(seed)
    names = [f"Control{number}" for number in range(COMPONENTS)]
    files = {f"{name}.vue": _component(random) for name in names}
    files["Main.vue"] = _MAIN.format(
        sections="".join(f'<section id="{name}"><{name} /></section>' for name in names),
        imports="\n".join(f"import {name} from './{name}.vue'" for name in names),
        names=", ".join(names),
    )
    files |= {"project/index.html": _PAGE, "project/public/tour.js": _TOUR}
    return make_case(f"controls-{seed}", files, [{"click": "#tour"}])
