<template>
  <div class="toolbar" style="align-items: start">
    <fieldset v-for="(stops, van, n) in vans" :key="van" :style="[{ flex: 1 }, stops.length > 2 ? { borderColor: 'red' } : null]">
      <legend>{{ van }} ({{ stops.length }})</legend>
      <p v-for="(stop, i) in stops" :key="stop">
        {{ stop }}
        <w-button v-if="i" class="up" @click="stops.splice(i - 1, 0, ...stops.splice(i, 1))">↑</w-button>
        <w-button class="move" @click="Object.values(vans)[(n + 1) % 3].push(stops.splice(i, 1)[0])">→</w-button>
      </p>
    </fieldset>
  </div>
</template>

<script>
export default {
  data () { return { vans: { Yard: this.$store.state.sales.customers.map(c => c.name), North: [], South: [] } } },
  mounted () {
    const onKey = event => { if (event.key === 'r') Object.assign(this.$data, this.$options.data.call(this)) }
    window.addEventListener('keydown', onKey)
    this.$once('hook:beforeDestroy', () => window.removeEventListener('keydown', onKey))
  }
}
</script>
