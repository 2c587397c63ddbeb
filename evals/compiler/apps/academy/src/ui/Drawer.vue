<template>
  <transition name="slide" appear @after-leave="$emit('closed')">
    <aside v-show="shown"><slot :close="close" /></aside>
  </transition>
</template>

<script lang="ts">
import { defineComponent, ref } from 'vue';
import { useKey } from '@/use';

export default defineComponent({
  setup() {
    const shown = ref(true);
    const close = () => (shown.value = false);
    useKey('Escape', close);
    return { shown, close };
  },
  mounted() {
    document.body.appendChild(this.$el);
    document.body.classList.add('locked');
  },
  destroyed() {
    this.$el.remove();
    document.body.classList.remove('locked');
  },
});
</script>

<style scoped>
aside { position: fixed; inset: 0 0 0 auto; width: 300px; padding: 20px; background: white; border-left: 2px solid #888; }
</style>
