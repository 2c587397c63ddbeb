<template>
  <div>
    <repeater :total="total" @add="total += $event" />
    <bubbling />
  </div>
</template>

<script>
import Bubbling from './Bubbling.vue'
import Repeater from './Repeater.vue'

export default { components: { Bubbling, Repeater }, data: () => ({ total: 0 }) }
</script>
