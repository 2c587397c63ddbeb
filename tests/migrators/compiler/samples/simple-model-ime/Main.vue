<template>
  <div>
    <input id="field" v-model="text" @input="inputs++" />
    <p>[{{ text }}] {{ inputs }}</p>
    <button id="begin" @mousedown.prevent @click="begin">Begin</button>
    <button id="end" @mousedown.prevent @click="end">End</button>
  </div>
</template>

<script>
function compose(value, ...events) {
  const field = document.getElementById('field')
  Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(field, value)
  events.forEach((event) => field.dispatchEvent(event))
}
const input = () => new InputEvent('input', { bubbles: true, isComposing: true })
const composition = (phase) => new CompositionEvent('composition' + phase, { bubbles: true })

export default {
  data: () => ({ text: '', inputs: 0 }),
  methods: {
    begin: () => setTimeout(() => compose('ni', composition('start'), input())),
    end: () => setTimeout(() => compose('你', input(), composition('end'))),
  },
}
</script>
