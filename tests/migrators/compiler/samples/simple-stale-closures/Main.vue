<template>
  <div>
    <later :label="label" /><awaited :label="label" @done="result = $event + label" />
    <listening v-if="shown" :label="label" />
    <button id="prop" @click="label = 'second'">Relabel {{ result }}</button>
    <button id="release" @click="release">Release</button>
    <button id="hide" @click="shown = false">Hide</button>
  </div>
</template>

<script>
import Awaited from './Awaited.vue'
import Later from './Later.vue'
import Listening from './Listening.vue'
import { release } from './gate'

export default {
  components: { Awaited, Later, Listening },
  data: () => ({ label: 'first', shown: true, result: '' }),
  methods: { release },
}
</script>
