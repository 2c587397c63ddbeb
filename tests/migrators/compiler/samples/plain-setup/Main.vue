<script setup>
import { computed, nextTick, onMounted, reactive, ref, watch } from 'vue'
import Score from './Score.vue'
import Tally from './Tally.vue'
import { log } from './log'

const MOST = 3
// What is being typed.
const form = reactive({ name: '' })
const names = ref(['Ada'])
const result = ref(0)
const news = ref('')
const field = ref(null)
const room = computed(() => MOST - names.value.length)

function add() {
  names.value.push(form.name)
  form.name = ''
  nextTick(() => log(room.value, field.value.value))
}

watch(result, (now, before) => (news.value = `from ${before} to ${now}`))
onMounted(() => field.value.focus())
</script>

<template>
  <div>
    <input ref="field" v-model="form.name" />
    <button id="add" @click="add">{{ names.join() }}: {{ room }} of {{ MOST }}</button>
    <Tally v-if="!result" label="Apples" @full="result = $event" />
    <Score />{{ news }}
  </div>
</template>
