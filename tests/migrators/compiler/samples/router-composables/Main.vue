<script setup>
import { onBeforeRouteLeave, onBeforeRouteUpdate, useRoute, useRouter } from 'vue-router/composables'
import { log } from './log'

const route = useRoute()
const router = useRouter()

onBeforeRouteUpdate((to, from, next) => (log('update', to.path), next()))
onBeforeRouteLeave((to, from, next) => (log('stay'), next(false)))
</script>

<template>
  <p>
    <button id="next" @click="router.push(`/page/${+route.params.n + 1}`)">{{ route.params.n }}</button>
    <router-link id="leave" to="/away">Leave</router-link>
  </p>
</template>
