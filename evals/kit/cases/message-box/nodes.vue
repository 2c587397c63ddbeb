<template>
  <div>
    <button id="same" @click="ask()">Ask</button>
    <button id="fresh" @click="ask('fresh')">Ask afresh</button>
  </div>
</template>

<script>
const Counter = {
  props: { unit: String },
  data: () => ({ count: 1 }),
  render(h) {
    return h('div', [`${this.count} ${this.unit} `, h('button', { attrs: { id: 'add' }, on: { click: () => this.count++ } }, 'Add')])
  },
}

export default {
  methods: {
    async ask(key) {
      const message = this.$createElement(Counter, { key, ref: 'counter', props: { unit: 'crates' } })
      await this.$msgbox({ title: 'Cargo', message })
      this.$log('count', this.$refs.counter.count)
    },
  },
}
</script>

<steps>
click #same
click #add
click .el-message-box__btns .el-button--primary
click #same
click .el-message-box__btns .el-button--primary
click #fresh
</steps>
