<template>
  <div>
    <button id="target" :[attribute]="count" @[event].prevent="count++">{{ count }}</button>
    <sides><template #[side]>here</template></sides>
    <button id="swap" @click="attribute = null; event = 'dblclick'; side = 'right'">Swap</button>
  </div>
</template>

<script>
import Sides from './Sides.vue'

export default { components: { Sides }, data: () => ({ attribute: 'title', event: 'click', side: 'left', count: 0 }) }
</script>
