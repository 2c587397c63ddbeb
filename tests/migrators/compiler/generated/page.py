"""One page holds all the components of a seed, so that they share one build."""

from collections.abc import Mapping

_MAIN = """<template>
  <div>
    <button id="next" @click="at++">Next</button><button id="tour" @click="tour">Tour</button>
{sections}
  </div>
</template>

<script>
{imports}
import {{ log }} from './log'

const STATES = {states}

export default {{
  components: {{ {names} }},
  data: () => ({{ at: 0 }}),
  computed: {{
    state() {{
      return STATES[this.at]
    }},
  }},
  methods: {{
    async tour() {{
      for (const target of document.querySelectorAll('section [data-act]')) {{
        await new Promise((resolve) => setTimeout(resolve))
        const section = target.closest('section')
        if (!section) continue
        target.dispatchEvent(new MouseEvent('click', {{ bubbles: true, cancelable: true }}))
        // Counted in tasks, so that a busy machine cannot change what comes first.
        for (let round = 0; round < {pause}; round++) {{
          await new Promise((resolve) => setTimeout(resolve))
          const {{ port1, port2 }} = new MessageChannel()
          await new Promise((resolve) => {{ port1.onmessage = resolve; port2.postMessage(0) }})
        }}
        await new Promise((resolve) => setTimeout(resolve))
        log(section.id, target.dataset.act, section.innerText)
      }}
    }},
  }},
}}
</script>
"""


def page(components: Mapping[str, str], states: str, bindings: str, pause: int) -> dict[str, str]:
    """`#next` passes on the next of `states`; `#tour` clicks every `data-act` element in turn."""
    sections = (f'    <section id="{name}"><{name} {bindings} /></section>' for name in components)
    main = _MAIN.format(
        sections="\n".join(sections),
        imports="\n".join(f"import {name} from './{name}.vue'" for name in components),
        names=", ".join(components),
        states=states,
        pause=pause,
    )
    return {f"{name}.vue": source for name, source in components.items()} | {"Main.vue": main}
