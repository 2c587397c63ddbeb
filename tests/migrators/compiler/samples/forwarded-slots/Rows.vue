<script>
const ROWS = [{ id: 7, text: 'First' }, { id: 8, text: null }]

export default {
  render(h) {
    return h('p', ROWS.map((row, index) => this.$scopedSlots.cell(row.text, row, index)))
  },
}
</script>
