<template>
  <button id="mixed" @click="count += step">{{ doubled }}</button>
</template>

<script lang="ts">
import Component, { mixins } from 'vue-class-component'
import Counting from './Counting'

@Component
export default class Mixed extends mixins(Counting) {
  static step = 2
  step = 2
}
</script>
