<script setup lang="ts">
import { ref } from 'vue';

const props = defineProps<{ value?: number; readonly?: boolean }>();
const emit = defineEmits<{ (e: 'input', value: number): void }>();
const preview = ref(0);
const handlers = (n: number) => (props.readonly ? {} : { click: () => emit('input', n), mouseenter: () => (preview.value = n) });
</script>

<template>
  <span class="stars" @mouseleave="preview = 0">
    <b v-for="n in 5" :key="n" v-on="handlers(n)">{{ n <= (preview || value) ? '★' : '☆' }}</b>
  </span>
</template>
