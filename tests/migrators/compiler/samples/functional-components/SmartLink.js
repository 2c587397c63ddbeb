export default {
  functional: true,
  render: (h, { data, slots }) => h('a', data, [slots().default, slots().after]),
}
