<template>
  <div>
    <router-link id="home" to="/">Home</router-link>
    <router-link id="inner" to="/page/inner">Inner</router-link>
    <keep-alive><router-view class="page" /></keep-alive>
    <badge round class="given" />
    <late />
    <peek />
    <heir />
    <mixed />
    <drawn v-if="shown" />
    <button id="hide" @click="shown = false">Hide</button>
  </div>
</template>

<script>
import Drawn from './Drawn.vue'
import { log } from './log'
import Mixed from './Mixed.vue'
import Peek from './peek'

export default {
  components: {
    Drawn,
    Mixed,
    Peek,
  },
  data: () => ({
    shown: true,
  }),
  mounted() {
    log(this._vnode.tag)
  },
}
</script>
