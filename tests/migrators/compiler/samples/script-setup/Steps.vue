<script setup>
defineProps({ left: Number })
</script>

<template>
  <i>{{ left }}<Steps v-if="left" :left="left - 1" /></i>
</template>
