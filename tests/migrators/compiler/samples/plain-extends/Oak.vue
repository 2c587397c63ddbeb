<template>
  <button class="card" @click="likes++">Oak {{ likes }} {{ isLiked }}</button>
</template>

<script>
import Vue from 'vue'
import { makeCardOptions } from './cards'

const name = 'oak-card'
export default Vue.component(name, makeCardOptions(name))
</script>
