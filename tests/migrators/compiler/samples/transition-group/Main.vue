<template>
  <div>
    <transition-group name="row" tag="ul" class="rows" @after-enter="note('entered', $event)" @after-leave="note('left', $event)">
      <li v-for="item in items" :key="item">{{ item }}</li>
    </transition-group>
    <transition-group :duration="60000"><b v-for="item in items" :key="item">{{ item }}</b></transition-group>
    <button id="add" @click="items.push('c')">Add</button>
    <button id="reverse" @click="items.reverse()">Reverse</button>
    <button id="remove" @click="items.splice(1, 1)">Remove</button>
  </div>
</template>

<script>
import { log } from './log'

export default { data: () => ({ items: ['a', 'b'] }), methods: { note: (what, el) => log(what, el.textContent) } }
</script>

<style>
.row-enter-active, .row-leave-active, .row-move { transition: all 30ms }
.row-enter, .row-leave-to { opacity: 0 }
</style>
