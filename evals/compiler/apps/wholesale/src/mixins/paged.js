import { fetchPage } from '@/api'

export default {
  data () {
    return { items: [], total: 0, loading: false, paging: { page: 1, size: this.$store.state.session.prefs.size } }
  },
  watch: {
    'paging.page': 'load',
    query: { deep: true, handler () { this.paging.page = 1; this.load() } }
  },
  created () { this.load() },
  methods: {
    async load () {
      this.loading = true
      const { items, total } = await fetchPage(this.source(), this.paging)
      Object.assign(this, { items, total, loading: false })
    }
  }
}
