<script lang="jsx">
import Row from './Row.jsx'

export default {
  data: () => ({ items: ['one'], text: '', picked: '' }),
  methods: {
    add() {
      this.items.push('two')
    },
  },
  render() {
    const extra = { attrs: { title: this.picked } }
    return (
      <div class={['page', { picked: this.picked }]} style="color: red" {...extra}>
        <input vModel={this.text} />
        <ul>
          {this.items.map((item) => (
            <Row key={item} label={item} onPick={(label) => (this.picked = label)} scopedSlots={{ default: ({ size }) => <b>{size}</b> }} />
          ))}
        </ul>
        <p domPropsInnerHTML={`<i>${this.text}</i>`} />
        <button id="add" onClick={this.add}>Add</button>
      </div>
    )
  },
}
</script>
