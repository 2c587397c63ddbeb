export default {
  name: 'TableCell',
  functional: true,
  props: { render: Function, row: Object },
  render: (h, ctx) => ctx.props.render(h, { row: ctx.props.row })
};
