<script setup lang="ts">
import { defineAsyncComponent, onErrorCaptured, ref } from "vue";

const widgets = Object.fromEntries(
  Object.entries(import.meta.glob("../widgets/*.vue")).map(([path, load]) => [path.match(/(\w+)\.vue/)![1], defineAsyncComponent(load as never)]),
);
const current = ref("Bays");
const failure = ref("");

onErrorCaptured((error) => {
  failure.value = error.message;
  return false;
});
</script>

<template>
  <div>
    <button v-for="name in Object.keys(widgets)" :id="name" :key="name" @click="current = name">{{ name }}</button>
    <KeepAlive><component :is="widgets[current]" class="row" /></KeepAlive>
    <mark v-if="failure">{{ failure }}</mark>
  </div>
</template>
