<script>
import Heading from './Heading'
import List from './List'

export default {
  data: () => ({ level: 2, text: '', picked: '' }),
  methods: {
    footer() {
      return this.$createElement('footer', { domProps: { innerHTML: `<b>${this.text}</b>` } })
    },
  },
  render(h) {
    return h('div', { staticClass: 'page', class: { typed: this.text }, style: { color: 'red' } }, [
      h(Heading, { props: { level: this.level }, attrs: { title: 't' }, nativeOn: { click: () => this.level++ } }, [
        'Title ',
        h('small', { slot: 'note' }, this.picked),
      ]),
      h('input', { attrs: { maxlength: 9 }, domProps: { value: this.text }, on: { input: (event) => (this.text = event.target.value) } }),
      h(List, { props: { items: ['a', 'b'] }, on: { pick: (item) => (this.picked = item) }, scopedSlots: { default: ({ item }) => h('b', item) } }),
      this.text ? this.footer() : null,
    ])
  },
}
</script>
