<template>
  <section id="vue-js-toggle-button">
    <toggle-button v-model="isOn" labels />
    <p>{{ isOn }}</p>
  </section>
</template>

<script>
import { ToggleButton } from 'vue-js-toggle-button'

export default {
  components: { ToggleButton },
  data: () => ({ isOn: false }),
}
</script>
