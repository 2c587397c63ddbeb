<template>
  <span v-outside="hide" class="picker">
    <w-button @click="open = !open">{{ current ? current.name : placeholder }} ▾</w-button>
    <ul v-show="open">
      <li v-for="option in options" :key="option.id" :class="{ off: option.onHold }" @click="choose(option)">{{ option.name }}</li>
    </ul>
  </span>
</template>

<script>
export default {
  model: { prop: 'selected', event: 'change' },
  props: { selected: null, options: Array, placeholder: { default: 'Choose' } },
  data: () => ({ open: false }),
  computed: { current: vm => vm.options.find(o => o.id === vm.selected) },
  methods: {
    hide () { this.open = false },
    choose (option) {
      if (option.onHold) return
      this.$emit('change', option.id)
      this.hide()
    }
  }
}
</script>

<style scoped>
.picker { position: relative; }
ul { position: absolute; left: 0; z-index: 2; width: 150px; margin: 0; padding: 6px; list-style: none; background: #fff; border: 1px solid #999; }
.off { color: #aaa; }
</style>
