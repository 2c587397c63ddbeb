import { log } from './log'

export default {
  computed: { sum: () => 2 },
  mounted() {
    const vm = this
    log(Object.keys(vm._computedWatchers))
  },
}
