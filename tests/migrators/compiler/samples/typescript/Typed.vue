<script setup lang="ts">
interface Props {
  count: number
  unit?: string
  bold?: boolean
}

withDefaults(defineProps<Props>(), { unit: 'edges' })
const emit = defineEmits<{ (event: 'bump', by: number): void }>()
</script>

<template>
  <button class="typed" @click="emit('bump', 10)">{{ count }} {{ unit }} {{ bold }}</button>
</template>
