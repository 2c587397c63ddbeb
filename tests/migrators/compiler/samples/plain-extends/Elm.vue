<template>
  <button class="card" @click="likes++">Elm {{ likes }} {{ isLiked }}</button>
</template>

<script>
import Vue from 'vue'
import { makeCardOptions } from './cards'

const name = 'elm-card'
export default Vue.component(name, makeCardOptions(name))
</script>
