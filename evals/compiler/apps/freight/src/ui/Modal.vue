<script setup lang="ts">
import { onBeforeUnmount, onMounted, ref } from "vue";
import { useListener } from "~/use";

const emit = defineEmits(["close"]);
const root = ref<HTMLElement>();
const close = (answer = false) => emit("close", answer);

useListener("keydown", ({ key }) => key === "Escape" && close());
onMounted(() => document.body.append(root.value!));
onBeforeUnmount(() => root.value!.remove());
</script>

<template>
  <div ref="root" class="modal"><slot :close="close" /></div>
</template>

<style scoped>
.modal { position: fixed; top: 30%; left: 35%; padding: 30px; background: white; border: 2px solid; }
.modal :deep(button) { margin-left: 10px; }
</style>
