<template>
  <p><ion-icon name="star" class="icon" /> {{ major }} {{ $isServer }}</p>
</template>

<script>
import Vue from 'vue'

export default { data: () => ({ major: Vue.version[0] }), renderError: (h) => h('p', 'Development only') }
</script>
