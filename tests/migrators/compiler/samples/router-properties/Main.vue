<script setup>
import { useLink } from 'vue-router/composables'

const { href, isExactActive, navigate } = useLink({ to: '/own?a=1' })
</script>

<template>
  <div>
    <router-link id="upper" to="/DOCS">Upper</router-link><router-link id="slash" to="/docs/">Slash</router-link>
    <router-link id="docs" to="/docs?page=2">Docs</router-link>
    <router-link to="/docs" exact-path exact-path-active-class="same-path">Path</router-link>
    <a id="own" :href="href" @click="navigate">{{ isExactActive }}</a>
    <router-view />
  </div>
</template>
