<template>
  <section id="vue-toasted">
    <button id="show" @click="$toasted.show('Saved')">Save</button>
  </section>
</template>

<script>
import Vue from 'vue'
import Toasted from 'vue-toasted'

Vue.use(Toasted)

export default {
  name: 'Toasts',
}
</script>
