<script>
export default {
  functional: true,
  props: { icon: String, title: { type: String, default: '' } },
  render(h, context) {
    const { icon, title } = context.props
    const nodes = []
    if (icon) nodes.push(h('i', { class: icon }))
    if (title) nodes.push(h('span', title))
    return nodes
  },
}
</script>
