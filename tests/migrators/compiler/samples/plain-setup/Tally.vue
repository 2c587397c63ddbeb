<script setup>
import { ref } from 'vue'
import { useCounter } from './useCounter'

const props = defineProps({ label: String })
const emit = defineEmits(['full'])
const stride = ref(1)
const { count, isFull, add } = useCounter(stride, 2)
</script>

<template>
  <p>
    <button id="tally" @click="add">{{ props.label }} {{ count }}</button>
    <button id="stride" @click="stride++">{{ stride }}</button>
    <button v-if="isFull" id="full" @click="emit('full', count)">Full</button>
  </p>
</template>
