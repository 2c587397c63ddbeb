<template>
  <p class="light">{{ label }} {{ owner }}</p>
</template>

<script>
import Vue from 'vue'

const name = 'light-theme'
const optionsFor = (owner) => ({ props: ['label'], data: () => ({ owner }) })

export default Vue.component(name, optionsFor(name))
</script>
