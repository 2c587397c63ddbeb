const Stepper = {
  model: { prop: 'count', event: 'step' },
  props: { count: Number, big: Boolean },
  render(h) {
    const on = { click: () => this.$emit('step', this.count + 1) }
    return h('button', { style: { fontSize: this.big ? '24px' : '' }, on }, [String(this.count), this.$slots.unit])
  },
}

const Chip = {
  render(h) {
    return h('b', this.$slots.default)
  },
}

export default {
  install(Vue) {
    Vue.component('PebbleStepper', Stepper)
    Vue.component('PebbleChip', Chip)
  },
}
