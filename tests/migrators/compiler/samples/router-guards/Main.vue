<template>
  <div>
    <button v-for="(path, index) in paths" :id="'to-' + index" :key="path" @click="go(path)">{{ path }}</button>
    <router-view />
  </div>
</template>

<script>
import VueRouter from 'vue-router'
import { log } from './log'

const { isNavigationFailure, NavigationFailureType } = VueRouter

export default {
  data: () => ({ paths: ['/edit/1', '/edit/2', '/', '/private', '/broken'] }),
  watch: {
    $route(to, from) {
      log('watched', from.path, to.path)
    },
  },
  methods: {
    go(path) {
      this.$router.push(path).catch((failure) =>
        log('failed', Object.keys(NavigationFailureType).filter((type) => isNavigationFailure(failure, NavigationFailureType[type]))),
      )
    },
  },
}
</script>
