<template>
  <div>
    <div class="toolbar">
      <router-link v-for="(count, status) in counts" :key="status" :to="{ path: '/orders', query: { status } }" class="count">
        <w-tag :kind="status" /> {{ count | plural('order') }}
      </router-link>
      <b v-role="['manager']">Margin 18%</b>
    </div>
    <p v-for="p in low" :key="p.id" v-level.warn="p.stock < 10">
      {{ p.name }}: {{ p.stock }} of {{ p.min }}
      <w-button @click="ADJUST({ id: p.id, by: 12 })">Receive a case</w-button>
    </p>
  </div>
</template>

<script>
import { mapGetters, mapMutations, mapState } from 'vuex'

export default {
  computed: {
    ...mapGetters('catalog', ['low']),
    ...mapState('sales', { counts: s => s.orders.reduce((all, o) => ({ ...all, [o.status]: (all[o.status] || 0) + 1 }), {}) })
  },
  methods: mapMutations('catalog', ['ADJUST'])
}
</script>
