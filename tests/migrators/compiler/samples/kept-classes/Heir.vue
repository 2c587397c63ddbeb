<template>
  <button id="heir" @click="count += step">{{ doubled }}</button>
</template>

<script lang="ts">
import Component from 'vue-class-component'
import Counting from './Counting'

@Component
export default class Heir extends Counting {
  static step = 2
  step = 2
}
</script>
