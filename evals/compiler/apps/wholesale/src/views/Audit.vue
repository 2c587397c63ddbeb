<script>
import Products from './Products.vue'

// The same searchable list as Products, over the change log.
export default {
  extends: Products,
  data: () => ({ columns: [{ key: 'id', title: 'No.' }, { key: 'event' }] }),
  render (h) {
    return h('div', [
      h('input', { domProps: { value: this.query.text }, attrs: { placeholder: 'Event' }, on: { input: e => { this.query.text = e.target.value } } }),
      h('w-table', { props: { rows: this.items, columns: this.columns }, scopedSlots: { event: ({ row }) => h('code', row.event) } })
    ])
  },
  methods: {
    source () { return this.$store.state.log.map((event, i) => ({ id: i + 1, event })).filter(r => r.event.includes(this.query.text)) }
  }
}
</script>
