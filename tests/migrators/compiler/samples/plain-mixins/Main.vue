<template>
  <div>
    <Letters id="letters" @turn="turns += $event" />
    <Digits id="digits" :size="3" @turn="turns -= $event" />
    <Rows />
    <Inspector />
    {{ turns }}
  </div>
</template>

<script>
import Digits from './Digits.vue'
import Inspector from './Inspector.vue'
import Letters from './Letters.vue'
import Rows from './Rows.vue'

export default { components: { Digits, Inspector, Letters, Rows }, data: () => ({ turns: 0 }) }
</script>
