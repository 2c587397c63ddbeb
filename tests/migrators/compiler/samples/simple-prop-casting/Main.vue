<template>
  <div>
    <report />
    <report open flag-first text-first max-size="3" />
    <report open="open" flag-first="flag-first" :maxSize="size" :tags="['x']" />
    <report :open="size === null ? undefined : size" :max-size="size" caption="" :format="(n) => `<${n}>`" />
    <button id="next" @click="size = size === 5 ? null : undefined">Next</button>
  </div>
</template>

<script>
import Report from './Report.vue'

export default { components: { Report }, data: () => ({ size: 5 }) }
</script>
