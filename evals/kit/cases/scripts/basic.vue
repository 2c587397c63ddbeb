<template>
  <div>
    <Rendered />
    <component :is="kind ? 'el-tag' : 'el-link'" type="success" @click.native="kind = !kind">Chosen</component>
    <el-card><Captioned /></el-card>
    <Wrapper round title="Passed on" @click="shrink" />
    <el-divider>{{ size }}</el-divider>
  </div>
</template>

<script>
import Element from 'element-ui'

Element.Divider.props.contentPosition.default = 'right'

const Rendered = {
  render(h) {
    const on = { click: () => Element.Message.success('Rendered') }
    return h('el-button', { props: { type: 'primary' }, class: 'rendered', on }, 'Rendered')
  },
}
const Captioned = { functional: true, render: (h) => [h('i', 'Body'), h('b', { slot: 'header' }, 'Caption')] }
const Wrapper = {
  render(h) {
    return h('el-button', { attrs: { id: 'wrapped' }, on: this.$listeners }, this.$attrs.title)
  },
}

export default {
  components: { Rendered, Captioned, Wrapper },
  data: () => ({ kind: true, size: 'unset' }),
  methods: {
    shrink() {
      this.size = this.$ELEMENT.size = 'mini'
    },
  },
}
</script>

<steps>
click .rendered
click text=Chosen
click #wrapped
</steps>
