<template>
  <div>
    <base-tag>One</base-tag>
    <base-tag>Two</base-tag>
    <late />
    <p style="white-space: pre-wrap">  kept
      {{ settings }}  </p>
    <img src="~@/assets/dot.svg" /><img :src="require(`@/assets/${icon}.svg`)" /><img :src="fixed" />
    <button class="dotted" @click="icon = 'square'">Next</button>
  </div>
</template>

<script>
const { most } = require('./limits')

export default {
  components: { Late: (resolve) => require(['ui/Late'], resolve) },
  data: () => ({
    icon: 'dot',
    fixed: require('./assets/square.svg'),
    settings: [process.env.VUE_APP_NAME, process.env.VUE_APP_KEPT, process.env.HIDDEN, process.env.NODE_ENV, process.env.BASE_URL, most].join(),
  }),
}
</script>

<style scoped>
.dotted { background: url('~@/assets/dot.svg') }
</style>
