<script setup>
import { computed, ref } from 'vue'
import ItemList from './ItemList.vue'
import Steps from './Steps.vue'
import { plural, tone } from './words'

const LIMIT = 3
const draft = ref('')
const items = ref(['pear'])
const list = ref(null)
const room = computed(() => LIMIT - items.value.length)
const vMark = { bind: (el) => el.setAttribute('data-marked', '') }

function add() {
  items.value.push(draft.value)
  draft.value = ''
}
</script>

<template>
  <div>
    <input v-model="draft" v-mark /><button id="add" @click="add">{{ plural(room) }} of {{ LIMIT }}</button>
    <ItemList ref="list" :items="items" lang="en" @pick="draft = $event"><template #title>Fruit</template></ItemList>
    <button id="clear" @click="list.clear(); items = []">Clear</button>
    <button id="tone" @click="tone = 'loud'">{{ tone }}</button><Steps :left="2" />
  </div>
</template>
