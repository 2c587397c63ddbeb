<template>
  <section :class="[$style.card, { [$style.warn]: tone === 'warn' }]">
    <h3 v-if="title || slots.title"><slot name="title">{{ title }}</slot></h3>
    <slot />
  </section>
</template>

<script setup lang="ts">
import { useSlots } from "vue";

withDefaults(defineProps<{ title?: string; tone?: "plain" | "warn" }>(), { tone: "plain" });
const slots = useSlots();
</script>

<style module>
.card { padding: 8px 14px; border: 1px solid #cfd8d6; border-radius: 6px; }
.card h3 { margin: 0; }
.warn { border-color: darkorange; }
</style>
