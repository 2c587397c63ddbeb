<template>
  <transition name="fade">
    <div v-show="text" class="toast" @click="text = ''">{{ text }}</div>
  </transition>
</template>

<script>
export default {
  data: () => ({ text: '' })
};
</script>

<style scoped>
.toast { position: fixed; right: 20px; bottom: 20px; padding: 8px 16px; background: #333; color: #fff; }
</style>
