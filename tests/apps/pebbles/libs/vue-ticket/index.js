// Only Vue has this part of an instance, so the translation differs.
export default {
  render(h) {
    return h('b', this._watcher ? 'Valid' : 'Void')
  },
}
