<template>
  <section id="vue-color">
    <Sketch v-model="colour" />
    <p>{{ colour.hex }}</p>
  </section>
</template>

<script>
import { Sketch } from 'vue-color'

export default {
  components: { Sketch },
  data: () => ({ colour: { hex: '#194d33' } }),
}
</script>
