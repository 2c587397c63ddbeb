import { log } from './log'

export const base = {
  data: () => ({ side: 'front' }),
  created() {
    log('base created')
  },
  methods: {
    flip() {
      this.side = this.side === 'front' ? 'back' : 'front'
    },
  },
}

export const counting = {
  data: () => ({ count: 0 }),
  created() {
    log('counting created')
  },
}

export function makeCardOptions(name) {
  const options = {
    name,
    data: () => ({ likes: 0 }),
    computed: {
      isLiked() {
        return this.likes > 1
      },
    },
  }
  return options
}
