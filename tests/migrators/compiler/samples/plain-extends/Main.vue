<template>
  <div>
    <keep-alive include="oak-card"><component :is="card" /></keep-alive>
    <button id="swap" @click="card = card === 'oak-card' ? 'elm-card' : 'oak-card'">Swap</button>
    <Flip />
  </div>
</template>

<script>
import './Elm.vue'
import Flip from './Flip.vue'
import './Oak.vue'

export default { components: { Flip }, data: () => ({ card: 'oak-card' }) }
</script>
