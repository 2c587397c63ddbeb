export default {
  render(h) {
    const nodes = this.$slots.default
    const columns = nodes.filter((node) => node.componentOptions)
    const text = nodes.filter((node) => !node.tag).map((node) => node.text.trim()).join('')
    return h('section', [
      columns.map((node) => h('p', { key: node.key }, [node.componentOptions.propsData.label, node])),
      h('b', `${text}, ${nodes.filter((node) => node.tag === 'hr').length} rule`),
    ])
  },
}
