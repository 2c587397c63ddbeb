<script setup>
import { onActivated, ref } from "vue";

const free = ref(6);
const seen = ref(0);
onActivated(() => seen.value++);
</script>

<template>
  <p>{{ free }} bays free, seen {{ seen }} <button id="take" @click="free--">Take</button></p>
</template>
