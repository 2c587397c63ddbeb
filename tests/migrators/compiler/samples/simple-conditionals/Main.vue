<template>
  <div>
    <p v-if="step === 0">Zero</p>
    <!-- between branches -->
    <template v-else-if="step === 1"><b>One</b> and text</template>
    <p v-else-if="step === 2" v-show="false">Two</p>
    <template v-else />
    <p><b v-if="step">number</b><b v-if="text">text</b><b v-if="text.length">length</b><b v-if="step || text">or</b></p>
    <p key="odd" v-show="step % 2" style="display: flex; color: red">Odd</p>
    <p key="bound" v-show="step" :style="{ display: step > 1 ? 'inline' : 'grid' }">Bound</p>
    <p key="stale" v-show="step === 0" style="display: flex">Shown again by the next render</p>
    <p key="mixed" v-show="step === 0" :style="[{ order: step }, { display: step > 2 ? 'grid !important' : '' }]">So is this</p>
    <nothing key="root" shown v-show="step === 1" style="float: right" :style="{ display: step > 2 ? 'flex' : '' }" />
    <nothing key="hidden" shown v-show="false" :style="{ display: '' }" :title="step" />
    <input v-if="step === 0" id="keyed" key="first" /><input v-else key="second" />
    <tally v-if="step < 3" v-show="step !== 1" /><nothing :shown="step === 1" />
    <button id="next" @click="step++">Next</button>
  </div>
</template>

<script>
import Nothing from './Nothing.vue'
import Tally from './Tally.vue'

export default { components: { Nothing, Tally }, data: () => ({ step: 0, text: '' }) }
</script>
