import { log } from '../log'

const FIRST = 1

// Pages through `rows`.
export default {
  props: { size: { type: Number, default: 2 } },
  data: () => ({ page: FIRST }),
  computed: {
    start() {
      return (this.page - FIRST) * this.size
    },
  },
  watch: {
    page(now, before) {
      console.log(`turned from ${before} to ${now}`)
    },
  },
  mounted() {
    log('paging mounted')
  },
  methods: {
    next() {
      this.page++
      log('at', this.page)
      this.$emit('turn', this.page)
    },
  },
}
