<template>
  <p class="dark">{{ label }} <slot name="foot" /></p>
</template>

<script>
import Vue from 'vue'

export default Vue.component('dark-theme', { props: ['label'] })
</script>
