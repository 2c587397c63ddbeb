<template>
  <div>
    <img src="@/assets/dot.svg" /><img src="./assets/dot.svg" /><img :src="dot" /><img src="/square.svg" />
    <thumb picture="./assets/dot.svg" />
    <p class="dotted">{{ settings }}</p>
    <component :is="cards[at].default" /><button @click="at++">Next</button>
  </div>
</template>

<script>
/* global __VERSION__ */
import dot from '@/assets/dot.svg'
import Thumb from './Thumb.vue'

const cards = Object.values(import.meta.glob('./cards/*.vue', { eager: true }))
const settings = [import.meta.env.VITE_NAME, import.meta.env.VITE_KEPT, import.meta.env.MODE, __VERSION__].join()

export default { components: { Thumb }, data: () => ({ at: 0, cards, dot, settings }) }
</script>

<style scoped>
.dotted { background: url('@/assets/dot.svg') }
</style>
