<template>
  <div>
    <button id="toggle" @click="isOpen = !isOpen">Toggle</button>
    <the-badge v-for="word in ['one', 'two']" :key="word" class="word">{{ word | loud | quoted }}</the-badge>
    <transition name="fade"><p v-if="isOpen" id="note" v-mark:top.big="2">Open</p></transition>
    <p v-show="isOpen" style="color: red">Shown</p>
    <Outer
      id="outer"
      :title="isOpen ? 'passed' : null"
      :disabled="isOpen"
      :draggable="isOpen"
      maxlength="3"
      style="margin: 4px"
      @click.native="log('native', $event.type)"
    />
    <Chooser />
  </div>
</template>

<script>
import Chooser from './Chooser.vue'
import { log } from './log'
import Outer from './Outer.vue'

export default { components: { Chooser, Outer }, data: () => ({ isOpen: false }), methods: { log } }
</script>

<style scoped>
.word { margin: 2px; }
.fade-enter-active, .fade-leave-active { transition: opacity 0.05s; }
.fade-enter, .fade-leave-to { opacity: 0; }
</style>
