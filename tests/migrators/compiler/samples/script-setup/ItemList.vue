<script setup>
import { ref, useAttrs, useSlots } from 'vue'

const props = defineProps({ items: { type: Array, required: true }, mark: { type: String, default: '*' } })
const emit = defineEmits(['pick'])
const slots = useSlots()
const attrs = useAttrs()
const picked = ref(null)

function pick(index) {
  picked.value = index
  emit('pick', props.items[index])
}
defineExpose({ clear: () => (picked.value = null) })
</script>

<template>
  <p>
    <b v-if="slots.title"><slot name="title" /> {{ attrs.lang }} {{ picked }}</b>
    <button v-for="(item, index) in items" :key="item" class="item" @click="pick(index)">{{ mark }}{{ item }}</button>
  </p>
</template>
