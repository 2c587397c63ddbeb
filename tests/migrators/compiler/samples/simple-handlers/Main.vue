<template>
  <div>
    <button id="name" v-on:click="describe">name</button>
    <button id="call" @click="describe($event, 'extra')">call</button>
    <button id="statements" @click="count++; said = 'two'">statements</button>
    <button id="guard" @click="if (count) { said = 'guarded' }">guard</button>
    <button id="arrow" @click="(event) => (said = event.target.id)">arrow</button>
    <button id="function" @click="function (event) { said = event.currentTarget.id }">function</button>
    <button id="path" @click="tools.note">path</button>
    <button id="factory" @click="make('never')">factory</button>
    <a id="return" href="#moved" @click="refuse">return false</a>
    <p>{{ count }} {{ said }}</p>
  </div>
</template>

<script>
import { log } from './log'

export default {
  data: () => ({ count: 0, said: '', tools: { note: (event) => log(event.type) } }),
  methods: {
    describe(event, extra = 'nothing') {
      this.said = `${event.type} ${event.target.id} ${extra}`
    },
    make(text) {
      log('made')
      return () => log(text)
    },
    refuse() {
      return false
    },
  },
}
</script>
