<template>
  <div>
    <transition name="fade" appear @before-enter="note('before-enter', $event)" @after-enter="note('after-enter', $event)"
      @leave="note('leave', $event)" @after-leave="note('after-leave', $event)">
      <p v-if="shown">If</p>
    </transition>
    <transition :duration="60000" enter-active-class="coming" leave-to-class="gone"><p v-show="!slow">Show</p></transition>
    <transition name="slide" :duration="60000"><note v-if="slow" /></transition>
    <transition :css="false" mode="out-in" @enter="enter" @leave="leave"><b :key="word">{{ word }}</b></transition>
    <transition :duration="60000"><p v-if="!slow" v-show="word">Show, until it is removed</p></transition>
    <button id="toggle" @click="shown = !shown">Toggle</button>
    <button id="slow" @click="slow = true">Slow</button>
    <button id="swap" @click="word = 'two'">Swap</button>
  </div>
</template>

<script>
import Note from './Note.vue'
import { log } from './log'

export default {
  components: { Note },
  data: () => ({ shown: true, slow: false, word: 'one' }),
  methods: {
    note: (hook, el) => log(hook, el.textContent),
    enter(el, done) {
      log('enter', el.textContent, document.querySelectorAll('b').length)
      done()
    },
    leave(el, done) {
      log('leave', el.textContent, document.querySelectorAll('b').length)
      setTimeout(done, 10)
    },
  },
}
</script>

<style>
.fade-enter-active, .fade-leave-active { transition: opacity 30ms }
.fade-enter, .fade-leave-to { opacity: 0 }
</style>
