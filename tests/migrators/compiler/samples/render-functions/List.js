export default {
  props: ['items'],
  render(h) {
    const row = (item) =>
      h('li', { key: item, class: 'row', on: { click: () => this.$emit('pick', item) } }, this.$scopedSlots.default({ item }))
    return h('ul', this.items.map(row))
  },
}
