<template>
  <div>
    <transition-group name="row" tag="ul" class="rows" @after-enter="note('entered', $event)" @after-leave="note('left', $event)">
      <li v-for="item in items" :key="item">{{ item }}</li>
    </transition-group>
    <transition-group :duration="60000"><b v-for="item in items" :key="item">{{ item }}</b></transition-group>
    <Echo :first="items[0]" @changed="isDropping && items.pop()" />
    <button id="twice" @click="isDropping = true, items.reverse()">Move, then remove</button>
    <button id="add" @click="items.push('c')">Add</button>
    <button id="reverse" @click="items.reverse()">Reverse</button>
    <button id="remove" @click="items.splice(1, 1)">Remove</button>
  </div>
</template>

<script>
import Echo from './Echo.vue'
import { log } from './log'

export default {
  components: { Echo },
  data: () => ({ items: ['a', 'b'], isDropping: false }),
  methods: { note: (what, el) => log(what, el.textContent) },
}
</script>

<style>
.row-enter-active, .row-leave-active, .row-move, .v-move { transition: all 30ms }
.row-enter, .row-leave-to { opacity: 0 }
</style>
