<script setup lang="ts">
async function update(): Promise<never> {
  throw new Error("The station is offline");
}
</script>

<template>
  <p>Wind 4 <button id="update" @click="update">Update</button></p>
</template>
