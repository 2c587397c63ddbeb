<template>
  <p v-if="loading">Loading</p>
  <p v-else>{{ post.title }}</p>
</template>

<script>
import { log } from './log'

const fetchPost = (id) => new Promise((resolve) => setTimeout(resolve, 10, { title: `Post ${id}` }))

export default {
  props: ['id'],
  data: () => ({ loading: false, post: null }),
  watch: { id: 'load' },
  created() {
    this.load()
  },
  methods: {
    async load() {
      log('loading', this.id)
      this.loading = true
      this.post = await fetchPost(this.id)
      this.loading = false
    },
  },
}
</script>
