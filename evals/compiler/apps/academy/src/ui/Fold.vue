<template>
  <div>
    <button class="fold" :aria-pressed="String(open)" @click="accordion.open = open ? null : label">{{ label }}</button>
    <transition @enter="grow" @after-enter="(el) => (el.style.height = '')">
      <div v-if="open" style="overflow: hidden; transition: height 0.1s"><slot /></div>
    </transition>
  </div>
</template>

<script>
export default {
  inject: ['accordion'],
  props: ['label'],
  computed: { open() { return this.accordion.open === this.label; } },
  methods: {
    grow(el) {
      el.style.height = '0';
      el.style.height = `${el.scrollHeight}px`;
    },
  },
};
</script>
