<template>
  <div><compiled /><bracketed /><hollow inline-template><p>{{ word }}</p></hollow></div>
</template>

<script>
import Vue from 'vue'

const source = ['<p>', 'compiled', '</p>'].join('')

export default {
  components: {
    Compiled: Vue.compile(source),
    Bracketed: { delimiters: ['[[', ']]'], comments: true, template: '<p>[[ 1 + 1 ]]</p>' },
    Hollow: { data: () => ({ word: 'inline' }) },
  },
}
</script>
