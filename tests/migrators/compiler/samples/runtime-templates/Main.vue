<template>
  <div><compiled /><hollow inline-template><p>{{ word }}</p></hollow></div>
</template>

<script>
import Vue from 'vue'

const source = ['<p>', 'compiled', '</p>'].join('')

export default {
  components: {
    Compiled: Vue.compile(source),
    Hollow: { data: () => ({ word: 'inline' }) },
  },
}
</script>
