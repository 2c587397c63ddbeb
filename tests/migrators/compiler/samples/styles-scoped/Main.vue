<template>
  <div>
    <p class="order">Order</p><p class="spun">Keyframes</p>
    <panel v-if="shown" class="panel"><p class="slotted">Slotted</p></panel>
    <div class="html" v-html="'<p>Raw <b>html</b></p>'" />
    <button id="toggle" @click="shown = true">Toggle</button>
  </div>
</template>

<script>
import Panel from './Panel.vue'

export default { components: { Panel }, data: () => ({ shown: false }) }
</script>

<style scoped>
p { font-style: italic }
p::before { content: '> ' }
.panel { padding: 9px }
.inner { color: red }
.panel >>> .one { color: blue }
.panel /deep/ .two { color: teal }
.panel ::v-deep .three { color: purple }
.html :deep(b) { color: orange }
.spun { animation: shift 1ms both }
@keyframes shift { to { margin-left: 30px } }
@media (min-width: 100px) { .slotted { color: brown } }
</style>

<style>
.order { color: blue; background: yellow }
</style>
