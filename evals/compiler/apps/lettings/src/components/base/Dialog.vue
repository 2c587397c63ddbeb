<template>
  <transition name="fade" @after-leave="$emit('closed')">
    <div v-if="visible" class="mask" @click.self="close">
      <section class="dialog" role="dialog" :aria-label="title">
        <header><slot name="title"><b>{{ title }}</b></slot></header>
        <slot />
        <footer v-if="$slots.footer"><slot name="footer" /></footer>
      </section>
    </div>
  </transition>
</template>

<script>
export default {
  name: 'BaseDialog',
  props: { visible: Boolean, title: String },
  mounted() {
    const onKey = e => e.key === 'Escape' && this.visible && this.close();
    document.addEventListener('keydown', onKey);
    this.$once('hook:beforeDestroy', () => document.removeEventListener('keydown', onKey));
  },
  methods: {
    close() {
      this.$emit('update:visible', false);
    }
  }
};
</script>

<style scoped>
.mask { position: fixed; top: 0; right: 0; bottom: 0; left: 0; z-index: 5; background: rgba(0, 0, 0, 0.4); }
.dialog { width: 440px; margin: 120px auto; padding: 16px; background: #fff; }
footer { margin-top: 12px; text-align: right; }
</style>
