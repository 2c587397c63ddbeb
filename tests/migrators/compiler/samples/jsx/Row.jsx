export default {
  props: ['label'],
  render() {
    return <li on={{ click: () => this.$emit('pick', this.label) }}>{this.label} {this.$scopedSlots.default({ size: this.label.length })}</li>
  },
}
