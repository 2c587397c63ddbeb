export default {
  props: { level: Number },
  render(createElement) {
    return createElement('h' + this.level, [this.$slots.default, this.$slots.note])
  },
}
