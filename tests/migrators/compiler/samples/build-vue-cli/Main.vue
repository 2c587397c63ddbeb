<template>
  <div>
    <base-tag>One</base-tag>
    <base-tag>Two</base-tag>
    <late />
    <p style="white-space: pre-wrap">  kept
      {{ settings }}  </p>
    <img src="~@/assets/dot.svg" /><img :src="require(`@/assets/${icon}.svg`)" /><img :src="fixed" />
    <button class="dotted" @click="icon = 'square'">Next</button>
    <button id="export" @click="exportRows">{{ exported }}</button>
  </div>
</template>

<script>
const { most } = require('./limits')

export default {
  components: { Late: (resolve) => require(['ui/Late'], resolve) },
  data: () => ({
    icon: 'dot',
    exported: 'nothing',
    fixed: require('./assets/square.svg'),
    settings: [process.env.VUE_APP_NAME, process.env.VUE_APP_KEPT, process.env.HIDDEN, process.env.NODE_ENV, process.env.BASE_URL, most].join(),
  }),
  methods: {
    exportRows() {
      let loaded = false
      import('./exporter').then(() => (loaded = true))
      let turns = Promise.resolve()
      for (let turn = 0; turn < 20; turn++) turns = turns.then(() => {})
      turns.then(() => (this.exported = loaded ? 'at once' : 'later'))
    },
  },
}
</script>

<style scoped>
.dotted { background: url('~@/assets/dot.svg') }
</style>
