<template>
  <component :is="'Field'" id="chosen" v-model="count" tabindex="3" @input.once="log('once')">
    <template #unit> kg</template>
  </component>
</template>

<script>
import Field from './Field.vue'
import { log } from './log'

export default { components: { Field }, data: () => ({ count: 1 }), methods: { log } }
</script>
