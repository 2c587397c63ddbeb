import { log } from './log'

export default {
  render(h) {
    const [step, note] = this.$slots.default.filter((node) => node.tag)
    const { propsData, listeners, tag, children } = step.componentOptions
    const own = listeners.done
    propsData.title = `${tag}: ${propsData.title} ${children[0].text}`
    listeners.done = () => log('wrapped', own())
    note.data.class = 'added'
    note.data.attrs = { ...note.data.attrs, title: 'added' }
    note.data.on.click = () => log('replaced')
    return h('div', [step, note])
  },
}
