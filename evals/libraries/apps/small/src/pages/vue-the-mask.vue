<template>
  <section id="vue-the-mask">
    <input id="date" v-model="date" v-mask="'##/##'" />
    <the-mask id="code" v-model="code" mask="AA-###" />
    <p>{{ date }} {{ code }}</p>
  </section>
</template>

<script>
import { mask, TheMask } from 'vue-the-mask'

export default {
  components: { TheMask },
  directives: { mask },
  data: () => ({ date: '', code: '' }),
}
</script>
