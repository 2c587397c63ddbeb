<script setup lang="ts">
import { inject } from "vue";
import { AccordionKey } from "./accordion";

defineProps<{ id: string; heading: string }>();
const { open, toggle } = inject(AccordionKey)!;
</script>

<template>
  <div :id="id">
    <button :aria-expanded="`${open === id}`" @click="toggle(id)">{{ heading }}</button>
    <Transition name="slide"><p v-if="open === id"><slot /></p></Transition>
  </div>
</template>
