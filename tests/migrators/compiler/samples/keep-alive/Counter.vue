<template>
  <button @click="n++">{{ name }} {{ n }}</button>
</template>

<script>
import { log } from './log'

export default {
  props: ['name'],
  data: () => ({ n: 0 }),
  activated() { log(this.name, 'activated') },
  deactivated() { log(this.name, 'deactivated') },
  destroyed() { log(this.name, 'destroyed') },
}
</script>
