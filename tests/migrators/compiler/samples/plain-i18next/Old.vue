<script>
export default {
  render(h) {
    const click = () => {
      this.$i18n.locale = 'en'
    }
    return h('button', { attrs: { id: 'model' }, on: { click } }, this.$t('cart.count', { count: 2, name: 'B' }))
  },
}
</script>
