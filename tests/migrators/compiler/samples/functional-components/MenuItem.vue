<script>
export default {
  name: 'MenuItem',
  functional: true,
  props: { icon: String, title: { type: String, default: '' } },
  render(h, context) {
    const { icon, title } = context.props
    const nodes = []
    if (icon) nodes.push(h('i', { class: icon }, [h('star-icon')]))
    if (title) nodes.push(h('span', title))
    return nodes
  },
}
</script>
