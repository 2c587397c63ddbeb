import { log } from './log'

const counting = { data: () => ({ calls: 0 }), created: () => log('counting created') }

export default {
  mixins: [counting],
  props: { size: { type: Number, default: 2 } },
  filters: { padded: (value) => String(value).padStart(3, '0') },
  data: () => ({ page: 1, query: { sort: 'name', order: 'up' }, source: 'mixin' }),
  computed: {
    shown() {
      return this.rows.slice(0, this.page * this.size)
    },
  },
  watch: { page: () => log('mixin watcher'), calls: () => log('mixin watcher of calls') },
  created() {
    log('mixin created', this.describe())
  },
  methods: {
    describe: () => 'mixin',
    more() {
      this.page++
      this.calls++
    },
  },
}
