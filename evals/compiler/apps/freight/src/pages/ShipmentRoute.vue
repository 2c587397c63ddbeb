<script setup lang="ts">
import { computed } from "vue";
import type { Shipment } from "~/types";

const props = defineProps<{ shipment: Shipment }>();
const x = computed(() => ({ booked: 20, moving: 150, delivered: 280 })[props.shipment.status]);
</script>

<template>
  <svg viewBox="0 0 300 60" width="450">
    <defs><circle id="stop" r="4" /></defs>
    <line x1="20" x2="280" y1="20" y2="20" stroke="grey" stroke-dasharray="4 2" />
    <g v-for="(port, n) in [shipment.from, shipment.to]" :key="port" :transform="`translate(${20 + n * 260} 20)`">
      <use xlink:href="#stop" />
      <text y="24" :text-anchor="n ? 'end' : 'start'" font-size="10">{{ port }}</text>
    </g>
    <rect :x="x - 6" y="6" width="12" height="8" fill="teal" fill-opacity=".7" />
  </svg>
</template>
