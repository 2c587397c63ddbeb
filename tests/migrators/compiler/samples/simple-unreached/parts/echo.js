export default {
  render(h) {
    return h('i', this.$parent.word)
  },
}
