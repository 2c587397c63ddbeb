<template>
  <p><Mixed /><Heir /><button id="own" @click="count++">{{ doubled }}</button></p>
</template>

<script lang="ts">
import { Component, Mixins } from 'vue-property-decorator'
import Counting from './Counting'
import Heir from './Heir.vue'
import Mixed from './Mixed.vue'

@Component({ components: { Heir, Mixed } })
export default class Main extends Mixins(Counting) {}
</script>
