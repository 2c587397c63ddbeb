<template>
  <div>
    <twice id="twice" /><chain id="chain" /><derived id="derived" /><loop id="loop" />
    <p id="inline"><button @click="a++; b = a * 10">{{ a }} {{ b }}</button></p>
    <emitter id="emit" @change="b = $event" />
  </div>
</template>

<script>
import Chain from './Chain.vue'
import Derived from './Derived.vue'
import Emitter from './Emitter.vue'
import Loop from './Loop.vue'
import Twice from './Twice.vue'

export default { components: { Chain, Derived, Emitter, Loop, Twice }, data: () => ({ a: 0, b: 0 }) }
</script>
