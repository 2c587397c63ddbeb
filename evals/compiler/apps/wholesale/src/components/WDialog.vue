<template>
  <transition name="fade">
    <div v-if="visible" class="mask" @click.self="close" @keydown.esc="close">
      <div class="dialog">
        <h3>{{ title }} <a href="#" class="close" @click.prevent="close">&times;</a></h3>
        <slot />
        <div v-if="$slots.footer" class="toolbar"><slot name="footer" /></div>
      </div>
    </div>
  </transition>
</template>

<script>
export default {
  props: { visible: Boolean, title: String },
  methods: { close () { this.$emit('update:visible', false) } }
}
</script>

<style scoped>
.mask { position: fixed; inset: 0; background: rgba(0, 0, 0, .35); }
.dialog { width: 380px; margin: 120px auto; padding: 8px 20px; background: #fff; }
.close { float: right; }
</style>
