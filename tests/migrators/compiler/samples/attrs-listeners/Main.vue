<template>
  <div>
    <labelled id="name" v-model="name" label="Name" class="field" style="color: red" :placeholder="hint" maxlength="5" data-role="x" @focus="note('focus')" />
    <passing label="Passed" size="2" @save-draft="note('saved ' + $event)" />
    <a title="static wins" v-bind="{ title: 'object', href: '#x', class: ['k'], tabindex: 1, 'data-hint': hint }" class="own" v-on="{ mousedown: note }">link</a>
    <p v-bind="[{ lang: 'en' }, { style: { top: 0 } }]">{{ name }}</p>
    <button id="next" v-on="{ click: next }" @click="note('also')">Next</button>
  </div>
</template>

<script>
import Labelled from './Labelled.vue'
import Passing from './Passing.vue'
import { log } from './log'

export default {
  components: { Labelled, Passing },
  data: () => ({ name: '', hint: 'first' }),
  methods: {
    note: (text) => log(text),
    next() {
      this.hint = null
    },
  },
}
</script>
