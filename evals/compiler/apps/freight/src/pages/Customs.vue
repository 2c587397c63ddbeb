<script setup lang="ts">
import { ref } from "vue";
import CustomsGroup from "./CustomsGroup.vue";

const crate = ref({ label: "Container", value: 0, items: [{ label: "Crate", value: 20, items: [{ label: "Lamps", value: 300, items: [] }] }] });
const changes = ref(0);
</script>

<template>
  <div>
    <CustomsGroup :group="crate" @changed="changes += 1" />
    <p>{{ changes }} {{ changes === 1 ? "change" : "changes" }}</p>
  </div>
</template>
