<template>
  <section id="vue-notification">
    <button id="show" @click="$notify({ title: 'Saved', text: 'Two pots', duration: -1 })">Save</button>
    <notifications />
  </section>
</template>

<script>
import Vue from 'vue'
import Notifications from 'vue-notification'

Vue.use(Notifications)

export default {
  name: 'Notices',
}
</script>
