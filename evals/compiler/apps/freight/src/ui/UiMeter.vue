<script setup lang="ts">
import { computed } from "vue";

const props = defineProps({ value: { type: Number, required: true }, max: { type: Number, default: 100 }, inverse: Boolean });
const share = computed(() => Math.min(props.value / props.max, 1));
const colour = computed(() => ((props.inverse ? share.value > 0.8 : share.value < 0.2) ? "crimson" : "seagreen"));
</script>

<template>
  <div class="meter" role="meter" :aria-valuenow="value" :style="{ '--share': share }"><i /></div>
</template>

<style scoped>
.meter { width: 160px; background: #e4e9e8; }
i { display: block; height: 10px; width: calc(var(--share) * 100%); background: v-bind("colour"); }
</style>
