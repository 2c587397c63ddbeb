<template>
  <div>
    <button id="grow" @click="size++">{{ size }}, reloaded {{ reloads }} times</button>
    <Reloader :key="reloads" />
    <Theme><Swatch id="inside" /></Theme>
    <Swatch id="outside" />
  </div>
</template>

<script>
import Reloader from './Reloader.vue'
import Swatch from './Swatch.vue'
import Theme from './Theme.vue'

export default {
  components: { Reloader, Swatch, Theme },
  provide() {
    return { reload: this.reload, firstSize: this.size }
  },
  data: () => ({ size: 1, reloads: 0 }),
  created() {
    this.size = 2
  },
  methods: {
    reload() {
      this.reloads += this.size
    },
  },
}
</script>
