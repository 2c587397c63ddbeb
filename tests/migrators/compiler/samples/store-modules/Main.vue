<template>
  <div>
    <p>{{ JSON.stringify($store.state) }} {{ Object.keys(lines) }} {{ total }} {{ count }} {{ result }}</p>
    <input v-model="code" />
    <lines />
    <button id="buy" @click="purchase">Buy</button>
    <button id="register" @click="register">Register</button><button id="unregister" @click="unregister">Unregister</button>
  </div>
</template>

<script>
import { createNamespacedHelpers, mapActions, mapGetters, mapMutations } from 'vuex'
import Lines from './Lines.vue'

const { mapState } = createNamespacedHelpers('cart')

export default {
  components: { Lines },
  data: () => ({ result: null }),
  computed: {
    ...mapState(['lines']),
    ...mapGetters('cart', ['total']),
    ...mapGetters({ count: 'cart/count' }),
    code: {
      get() {
        return this.$store.state.cart.coupon.code
      },
      set(code) {
        this.setCode(code)
      },
    },
  },
  methods: {
    ...mapActions('cart', ['buy']),
    ...mapMutations('cart/coupon', { setCode: 'set' }),
    async purchase() {
      this.result = await this.buy('pear')
    },
    register() {
      this.$store.registerModule(['cart', 'gift'], { state: { wrapped: true }, getters: { wrapped: (state) => state.wrapped } })
      this.result = [this.$store.hasModule(['cart', 'gift']), this.$store.getters['cart/wrapped']].join()
    },
    unregister() {
      this.$store.unregisterModule(['cart', 'gift'])
      this.result = this.$store.hasModule(['cart', 'gift'])
    },
  },
}
</script>
