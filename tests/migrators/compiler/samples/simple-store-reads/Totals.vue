<template>
  <p>{{ count }} {{ alias }} {{ withBonus }} {{ doubled }} {{ find(1).done }}</p>
</template>

<script>
import { mapGetters, mapState } from 'vuex'

export default {
  props: ['bonus'],
  computed: {
    ...mapState({
      count: (state) => state.count,
      alias: 'count',
      withBonus(state, getters) {
        return getters.doubled + this.bonus
      },
    }),
    ...mapGetters(['doubled']),
    ...mapGetters({ find: 'byId' }),
  },
}
</script>
