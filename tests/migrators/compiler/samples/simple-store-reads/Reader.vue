<template>
  <button id="read" @click="addAndRead">{{ count }} {{ seen }}</button>
</template>

<script>
import { mapState } from 'vuex'

export default {
  data: () => ({ seen: null }),
  computed: mapState(['count']),
  methods: {
    addAndRead() {
      this.$store.commit('add')
      this.seen = this.count
    },
  },
}
</script>
