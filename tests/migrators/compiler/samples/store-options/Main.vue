<template>
  <p>
    {{ $store.state.n }} {{ $store.getters.label }}
    <button id="add" @click="$store.commit('add')">Add</button><button id="swap" @click="swap">Swap</button>
  </p>
</template>

<script>
export default {
  methods: {
    swap() {
      this.$store.hotUpdate({ mutations: { add: (state) => (state.n += 10) } })
    },
  },
}
</script>
