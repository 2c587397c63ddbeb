<template>
  <div v-if="!lazy || loaded" v-show="active" class="pane"><slot /></div>
</template>

<script>
export default {
  name: 'TabPane',
  props: { name: String, label: String, lazy: Boolean },
  data: () => ({ loaded: false }),
  computed: {
    active() {
      return this.$parent.value === this.name;
    }
  },
  watch: {
    active: {
      immediate: true,
      handler(on) {
        if (on) this.loaded = true;
      }
    }
  }
};
</script>
