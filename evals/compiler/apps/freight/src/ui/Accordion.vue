<script setup lang="ts">
import { provide, ref } from "vue";
import { AccordionKey } from "./accordion";

const props = defineProps<{ initial?: string }>();
const emit = defineEmits<{ (e: "opened", id: string): void }>();
const open = ref(props.initial ?? null);

provide(AccordionKey, {
  open,
  toggle(id) {
    open.value = open.value === id ? null : id;
    if (open.value) emit("opened", id);
  },
});
</script>

<template>
  <div><slot :open="open" /></div>
</template>
