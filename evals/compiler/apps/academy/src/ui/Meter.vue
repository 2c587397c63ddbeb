<script setup lang="ts">
import { computed } from 'vue';

const props = withDefaults(defineProps<{ value: number; max?: number }>(), { max: 100 });
const width = computed(() => `${Math.min(100, Math.round((props.value / props.max) * 100))}%`);
const colour = computed(() => (props.value / props.max < 0.5 ? 'darkorange' : 'seagreen'));
</script>

<template>
  <div :class="$style.track"><div class="fill" :style="{ width }" /></div>
</template>

<style module>
.track { width: 180px; background: #e3e5f0; }
</style>
<style scoped>
.fill { height: 8px; background: v-bind(colour); }
</style>
