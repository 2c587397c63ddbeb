<template>
  <div>
    <button id="next" @click="step++">Next</button>
    <field v-if="step === 0" autofocus />
    <p v-if="step === 1"><input autofocus /></p>
    <div v-if="step === 2"><input v-bind="given" /></div>
    <a v-bind="step ? { title: 'Gone' } : { href: 'javascript:;', onclick: 'void 0' }">Link</a>
  </div>
</template>

<script>
import Field from './Field.vue'

export default { components: { Field }, data: () => ({ step: 0, given: { autofocus: true } }) }
</script>
