<script setup lang="ts">
import { inject, ref, type Ref } from "vue";

defineProps(["shipment"]);
const tags = inject("tags") as Ref<string[]>;
const draft = ref("");

const add = () => {
  if (draft.value && !tags.value.includes(draft.value)) tags.value.push(draft.value);
  draft.value = "";
};
</script>

<template>
  <div class="row">
    <kbd v-for="(tag, n) in tags" :key="tag" @click="tags.splice(n, 1)">{{ tag }} ×</kbd>
    <input v-model="draft" @keyup.enter="add" @keydown.delete="draft || tags.pop()" />
  </div>
</template>
