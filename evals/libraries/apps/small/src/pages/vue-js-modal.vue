<template>
  <section id="vue-js-modal">
    <button id="show" @click="$modal.show('care')">Care</button>
    <modal name="care" @closed="closed++"><button id="hide" @click="$modal.hide('care')">Water weekly</button></modal>
    <p>{{ closed }}</p>
  </section>
</template>

<script>
import Vue from 'vue'
import Modal from 'vue-js-modal'

Vue.use(Modal)

export default {
  data: () => ({ closed: 0 }),
}
</script>
