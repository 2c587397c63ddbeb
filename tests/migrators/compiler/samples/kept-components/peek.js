import { log } from './log'

export default {
  render: (h) => h('u', 'peek'),
  mounted() {
    log(this._vnode.tag)
  },
}
