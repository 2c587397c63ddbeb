<template>
  <section id="vue-select">
    <v-select v-model="plants" multiple :options="['Fern', 'Ivy', 'Moss']" />
    <p>{{ plants }}</p>
  </section>
</template>

<script>
import vSelect from 'vue-select'
import 'vue-select/dist/vue-select.css'

export default {
  components: { vSelect },
  data: () => ({ plants: ['Fern'] }),
}
</script>
